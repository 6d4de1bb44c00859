/** @file
 * A world, and its materials.
 *
 * A world never changes, so any number of threads may query it at once. In an optimized build they use at
 * most 64 KiB of stack, or 96 KiB with formulas or structures, so give a thread 128 KiB or more, and 256 KiB in
 * a debug build. Queries allocate nothing, with these exceptions, any of which can fail with #VW_ERROR_MEMORY:
 *
 * - On the `continents` landform, the first query to touch a continent solves it, which takes some milliseconds. See
 *   vw_world_prefetch().
 * - The first query near a structure or a road plans it, which takes some milliseconds too.
 * - Formulas, summits, distances and the plants of caves take working memory. It grows to what the queries that run at
 *   once need, never makes one wait, and lasts as long as the world. A formula that is compiled for one call also
 *   allocates until that call returns.
 */
#ifndef VOXWORLD_WORLD_H
#define VOXWORLD_WORLD_H

#include "definition.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A definition, checked and made ready for queries. */
typedef struct vw_world vw_world;

/** An sRGB color. */
typedef struct vw_color {
    uint8_t r; /**< Red. */
    uint8_t g; /**< Green. */
    uint8_t b; /**< Blue. */
    uint8_t a; /**< 255 unless stated. */
} vw_color;

/** The host's settings for a world. None of them changes what is generated. */
typedef struct vw_world_options {
    size_t size;                   /**< `sizeof(vw_world_options)`. */
    const vw_allocator *allocator; /**< NULL for `malloc`. Solves and formulas call it from any thread that queries. */
    size_t cache_bytes; /**< The most to keep of solved continents that no query is using, but for the last one used. 0
                           is 512 MiB, or what 100 continents need if that is more. The plans of structures and roads
                           may take as much again; 0 is 64 MiB for those. Both fill only as they are used. */
    size_t column_cache_bytes; /**< For the columns and trees that the fills of stacked cubes share. It is allocated
                                  with the world. 0 is 24 MiB, or none if the allocator refuses that; 1 is none. */
} vw_world_options;

/** Checks a definition as a whole and creates its world, which keeps a copy of it. `options` may be NULL. */
VW_API vw_status vw_world_create(const vw_definition *definition, const vw_world_options *options, vw_world **world,
                                 vw_error *error);

/** Creates the world of a preset, such as "overworld-1", and a seed. */
VW_API vw_status vw_world_create_preset(const char *preset, uint64_t seed, vw_world **world, vw_error *error);

/** Frees a world. NULL is allowed. */
VW_API void vw_world_destroy(vw_world *world);

/** The world's own copy of its definition, to read, clone or save; NULL for NULL. */
VW_API const vw_definition *vw_world_definition(const vw_world *world);

/** Facts about a whole world. */
typedef struct vw_world_info {
    size_t size;               /**< `sizeof(vw_world_info)`. */
    const char *simd;          /**< The instruction set that it runs on; see vw_simd_name(). */
    uint64_t seed;             /**< Its seed. */
    uint64_t fingerprint;      /**< A hash of its whole definition; see vw_definition_fingerprint(). */
    int32_t sea_level;         /**< The y of the sea's top block. */
    int32_t ceiling;           /**< All generated blocks lie below this y. */
    uint32_t biome_count;      /**< Biomes that are enabled. */
    uint32_t material_count;   /**< Materials, air included. */
    uint32_t palette_length;   /**< The greatest material id, plus one. */
    uint32_t reserved;         /**< Zero. */
    uint32_t cave_biome_count; /**< Cave biomes. */
    uint32_t is_reshaped;      /**< 1 if density or `caves.hollow` acts, so that `summit` shows and not `top`. */
} vw_world_info;

/** Describes a world. */
VW_API vw_status vw_world_describe(const vw_world *world, vw_world_info *info, vw_error *error);

/** Solves and caches each continent within `radius` blocks (0 to 65,536) of a column along both axes, so that queries
 * there do not wait. Call it on a worker, ahead of the player. On other landforms it only checks its arguments. */
VW_API vw_status vw_world_prefetch(const vw_world *world, int32_t x, int32_t z, int32_t radius, vw_error *error);

/** The most continents that one area, box, grid or search may span. Solving that many takes a quarter of an hour. */
enum { VW_CONTINENT_LIMIT = 65536 };

/** Orders a job of your own so that it solves no continent twice. Calls `visit` with pieces of the area that hold each
 * sample once, and keeps a continent while its pieces are visited. Any result but #VW_OK stops the walk with it.
 *
 * An area that the cache holds is one piece, as is any on another landform. Other pieces are at most 32 × 32. */
VW_API vw_status vw_world_walk(const vw_world *world, const vw_area *area,
                               vw_status (*visit)(void *user, const vw_area *piece), void *user, vw_error *error);

/** Adds warnings about what is allowed but probably not meant, such as a biome that is almost never on land. */
VW_API vw_status vw_world_check(const vw_world *world, vw_report *report, vw_error *error);

/** The most materials in a world. */
enum { VW_MATERIAL_LIMIT = 1024 };

/** The values of vw_material::material_class. */
enum {
    VW_MATERIAL_AIR = 0,    /**< Empty. Id 0 is always of this class. */
    VW_MATERIAL_SOLID = 1,  /**< Ground, rock, ice and wood. */
    VW_MATERIAL_LIQUID = 2, /**< Water and the like. */
    VW_MATERIAL_FOLIAGE = 3 /**< Leaves. */
};

/** What a block is made of. Its name lasts as long as the world. */
typedef struct vw_material {
    size_t size;             /**< `sizeof(vw_material)`. */
    const char *name;        /**< Its name in the definition. */
    uint32_t id;             /**< Its stable id. */
    uint32_t material_class; /**< A `VW_MATERIAL_` value. */
    vw_color color;          /**< Its color on a map. */
    uint32_t is_tinted;      /**< 1 if it takes the biome's foliage tint in place of its own color. */
    float glow;              /**< How much light it gives, 0 to 1, in its own color. */
    uint16_t turned;         /**< The id of what a clockwise quarter turn makes of it, which may be its own. */
    uint16_t mirrored;       /**< The same for swapping east and west. */
} vw_material;

/** Writes the id of every material, in rising order. */
VW_API vw_status vw_material_ids(const vw_world *world, uint16_t *ids, size_t capacity, size_t *count, vw_error *error);

/** Finds a material's id by its name. */
VW_API vw_status vw_material_find(const vw_world *world, const char *name, uint16_t *id, vw_error *error);

/** Describes a material. */
VW_API vw_status vw_material_describe(const vw_world *world, uint16_t id, vw_material *material, vw_error *error);

/** Generates a fixed set of worlds and compares their digests with the ones recorded for this release, on every
 * instruction set that this machine has; the costliest worlds only on the widest. Returns #VW_ERROR_MISMATCH if any
 * differs. `report`, which may be NULL, gets a finding for each digest. */
VW_API vw_status vw_selftest(vw_report *report, vw_error *error);

#ifdef __cplusplus
}
#endif
#endif

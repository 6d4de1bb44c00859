/** @file
 * The ground under each hex, from grids or from a world, and boards made from it.
 *
 * A summary weighs 19 points equally: the center, six halfway to the corners, and twelve just inside the rim.
 */
#ifndef VOXWORLD_HEX_TERRAIN_H
#define VOXWORLD_HEX_TERRAIN_H

#include "hex_board.h"
#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Summaries of some hexes. They never change, so any number of threads may read them. */
typedef struct vw_hex_summaries vw_hex_summaries;

/** The hexes to summarize. */
typedef struct vw_hex_survey {
    size_t size;                     /**< `sizeof(vw_hex_survey)`. */
    vw_hex_list hexes;               /**< Each gets a summary, in this order; at most #VW_HEX_TILE_LIMIT. */
    const vw_hex_geometry *geometry; /**< Where they lie; NULL for the defaults. */
    const vw_allocator *allocator;   /**< For the summaries; NULL for `malloc`. */
} vw_hex_survey;

/** The caller's grid of finite samples, with its outer ones on the bounds. It is read bilinearly, and a position
 * outside it moves to its edge. */
typedef struct vw_hex_samples {
    const float *values; /**< Row by row from the least x and z. */
    size_t count;        /**< The values: `width * depth`, times the count of biomes for weights. */
    vw_point2 min;       /**< The first sample's position. */
    vw_point2 max;       /**< The last sample's; greater on both axes. */
    int32_t width;       /**< Samples along x; 2 or more. */
    int32_t depth;       /**< Samples along z; 2 or more. */
} vw_hex_samples;

/** Summarizes grids. `weights`, which may be NULL, holds at each sample a weight for each of `biomes` in turn. */
VW_API vw_status vw_hex_summarize_grids(const vw_hex_samples *heights, const vw_hex_samples *weights,
                                        vw_hex_names biomes, const vw_hex_survey *survey, vw_hex_summaries **summaries,
                                        vw_error *error);

/** The name of a channel whose mean vw_hex_summarize_world() can take, or NULL past the last. They are the numbers of
 * #vw_columns ("moisture", "normal_y", "tint_g" and so on), "water_depth", and the shares "sea", "river", "lake" and
 * "void". */
VW_API const char *vw_hex_channel_name(size_t index);

/** Summarizes the columns of a world that hold each hex's points, with the mean of each of `channels`. A biome's share
 * is that of the columns that have it. On reshaped land, heights, slopes and water are those of the summits. Columns
 * with neither a summit nor water are "void" and count for no height or slope; a hex of those alone is at sea level.
 * Hexes wider than 15 blocks see the world without its structures and roads. */
VW_API vw_status vw_hex_summarize_world(const vw_world *world, vw_hex_names channels, const vw_hex_survey *survey,
                                        vw_hex_summaries **summaries, vw_error *error);

/** Frees summaries. NULL is allowed. */
VW_API void vw_hex_summaries_destroy(vw_hex_summaries *summaries);

/** The ground under one hex. Its pointers last as long as the summaries. */
typedef struct vw_hex_summary {
    size_t size;                 /**< `sizeof(vw_hex_summary)`. */
    const char *dominant_biome;  /**< The first with the largest share; NULL without biomes. */
    vw_hex_names biomes;         /**< Every biome of the grid or the world. */
    const double *biome_shares;  /**< The mean weight of each. */
    vw_hex_names channels;       /**< The channels that were asked for. */
    const double *channel_means; /**< The mean of each. */
    vw_hex at;                   /**< The hex. */
    vw_point2 center;            /**< Its center. */
    double mean_height;          /**< Of the ground, which is the bed where there is water. */
    double min_height;           /**< The lowest point. */
    double max_height;           /**< The highest point. */
    double mean_slope;           /**< Rise over run; 1 is 45°. */
    double water_share;          /**< Of the points, 0 to 1; always 0 from grids. */
} vw_hex_summary;

/** Reads the summary of the survey's hex number `index`. */
VW_API vw_status vw_hex_summaries_get(const vw_hex_summaries *summaries, size_t index, vw_hex_summary *summary,
                                      vw_error *error);

/** The values of vw_hex_source::kind. */
enum {
    VW_HEX_MEAN_HEIGHT = 0,  /**< vw_hex_summary::mean_height. */
    VW_HEX_MIN_HEIGHT = 1,   /**< vw_hex_summary::min_height. */
    VW_HEX_MAX_HEIGHT = 2,   /**< vw_hex_summary::max_height. */
    VW_HEX_MEAN_SLOPE = 3,   /**< vw_hex_summary::mean_slope. */
    VW_HEX_WATER_SHARE = 4,  /**< vw_hex_summary::water_share; no value from grids. */
    VW_HEX_BIOME_SHARE = 5,  /**< The share of the biome `name`; 0 if it is not listed, no value without biomes. */
    VW_HEX_CHANNEL_MEAN = 6, /**< The mean of the channel `name`, which the summaries must hold. */
    VW_HEX_CALLBACK = 7      /**< What `compute` gives. */
};

/** Where a field's values come from. Where there is no value, a tile keeps what it has. */
typedef struct vw_hex_source {
    size_t size;       /**< `sizeof(vw_hex_source)`, which the first source gives as the stride of them all. */
    const char *field; /**< The field to set. */
    const char *name;  /**< A biome or a channel. */
    /** Writes a finite value and returns 1, or returns 0 for no value. Each tile calls every source once, in order. */
    uint32_t (*compute)(void *user, const vw_hex_summary *summary, double *value);
    uint32_t kind;     /**< #VW_HEX_MEAN_HEIGHT or one of the rest. */
    uint32_t reserved; /**< Zero. */
} vw_hex_source;

/** How summaries become biomes and fields. */
typedef struct vw_hex_mapping {
    size_t size;                  /**< `sizeof(vw_hex_mapping)`. */
    const vw_hex_source *sources; /**< One for each field. */
    size_t source_count;          /**< How many. */
    /** Returns a tile's biome, or NULL to keep what it has. May be NULL itself. */
    const char *(*choose_biome)(void *user, const vw_hex_summary *summary);
    void *user;                  /**< Passed to the callbacks. */
    uint32_t use_dominant_biome; /**< 1 to set the dominant biome, in place of `choose_biome`. */
    uint32_t reserved;           /**< Zero. */
} vw_hex_mapping;

/** Creates a copy of a board with biomes and fields from summaries. Tiles that are pinned or have no summary are
 * skipped whole; of two summaries of one tile, the last counts. */
VW_API vw_status vw_hex_apply_summaries(const vw_hex_board *board, const vw_hex_summaries *summaries,
                                        const vw_hex_mapping *mapping, vw_hex_board **applied, vw_error *error);

/** The bits of vw_hex_landscape::flags: what else a board keeps of its world. With #VW_HEX_KEEP_WATER or a
 * `min_river_area`, rivers follow the world's drainage, and not the shortest way to water. */
enum {
    VW_HEX_KEEP_RELIEF = 1, /**< On land, the fields "relief" (0 level, 1 hill, 2 mountain) and "wooded" (0 or 1). */
    VW_HEX_KEEP_WATER = 2,  /**< On water and coasts, the field "water_kind", a `VW_WATER_` value. On rivers,
                               "downstream", an edge; and "drained_area", where the world knows it. */
    VW_HEX_KEEP_STRUCTURES = 4, /**< Placements named for their kinds: each a "structure", or a "landmark" on water or
                                   where one stands already. */
    VW_HEX_KEEP_ROADS = 8       /**< The roads between structures, as edges. */
};

/** How a world becomes a board. NULL in its place means all defaults. */
typedef struct vw_hex_landscape {
    size_t size;                   /**< `sizeof(vw_hex_landscape)`. */
    const vw_allocator *allocator; /**< For the board and the work; NULL for `malloc`. */
    vw_point2 origin;              /**< The center of hex (0, 0). */
    double hex_width;              /**< In blocks, across the flats; 0 means 64. */
    double elevation_step;         /**< Blocks a level, from sea level; 0 fits the levels to this board's land. */
    double hill_slope;             /**< The mean slope from which land is a hill; 0 means 0.35. */
    double mountain_slope;         /**< The same for a mountain; 0 means 0.65. */
    int32_t max_elevation;         /**< The highest level; 0 means 4. The board keeps one above that as its own. */
    uint32_t reserved;             /**< Zero. */
    double min_river_area;    /**< A river starts where it drains this many square blocks, if the world knows that. */
    vw_hex_names structures;  /**< The kinds that #VW_HEX_KEEP_STRUCTURES keeps; by default all on the surface. */
    int32_t min_river_length; /**< The fewest tiles in a river or a tributary; 0 means 3. */
    uint32_t flags;           /**< #VW_HEX_KEEP_RELIEF and the rest. */
} vw_hex_landscape;

/** Creates the board of part of a world, with its water, coasts, elevation, hills, mountains, forests and rivers. Each
 * tile has its dominant biome and the fields "height", "moisture", "slope", "temperature" and "water". Every river runs
 * unbroken to water, the void or the rim. Reshaped land is seen from above, and a hex that is mostly void has the
 * terrain "void", with no biome or fields. */
VW_API vw_status vw_hex_board_from_world(const vw_world *world, vw_hex_shape shape, const vw_hex_landscape *landscape,
                                         vw_hex_board **board, vw_error *error);

#ifdef __cplusplus
}
#endif
#endif

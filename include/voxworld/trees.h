/** @file
 * Trees, and the evenly spaced sites that they stand on.
 *
 * Fills write trees as blocks. These calls are for hosts that draw their own, and for a game's villages and dungeons.
 *
 * A list call writes as many records as `capacity` allows and counts them all. If they did not fit, it returns
 * #VW_ERROR_CAPACITY, and `count` and vw_error::needed say how many there are.
 */
#ifndef VOXWORLD_TREES_H
#define VOXWORLD_TREES_H

#include "blocks.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The most kinds of tree in a world. */
enum { VW_TREE_KIND_LIMIT = 128 };

/** The values of vw_tree_kind::shape. Later releases may add some. */
enum {
    VW_TREE_BROADLEAF = 0, /**< A rounded crown of several boughs. */
    VW_TREE_CONIFER = 1,   /**< A cone of tiers. */
    VW_TREE_ACACIA = 2,    /**< A forked trunk under flat canopies. */
    VW_TREE_JUNGLE = 3,    /**< A tall bare trunk under an umbrella hung with vines. */
    VW_TREE_MANGROVE = 4,  /**< A low, wide crown on stilts. */
    VW_TREE_MODEL = 5      /**< One of a set of models: a tree, or a prop such as a boulder. */
};

/** A kind of tree. Its name lasts as long as the world. */
typedef struct vw_tree_kind {
    size_t size;      /**< `sizeof(vw_tree_kind)`. */
    const char *name; /**< Its name in the definition. */
    uint32_t id;      /**< Its stable id. */
    uint32_t shape;   /**< A `VW_TREE_` value. */
    uint32_t wood;    /**< The material of its trunk and limbs. Of models, their commonest solid, or 0. */
    uint32_t leaves;  /**< The material of its crown. Of models, their commonest foliage, or 0. */
} vw_tree_kind;

/** Writes the id of every kind of tree, in rising order. */
VW_API vw_status vw_tree_kind_ids(const vw_world *world, uint16_t *ids, size_t capacity, size_t *count,
                                  vw_error *error);

/** Finds a kind's id by its name. */
VW_API vw_status vw_tree_kind_find(const vw_world *world, const char *name, uint16_t *id, vw_error *error);

/** Describes a kind of tree. */
VW_API vw_status vw_tree_kind_describe(const vw_world *world, uint16_t id, vw_tree_kind *kind, vw_error *error);

/** One tree. Its blocks lie within `radius` of the root along x and z, and in the `height` blocks from the root up.
 *
 * With #VW_TREE_MODEL, `look / 8` is its model's place among the kind's, in order of name. That model is mirrored along
 * x if `look & 4`, and then turned clockwise by `look & 3` quarters. */
typedef struct vw_tree {
    uint64_t id;    /**< Stable, and well mixed: take any further variety from its bits. */
    vw_cell3 root;  /**< The lowest block of the trunk, which stands on its column's summit. A model's may be sunk. */
    uint16_t kind;  /**< The id of its kind. */
    uint16_t look;  /**< Which of its kind's forms it has. Any value is valid. */
    int32_t height; /**< In blocks. */
    int32_t radius; /**< In blocks. */
} vw_tree;

/** Lists the trees whose bounds touch a box, which reaches from its first sample to its last. They come in order of
 * the root's z, then x. The box may cover at most 2^30 columns. */
VW_API vw_status vw_list_trees(const vw_world *world, const vw_box *box, vw_tree *trees, size_t capacity, size_t *count,
                               vw_error *error);

/** Adds trees to blocks that are already filled, to plant a sapling or to keep only some of a list. It reads `root`,
 * `kind` and `look`, and writes only over the id of air, and of liquid for a trunk or model that may stand in it.
 * Trunks come before leaves, and later trees before earlier. So listing the trees of a box and drawing them gives what
 * a fill gives. */
VW_API vw_status vw_draw_trees(const vw_world *world, const vw_tree *trees, size_t count, const vw_box *box,
                               const vw_blocks *blocks, vw_error *error);

/** What a game's sites must be like. The same rules give the same sites, whatever box is asked about. */
typedef struct vw_site_rules {
    size_t size;            /**< `sizeof(vw_site_rules)`. */
    const char *name;       /**< Keys the positions, so each name has sites of its own. */
    const uint16_t *biomes; /**< The ids of the biomes that a site's center may be in. */
    size_t biome_count;     /**< Entries in `biomes`; 0 allows all. */
    int32_t spacing;        /**< No two centers are closer than this; 2 to 1,000,000 blocks. */
    int32_t footprint;      /**< The side of a site's square, up to `spacing`; 0 means 1. An even one reaches farther
                                 west and north. */
    float max_slope;        /**< The steepest ground allowed, as rise over run; 0 for any. */
    uint32_t reserved;      /**< Zero. */
} vw_site_rules;

/** One site. */
typedef struct vw_site {
    uint64_t id;     /**< Stable, and well mixed. */
    vw_cell3 center; /**< The first block above the ground. */
    uint32_t biome;  /**< The id of the biome there. */
} vw_site;

/** Lists the sites whose footprints touch a box, in order of z, then x. The box's y and height do not matter, as the
 * game decides how high and deep to build. The ground is within the slope limit at 5 × 5 columns spread over the
 * footprint. Every column of a footprint up to 256 is dry and free of cave mouths; of a wider one, those 25 are.
 * With density, their summits also rise from the center's no faster than the limit, or than 2 without one.
 * The box may span at most 2^26 squares of `spacing`. */
VW_API vw_status vw_list_sites(const vw_world *world, const vw_site_rules *rules, const vw_box *box, vw_site *sites,
                               size_t capacity, size_t *count, vw_error *error);

#ifdef __cplusplus
}
#endif
#endif

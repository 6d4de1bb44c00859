/** @file
 * Water on the caller's grid of heights: where it runs, and how it wears the ground down.
 *
 * Water passes from each sample to one of its eight neighbors, until it reaches an **outlet**: a sample on the grid's
 * edge, or one of the sea. It leaves a hollow by the lowest pass. Both calls cover the whole grid, its border too, in
 * time that is proportional to the samples, and give the same bits on every machine.
 */
#ifndef VOXWORLD_DRAINAGE_H
#define VOXWORLD_DRAINAGE_H

#include "heightmap.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The values of vw_drainage::direction, which are those that GIS programs know as D8. */
enum {
    VW_DIRECTION_OUTLET = 0,     /**< Water ends here. */
    VW_DIRECTION_EAST = 1,       /**< To +x. */
    VW_DIRECTION_SOUTHEAST = 2,  /**< To +x and +z. */
    VW_DIRECTION_SOUTH = 4,      /**< To +z. */
    VW_DIRECTION_SOUTHWEST = 8,  /**< To -x and +z. */
    VW_DIRECTION_WEST = 16,      /**< To -x. */
    VW_DIRECTION_NORTHWEST = 32, /**< To -x and -z. */
    VW_DIRECTION_NORTH = 64,     /**< To -z. */
    VW_DIRECTION_NORTHEAST = 128 /**< To +x and -z. */
};

/** The caller's arrays for vw_heightmap_drain(), each with a value for every sample, or NULL. None may overlap another
 * or the grid. */
typedef struct vw_drainage {
    size_t size;                   /**< `sizeof(vw_drainage)`. */
    size_t capacity;               /**< The samples that each array has room for. */
    const vw_allocator *allocator; /**< NULL for `malloc`. */
    float *filled;                 /**< The heights, with each hollow level to its brim. */
    uint8_t *direction;            /**< A `VW_DIRECTION_` value. Through a hollow, it follows the bed. */
    float *drained_area;           /**< The area of the cells that drain through here, this one included. */
    uint32_t *basin;               /**< The index of the outlet at which its water ends. */
    const float *sea_level;        /**< Samples at or below this height are sea; NULL for no sea. */
    double stretch; /**< For oblong cells: the distance between rows over `step`; 0.001 to 1,000, and 0 means 1. */
} vw_drainage;

/** Follows the water by steepest descent. It borrows up to 25 bytes a sample. */
VW_API vw_status vw_heightmap_drain(const vw_heightmap *map, const vw_drainage *drainage, vw_error *error);

/** Settings for vw_heightmap_erode(), and the caller's arrays for its maps. Each array has a value for every sample, or
 * is NULL; none may overlap another or the grid. Start from vw_erosion_defaults(). */
typedef struct vw_erosion {
    size_t size;                   /**< `sizeof(vw_erosion)`. */
    size_t capacity;               /**< The samples that each array has room for. */
    const vw_allocator *allocator; /**< NULL for `malloc`. */
    float *drained_area;           /**< As vw_drainage::drained_area, on the eroded ground. */
    float *wear;                   /**< How far below the original ground the rock was worn. */
    float *sediment;               /**< The thickness of silt and scree that lies on that rock. */
    const float *sea_level;        /**< Rivers end here, and no land sinks below it; NULL for no sea. */
    /** Is told the share that is done after each step; may be NULL. Any result but #VW_OK stops the call with it. */
    vw_status (*progress)(void *user, double done);
    void *user;           /**< Passed to `progress`. */
    const void *reserved; /**< NULL. */
    double stretch;       /**< As vw_drainage::stretch. */
    uint64_t seed;        /**< Any number; it decides where water wavers. */
    uint32_t steps;       /**< How long the weather works; 1 to 100,000. */
    float incision;       /**< How fast running water cuts; 0 to 100. */
    float deposition;     /**< How readily it drops what it carries; 0 to 10. */
    float slumping;       /**< How fast ground slides that is steeper than `talus`; 0 to 1. */
    float talus;          /**< The steepest slope that stands, as rise over run; 0 to 1,000. */
    float creep;          /**< How fast soil rounds off any slope; 0 to 1. */
} vw_erosion;

/** Writes settings that suit most ground, with no arrays and no sea. Set its `size` first. */
VW_API vw_status vw_erosion_defaults(vw_erosion *erosion, vw_error *error);

/** Cuts valleys by the stream power law, lays what was cut on their floors, and lets steep ground slide. `heights` may
 * be the grid's own array, and is written only on success; after a stop, the maps hold nothing of use. Slopes matter,
 * so give the grid its true `step`. The samples on its edge keep their heights. It borrows up to 29 bytes a sample. */
VW_API vw_status vw_heightmap_erode(const vw_heightmap *map, const vw_erosion *erosion, float *heights, size_t capacity,
                                    vw_error *error);

#ifdef __cplusplus
}
#endif
#endif

/** @file
 * Regions of a world as mesh files, in `libvoxworld-io`.
 */
#ifndef VOXWORLD_MESH_IO_H
#define VOXWORLD_MESH_IO_H

#include "blocks.h"
#include "io.h"
#include "mesh.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Settings for vw_export_mesh(). NULL in its place, like all zeros, writes every block. */
typedef struct vw_mesh_export_options {
    size_t size; /**< `sizeof(vw_mesh_export_options)`. */
    /** Is told the share that is done, from 0 to 1; may be NULL. Any result but #VW_OK stops the export with it. */
    vw_status (*progress)(void *user, double done);
    void *user;          /**< Passed to `progress`. */
    uint32_t fill_flags; /**< `VW_FILL_` bits. */
    uint32_t is_smooth;  /**< 1 for the surface of vw_fill_distances(), which has no trees, in place of blocks. */
} vw_mesh_export_options;

/** Writes a box as binary glTF 2.0, closed on all sides, to a path that ends in `.glb`. A block is a meter, the box's
 * northwest corner is at x = z = 0, and y is the world's. Vertices have their material's color or their biome's tint,
 * darkened by occlusion. A box of nothing but air is refused, and so is a file of over 2 GiB. */
VW_IO_API vw_status vw_export_mesh(const vw_world *world, const vw_box *box, const char *path,
                                   const vw_mesh_export_options *options, vw_error *error);

#ifdef __cplusplus
}
#endif
#endif

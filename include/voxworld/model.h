/** @file
 * Models: boxes of named blocks, of which a definition makes trees and structures.
 *
 * A model knows nothing of materials. Its blocks have names, such as `planks`, `#8a6b3d` or
 * `minecraft:oak_stairs[facing=east]`, and the `legend` of its entry in the definition's `models` says what each
 * becomes. Files are read through model_io.h.
 */
#ifndef VOXWORLD_MODEL_H
#define VOXWORLD_MODEL_H

#include "definition.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A box of named blocks. It never changes, and any number of definitions, worlds and threads may share it. */
typedef struct vw_model vw_model;

/** The limits of a model. */
enum {
    VW_MODEL_SIDE_LIMIT = 1024,    /**< The most cells along one axis. */
    VW_MODEL_CELL_LIMIT = 1 << 24, /**< The most cells in all. */
    VW_MODEL_NAME_LIMIT = 8192,    /**< The most names. */
    VW_MODEL_NAME_CAPACITY = 256   /**< Bytes in the longest name, with its terminator. */
};

/** What to make a model of. Everything is copied. */
typedef struct vw_model_arrays {
    size_t size;                   /**< `sizeof(vw_model_arrays)`. */
    const vw_allocator *allocator; /**< May be NULL. It must last until the model's last user is gone. */
    const uint16_t *cells;         /**< Indices into `names`, at `(y * extent.z + z) * extent.x + x`. */
    const char *const *names;      /**< UTF-8. An empty one leaves the world's block, and `air` clears it. */
    const char *source;            /**< The absolute path of the file that it came from, or NULL. */
    vw_cell3 extent;               /**< Cells along each axis, at least 1. */
    uint32_t name_count;           /**< The length of `names`. */
} vw_model_arrays;

/** Creates a model from plain arrays. */
VW_API vw_status vw_model_create(const vw_model_arrays *arrays, vw_model **model, vw_error *error);

/** Gives up the caller's share. Definitions and worlds that use the model keep theirs. NULL is allowed. */
VW_API void vw_model_destroy(vw_model *model);

/** What a model holds. Its pointers last as long as the model. */
typedef struct vw_model_info {
    size_t size;              /**< `sizeof(vw_model_info)`. */
    const uint16_t *cells;    /**< Indices into `names`, at `(y * extent.z + z) * extent.x + x`. */
    const char *const *names; /**< The empty name, and then each one that is in use, in the order of their bytes. */
    const uint32_t *counts;   /**< How many cells have each name. */
    const char *digest;       /**< 16 hex digits that depend only on the extent and on the name in each cell. */
    const char *source;       /**< The file that it came from; may be empty. */
    vw_cell3 extent;          /**< Cells along each axis. */
    uint32_t name_count;      /**< The length of `names` and of `counts`. */
} vw_model_info;

/** Describes a model. */
VW_API vw_status vw_model_describe(const vw_model *model, vw_model_info *info, vw_error *error);

/** Attaches a model under the name that the `file` of an entry of `models` gives. The definition takes a share of it,
 * and NULL detaches. */
VW_API vw_status vw_definition_attach_model(vw_definition *definition, const char *name, const vw_model *model,
                                            vw_error *error);

/** The model that is attached under a name, or NULL. It lasts while it stays attached. */
VW_API const vw_model *vw_definition_model(const vw_definition *definition, const char *name);

#ifdef __cplusplus
}
#endif
#endif

/** @file
 * Formulas: arithmetic that a definition works out for every column. Set one with vw_definition_set_text(), at any
 * path that has #VW_PARAMETER_FORMULA. The manual's page on formulas describes the language.
 *
 * A fault in a formula is reported when a world is created. vw_error::path is then the formula's path, and
 * vw_error::line and vw_error::column are the place in its text.
 */
#ifndef VOXWORLD_FORMULA_H
#define VOXWORLD_FORMULA_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The limits of formulas. One's text has at most `VW_LINES_LIMIT` bytes. A world's formulas have at most 2^18 distinct
 * operations, and 2^20 in all, where each formula counts those of the entries that it uses. With all that it looks up
 * elsewhere, one formula may take about 500,000 operations for a column, or for a block if it reads y. */
enum {
    VW_FORMULA_LIMIT = 1024,      /**< The most entries in a definition's `formulas`. */
    VW_FORMULA_DEPTH_LIMIT = 64,  /**< How deep brackets, calls and signs may nest. */
    VW_FORMULA_LOCAL_LIMIT = 256, /**< The most local names in one formula. */
    VW_FORMULA_OPERATION_LIMIT =
        4096 /**< The most distinct operations in one formula, with the entries that it uses. */
};

/** Works out a formula for each column of an area, with y = 0, as `values[j * width + i]`.
 *
 * `formula` is the name of an entry of the definition's `formulas`, or any other formula, which is then compiled for
 * this call. It may read every channel of the finished column. Its faults have the path "formula". */
VW_API vw_status vw_sample_formula(const vw_world *world, const char *formula, const vw_area *area, float *values,
                                   size_t capacity, vw_error *error);

/** The same for each block of a box, as `values[(k * depth + j) * width + i]`. */
VW_API vw_status vw_sample_formula_in_box(const vw_world *world, const char *formula, const vw_box *box, float *values,
                                          size_t capacity, vw_error *error);

/** The same for a list of blocks, with the same bits. */
VW_API vw_status vw_sample_formula_at(const vw_world *world, const char *formula, const vw_cell3 *blocks, size_t count,
                                      float *values, size_t capacity, vw_error *error);

/** A built-in name of the language, for an editor's help. Its strings last as long as the library. */
typedef struct vw_formula_word {
    size_t size;         /**< `sizeof(vw_formula_word)`. */
    const char *name;    /**< The name alone. */
    const char *usage;   /**< The name, with a function's parameters and their defaults. */
    const char *group;   /**< "arithmetic", "place" or "channel". */
    const char *help;    /**< What it gives. */
    const char *details; /**< Arithmetic's exact operations, or the first key that can read a channel; may be empty. */
} vw_formula_word;

/** The count of built-in names. */
VW_API size_t vw_formula_word_count(void);

/** Describes one of them. A later release may number them otherwise. */
VW_API vw_status vw_formula_word_describe(size_t index, vw_formula_word *word, vw_error *error);

#ifdef __cplusplus
}
#endif
#endif

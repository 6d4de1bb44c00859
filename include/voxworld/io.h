/** @file
 * `libvoxworld-io`: definitions as JSON, and maps as images.
 *
 * Paths are UTF-8. A file is replaced atomically: after any failure the old one is still there, whole.
 */
#ifndef VOXWORLD_IO_H
#define VOXWORLD_IO_H

#include "world.h"

/** Marks what `libvoxworld-io` exports. */
#if defined VW_STATIC
#define VW_IO_API
#elif defined _WIN32 && defined VW_BUILDING_IO
#define VW_IO_API __declspec(dllexport)
#elif defined _WIN32
#define VW_IO_API __declspec(dllimport)
#else
#define VW_IO_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** Facts about definition files. */
enum {
    VW_DEFINITION_FORMAT = 1,           /**< The `format_version` that this release writes, and the latest it reads. */
    VW_DEFINITION_SIZE_LIMIT = 16 << 20 /**< The most bytes in a definition. */
};

/** Settings for reading a definition. NULL in its place means all defaults. */
typedef struct vw_load_options {
    size_t size;                   /**< `sizeof(vw_load_options)`. */
    const vw_allocator *allocator; /**< For the definition; NULL for `malloc`. The JSON parser always uses `malloc`. */
    vw_report *report;             /**< Receives notes and warnings about the files that it names; may be NULL. */
} vw_load_options;

/** Reads a definition from a JSON file, in UTF-8 or in UTF-16 with a byte-order mark, and the files that it names. Free
 * it with vw_definition_destroy(). */
VW_IO_API vw_status vw_definition_load(const char *path, const vw_load_options *options, vw_definition **definition,
                                       vw_error *error);

/** The same from `length` bytes of memory, which need no terminator. It opens no file; see
 * vw_definition_attach_files(). */
VW_IO_API vw_status vw_definition_parse(const char *json, size_t length, const vw_load_options *options,
                                        vw_definition **definition, vw_error *error);

/** Writes a definition with its format version, its seed and every value. It reloads to the same fingerprint. */
VW_IO_API vw_status vw_definition_save(const vw_definition *definition, const char *path, vw_error *error);

/** Writes the same text, with a terminator, to memory. With a capacity of 0, vw_error::needed gives the size. */
VW_IO_API vw_status vw_definition_to_json(const vw_definition *definition, char *json, size_t capacity,
                                          vw_error *error);

/** Writes the JSON Schema of definition files, in the same way. */
VW_IO_API vw_status vw_definition_schema(char *json, size_t capacity, vw_error *error);

/** Fails with #VW_ERROR_FILE if writing `path` would replace the file `input`, or one that a definition's images or
 * models were read from, however the paths are spelled or linked. `input` and `definition` may be NULL. Calls that
 * take both a path and a world or definition check for themselves; call this before any other that writes. */
VW_IO_API vw_status vw_check_output(const char *path, const char *input, const vw_definition *definition,
                                    vw_error *error);

/** What a file is to hold, for vw_check_writable(). */
enum {
    VW_OUTPUT_ANY = 0,    /**< Any name will do. */
    VW_OUTPUT_JSON = 1,   /**< A definition or a board. */
    VW_OUTPUT_PNG = 2,    /**< A map. */
    VW_OUTPUT_HEIGHTS = 3 /**< A grid, as vw_heightmap_save() writes it. */
};

/** Fails as writing would, if the folder is missing or forbids it, or the name does not suit a `VW_OUTPUT_` kind. It
 * changes no file. Call it before long work whose result is to go there. */
VW_IO_API vw_status vw_check_writable(const char *path, uint32_t kind, vw_error *error);

/** The name of something that a map can show, or NULL past the last. The first is "relief". */
VW_IO_API const char *vw_map_layer_name(size_t index);

/** A map, or part of one. Each pixel depends only on its own place, so threads can draw parts of one image. */
typedef struct vw_map {
    size_t size;       /**< `sizeof(vw_map)`. */
    const char *layer; /**< What to show; NULL means "relief". */
    vw_color *pixels;  /**< Receives sample (i, j) of the area at `[j * row_stride + i]`. North is up. */
    size_t capacity;   /**< The pixels that the array has room for. */
    size_t row_stride; /**< Pixels from one row to the next; 0 means the area's width. */
    size_t side;       /**< For "climate": the whole square's side in pixels, of which the area is a part at step 1. */
    int32_t section_z; /**< For "section": the z of the slice. The area's own z then stands for -y. */
    uint32_t reserved; /**< Zero. */
    double time;       /**< For "storm": the game time, in seconds. */
    const char *formula;    /**< A formula or the name of one, to show at y = 0 in place of a layer; or NULL. */
    size_t reserved_middle; /**< Zero. */
    double low;             /**< For a formula: the value at the dark end of its ramp. Set it, or call vw_map_fit(). */
    double high;            /**< The value at the bright end, which is above `low` unless `levels` is 1. */
    uint32_t levels;        /**< How many values its legend lists, evenly from `low` to `high`; up to 32. 0 means 5. */
    uint32_t reserved_end;  /**< Zero. */
} vw_map;

/** Sets `low`, `high` and `levels` to round numbers that span the values of a map's formula in an area. Fit the whole
 * map, and then draw any parts. Of more than 2^22 samples it reads an even grid. A layer's map is left as it is. */
VW_IO_API vw_status vw_map_fit(const vw_world *world, const vw_area *area, vw_map *map, vw_error *error);

/** Draws a map of an area. Above step 3 it samples vw_world_without_structures(), but for "section", and "relief" marks
 * the structures and roads. */
VW_IO_API vw_status vw_draw_map(const vw_world *world, const vw_area *area, const vw_map *map, vw_error *error);

/** One line of a map's legend. */
typedef struct vw_legend_entry {
    size_t size;                  /**< Set by the call. */
    char label[VW_NAME_CAPACITY]; /**< A name, or a value on a ramp. */
    vw_color color;               /**< Its color, before shading. */
    uint32_t reserved;            /**< Zero. */
} vw_legend_entry;

/** Writes a layer's legend, `stride` bytes apart. */
VW_IO_API vw_status vw_map_legend(const vw_world *world, const char *layer, vw_legend_entry *entries, size_t stride,
                                  size_t capacity, size_t *count, vw_error *error);

/** The same for any map, a formula's included. */
VW_IO_API vw_status vw_map_legend_for(const vw_world *world, const vw_map *map, vw_legend_entry *entries, size_t stride,
                                      size_t capacity, size_t *count, vw_error *error);

/** Writes a PNG file row by row, so that no one need hold the whole image. */
typedef struct vw_png_writer vw_png_writer;

/** The pixel formats of vw_png_writer_create(). */
enum {
    VW_PIXELS_RGB = 0,    /**< A #vw_color each; alpha is dropped. */
    VW_PIXELS_RGBA = 1,   /**< A #vw_color each. */
    VW_PIXELS_GRAY16 = 2, /**< A `uint16_t` each. */
    VW_PIXELS_GRAY8 = 3   /**< A `uint8_t` each. */
};

/** Starts a PNG file of 1 to 1,000,000 pixels a side. Nothing appears at `path` until it is finished. If that has
 * an extension, it must be `.png`. */
VW_IO_API vw_status vw_png_writer_create(const char *path, int32_t width, int32_t height, uint32_t format,
                                         vw_png_writer **writer, vw_error *error);

/** Adds whole rows, from the top. After a failure the writer can only be destroyed. */
VW_IO_API vw_status vw_png_writer_add_rows(vw_png_writer *writer, const void *pixels, int32_t rows, vw_error *error);

/** Puts the file in place, once every row is added. */
VW_IO_API vw_status vw_png_writer_finish(vw_png_writer *writer, vw_error *error);

/** Frees a writer, and discards its file unless that was finished. NULL is allowed. */
VW_IO_API void vw_png_writer_destroy(vw_png_writer *writer);

#ifdef __cplusplus
}
#endif
#endif

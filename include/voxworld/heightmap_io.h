/** @file
 * `libvoxworld-io`: heightmap files, the files that a definition names, and exports for game engines.
 *
 * It reads PNG, TIFF and GeoTIFF, OpenEXR, Esri ASCII grids, PGM, and raw files (`.raw`, `.r8`, `.r16`, `.r32`,
 * `.hgt`). A file's first row is the north one, unless it says otherwise or #VW_IMAGE_FLIP is set. Extensions match in
 * any letter case. TIFF and EXR need optional libraries, which use `malloc`; a build without one fails with
 * #VW_ERROR_FORMAT.
 */
#ifndef VOXWORLD_HEIGHTMAP_IO_H
#define VOXWORLD_HEIGHTMAP_IO_H

#include "heightmap.h"
#include "io.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The samples of a file, in memory. */
typedef struct vw_image vw_image;

/** Byte orders. */
enum {
    VW_BYTE_ORDER_AUTO = 0,   /**< The format's own, or else the one that is clearly smoother, or else an error. */
    VW_BYTE_ORDER_LITTLE = 1, /**< The low byte first; "Windows" in Unity. */
    VW_BYTE_ORDER_BIG = 2     /**< The high byte first; "Mac" in Unity. */
};

/** Flags for reading and writing. Each call refuses those that are not its own. */
enum {
    VW_IMAGE_FLIP = 1,        /**< The file's first row is the south one. */
    VW_IMAGE_SIGNED = 2,      /**< Reading: a raw file's integers are signed. */
    VW_IMAGE_NO_DATA = 4,     /**< Reading: vw_image_options::no_data is set. */
    VW_IMAGE_KEEP_VOIDS = 8,  /**< Reading: voids stay NaN, and are not filled. */
    VW_IMAGE_GREEN_DOWN = 16, /**< Writing normals: green points down the image (DirectX), and not up (OpenGL). */
    VW_IMAGE_LITERAL = 32, /**< Reading: ignores alpha and an export's notes, and infers no marker, sea or packing. */
    VW_IMAGE_RED = 64,     /**< Reading: a color PNG's heights are its red. At most one packing may be set. */
    VW_IMAGE_TERRARIUM = 128,   /**< Reading: they are meters, as R × 256 + G + B / 256 - 32,768. */
    VW_IMAGE_TERRAIN_RGB = 256, /**< Reading: they are meters, as (R × 65,536 + G × 256 + B) / 10 - 10,000. */
    VW_IMAGE_ABUT = 512,        /**< Exporting: tiles share no edge samples, as Unreal 5 joins them. */
    VW_IMAGE_NOTES = 1024       /**< For vw_heightmap_save_with(): also writes notes, as `a.png.json` for `a.png`. */
};

/** Settings for reading. NULL in its place, like all zeros, reads heights and infers the rest. */
typedef struct vw_image_options {
    size_t size;                   /**< `sizeof(vw_image_options)`. */
    const vw_allocator *allocator; /**< NULL for `malloc`. */
    vw_report *report;             /**< Receives what was inferred, and warnings; may be NULL. */
    const void *reserved;          /**< NULL. */
    uint32_t kind;                 /**< A `VW_RASTER_` value. Colors come only from PNG files. */
    uint32_t flags;                /**< `VW_IMAGE_` bits. */
    int32_t width;                 /**< A raw file's samples along x; 0 for a square. */
    int32_t depth;                 /**< The same along z. */
    uint32_t bits;                 /**< A raw file's 8 or 16 for integers, or 32 for floats; 0 to infer it. */
    uint32_t byte_order;           /**< A raw file's `VW_BYTE_ORDER_` value. */
    float no_data;                 /**< A sample that marks a void, as -32,768 and NaN always do. */
    uint32_t reserved_end;         /**< Zero. */
} vw_image_options;

/** Reads a file. Samples keep their values, except that a survey's become meters. Gamma is ignored. A color PNG gives
 * meters if it proves to be packed as Terrarium or Terrain-RGB, an error if it only may be, and otherwise its red. A
 * fully transparent pixel is a void; so, unless `no_data` names another, is a customary marker such as -9999 that lies
 * far below all other samples. The notes that vw_export() wrote beside a file give its size, its first row and
 * vw_image_range(). */
VW_IO_API vw_status vw_image_load(const char *path, const vw_image_options *options, vw_image **image, vw_error *error);

/** The same from memory, without notes. `name` gives the extension, and names the file in messages. */
VW_IO_API vw_status vw_image_parse(const char *name, const void *bytes, size_t length, const vw_image_options *options,
                                   vw_image **image, vw_error *error);

/** Frees an image. NULL is allowed. */
VW_IO_API void vw_image_destroy(vw_image *image);

/** Facts about an image, as it was read. */
typedef struct vw_image_info {
    size_t size;         /**< `sizeof(vw_image_info)`. */
    void *samples;       /**< Its `float` or #vw_color samples, north row first, which the caller may change. */
    const char *format;  /**< "png", "tiff", "exr", "asc", "pgm" or "raw". */
    size_t void_count;   /**< The voids in the file. */
    int32_t width;       /**< Samples along x. */
    int32_t depth;       /**< Samples along z. */
    uint32_t kind;       /**< A `VW_RASTER_` value. */
    uint32_t bits;       /**< Of one sample in the file; 24 means packed meters. */
    uint32_t byte_order; /**< A raw file's, as given or found; otherwise 0. */
    float maximum;       /**< The value of white, such as 65,535; 0 for meters, signed samples and floats. */
    float lowest;        /**< The least height that is not a void. */
    float highest;       /**< The greatest. */
    double cell_width; /**< Meters on the ground between samples along x; 0 if unknown. If known, heights are meters. */
    double cell_depth; /**< The same along z. */
    uint32_t is_float; /**< 1 if the file's samples are floats. */
    uint32_t is_signed; /**< 1 if they can be negative. */
    double step;        /**< For vw_heightmap::step: that of the file's notes, or else `cell_width`; 0 if unknown. */
    double stretch;     /**< The distance between rows over `step`, for vw_drainage::stretch; 1 if unknown. */
    double sea_level; /**< That of the notes, or 0 for a survey with ground above that; NaN for none, or if unknown. */
} vw_image_info;

/** Describes an image. */
VW_IO_API vw_status vw_image_describe(const vw_image *image, vw_image_info *info, vw_error *error);

/** The heights of black and white, by an export's notes. Both are 0 if there are none, and for floats. */
VW_IO_API vw_status vw_image_range(const vw_image *image, double *low, double *high, vw_error *error);

/** Where a survey lies on the Earth, as GeoTIFF has it. */
typedef struct vw_georeference {
    size_t size;           /**< `sizeof(vw_georeference)`. */
    const uint16_t *keys;  /**< The GeoKeyDirectoryTag, which names the coordinate system. */
    const double *numbers; /**< The GeoDoubleParamsTag, which the keys refer to. */
    const char *text;      /**< The GeoAsciiParamsTag, which they do too; may be NULL. */
    /** As GDAL's: the corner of column i and row j is at (t[0] + i·t[1] + j·t[2], t[3] + i·t[4] + j·t[5]). */
    double transform[6];
    double height_unit;    /**< Meters in the unit of the file's heights. */
    int32_t width;         /**< The columns that the transform is for; 0 if the image has no place. */
    int32_t depth;         /**< The rows. */
    uint32_t key_count;    /**< The length of `keys`. */
    uint32_t number_count; /**< The length of `numbers`. */
} vw_georeference;

/** Gives the place of a GeoTIFF or an ASCII grid. What it points to lasts as long as the image. */
VW_IO_API vw_status vw_image_georeference(const vw_image *image, vw_georeference *georeference, vw_error *error);

/** Moves an image's samples into a new raster, without copying them. The image has none afterward, and must still be
 * destroyed. */
VW_IO_API vw_status vw_image_to_raster(vw_image *image, vw_raster **raster, vw_error *error);

/** Reads and attaches the files that a definition names and has no attachment for, as vw_definition_load() does.
 * Names are relative to `folder`. It records in the definition how a file was read, and an export's range unless it
 * has its own. With a digest, it gives the samples that the digest was taken of. Without one, a survey sets the
 * heightmap's scales and the climate, except for what is #VW_PARAMETER_GIVEN. `options` may be NULL. */
VW_IO_API vw_status vw_definition_attach_files(vw_definition *definition, const char *folder,
                                               const vw_load_options *options, vw_error *error);

/** A host's own files, such as those of a game's pack. */
typedef struct vw_file_source {
    size_t size; /**< `sizeof(vw_file_source)`. */
    /** Gives a file's bytes and sets `length`, or gives NULL if there is no such file. The bytes must last until
     * vw_definition_attach_from() returns. `name` has `/` between folders, and is relative to the definition unless
     * that gives a whole path. */
    const void *(*read)(void *user, const char *name, size_t *length);
    void *user; /**< Passed to `read`. */
} vw_file_source;

/** The same through a host's source, which is asked for each file and for an export's notes beside it. It gives the
 * world that the same files give in a folder. */
VW_IO_API vw_status vw_definition_attach_from(vw_definition *definition, const vw_file_source *source,
                                              const vw_load_options *options, vw_error *error);

/** The same for one file that the host has read, without any notes. `name` is as the definition gives it. */
VW_IO_API vw_status vw_definition_attach_bytes(vw_definition *definition, const char *name, const void *bytes,
                                               size_t length, const vw_load_options *options, vw_error *error);

/** Writes the inner grid, by the extension: `.png` and `.pgm` in 16 bits, `.r16` and `.raw` in little-endian 16 bits,
 * or floats as `.tif`, `.exr` or little-endian `.r32`. In 16 bits, `low` becomes 0 and `high` 65,535, and a void or a
 * height outside them is an error. Floats ignore both. `flags` may be #VW_IMAGE_FLIP. The notes of a file that this
 * replaces are corrected; but a range of 0 to 65,535 is taken for edited levels of gray, and keeps theirs. */
VW_IO_API vw_status vw_heightmap_save(const vw_heightmap *map, const char *path, double low, double high,
                                      uint32_t flags, vw_error *error);

/** Settings for vw_heightmap_save_with(). */
typedef struct vw_save_options {
    size_t size; /**< `sizeof(vw_save_options)`. */
    /** Puts a `.tif` of heights in meters at this place, in its unit of height; may be NULL. A grid of another size
     * than the place's is taken to come from vw_heightmap_resample(). */
    const vw_georeference *georeference;
    const float *sea_level; /**< For the notes; NULL for no sea. */
    const void *reserved;   /**< NULL. */
    double low;             /**< The height of black, in 16 bits. */
    double high;            /**< The height of white. */
    double stretch;         /**< For the notes, as vw_image_info::stretch; 0 means 1. */
    uint32_t flags;         /**< #VW_IMAGE_NOTES, and without a georeference #VW_IMAGE_FLIP. */
    uint32_t reserved_end;  /**< Zero. */
} vw_save_options;

/** The same for true heights, whose range always replaces that of earlier notes. New notes hold the size and the range;
 * and if the grid's `step` is not 0, that, the stretch and the sea level. vw_image_load() reads them all back. */
VW_IO_API vw_status vw_heightmap_save_with(const vw_heightmap *map, const char *path, const vw_save_options *options,
                                           vw_error *error);

/** Writes `width * depth` unit normals as a PNG normal map: red is right, green up the image, and blue out of the
 * ground, each as 127.5 × (value + 1). `flags` may hold #VW_IMAGE_FLIP and #VW_IMAGE_GREEN_DOWN. */
VW_IO_API vw_status vw_normal_map_save(const vw_vector3 *normals, int32_t width, int32_t depth, const char *path,
                                       uint32_t flags, vw_error *error);

/** The limits of textures. */
enum {
    VW_TEXTURE_LIMIT = 128, /**< The most textures that share the ground. */
    VW_BLEND_LIMIT = 16     /**< The widest blend, in samples. */
};

/** Gives some of the ground to a texture. Textures come in the order in which the rules first name them.
 *
 * Each material is of one **kind**: "sand", "grass", "soil", "rock", "snow", "gravel" or "road". A rule for a material
 * wins over one for its kind, and a material that has neither goes with the one that is most like it. */
typedef struct vw_texture_rule {
    const char *texture; /**< The texture's name, which must be fit for a file's. */
    const char *ground;  /**< The name of a material or of a kind; NULL means the texture's own. */
} vw_texture_rule;

/** Shares an area among textures, by the material of each column's top block, or on reshaped land of its summit.
 *
 * Writes `weights[(j * width + i) * count + t]` for `count` textures; a sample's sum to exactly 255. With no rules they
 * are sand, grass, soil and rock. A border fades over `blend` samples to each side: 1 keeps it hard, and 0 means 2.
 * Areas of one step agree wherever they meet. */
VW_IO_API vw_status vw_sample_ground_weights(const vw_world *world, const vw_area *area, const vw_texture_rule *rules,
                                             size_t rule_count, uint32_t blend, uint8_t *weights, size_t capacity,
                                             vw_error *error);

/** The name of something that vw_export() can write, or NULL past the last. The first is "height". */
VW_IO_API const char *vw_export_layer_name(size_t index);

/** Settings for vw_export(). NULL in its place, like all zeros, writes one tile of heights. */
typedef struct vw_export_options {
    size_t size;       /**< `sizeof(vw_export_options)`. */
    const char *layer; /**< One of vw_export_layer_name(); NULL means "height", or "formula" if there is one. */
    /** For "weights": takes those of vw_sample_weights(), in place of those of vw_sample_ground_weights(); may be NULL.
     */
    const vw_weight_options *weights;
    /** Is told the share that is done, from 0 to 1; may be NULL. Any result but #VW_OK stops the export with it. */
    vw_status (*progress)(void *user, double done);
    void *user;        /**< Passed to `progress`. */
    vw_report *report; /**< Receives a note of the files and the range; may be NULL. */
    /** The value of black. If `high` is 0 too, a mask has its usual range, and heights and formulas the whole numbers
     * around all the tiles. A mask is clamped to its range, unless it is written as floats. */
    double low;
    double high;                  /**< The value of white. */
    int32_t tiles_x;              /**< Tiles along x; up to 10,000, and 0 means 1. */
    int32_t tiles_z;              /**< The same along z. */
    uint32_t flags;               /**< #VW_IMAGE_FLIP, #VW_IMAGE_GREEN_DOWN and #VW_IMAGE_ABUT. */
    uint32_t reserved;            /**< Zero. */
    const char *formula;          /**< For "formula": one, or the name of one, as in vw_sample_formula(). */
    const char *engine;           /**< For a list: "unity", "unreal" or "godot"; NULL is the world's own axes. */
    const vw_texture_rule *rules; /**< For "weights", as in vw_sample_ground_weights(); may be NULL. */
    size_t rule_count;            /**< Entries in `rules`. */
    const char *input;      /**< A file that none of these may replace, such as the definition's own; may be NULL. */
    size_t reserved_middle; /**< Zero. */
    uint32_t blend;         /**< For "weights", as in vw_sample_ground_weights(). */
    /** For "weights": 1 writes a gray file for each texture, and then no rules mean one texture for each kind. */
    uint32_t is_gray;
    uint32_t bits;         /**< For a mask in a PNG file: 8 or 16; 0 means 8. */
    uint32_t reserved_end; /**< Zero. */
} vw_export_options;

/** Writes tiles that share their edge samples and one range; `area` is the northwest one. If there are several, `a.png`
 * becomes `a_x0_y0.png` and so on. Last it writes `a.png.json`, which says what the files hold.
 *
 * - "height", and the masks "water", "slope", "flow", "forest" and "formula", go to any format of vw_heightmap_save().
 * - "weights", "normals" and "biome" go to PNG. Weights of more than four textures become `a_0.png` and so
 *   on, and gray ones `a_grass.png`.
 * - The lists "trees", "plants", "structures" and "markers" go to `.csv` or `.json`. A tile has those from its first
 *   sample up to, but not at, the next tile's.
 *
 * Memory follows a tile's width alone. But an export over more continents than the world's cache holds keeps up to 512
 * MiB of samples, and "flow" keeps all of its own.
 *
 * On reshaped land, the ground is that of the summits. Heights are refused for an area in which a column has neither a
 * solid block nor water. */
VW_IO_API vw_status vw_export(const vw_world *world, const vw_area *area, const char *path,
                              const vw_export_options *options, vw_error *error);

#ifdef __cplusplus
}
#endif
#endif

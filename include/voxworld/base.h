/** @file
 * What every part of the library shares: errors, allocators, reports and geometry.
 *
 * **Space.** Y is up and the axes are right-handed: x runs east and z south, so a map with north at the top has x to
 * the right and z downward. Block (x, y, z) fills the unit cube from that corner, and is sampled at that corner.
 * Coordinates are valid from -#VW_COORDINATE_LIMIT to #VW_COORDINATE_LIMIT on all three axes.
 *
 * **Structs.** One that starts with `size` may grow in later releases. Zero it, then set `size` to its `sizeof`.
 * The others are frozen. A `reserved` field that is not zero is refused with #VW_ERROR_VERSION.
 *
 * **Lists.** A call that writes a list takes its `capacity` and a `count`, which may be NULL. `count` receives the
 * list's length; with #VW_ERROR_CAPACITY it receives the capacity that would do, so a capacity of 0 measures a list.
 *
 * **Errors.** A call that can fail returns a #vw_status and, if its last argument is not NULL, says why there.
 * It checks its arguments before it writes anything.
 */
#ifndef VOXWORLD_BASE_H
#define VOXWORLD_BASE_H

#include <stddef.h>
#include <stdint.h>

/** Marks what `libvoxworld` exports. Define `VW_STATIC` to link the static libraries on Windows. */
#if defined VW_STATIC
#define VW_API
#elif defined _WIN32 && defined VW_BUILDING_CORE
#define VW_API __declspec(dllexport)
#elif defined _WIN32
#define VW_API __declspec(dllimport)
#else
#define VW_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** The release that these headers belong to. */
enum {
    VW_VERSION_MAJOR = 1, /**< Programs and saved files keep working across all releases. */
    VW_VERSION_MINOR = 1, /**< Rises with new features. */
    VW_VERSION_PATCH = 0  /**< Rises with fixes. */
};

/** Limits that apply throughout. */
enum {
    VW_COORDINATE_LIMIT = 2000000000, /**< The farthest valid coordinate, either way. */
    VW_SAMPLE_LIMIT = 1 << 30,        /**< The most samples or blocks in one request. */
    VW_NAME_CAPACITY = 64             /**< Bytes in the longest name, with its terminator. */
};

/** #VW_OK or one of the `VW_ERROR_` codes. Later releases may add codes. */
typedef int32_t vw_status;

/** The values of #vw_status. */
enum {
    VW_OK = 0,              /**< Success. */
    VW_ERROR_ARGUMENT = 1,  /**< An unusable argument, such as a null pointer, or two that contradict each other. */
    VW_ERROR_RANGE = 2,     /**< A value is outside its range, or is not finite. */
    VW_ERROR_CAPACITY = 3,  /**< A buffer is too small; vw_error::needed gives the size. */
    VW_ERROR_MEMORY = 4,    /**< An allocation failed. Every object is as it was. */
    VW_ERROR_UNKNOWN = 5,   /**< No preset, key, name or id is called that. */
    VW_ERROR_TYPE = 6,      /**< A value is of the wrong type for its key. */
    VW_ERROR_INVALID = 7,   /**< Values that are each valid do not work together. */
    VW_ERROR_NOT_FOUND = 8, /**< A search ended with no result. */
    VW_ERROR_LIMIT = 9,     /**< A request or a file is past a stated limit. */
    VW_ERROR_FILE = 10,     /**< A file cannot be read or written. */
    VW_ERROR_FORMAT = 11,   /**< A file is damaged, or is not in a format that the library reads. */
    VW_ERROR_VERSION = 12,  /**< A file or struct comes from a later release. */
    VW_ERROR_MISMATCH = 13  /**< A digest differs from the recorded one. */
};

/** Why a call failed. It holds no pointers, so it can be copied freely. A call that succeeds leaves it alone. */
typedef struct vw_error {
    vw_status code;       /**< What the call returned. */
    uint32_t line;        /**< Line in a text file, from 1; 0 if none applies. */
    uint32_t column;      /**< Column in that line, from 1; 0 if none applies. */
    uint32_t reserved[7]; /**< Zero. */
    uint64_t needed;      /**< With #VW_ERROR_CAPACITY, the capacity that would do. */
    char path[208];       /**< The key or argument at fault, such as `biomes.desert.relief`; may be empty. */
    char message[768];    /**< One UTF-8 line that stands alone: what was wrong, and what is allowed. */
} vw_error;

/** Where an object gets its memory. Objects copy this struct; NULL in its place means `malloc` and `free`. */
typedef struct vw_allocator {
    size_t size;                                 /**< `sizeof(vw_allocator)`. */
    void *(*allocate)(void *user, size_t bytes); /**< Returns memory aligned as by `malloc`, or NULL. */
    void (*release)(void *user, void *memory);   /**< Takes back what `allocate` gave; never sees NULL. */
    void *user;                                  /**< Passed to both. */
} vw_allocator;

/** A continuous position on the ground plane, in blocks. */
typedef struct vw_point2 {
    double x; /**< East. */
    double z; /**< South. */
} vw_point2;

/** A continuous position in space, in blocks. */
typedef struct vw_point3 {
    double x; /**< East. */
    double y; /**< Up. */
    double z; /**< South. */
} vw_point3;

/** A direction, or a position relative to an origin that the caller chose. */
typedef struct vw_vector3 {
    float x; /**< East. */
    float y; /**< Up. */
    float z; /**< South. */
} vw_vector3;

/** The position of a column of blocks. */
typedef struct vw_cell2 {
    int32_t x; /**< East. */
    int32_t z; /**< South. */
} vw_cell2;

/** The position of a block. */
typedef struct vw_cell3 {
    int32_t x; /**< East. */
    int32_t y; /**< Up. */
    int32_t z; /**< South. */
} vw_cell3;

/** A rectangle of columns. Sample `[j * width + i]` is the column at (x + i·step, z + j·step). */
typedef struct vw_area {
    int32_t x;     /**< The first column's x. */
    int32_t z;     /**< The first column's z. */
    int32_t width; /**< Samples along x; 0 or more. */
    int32_t depth; /**< Samples along z; 0 or more. */
    int32_t step;  /**< Blocks between samples; 0 means 1. */
} vw_area;

/** A box of blocks. Sample (i, k, j) is the block at (x + i·step, y + k·step_y, z + j·step). */
typedef struct vw_box {
    int32_t x;      /**< The first block's x. */
    int32_t y;      /**< The first block's y. */
    int32_t z;      /**< The first block's z. */
    int32_t width;  /**< Samples along x; 0 or more. */
    int32_t height; /**< Samples along y; 0 or more. */
    int32_t depth;  /**< Samples along z; 0 or more. */
    int32_t step;   /**< Blocks between samples along x and z; 0 means 1. */
    int32_t step_y; /**< Blocks between samples along y; 0 means `step`. */
} vw_box;

/** Evenly spaced continuous positions. Sample `[(k * depth + j) * width + i]` is at (x + i·step, y + k·step_y,
 * z + j·step). Calls that work on the ground plane ignore `y`, `height` and `step_y`. */
typedef struct vw_grid {
    double x;         /**< The first sample's x. */
    double y;         /**< The first sample's y. */
    double z;         /**< The first sample's z. */
    double step;      /**< Distance between samples along x and z; 0 means 1. */
    double step_y;    /**< Distance between samples along y; 0 means `step`. */
    int32_t width;    /**< Samples along x; 0 or more. */
    int32_t height;   /**< Samples along y; 0 or more. */
    int32_t depth;    /**< Samples along z; 0 or more. */
    int32_t reserved; /**< Zero. */
} vw_grid;

/** The release of the library in use, such as "1.1.0". */
VW_API const char *vw_version(void);

/** A short fixed name for a status, such as "range". */
VW_API const char *vw_status_name(vw_status status);

/** The instruction set that an object created now would use: "scalar", "sse2", "avx2", "avx512", "neon" or "simd128".
 * The environment variable `VOXWORLD_SIMD`, set to one of those, caps the choice. Results never depend on it. */
VW_API const char *vw_simd_name(void);

/** The seed that a player means by some text. A decimal integer from -2^63 to 2^64-1 is itself (negative ones in two's
 * complement); anything else is hashed. Surrounding white space is ignored, and NULL is the empty text. */
VW_API uint64_t vw_seed_from_text(const char *text);

/** A list of findings, which the caller creates and calls add to. Not for use by two threads at once. */
typedef struct vw_report vw_report;

/** The values of vw_finding::severity. */
enum {
    VW_SEVERITY_NOTE = 0,    /**< Worth knowing. */
    VW_SEVERITY_WARNING = 1, /**< Allowed, but probably not what was meant. */
    VW_SEVERITY_ERROR = 2    /**< Not allowed. */
};

/** One entry of a report. Strings that a report hands out last until it is cleared or destroyed. */
typedef struct vw_finding {
    size_t size;         /**< `sizeof(vw_finding)`. */
    const char *code;    /**< A fixed name for the kind of finding, such as `biome.rare`. */
    const char *path;    /**< The key that it concerns; may be empty. */
    const char *message; /**< One line for a person. */
    uint32_t severity;   /**< A `VW_SEVERITY_` value. */
    uint32_t reserved;   /**< Zero. */
} vw_finding;

/** Creates an empty report. */
VW_API vw_status vw_report_create(const vw_allocator *allocator, vw_report **report, vw_error *error);

/** Frees a report. NULL is allowed. */
VW_API void vw_report_destroy(vw_report *report);

/** Removes every finding. */
VW_API void vw_report_clear(vw_report *report);

/** Adds a copy of a finding. */
VW_API vw_status vw_report_add(vw_report *report, const vw_finding *finding, vw_error *error);

/** The number of findings; 0 for NULL. */
VW_API size_t vw_report_count(const vw_report *report);

/** Reads a finding, in the order of their adding. */
VW_API vw_status vw_report_get(const vw_report *report, size_t index, vw_finding *finding, vw_error *error);

#ifdef __cplusplus
}
#endif
#endif

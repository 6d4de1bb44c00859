/* What the libFuzzer targets share. */
#ifndef FUZZ_H
#define FUZZ_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <voxworld/heightmap_io.h>
#include <voxworld/hex_io.h>
#include <voxworld/io.h>
#include <voxworld/voxworld.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static vw_error error;

#define INSIST(condition) ((condition) ? (void)0 : give_up(#condition))
__attribute__((noreturn)) static inline void give_up(const char *condition) {
    (void)fprintf(stderr, "not so: %s (the last error was: %s)\n", condition, error.message);
    abort();
}

/* Whether a call succeeded. One that did not must have said why. */
static inline bool passes(vw_status status) {
    INSIST(status == VW_OK || (error.code == status && *error.message));
    return status == VW_OK;
}

/* An input that is read as choices. Once it is used up, each is 0. */
typedef struct dice {
    const uint8_t *at, *end;
} dice;

static inline uint32_t roll(dice *d, uint32_t sides) { return d->at < d->end ? *d->at++ % sides : 0; }

/* A valid file of a few bytes may ask for a board of millions of tiles, which would only slow the search. */
static inline void *allocate_little(void *user, size_t bytes) {
    return (void)user, bytes <= 1 << 20 ? malloc(bytes) : NULL;
}
static inline void release_little(void *user, void *memory) { (void)user, free(memory); }
#define LITTLE_MEMORY (&(const vw_allocator){sizeof(vw_allocator), allocate_little, release_little, NULL})

/* The usual cache of columns takes a sanitizer longer to allocate than most inputs take to run. */
#define SMALL_CACHE (&(const vw_world_options){.size = sizeof(vw_world_options), .column_cache_bytes = 1 << 20})

#endif

/* Takes the place of malloc in the one-threaded program that includes it, to fail and to count the calls that the two
 * libraries make. All others, such as Jansson's and the test's own, pass through. */
#ifndef CONTRACTS_HEAP_H
#define CONTRACTS_HEAP_H

#include "support/support.h"

#include <dlfcn.h>
#include <errno.h>

/* These run before a sanitizer has started. */
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))
#define REPLACEMENT UNCHECKED __attribute__((visibility("default")))

/* A sanitizer's, if there is one, or else glibc's. */
#define REAL(name) (__interceptor_##name ? __interceptor_##name : __libc_##name)
// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
extern __typeof__(malloc) __libc_malloc, __interceptor_malloc __attribute__((weak));
extern __typeof__(calloc) __libc_calloc, __interceptor_calloc __attribute__((weak));
extern __typeof__(realloc) __libc_realloc, __interceptor_realloc __attribute__((weak));
extern __typeof__(free) __libc_free, __interceptor_free __attribute__((weak));

static struct {
    bool is_watched, has_failed;
    size_t countdown, live_count;
    void *live[1 << 14];
} heap;

UNCHECKED static bool is_watched(const void *caller) {
    Dl_info found;
    return heap.is_watched && dladdr(caller, &found) && strstr(basename(found.dli_fname), "libvoxworld");
}

UNCHECKED static bool must_fail(bool is_ours) {
    if (!is_ours || !heap.countdown || --heap.countdown) return false;
    errno = ENOMEM;
    return heap.has_failed = true;
}

UNCHECKED static void *track(void *memory, bool is_ours) {
    if (!memory || !is_ours) return memory;
    if (heap.live_count == COUNT(heap.live)) abort();
    return heap.live[heap.live_count++] = memory;
}

UNCHECKED static void untrack(const void *memory) {
    for (size_t i = heap.live_count; i--;)
        if (heap.live[i] == memory) {
            heap.live[i] = heap.live[--heap.live_count];
            return;
        }
}

REPLACEMENT void *malloc(size_t bytes) {
    const bool is_ours = is_watched(__builtin_return_address(0));
    return must_fail(is_ours) ? NULL : track(REAL(malloc)(bytes), is_ours);
}

REPLACEMENT void *calloc(size_t count, size_t bytes) {
    const bool is_ours = is_watched(__builtin_return_address(0));
    return must_fail(is_ours) ? NULL : track(REAL(calloc)(count, bytes), is_ours);
}

REPLACEMENT void *realloc(void *memory, size_t bytes) {
    const bool is_ours = is_watched(__builtin_return_address(0));
    if (must_fail(is_ours)) return NULL;
    untrack(memory);
    return track(REAL(realloc)(memory, bytes), is_ours);
}

REPLACEMENT void free(void *memory) {
    untrack(memory);
    REAL(free)(memory);
}
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)

static void watch_heap(void) {
    heap.is_watched = true;
    heap.live_count = 0;
}

/* Counts from now, and from 1. With 0, none fails. */
static void fail_allocation(size_t number) {
    heap.countdown = number;
    heap.has_failed = false;
}

/* Whether that one was reached. */
static bool stop_failing(void) {
    heap.countdown = 0;
    return heap.has_failed;
}

/* How many that were made meanwhile have not been freed. */
static size_t stop_watching_heap(void) {
    const size_t leaks = heap.live_count;
    heap.is_watched = false;
    heap.live_count = 0;
    return leaks;
}

#endif

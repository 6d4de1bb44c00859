/* Small string helpers that do not depend on the locale. */
#ifndef VWI_TEXT_H
#define VWI_TEXT_H

#include "base/platform.h"
#include <stdarg.h>

/* Appends to a terminated string, cutting what does not fit. */
VWI_PRINTF(3) void vwi_append(char *text, size_t capacity, const char *format, ...);
void vwi_append_list(char *text, size_t capacity, const char *format, va_list arguments);

bool vwi_is_utf8(const char *text);

/* Replaces control characters and broken UTF-8 by '?'. */
void vwi_make_printable(char *text);

static inline bool vwi_is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline bool vwi_is_digit(char c) { return c >= '0' && c <= '9'; }
static inline char vwi_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }

/* Finds the known word nearest to a misspelled one, and lists the first of them, for an error message. */
typedef struct vwi_suggestion {
    const char *given, *nearest;
    size_t distance;
    char known[320];
} vwi_suggestion;

void vwi_suggest(vwi_suggestion *suggestion, const char *known);

/* Whether the nearest word could be what was meant: it starts with the given one, or differs in at most half of the
 * longer. */
bool vwi_is_plausible(const vwi_suggestion *suggestion);

/* `did you mean "x"? Known: x, y`, with no guess unless it is plausible. The text lives in the suggestion. */
const char *vwi_suggestion_text(vwi_suggestion *suggestion);

#endif

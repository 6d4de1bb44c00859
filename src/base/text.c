#include "base/text.h"

#include <stdio.h>
#include <string.h>

void vwi_append_list(char *text, size_t capacity, const char *format, va_list arguments) {
    size_t used = strlen(text);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): every caller starts it.
    (void)vsnprintf(text + used, capacity - used, format, arguments);
}

void vwi_append(char *text, size_t capacity, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vwi_append_list(text, capacity, format, arguments);
    va_end(arguments);
}

/* Bytes in the character at `text`, or 0 if it is not well-formed UTF-8. */
static size_t character_length(const char *text) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) return 1;
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) return 0;
    size_t length = 2 + (size_t)(bytes[0] >= 0xE0) + (size_t)(bytes[0] >= 0xF0);
    uint32_t code = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < smallest[length] || code > 0x10FFFF || is_surrogate ? 0 : length;
}

bool vwi_is_utf8(const char *text) {
    while (*text) {
        size_t length = character_length(text);
        if (!length) return false;
        text += length;
    }
    return true;
}

void vwi_make_printable(char *text) {
    while (*text) {
        size_t length = character_length(text);
        if (!length || (unsigned char)*text < ' ' || *text == 0x7F) *text = '?';
        text += length ? length : 1;
    }
}

/* Levenshtein distance between the words' beginnings, ignoring case. */
static size_t edit_distance(const char *a, const char *b) {
    enum { LONGEST = 64 };
    size_t row[LONGEST + 1], length = 0;
    while (length < LONGEST && b[length]) length++;
    for (size_t j = 0; j <= length; j++) row[j] = j;
    for (size_t i = 0; i < LONGEST && a[i]; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t replaced = diagonal + (vwi_lower(a[i]) != vwi_lower(b[j - 1]));
            size_t shifted = (row[j] < row[j - 1] ? row[j] : row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = replaced < shifted ? replaced : shifted;
        }
    }
    return row[length];
}

void vwi_suggest(vwi_suggestion *suggestion, const char *known) {
    enum { LISTED = 200 };
    size_t distance = edit_distance(suggestion->given, known), used = strlen(suggestion->known);
    if (!suggestion->nearest || distance < suggestion->distance) {
        suggestion->nearest = known;
        suggestion->distance = distance;
    }
    if (used + strlen(known) < LISTED)
        vwi_append(suggestion->known, sizeof suggestion->known, "%s%s", used ? ", " : "", known);
    else if (!strstr(suggestion->known, "..."))
        vwi_append(suggestion->known, sizeof suggestion->known, ", ...");
}

bool vwi_is_plausible(const vwi_suggestion *suggestion) {
    const size_t twice = 2 * suggestion->distance;
    return suggestion->nearest && (twice <= strlen(suggestion->given) || twice <= strlen(suggestion->nearest) ||
                                   strstr(suggestion->nearest, suggestion->given) == suggestion->nearest);
}

const char *vwi_suggestion_text(vwi_suggestion *suggestion) {
    if (!suggestion->nearest) return "there are none";
    char text[sizeof suggestion->known] = "";
    if (vwi_is_plausible(suggestion))
        vwi_append(text, sizeof text, "did you mean \"%s\"? Known: %s", suggestion->nearest, suggestion->known);
    else
        vwi_append(text, sizeof text, "nothing is spelled like it. Known: %s", suggestion->known);
    memcpy(suggestion->known, text, sizeof text);
    return suggestion->known;
}

#include "io/file/path.h"

#include "base/text.h"
#include "io/file/system.h"
#include <stdlib.h>
#include <string.h>

static bool is_separator(char c) { return c && strchr((const char[]){'/', VWI_OTHER_SEPARATOR, 0}, c); }

static void use_forward_slashes(char *path) {
    for (; *path; path++)
        if (*path == '\\') *path = '/';
}

const char *vwi_base_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) name--;
    return name;
}

const char *vwi_extension(const char *path) {
    const char *dot = strrchr(vwi_base_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool vwi_has_extension(const char *path, const char *extensions) {
    const char *own = vwi_extension(path);
    for (const char *known = strchr(extensions, '.'); known; known = strchr(known + 1, '.')) {
        const size_t length = strcspn(known, " ");
        size_t matched = 0;
        while (matched < length && vwi_lower(own[matched]) == vwi_lower(known[matched])) matched++;
        if (matched == length && !own[length]) return true;
    }
    return false;
}

static bool is_absolute(const char *path) {
    return is_separator(path[0]) || (path[0] && path[1] == ':' && (path[2] == '/' || path[2] == '\\'));
}

char *vwi_folder_of(const char *path) {
    const size_t length = (size_t)(vwi_base_name(path) - path);
    char *folder = calloc(length + sizeof ".", 1);
    return folder ? memcpy(folder, length ? path : ".", length ? length : 1) : NULL;
}

static char *joined(const char *folder, const char *name) {
    const size_t length = strlen(folder);
    const size_t capacity = length + strlen(name) + sizeof "/";
    char *path = calloc(capacity, 1);
    if (path)
        vwi_append(path, capacity, "%s%s%s", folder, !length || is_separator(folder[length - 1]) ? "" : "/", name);
    return path;
}

char *vwi_join_path(const char *folder, const char *name) {
    char *path = joined(is_absolute(name) || strcmp(folder, ".") == 0 ? "" : folder, name);
    if (path) use_forward_slashes(path + strlen(path) - strlen(name));
    return path;
}

char *vwi_absolute_path(const char *path) {
    char *folder = vwi_folder_of(path);
    char *resolved = folder ? vwi_resolve_links(folder) : NULL;
    char *absolute = resolved ? joined(resolved, vwi_base_name(path)) : NULL;
    free(folder);
    free(resolved);
    return absolute;
}

char *vwi_relative_path(const char *from, const char *to) {
    size_t shared = 0;
    size_t climbs = 0;
    for (size_t i = 0; from[i] && (from[i] == to[i] || (is_separator(from[i]) && is_separator(to[i]))); i++)
        if (is_separator(from[i])) shared = i + 1;
    /* With nothing shared they are on different drives, and only the absolute path leads there. */
    for (const char *c = from + shared; *c && shared; c++) climbs += is_separator(*c);
    const size_t capacity = climbs * strlen("../") + strlen(to) + 1;
    char *path = calloc(capacity, 1);
    if (!path) return NULL;
    while (climbs--) vwi_append(path, capacity, "../");
    vwi_append(path, capacity, "%s", to + shared);
    use_forward_slashes(path);
    return path;
}

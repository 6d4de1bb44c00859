/* File names as text. Each new string is to be freed, and is NULL if there is no memory. */
#ifndef VWI_PATH_H
#define VWI_PATH_H

#include "base/platform.h"

/* The part after the last separator. */
const char *vwi_base_name(const char *path);

/* From the base name's last dot; or the empty end of the path. */
const char *vwi_extension(const char *path);

/* Whether it has one of `extensions`, such as ".tif .tiff", in any letter case. */
bool vwi_has_extension(const char *path, const char *extensions);

/* "." if it names none. */
char *vwi_folder_of(const char *path);

/* `name` may be absolute, and may have been written on Windows. */
char *vwi_join_path(const char *folder, const char *name);

/* Resolves the folder, and keeps the base name even if that is a link. */
char *vwi_absolute_path(const char *path);

/* The way from the folder of one absolute path to another path, with forward slashes. */
char *vwi_relative_path(const char *from, const char *to);

#endif

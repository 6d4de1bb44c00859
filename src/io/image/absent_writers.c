/* Says which writers this build lacks the libraries for. */
#include "io/file/path.h"
#include "io/image/float_file.h"

#define LACKS "%s: cannot be written: this build of libvoxworld-io has no %s. Build it with -D%s=ON, or write .r32"

#ifndef VWI_WITH_TIFF
vw_status vwi_write_tiff(const vwi_float_file *file, vw_error *error) {
    return vwi_check_writer(file->output->path, error);
}
#endif

#ifndef VWI_WITH_EXR
vw_status vwi_write_exr(const vwi_float_file *file, vw_error *error) {
    return vwi_check_writer(file->output->path, error);
}
#endif

vw_status vwi_check_writer(const char *path, vw_error *error) {
    (void)path;
    (void)error;
#ifndef VWI_WITH_TIFF
    if (vwi_has_extension(path, ".tif .tiff"))
        return VWI_FAIL(error, VW_ERROR_FORMAT, "", LACKS, path, "libtiff", "VOXWORLD_TIFF");
#endif
#ifndef VWI_WITH_EXR
    if (vwi_has_extension(path, ".exr"))
        return VWI_FAIL(error, VW_ERROR_FORMAT, "", LACKS, path, "OpenEXR", "VOXWORLD_EXR");
#endif
    return VW_OK;
}

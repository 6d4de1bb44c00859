/* A call that succeeds leaves its error alone, so a step that is expected to fail is given an error of its own. */
#ifndef VWI_ATTEMPT_H
#define VWI_ATTEMPT_H

#include "base/error.h"

/* VW_OK for the `expected` failure. Any other is passed on from `attempt` to `error`. */
static inline vw_status vwi_excuse(vw_status expected, vw_status status, const vw_error *attempt, vw_error *error) {
    if (status == VW_OK || status == expected) return VW_OK;
    if (error) *error = *attempt;
    return status;
}

#endif

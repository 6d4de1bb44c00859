/* Turns the tiles that a world's rivers touch into lines one tile wide, which reach water, the void or the rim. */
#ifndef VWI_SURVEY_RIVERS_H
#define VWI_SURVEY_RIVERS_H

#include "survey/ground.h"

/* Sets `downstream` where it draws a river on land. A failure may leave some of the rivers. */
vw_status vwi_hex_trace_rivers(vw_hex_board *board, vwi_hex_ground *ground, size_t shortest_branch, vw_error *error);

#endif

/* The parser's longer refusals. */
#ifndef VWI_FORMULA_FAULTS_H
#define VWI_FORMULA_FAULTS_H

#include "base/text.h"
#include "formula/calls.h"

/* The known name that is nearest to a misspelled one. */
typedef struct vwi_guess {
    char given[VW_NAME_CAPACITY], nearest[VW_NAME_CAPACITY];
    vwi_suggestion suggestion;
} vwi_guess;

void vwi_start_guess(vwi_guess *guess, vwi_token given);
void vwi_consider(vwi_guess *guess, vwi_token known);

/* Always fail. */
vw_status vwi_refuse_token(const vwi_builder *builder, vwi_token found, const char *wanted);
vw_status vwi_refuse_unquoted(const vwi_builder *builder, const vwi_call *call, vwi_token found);
vw_status vwi_refuse_name(const vwi_builder *builder, vwi_token name, bool is_called, const vwi_guess *guess);
vw_status vwi_refuse_parameter(const vwi_builder *builder, const vwi_call *call, vwi_token name);

/* Fails if the term that a name has given reads what its formula may not. */
vw_status vwi_check_reads(const vwi_builder *builder, vwi_term_id term, vwi_token name);

#endif

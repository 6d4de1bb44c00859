#include "formula/faults.h"

enum { LONGEST_SHOWN = 64 };

void vwi_start_guess(vwi_guess *guess, vwi_token given) {
    *guess = (vwi_guess){.suggestion.given = guess->given};
    vwi_append(guess->given, sizeof guess->given, "%.*s", (int)given.length, given.start);
}

void vwi_consider(vwi_guess *guess, vwi_token known) {
    char name[VW_NAME_CAPACITY] = "";
    vwi_append(name, sizeof name, "%.*s", (int)known.length, known.start);
    vwi_suggest(&guess->suggestion, name);
    if (guess->suggestion.nearest == name) guess->suggestion.nearest = memcpy(guess->nearest, name, sizeof name);
}

/* What people bring from other languages. */
static const char *advice_on(vwi_token found) {
    static const char *const advice[][2] = {{"**", ". Write a ^ 2, or pow(a, b)"},
                                            {"%", ". Write mod(a, b)"},
                                            {"&&", ". Write and"},
                                            {"&", ". Write and"},
                                            {"||", ". Write or"},
                                            {"|", ". Write or"},
                                            {"!", ". Write not"},
                                            {"?", ". Write if(condition, a, b)"},
                                            {"=", ". To compare, write =="},
                                            {"//", ". A comment starts with #"},
                                            {"\"", ". Names take single quotes"},
                                            {"'", ". This quote is not closed"},
                                            {"^", ". Put a power of a power in brackets"}};
    for (size_t i = 0; i < VWI_COUNT(advice); i++)
        if (vwi_token_is(found, advice[i][0])) return advice[i][1];
    return (unsigned char)*found.start > '~' ? ". Outside quotes and comments, a formula is ASCII" : "";
}

vw_status vwi_refuse_token(const vwi_builder *builder, vwi_token found, const char *wanted) {
    if (found.kind == VWI_TOKEN_END)
        return VWI_REFUSE(builder, VW_ERROR_FORMAT, found.start, "expected %s, but the formula ends", wanted);
    return VWI_REFUSE(builder, VW_ERROR_FORMAT, found.start, "expected %s, not \"%.*s\"%s", wanted,
                      (int)vwi_min(found.length, LONGEST_SHOWN), found.start, advice_on(found));
}

vw_status vwi_refuse_unquoted(const vwi_builder *builder, const vwi_call *call, vwi_token found) {
    if (found.kind != VWI_TOKEN_NAME && found.kind != VWI_TOKEN_NUMBER)
        return vwi_refuse_token(builder, found, "a name in single quotes");
    return VWI_REFUSE(builder, VW_ERROR_FORMAT, found.start, "expected a name in single quotes; write %s",
                      call->word->usage);
}

vw_status vwi_refuse_name(const vwi_builder *builder, vwi_token name, bool is_called, const vwi_guess *guess) {
    /* Words of other languages, for which the nearest spelling would mislead. */
    static const struct {
        const char *name, *ours;
        bool is_function;
    } foreign[] = {{"lerp", "mix(a, b, t)", true},
                   {"round", "floor(v + 0.5)", true},
                   {"ceil", "-floor(-v)", true},
                   {"fract", "mod(v, 1)", true},
                   {"saturate", "clamp(v, 0, 1)", true},
                   {"step", "v >= edge", true},
                   {"sign", "(v > 0) - (v < 0)", true},
                   {"pi", "3.14159265", false},
                   {"true", "1", false},
                   {"false", "0", false}};
    const char *kind = is_called ? "function" : "name";
    for (size_t i = 0; i < VWI_COUNT(foreign); i++)
        if (foreign[i].is_function == is_called && vwi_token_is(name, foreign[i].name))
            return VWI_REFUSE(builder, VW_ERROR_UNKNOWN, name.start, "unknown %s \"%s\". Write %s", kind, guess->given,
                              foreign[i].ours);
    if (!vwi_is_plausible(&guess->suggestion))
        return VWI_REFUSE(builder, VW_ERROR_UNKNOWN, name.start, "unknown %s \"%s\"; %s", kind, guess->given,
                          is_called ? "`voxworld words` lists the functions"
                                    : "it is no local name, entry of formulas or built-in word");
    return VWI_REFUSE(builder, VW_ERROR_UNKNOWN, name.start, "unknown %s \"%s\"; did you mean \"%s\"?", kind,
                      guess->given, guess->nearest);
}

vw_status vwi_refuse_parameter(const vwi_builder *builder, const vwi_call *call, vwi_token name) {
    return VWI_REFUSE(builder, VW_ERROR_UNKNOWN, name.start, "%s() has no \"%.*s\"; write %s", call->word->name,
                      (int)vwi_min(name.length, LONGEST_SHOWN), name.start, call->word->usage);
}

static const char later_stage[] = "belongs to a later stage than this formula. The first that can read it is ";

static const char *reason_against(const vwi_builder *builder, vwi_reads input) {
    if (input & builder->scope->absent)
        return "only the landform \"continents\" has. For another, change this formula, or extend overworld-1";
    const bool is_too_early = input & ~vwi_inputs_before(builder->source->stage);
    if (input & VWI_READS_OF_SHAPE && !is_too_early) return "a whole column does not have";
    if (input & VWI_READS(Y)) return "a whole column does not have. Use height for y, and noise for noise3";
    if (input & VWI_READS_OF_RULES) return "only a surface rule can read";
    if (input & builder->source->readable) return "this formula can read only at its own place";
    return later_stage;
}

vw_status vwi_check_reads(const vwi_builder *builder, vwi_term_id term, vwi_token name) {
    const vwi_term *own = &builder->scheduler->graph->terms[term];
    const vwi_reads barred = (own->reads & ~builder->source->readable) |
                             (own->reads_elsewhere & ~builder->source->readable_elsewhere) |
                             (own->reads & builder->scope->absent);
    if (!barred) return VW_OK;
    const vwi_word *word = vwi_word_of(barred);
    const char *reason =
        reason_against(builder, word->op == VWI_OP_INPUT ? (vwi_reads)1 << word->argument : VWI_READS(Y));
    const char *first = reason == later_stage ? vwi_first_reader_of(word) : "";
    if (vwi_token_is(name, word->name))
        return VWI_REFUSE(builder, VW_ERROR_INVALID, name.start, "this reads \"%s\", which %s%s", word->name, reason,
                          first);
    return VWI_REFUSE(builder, VW_ERROR_INVALID, name.start, "\"%.*s\" reads \"%s\", which %s%s",
                      (int)vwi_min(name.length, LONGEST_SHOWN), name.start, word->name, reason, first);
}

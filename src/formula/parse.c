/* Recursive descent, with a shunting yard for the operators (Dijkstra, 1961). It builds terms as it goes, and no tree
 * of its own. */
#include "formula/parse.h"

#include "base/curve.h"
#include "base/text.h"
#include "formula/faults.h"
#include <math.h>
#include <voxworld/formula.h>

typedef struct parser {
    const vwi_builder *builder;
    const vwi_entries *entries;
    vwi_graph *graph;
    vwi_token token; /* the next */
    vwi_local *locals;
    int32_t local_count, local_capacity, depth;
} parser;

/* From loosest to tightest. */
enum { ANY, OR, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN };

typedef struct infix {
    const char *symbol;
    int binding;
    vwi_op op;
    bool is_swapped, is_negated;
} infix;

static const infix infixes[] = {{"or", OR, VWI_OP_MAX, false, false},
                                {"and", AND, VWI_OP_MULTIPLY, false, false},
                                {"<", COMPARISON, VWI_OP_LESS, false, false},
                                {">", COMPARISON, VWI_OP_LESS, true, false},
                                {"<=", COMPARISON, VWI_OP_AT_MOST, false, false},
                                {">=", COMPARISON, VWI_OP_AT_MOST, true, false},
                                {"==", COMPARISON, VWI_OP_EQUAL, false, false},
                                {"!=", COMPARISON, VWI_OP_EQUAL, false, true},
                                {"+", SUM, VWI_OP_ADD, false, false},
                                {"-", SUM, VWI_OP_SUBTRACT, false, false},
                                {"*", PRODUCT, VWI_OP_MULTIPLY, false, false},
                                {"/", PRODUCT, VWI_OP_DIVIDE, false, false}};

bool vwi_is_keyword(vwi_token name) {
    return vwi_token_is(name, "and") || vwi_token_is(name, "or") || vwi_token_is(name, "not");
}

vwi_named *vwi_find_named(const vwi_entries *entries, vwi_token name) {
    for (size_t low = 0, high = entries->count; low < high;) {
        const size_t middle = (low + high) / 2;
        const char *known = entries->each[middle].settings->entry.name;
        if (vwi_token_is(name, known)) return &entries->each[middle];
        if (strncmp(known, name.start, (size_t)name.length) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

static vwi_token advance(parser *p) {
    const vwi_token taken = p->token;
    p->token = vwi_token_after(taken);
    return taken;
}

static bool take(parser *p, const char *symbol) {
    if (!vwi_token_is(p->token, symbol)) return false;
    advance(p);
    return true;
}

static vw_status expect(parser *p, const char *symbol, const char *wanted) {
    return take(p, symbol) ? VW_OK : vwi_refuse_token(p->builder, p->token, wanted);
}

static bool is_at_assignment(const parser *p) {
    return p->token.kind == VWI_TOKEN_NAME && vwi_token_is(vwi_token_after(p->token), "=");
}

static vwi_term_id apply(const parser *p, vwi_op op, vwi_term_id a, vwi_term_id b) {
    return vwi_apply(p->graph, op, a, b, VWI_ZERO);
}

static vw_status parse_expression(parser *p, int binding, vwi_term_id *term);
static vw_status parse_statements(parser *p, vwi_term_id *term);

/* ---- Calls. The opening bracket has been taken. ---- */

static bool takes_quotes(const vwi_argument *argument) {
    const vwi_token parameter = vwi_token_at(argument->parameter), next = vwi_token_after(parameter);
    return parameter.kind == VWI_TOKEN_QUOTED ||
           (vwi_token_is(next, "=") && vwi_token_after(next).kind == VWI_TOKEN_QUOTED);
}

static void list_parameters(vwi_call *call) {
    vwi_token token = vwi_token_at(call->word->usage + strlen(call->word->name));
    for (; token.kind != VWI_TOKEN_END; token = vwi_token_after(token)) {
        if (!vwi_token_is(token, "(") && !vwi_token_is(token, ",")) continue;
        assert(call->count < VWI_MOST_ARGUMENTS);
        call->arguments[call->count++] = (vwi_argument){vwi_token_after(token).start, NULL, VWI_ZERO};
    }
}

/* Moves past `name =` if the argument has that, which `*position` then remembers as -1. */
static vw_status choose_parameter(parser *p, vwi_call *call, int32_t *position, vwi_argument **chosen) {
    const vwi_token first = p->token;
    if (!is_at_assignment(p)) {
        if (*position < 0)
            return VWI_REFUSE(p->builder, VW_ERROR_FORMAT, first.start, "after a named argument, all need names");
        if (*position == call->count)
            return VWI_REFUSE(p->builder, VW_ERROR_FORMAT, first.start, "one argument too many; write %s",
                              call->word->usage);
        *chosen = &call->arguments[(*position)++];
        return VW_OK;
    }
    *position = -1;
    advance(p);
    advance(p);
    for (*chosen = call->arguments; *chosen < call->arguments + call->count; ++*chosen) {
        if (!vwi_tokens_match(vwi_token_at((*chosen)->parameter), first)) continue;
        if (!(*chosen)->at) return VW_OK;
        return VWI_REFUSE(p->builder, VW_ERROR_FORMAT, first.start, "%.*s is given twice", (int)first.length,
                          first.start);
    }
    return vwi_refuse_parameter(p->builder, call, first);
}

static vw_status fill_in_defaults(parser *p, vwi_call *call, const char *end) {
    for (vwi_argument *argument = call->arguments; argument < call->arguments + call->count; argument++) {
        if (argument->at) continue;
        const vwi_token parameter = vwi_token_at(argument->parameter), next = vwi_token_after(parameter);
        if (!vwi_token_is(next, "="))
            return VWI_REFUSE(p->builder, VW_ERROR_FORMAT, end, "%.*s is missing; write %s", (int)parameter.length,
                              parameter.start, call->word->usage);
        const vwi_token value = vwi_token_after(next);
        argument->at = value.start;
        if (value.kind == VWI_TOKEN_NUMBER) argument->term = vwi_constant(p->graph, vwi_token_value(value));
    }
    return VW_OK;
}

static vw_status parse_arguments(parser *p, vwi_call *call) {
    list_parameters(call);
    for (int32_t position = 0; !vwi_token_is(p->token, ")");) {
        vwi_argument *argument = NULL;
        VWI_TRY(choose_parameter(p, call, &position, &argument));
        argument->at = p->token.start;
        if (!takes_quotes(argument))
            VWI_TRY(parse_expression(p, ANY, &argument->term));
        else if (p->token.kind == VWI_TOKEN_QUOTED)
            advance(p);
        else
            return vwi_refuse_unquoted(p->builder, call, p->token);
        if (!take(p, ",")) break;
    }
    const char *end = p->token.start;
    VWI_TRY(expect(p, ")", "a comma or )"));
    return fill_in_defaults(p, call, end);
}

vw_status vwi_parse_own(const vwi_builder *builder, const char *text, const vwi_local *given, int32_t count,
                        vwi_term_id *term) {
    enum { MOST_LOCALS = 16 };
    vwi_local locals[MOST_LOCALS];
    assert(count <= MOST_LOCALS);
    for (int32_t k = 0; k < count; k++) locals[k] = given[k];
    const vwi_source body = {text, builder->source->path, ~(vwi_reads)0, ~(vwi_reads)0, builder->source->stage};
    const vwi_builder own = {builder->scope, builder->scheduler, &body, builder->error};
    parser inner = {
        &own, &(vwi_entries){NULL, 0}, builder->scheduler->graph, vwi_token_at(text), locals, count, MOST_LOCALS, 0};
    return parse_statements(&inner, term);
}

/* A word that is itself a formula, whose locals start as its parameters. */
static VWI_NOINLINE vw_status expand(const parser *p, const vwi_call *call, vwi_term_id *term) {
    vwi_local locals[VWI_MOST_ARGUMENTS];
    for (int32_t k = 0; k < call->count; k++)
        locals[k] = (vwi_local){vwi_token_at(call->arguments[k].parameter), call->arguments[k].term};
    /* It has no fault of its own, so only the graph can fail, and that is reported at the call. */
    return vwi_explain(p->builder, vwi_parse_own(p->builder, call->word->details, locals, call->count, term), call->at);
}

static vw_status parse_extreme(parser *p, const vwi_call *call, vwi_term_id *term) {
    VWI_TRY(parse_expression(p, ANY, term));
    VWI_TRY(expect(p, ",", "a comma and a second value"));
    do {
        vwi_term_id next = VWI_ZERO;
        VWI_TRY(parse_expression(p, ANY, &next));
        *term = apply(p, call->word->op, *term, next);
    } while (take(p, ",") && !vwi_token_is(p->token, ")"));
    return expect(p, ")", "a comma or )");
}

static vw_status parse_knot_part(parser *p, double *value) {
    const double largest = 1e6, smallest = 1e-12;
    const char *at = p->token.start;
    vwi_term_id term = VWI_ZERO;
    VWI_TRY(parse_expression(p, ANY, &term));
    *value = p->graph->terms[term].range.low;
    if (!vwi_is_constant(p->graph, term) || fabs(*value) > largest)
        return VWI_REFUSE(p->builder, VW_ERROR_RANGE, at, "a knot takes constants from -1000000 to 1000000");
    if (fabs(*value) < smallest) *value = 0;
    return VW_OK;
}

static VWI_NOINLINE vw_status parse_knots(parser *p, vwi_term_id value, vwi_term_id *term) {
    const double least_gap = 1e-4;
    double knots[VWI_CURVE_KNOTS][2];
    size_t count = 0;
    for (; take(p, ",") && !vwi_token_is(p->token, ")"); count++) {
        const char *at = p->token.start;
        if (count == VWI_CURVE_KNOTS)
            return VWI_REFUSE(p->builder, VW_ERROR_LIMIT, at, "a curve has at most %d knots", VWI_CURVE_KNOTS);
        VWI_TRY(parse_knot_part(p, &knots[count][0]));
        VWI_TRY(expect(p, ":", "a colon, as a knot is x: y"));
        VWI_TRY(parse_knot_part(p, &knots[count][1]));
        if (count && knots[count][0] - knots[count - 1][0] < least_gap)
            return VWI_REFUSE(p->builder, VW_ERROR_RANGE, at,
                              "this knot has x = %g after %g; x must rise by at least %g", knots[count][0],
                              knots[count - 1][0], least_gap);
    }
    if (count < 2) return vwi_refuse_token(p->builder, p->token, "a comma and a knot, as a curve has at least two");
    VWI_TRY(expect(p, ")", "a comma or )"));
    return vwi_build_curve(p->builder, value, knots, count, term);
}

static vw_status parse_call(parser *p, vwi_call *call, vwi_term_id *term) {
    const vwi_op op = call->word->op;
    if (op == VWI_OP_MIN || op == VWI_OP_MAX) return parse_extreme(p, call, term);
    if (op == VWI_OP_CURVE) {
        VWI_TRY(parse_expression(p, ANY, term));
        return parse_knots(p, *term, term);
    }
    VWI_TRY(parse_arguments(p, call));
    return op == VWI_OP_EXPAND ? expand(p, call, term) : vwi_build_call(p->builder, call, term);
}

/* ---- Expressions. ---- */

static const vwi_local *find_local(const parser *p, vwi_token name) {
    for (int32_t i = p->local_count - 1; i >= 0; i--)
        if (vwi_tokens_match(p->locals[i].name, name)) return &p->locals[i];
    return NULL;
}

static VWI_NOINLINE vw_status refuse_name(const parser *p, vwi_token name, bool is_called) {
    vwi_guess guess;
    vwi_start_guess(&guess, name);
    for (int32_t i = 0; i < p->local_count && !is_called; i++) vwi_consider(&guess, p->locals[i].name);
    for (size_t i = 0; i < p->entries->count && !is_called; i++)
        vwi_consider(&guess, vwi_token_at(p->entries->each[i].settings->entry.name));
    for (const vwi_word *word = vwi_words; word->name; word++)
        if (vwi_is_function(word) == is_called) vwi_consider(&guess, vwi_token_at(word->name));
    return vwi_refuse_name(p->builder, name, is_called, &guess);
}

/* A local hides an entry, and an entry a built-in name. A name with brackets after it is always a function. */
static vw_status parse_name(parser *p, vwi_term_id *term) {
    const vwi_token name = advance(p);
    /* vwi_next_name() passes over a name before =, so an entry of that name may not have been parsed. */
    if (vwi_token_is(p->token, "=")) return vwi_refuse_token(p->builder, p->token, "an operator");
    const bool is_called = take(p, "(");
    const vwi_local *own = find_local(p, name);
    const vwi_named *entry = vwi_find_named(p->entries, name);
    if ((own || entry) && !is_called) {
        *term = own ? own->term : entry->term;
        assert(*term >= VWI_ZERO);
        return vwi_check_reads(p->builder, *term, name);
    }
    vwi_call call = {.word = vwi_find_word(name), .at = name.start};
    if (is_called && (call.word ? !vwi_is_function(call.word) : own || entry))
        return VWI_REFUSE(p->builder, VW_ERROR_FORMAT, name.start, "\"%.*s\" is a value, and takes no brackets",
                          (int)name.length, name.start);
    if (!call.word) return refuse_name(p, name, is_called);
    if (!is_called && vwi_is_function(call.word))
        return VWI_REFUSE(p->builder, VW_ERROR_FORMAT, name.start, "\"%s\" is a function; write %s", call.word->name,
                          call.word->usage);
    VWI_TRY(is_called ? parse_call(p, &call, term) : vwi_build_call(p->builder, &call, term));
    return vwi_check_reads(p->builder, *term, name);
}

static vw_status parse_primary(parser *p, vwi_term_id *term) {
    if (p->token.kind == VWI_TOKEN_NAME && !vwi_is_keyword(p->token)) return parse_name(p, term);
    if (p->token.kind == VWI_TOKEN_NUMBER) {
        *term = vwi_constant(p->graph, vwi_token_value(advance(p)));
        return VW_OK;
    }
    VWI_TRY(expect(p, "(", "a value"));
    VWI_TRY(parse_expression(p, ANY, term));
    return expect(p, ")", "an operator or )");
}

/* Multiplies from the left, and for a negative power divides 1 by that. */
static vw_status parse_power(parser *p, vwi_term_id *term) {
    enum { HIGHEST_POWER = 32 };
    VWI_TRY(parse_primary(p, term));
    if (!take(p, "^")) return VW_OK;
    const char *at = p->token.start;
    const bool is_negative = take(p, "-");
    const double power = p->token.kind == VWI_TOKEN_NUMBER ? vwi_token_value(advance(p)) : -1;
    if (power < 0 || power > HIGHEST_POWER || power != floor(power))
        return VWI_REFUSE(p->builder, VW_ERROR_RANGE, at,
                          "^ takes a whole, literal power from -%d to %d; use pow(a, b) for others", HIGHEST_POWER,
                          HIGHEST_POWER);
    const vwi_term_id base = *term, one = vwi_constant(p->graph, 1);
    if (power == 0) *term = one;
    for (int factors = 1; factors < (int)power; factors++) *term = apply(p, VWI_OP_MULTIPLY, *term, base);
    if (is_negative) *term = apply(p, VWI_OP_DIVIDE, one, *term);
    return VW_OK;
}

static vw_status parse_operand(parser *p, int binding, vwi_term_id *term) {
    if (binding <= NOT && take(p, "not")) {
        VWI_TRY(parse_expression(p, NOT, term));
        *term = apply(p, VWI_OP_AT_MOST, *term, VWI_ZERO);
    } else if (take(p, "-")) {
        VWI_TRY(parse_expression(p, SIGN, term));
        *term = vwi_negative_of(p->graph, *term);
    } else if (take(p, "+")) {
        return parse_expression(p, SIGN, term);
    } else {
        return parse_power(p, term);
    }
    return VW_OK;
}

static const infix *infix_at(const parser *p, int binding) {
    for (const infix *found = infixes; found < infixes + VWI_COUNT(infixes); found++)
        if (found->binding >= binding && vwi_token_is(p->token, found->symbol)) return found;
    return NULL;
}

static vwi_term_id combine(const parser *p, const infix *sign, vwi_term_id a, vwi_term_id b) {
    if (sign->binding < NOT) {
        a = vwi_truth_of(p->graph, a);
        b = vwi_truth_of(p->graph, b);
    }
    const vwi_term_id result = sign->is_swapped ? apply(p, sign->op, b, a) : apply(p, sign->op, a, b);
    return sign->is_negated ? apply(p, VWI_OP_AT_MOST, result, VWI_ZERO) : result;
}

/* An operator whose right side is still being read. */
typedef struct pending {
    const infix *sign;
    vwi_term_id left;
    vwi_term_id chain; /* the comparisons that come before it, or NO_CHAIN */
} pending;
enum { NO_CHAIN = -1 };

/* Finishes an operator, and so gives the next one, which may have no sign, its left side. */
static void finish(const parser *p, pending last, pending *next) {
    vwi_term_id result = combine(p, last.sign, last.left, next->left);
    if (last.chain != NO_CHAIN) result = apply(p, VWI_OP_MULTIPLY, last.chain, result);
    if (next->sign && next->sign->binding == COMPARISON && last.sign->binding == COMPARISON)
        next->chain = result;
    else
        next->left = result;
}

/* Takes every operator that binds at least as tightly as `binding`. Each that waits binds more tightly than the one
 * before it, so they are few, and only nesting takes the thread's stack. */
static vw_status parse_operators(parser *p, int binding, vwi_term_id *term) {
    pending waiting[PRODUCT];
    for (int count = 0;; count++) {
        VWI_TRY(parse_operand(p, count ? waiting[count - 1].sign->binding + 1 : binding, term));
        pending next = {infix_at(p, binding), *term, NO_CHAIN};
        while (count && (!next.sign || waiting[count - 1].sign->binding >= next.sign->binding))
            finish(p, waiting[--count], &next);
        *term = next.left;
        if (!next.sign) return VW_OK;
        advance(p);
        assert(count < PRODUCT);
        waiting[count] = next;
    }
}

static vw_status parse_expression(parser *p, int binding, vwi_term_id *term) {
    if (p->depth > VW_FORMULA_DEPTH_LIMIT)
        return VWI_REFUSE(p->builder, VW_ERROR_LIMIT, p->token.start,
                          "this nests more than %d deep; give a part of it a name", VW_FORMULA_DEPTH_LIMIT);
    p->depth++;
    VWI_TRY(parse_operators(p, binding, term));
    p->depth--;
    return vwi_explain(p->builder, p->graph->status, p->token.start);
}

static vw_status parse_statements(parser *p, vwi_term_id *term) {
    while (is_at_assignment(p) && !vwi_is_keyword(p->token)) {
        if (p->local_count == p->local_capacity)
            return VWI_REFUSE(p->builder, VW_ERROR_LIMIT, p->token.start, "a formula has at most %d local names",
                              VW_FORMULA_LOCAL_LIMIT);
        vwi_local made = {advance(p), VWI_ZERO};
        advance(p);
        VWI_TRY(parse_expression(p, ANY, &made.term));
        VWI_TRY(expect(p, ";", "an operator, or a ; and then the formula's value"));
        p->locals[p->local_count++] = made;
    }
    VWI_TRY(parse_expression(p, ANY, term));
    const bool has_ended = take(p, ";");
    if (p->token.kind == VWI_TOKEN_END) return VW_OK;
    return vwi_refuse_token(p->builder, p->token,
                            has_ended ? "the end, since the value has been given" : "an operator or the end");
}

vw_status vwi_parse(const vwi_builder *builder, const vwi_entries *entries, vwi_term_id *term) {
    vwi_local locals[VW_FORMULA_LOCAL_LIMIT];
    parser p = {builder, entries, builder->scheduler->graph, vwi_token_at(builder->source->text),
                locals,  0,       VW_FORMULA_LOCAL_LIMIT,    0};
    return parse_statements(&p, term);
}

#include "formula/compiler.h"

#include "base/sort.h"
#include "base/text.h"
#include "formula/names.h"
#include "formula/rewrite.h"

/* In place of an entry's term. */
enum { UNPARSED = -1, WAITING_FOR_OTHERS = -2 };

/* In operations: about what a column of a preset takes, and the most that one formula may. Without a limit, looking
 * elsewhere at stage after stage could multiply the work without end. */
#define PLAIN_WORLD_COST 200
#define MOST_COST 500000

void vwi_compiler_start(vwi_compiler *compiler, const vwi_scope *scope, vwi_arena *arena) {
    *compiler = (vwi_compiler){.scope = scope, .graph.allocator = arena->allocator, .world_cost = PLAIN_WORLD_COST};
    compiler->scheduler =
        (vwi_scheduler){.graph = &compiler->graph, .arena = arena, .pool = scope->pool, .simd = scope->simd};
}

void vwi_compiler_close(vwi_compiler *compiler) {
    vwi_scheduler_close(&compiler->scheduler);
    vwi_release(compiler->graph.allocator, compiler->entries.each);
    vwi_release(compiler->graph.allocator, compiler->waiting);
    vwi_graph_close(&compiler->graph);
}

vwi_source vwi_source_at(vwi_stage stage, const char *text, const char *path) {
    vwi_reads readable = vwi_inputs_before(stage) & ~(stage == VWI_STAGE_RULES ? 0 : VWI_READS_OF_RULES);
    if (stage >= VWI_STAGE_DENSITY) readable |= VWI_READS(Y);
    /* A solve knows the height of its own nodes alone. */
    return (vwi_source){text, path, readable, stage == VWI_STAGE_NODES ? readable & ~VWI_READS(HEIGHT) : readable,
                        stage};
}

vwi_source vwi_column_source_at(vwi_stage stage, const char *text, const char *path) {
    vwi_source source = vwi_source_at(stage, text, path);
    source.readable &= ~(VWI_READS(Y) | VWI_READS_OF_SHAPE);
    return source;
}

static bool is_named_before(const void *a, const void *b, const void *unused) {
    (void)unused;
    return strcmp(((const vwi_named *)a)->settings->entry.name, ((const vwi_named *)b)->settings->entry.name) < 0;
}

vw_status vwi_compiler_open(vwi_compiler *compiler, vw_error *error) {
    if (compiler->entries.each) return VW_OK;
    const vwi_list *formulas = compiler->scope->formulas;
    VWI_TRY(vwi_graph_open(&compiler->graph, error));
    vwi_named *each = vwi_allocate(compiler->graph.allocator, formulas->count, sizeof *each);
    if (!each) return VWI_OUT_OF_MEMORY(error);
    for (size_t i = 0; i < formulas->count; i++)
        each[i] = (vwi_named){(const vwi_formula_settings *)formulas->items + i, UNPARSED, false};
    vwi_sort(each, formulas->count, sizeof *each, is_named_before, NULL);
    compiler->entries = (vwi_entries){each, formulas->count};
    return VW_OK;
}

/* An entry may read anything. Each formula that uses it is held to its own stage. */
static vwi_source source_of(const vwi_formula_settings *entry, char *path, size_t capacity) {
    *path = '\0';
    vwi_append(path, capacity, "formulas.%s.value", entry->entry.name);
    return (vwi_source){entry->value ? entry->value : "", path, ~(vwi_reads)0, ~(vwi_reads)0, VWI_STAGE_FINISHED};
}

/* Those that wait for others lie on the stack in the order in which they use each other. */
static VWI_NOINLINE vw_status refuse_cycle(const vwi_compiler *compiler, const vwi_source *source, vwi_token name,
                                           int32_t first, vw_error *error) {
    char names[sizeof error->message] = "";
    size_t start = compiler->waiting_count - 1;
    while (compiler->waiting[start] != ~first) start--;
    for (size_t i = start; i < compiler->waiting_count; i++)
        if (compiler->waiting[i] < 0)
            vwi_append(names, sizeof names, "%s -> ",
                       compiler->entries.each[~compiler->waiting[i]].settings->entry.name);
    return VWI_FAIL_AT(error, VW_ERROR_INVALID, source->path, source->text, name.start,
                       "these formulas use each other: %s%s%s", names,
                       compiler->entries.each[first].settings->entry.name,
                       vwi_find_word(name) ? ". An entry hides the built-in word of its name, so rename it" : "");
}

static vw_status push(vwi_compiler *compiler, int32_t entry, vw_error *error) {
    int32_t *waiting = vwi_reserve(compiler->graph.allocator, compiler->waiting, &compiler->waiting_capacity,
                                   compiler->waiting_count + 1, sizeof *waiting);
    if (!waiting) return VWI_OUT_OF_MEMORY(error);
    compiler->waiting = waiting;
    waiting[compiler->waiting_count++] = entry;
    return VW_OK;
}

static VWI_NOINLINE vw_status push_entries_used(vwi_compiler *compiler, const vwi_source *source, vw_error *error) {
    vwi_name_scan scan = {.rest = source->text};
    vwi_token name;
    const char *list = NULL;
    while (vwi_next_name(&scan, &name, &list)) {
        vwi_named *used = strcmp(list, "formulas") == 0 ? vwi_find_named(&compiler->entries, name) : NULL;
        if (!used) continue;
        const int32_t index = (int32_t)(used - compiler->entries.each);
        if (used->term == WAITING_FOR_OTHERS) return refuse_cycle(compiler, source, name, index, error);
        used->is_used = true;
        if (used->term == UNPARSED) VWI_TRY(push(compiler, index, error));
    }
    return VW_OK;
}

static vw_status parse(vwi_compiler *compiler, const vwi_source *source, vwi_term_id *term, vw_error *error) {
    return vwi_parse(&(vwi_builder){compiler->scope, &compiler->scheduler, source, error}, &compiler->entries, term);
}

/* Depth first, on a stack of our own, since a chain of entries may be long. An entry whose own have been pushed above
 * it stands there as the complement of its index. A blank one is 0. */
static vw_status parse_waiting(vwi_compiler *compiler, vw_error *error) {
    while (compiler->waiting_count) {
        int32_t *top = &compiler->waiting[compiler->waiting_count - 1];
        vwi_named *entry = &compiler->entries.each[*top < 0 ? ~*top : *top];
        char path[sizeof error->path];
        const vwi_source source = source_of(entry->settings, path, sizeof path);
        if (entry->term == UNPARSED) {
            entry->term = WAITING_FOR_OTHERS;
            *top = ~*top;
            VWI_TRY(push_entries_used(compiler, &source, error));
            continue;
        }
        compiler->waiting_count--;
        if (*top >= 0) continue;
        entry->term = VWI_ZERO;
        if (!vwi_is_blank(source.text)) VWI_TRY(parse(compiler, &source, &entry->term, error));
    }
    return VW_OK;
}

/* Puts the formulas of `density` and `hollow` in their places. Each is made once for each stage. */
static vw_status define_shape(vwi_compiler *compiler, const vwi_source *source, vwi_term_id *term, vw_error *error) {
    for (vwi_input input = VWI_IN_DENSITY; input <= VWI_IN_HOLLOW; input++) {
        vwi_term_id *defined = &compiler->shapes[input - VWI_IN_DENSITY][source->stage];
        if (!(compiler->graph.terms[*term].reads >> input & 1)) continue;
        if (!*defined) VWI_TRY(compiler->scope->define(compiler, input, source->stage, defined, error));
        *term = vwi_substitute(&compiler->graph, *term, input, *defined);
    }
    return vwi_explain(&(vwi_builder){compiler->scope, &compiler->scheduler, source, error}, compiler->graph.status,
                       source->text);
}

vw_status vwi_parse_source(vwi_compiler *compiler, const vwi_source *source, vwi_term_id *term, vw_error *error) {
    VWI_TRY(vwi_compiler_open(compiler, error));
    VWI_TRY(push_entries_used(compiler, source, error));
    VWI_TRY(parse_waiting(compiler, error));
    VWI_TRY(parse(compiler, source, term, error));
    return define_shape(compiler, source, term, error);
}

vw_status vwi_parse_builtin(vwi_compiler *compiler, const vwi_source *source, const vwi_local *locals, size_t count,
                            vwi_term_id *term, vw_error *error) {
    VWI_TRY(vwi_compiler_open(compiler, error));
    const vwi_builder builder = {compiler->scope, &compiler->scheduler, source, error};
    return vwi_parse_own(&builder, source->text, locals, (int32_t)count, term);
}

static double cost_of(const vwi_compiler *compiler, const vwi_program *program) {
    return program->cost + program->lookups * compiler->world_cost;
}

vw_status vwi_finish_program(vwi_compiler *compiler, const vwi_source *source, vwi_term_id term, float low, float high,
                             const vwi_program **program, vw_error *error) {
    vwi_graph *graph = &compiler->graph;
    const vwi_builder builder = {compiler->scope, &compiler->scheduler, source, error};
    if (graph->terms[term].range.low < low)
        term = vwi_apply(graph, VWI_OP_MAX, term, vwi_constant(graph, low), VWI_ZERO);
    if (graph->terms[term].range.high > high)
        term = vwi_apply(graph, VWI_OP_MIN, term, vwi_constant(graph, high), VWI_ZERO);
    VWI_TRY(vwi_explain(&builder, vwi_schedule(&compiler->scheduler, term, program), source->text));
    if (cost_of(compiler, *program) <= MOST_COST) return VW_OK;
    return VWI_REFUSE(
        &builder, VW_ERROR_LIMIT, source->text,
        "with all that at() and at_spot() look up, this takes about %.0f operations a column; the most is %d",
        cost_of(compiler, *program), MOST_COST);
}

vw_status vwi_plug_in(vwi_compiler *compiler, vwi_source source, float low, float high, const vwi_program **program,
                      vw_error *error) {
    vwi_term_id term = VWI_ZERO;
    *program = NULL;
    if (vwi_is_blank(source.text)) return VW_OK;
    VWI_TRY(vwi_parse_source(compiler, &source, &term, error));
    return vwi_finish_program(compiler, &source, term, low, high, program, error);
}

void vwi_end_stage(vwi_compiler *compiler, const vwi_program *const *programs, size_t count) {
    double added = 0;
    for (size_t i = 0; i < count; i++) added += programs[i] ? cost_of(compiler, programs[i]) : 0;
    compiler->world_cost += added;
}

static vw_status check_images(const vwi_scope *scope, vw_error *error) {
    const vwi_catalog *images = scope->catalogs;
    while (strcmp(images->path, "images") != 0) images++;
    for (size_t i = 0; i < images->list->count; i++) {
        vwi_placed placed;
        const vw_raster_info *info = NULL;
        VWI_TRY(vwi_place_image((const vwi_image_settings *)vwi_catalog_entry(images, i), scope->attachments, &placed,
                                &info, error));
    }
    return VW_OK;
}

static vw_status parse_entry(vwi_compiler *compiler, const vwi_formula_settings *settings, vw_error *error) {
    char path[sizeof error->path];
    source_of(settings, path, sizeof path);
    const vwi_token name = vwi_token_at(settings->entry.name);
    if (name.kind != VWI_TOKEN_NAME || !vwi_token_is(name, settings->entry.name) || vwi_is_keyword(name)) {
        *strrchr(path, '.') = '\0';
        return VWI_FAIL(
            error, VW_ERROR_RANGE, path,
            "cannot be used in a formula: a name is letters, digits and _, starts with no digit, and is not "
            "\"and\", \"or\" or \"not\"");
    }
    const vwi_named *entry = vwi_find_named(&compiler->entries, name);
    VWI_TRY(push(compiler, (int32_t)(entry - compiler->entries.each), error));
    return parse_waiting(compiler, error);
}

/* An entry's program holds all the entries that it uses, so a long chain would cost its square. Past a point, those
 * that serve another formula wait until a game samples them. */
static vw_status compile_entry(vwi_compiler *compiler, const vwi_formula_settings *settings, size_t first_instruction,
                               const vwi_program **program, vw_error *error) {
    enum { MOST_SPENT_IN_ADVANCE = 4096 };
    char path[sizeof error->path];
    const vwi_source source = source_of(settings, path, sizeof path);
    const vwi_named *entry = vwi_find_named(&compiler->entries, vwi_token_at(settings->entry.name));
    const bool can_wait =
        entry->is_used && compiler->scheduler.instructions - first_instruction > MOST_SPENT_IN_ADVANCE;
    if (can_wait || compiler->graph.terms[entry->term].reads & VWI_READS_OF_RULES) return VW_OK;
    vwi_term_id term = entry->term;
    VWI_TRY(define_shape(compiler, &source, &term, error));
    return vwi_finish_program(compiler, &source, term, -VWI_LARGEST, VWI_LARGEST, program, error);
}

vw_status vwi_compile_entries(vwi_compiler *compiler, const vwi_program ***programs, vw_error *error) {
    const vwi_list *formulas = compiler->scope->formulas;
    VWI_TRY(check_images(compiler->scope, error));
    if (!formulas->count) return VW_OK;
    VWI_TRY(vwi_compiler_open(compiler, error));
    *programs = vwi_keep(compiler->scheduler.arena, formulas->count * sizeof(const vwi_program *));
    if (!*programs) return VWI_OUT_OF_MEMORY(error);
    const vwi_formula_settings *each = formulas->items;
    for (size_t i = 0; i < formulas->count; i++) VWI_TRY(parse_entry(compiler, &each[i], error));
    const size_t first_instruction = compiler->scheduler.instructions;
    compiler->scheduler.gives_keys = false; /* A game samples an entry on its own. */
    for (size_t i = 0; i < formulas->count; i++)
        VWI_TRY(compile_entry(compiler, &each[i], first_instruction, &(*programs)[i], error));
    return VW_OK;
}

/* Formulas and structures that are valid but as costly as their limits allow. Each world must be refused at once, or
 * else be made and answer small queries within a budget of time and memory. */
#include "fuzz/fuzz.h"

#include <malloc.h>
#include <stdarg.h>
#include <time.h>

/* Time is counted in fills of a plain chunk, so that the budget holds on any machine and under any sanitizer. It comes
 * to a few seconds in an optimized build. */
enum { CHUNKS_FOR_A_CALL = 50000 };

/* What is kept is the two caches and the working memory. The peak adds the plans that are under way. */
enum { CACHE_BYTES = 64 << 20, MOST_KEPT = 2 * CACHE_BYTES + (64 << 20), MOST_AT_ONCE = MOST_KEPT + (256 << 20) };

static dice d;
#define PICK(...) ((const int32_t[]){__VA_ARGS__})[roll(&d, COUNT(((const int32_t[]){__VA_ARGS__})))]
#define PICK_TEXT(...) ((const char *[]){__VA_ARGS__})[roll(&d, COUNT(((const char *[]){__VA_ARGS__})))]

static char json[1 << 20];
static size_t length;

/* Backticks stand for double quotes. */
__attribute__((format(printf, 1, 2))) static void put(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t end = length + (size_t)vsnprintf(json + length, sizeof json - length, format, arguments);
    va_end(arguments);
    INSIST(end < sizeof json);
    for (; length < end; length++)
        if (json[length] == '`') json[length] = '"';
}

enum { NEAR_TERMS = 6, TERMS = 9 }; /* The later ones look elsewhere, which can be done two deep. */

/* A term that reads the local `a`. Its number `n` keeps it from being shared. */
static void put_term(uint32_t kind, int32_t n, int32_t size, const char *a, bool has_y) {
    const int32_t octaves = size % 2 ? 1 : 16;
    switch (kind) {
    case 0: put("noise('%d', %d, %d, dx=%s)", n, size, octaves, a); break;
    case 1: put("spot_edge('%d', %d, 1, dz=%s)", n, size, a); break;
    case 2: put("pow(sin(%s + %d), %s)", a, n, a); break;
    case 3: put("if(random('%d') < 0.5, %s, 1)", n, a); break;
    case 4: put(has_y ? "noise3('%d', %d, %d, cell=1) * %s" : "noise('%d', %d, %d) * %s", n, size, octaves, a); break;
    case 5: put(has_y ? "noise3('%d', %d, %d, cell=64) * %s" : "wave('%d', %d, %d, %s)", n, size, octaves, a); break;
    case 6: put("at(%d, %d, %s)", n, size, a); break;
    case 7: put("at_spot('%d', %d, %s)", n, size, a); break;
    default: put(has_y ? "noise3('%d', %d, cell=1, dy=%s)" : "at(%d, -%d, %s)", n, size, a);
    }
}

/* Where a formula plugs in: the JSON before and after it, what it starts from, and its value, which reads the result.
 */
typedef struct socket {
    const char *before, *after, *start, *value;
    bool has_y;
} socket;

/* Rounds of sums, each of which reads the last, so that a few dice reach the limits of depth and of size. */
static void put_formula(const socket *s) {
    char a[16] = "a0";
    bool reads_y = false;
    put("%s`a0 = %s;", s->before, s->start);
    for (int32_t round = 1, rounds = PICK(1, 2, 2, 3, 5), depth = 0; round <= rounds; round++) {
        uint32_t kind = roll(&d, depth < 2 ? TERMS : NEAR_TERMS);
        if (reads_y && kind >= NEAR_TERMS) kind = TERMS - 1; /* at() cannot read y. */
        reads_y |= s->has_y && (kind == 4 || kind == 5 || kind == TERMS - 1);
        const int32_t size = PICK(2, 3, 40, 41, 999999, 1000000);
        put("a%d = 0", round);
        for (int32_t terms = PICK(1, 2, 8, 30, 30, 120); terms; terms--) {
            put(" + ");
            put_term(kind, (int32_t)length, size, a, s->has_y);
        }
        put(";");
        depth += kind >= NEAR_TERMS;
        (void)snprintf(a, sizeof a, "a%d", round);
    }
    put("%s + %s`%s", s->value, a, s->after);
}

/* A formula that reads y has its cost for each block, so the ceiling is low where all blocks are asked. */
static void put_formulas(void) {
    static const socket sockets[] = {
        {",`climate`:{`temperature_formula`:", "}", "moisture", "temperature", false},
        {",`terrain`:{`height`:", "}", "temperature", "height", false},
        {",`terrain`:{`ceiling`:96,`density`:", "}", "slope", "density", true},
        {",`terrain`:{`pools`:[{`level`:90,`where`:", "}]}", "slope", "0", false},
        {",`biomes`:[{`name`:`forest`,`where`:", "}]", "slope", "0", false},
        {",`caves`:{`hollow`:", "}", "slope", "hollow", true},
        {",`cave_biomes`:[{`name`:`a`,`id`:0,`wall`:`clay`,`where`:", "}]", "slope", "hollow", true},
        {",`surface`:{`rules`:[{`material`:`clay`,`where`:", "}]}", "slope", "0", true},
        {",`trees`:[{`name`:`oak`,`where`:", "}]", "slope", "0", true},
        {",`species`:[{`name`:`grass_clump`,`where`:", "}]", "surface", "0", true},
        {",`formulas`:[{`name`:`asked`,`value`:", "}]", "surface", "0", true}};
    /* Of two with one key, the definition is refused. */
    for (uint32_t next = roll(&d, COUNT(sockets)); next < COUNT(sockets); next += 1 + roll(&d, 3 * COUNT(sockets)))
        put_formula(&sockets[next]);
}

static void attach_block(vw_definition *definition, const char *name, vw_cell3 extent) {
    static uint16_t cells[VW_MODEL_CELL_LIMIT];
    const vw_model_arrays arrays = {sizeof arrays, NULL, cells, (const char *const[]){"stone"}, NULL, extent, 1};
    vw_model *model = NULL;
    INSIST(passes(vw_model_create(&arrays, &model, &error)));
    INSIST(passes(vw_definition_attach_model(definition, name, model, &error)));
    vw_model_destroy(model);
}

/* A model with connectors on its four sides. Returns the size of the block to attach. */
static vw_cell3 put_piece(const char *name, const char *joins, int32_t radius) {
    const int32_t widest = (radius - 12) * 4 / 3;
    const vw_cell3 size = {PICK(3, 3, 5, widest / 4 + 3, widest), PICK(3, 3, 20, 150),
                           PICK(3, 3, widest / 4 + 3, widest)};
    const vw_cell2 doors[] = {{1, 0}, {0, 1}, {size.x - 1, 1}, {1, size.z - 1}};
    put("{`name`:`%s`,`file`:`%s`,`sink`:1,`connectors`:[", name, name);
    for (int32_t n = 0, count = PICK(4, 1, 32); n < count; n++)
        put("%s{`at`:[%d,1,%d],`opening`:[1,2],%s}", n ? "," : "", doors[n % 4].x, doors[n % 4].z, joins);
    put("]}");
    return size;
}

static void put_structures(vw_cell3 sizes[2]) {
    const bool has_streets = roll(&d, 2), is_fixed = roll(&d, 2);
    const int32_t distance = PICK(600, 600, 4096), kinds = is_fixed ? 1 : PICK(1, 1, 2, 64);
    const int32_t radius = PICK(80, 256, 40, has_streets ? 256 : 16), spacing = 2 * radius * PICK(1, 1, 4);
    put(",`terrain`:{`landform`:`flat`,`height`:`%d + %d * noise('a', %d, 3)`", PICK(70, 70, 230, 40), PICK(0, 6, 30),
        PICK(200, 20));
    put("%s},`models`:[", PICK_TEXT("", "", ",`density`:`density + 6 * noise3('a', 20)`"));
    sizes[0] = put_piece("first", has_streets ? "`street`:`way`" : "`models`:[`other`]", radius);
    put(",");
    sizes[1] = put_piece("other", PICK_TEXT("`models`:[`other`]", "`street`:`way`", "`models`:[]"), radius);
    put("],`streets`:[{`name`:`way`,`sides`:[`other`],`forks`:`way`,`bridge`:`wood`,`width`:%d,", PICK(2, 7));
    put("`grade`:%s,`length`:[12,%d]}],`structures`:[", PICK_TEXT("0.6", "0.05"), PICK(256, 12));
    const char *place = has_streets ? "surface" : PICK_TEXT("surface", "depth", "cave_floor", "seabed");
    const int32_t pieces = PICK(512, 1, 20), relief = PICK(16, 0);
    for (int32_t id = 0; id < kinds; id++) {
        put("%s{`name`:`s%d`,`id`:%d,`start`:[`first`],`place`:`%s`,", id ? "," : "", id, id, place);
        if (strchr("dc", *place)) put("`depth`:[1,250],");
        if (is_fixed)
            put("`at`:[[0,0],[%d,0]],", distance);
        else
            put("`spacing`:%d,", spacing);
        put("`radius`:%d,`pieces`:[%d,%d],`max_relief`:%d}", radius, pieces, pieces, relief);
    }
    put("]");
    if (has_streets && roll(&d, 2))
        put(",`roads`:{`between`:[`s0`],`street`:`way`,`max_distance`:%d,`corridor`:%d}",
            is_fixed || distance < 16 * spacing ? distance : 16 * spacing, PICK(512, 16));
}

static size_t live_bytes;

static void *allocate_counted(void *user, size_t bytes) {
    void *memory = malloc(bytes);
    (void)user;
    live_bytes += malloc_usable_size(memory);
    INSIST(live_bytes <= MOST_AT_ONCE);
    return memory;
}

static void release_counted(void *user, void *memory) {
    (void)user;
    live_bytes -= malloc_usable_size(memory);
    free(memory);
}

enum { SIDE = 8, COLUMNS = SIDE * SIDE, HEIGHT = 32, CHUNK = 32 * 256 * 32 };
static uint16_t ids[CHUNK];
static const vw_blocks blocks = {.size = sizeof blocks, .capacity = CHUNK, .ids = ids};
static double chunk_ticks;
static clock_t started;

static void time_a_chunk(void) {
    enum { CHUNKS = 32 };
    vw_world *world = NULL;
    INSIST(passes(vw_world_create_preset("overworld-1", 42, &world, &error)));
    started = clock();
    for (int32_t n = 0; n < CHUNKS; n++)
        INSIST(passes(vw_fill_blocks(world, &(vw_box){32 * n, 0, 0, 32, 256, 32, 1, 1}, &blocks, &error)));
    chunk_ticks = (double)(clock() - started) / CHUNKS;
    vw_world_destroy(world);
}

/* Call it after each call. */
static bool keeps_to_budget(vw_status status) {
    const double chunks = (double)(clock() - started) / chunk_ticks;
    const bool is_kept = chunks <= CHUNKS_FOR_A_CALL && live_bytes <= MOST_KEPT;
    if (!is_kept) (void)fprintf(stderr, "%.0f chunks' time and %zu bytes for %s\n", chunks, live_bytes, json);
    started = clock();
    return is_kept && (passes(status) || status != VW_ERROR_MEMORY);
}

static void ask(const vw_world *world) {
    static vw_plant plants[COLUMNS];
    static int32_t tops[COLUMNS];
    static float values[COLUMNS];
    const vw_area area = {0, 0, SIDE, SIDE, 1};
    const vw_columns columns = {.size = sizeof columns, .capacity = COLUMNS, .top = tops};
    INSIST(keeps_to_budget(vw_sample_columns(world, &area, &columns, &error)));
    const vw_box box = {0, *tops - HEIGHT / 2, 0, SIDE, HEIGHT, SIDE, 1, 1};
    INSIST(keeps_to_budget(vw_fill_blocks(world, &box, &blocks, &error)));
    INSIST(keeps_to_budget(vw_scatter_plants(world, &area, plants, COLUMNS, NULL, &error)));
    INSIST(keeps_to_budget(vw_sample_formula(world, "asked", &area, values, COLUMNS, &error)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const vw_allocator counted = {sizeof counted, allocate_counted, release_counted, NULL};
    static const vw_world_options options = {sizeof options, &counted, CACHE_BYTES, 1 << 20};
    vw_definition *definition = NULL;
    vw_world *world = NULL;
    vw_cell3 sizes[2];
    if (chunk_ticks == 0) time_a_chunk();
    d = (dice){data, data + size};
    length = 0;
    const bool has_structures = roll(&d, 2);
    put("{`extends`:`overworld-1`,`seed`:42");
    /* The two are tried apart, since a structure's cost is that of the columns under it, times their count. */
    if (has_structures)
        put_structures(sizes);
    else
        put_formulas();
    put("}");
    if (!passes(vw_definition_parse(json, length, NULL, &definition, &error))) return 0;
    for (int n = 0; n < 2 && has_structures; n++) attach_block(definition, n ? "other" : "first", sizes[n]);
    started = clock();
    INSIST(keeps_to_budget(vw_world_create(definition, &options, &world, &error)));
    if (world) ask(world);
    vw_world_destroy(world);
    vw_definition_destroy(definition);
    INSIST(live_bytes == 0);
    return 0;
}

/* Hex boards with a biome and three fields on each tile, small and large. */
#include "bench/harness.h"

#include <voxworld/hex_io.h>

enum { FIELDS = 3, SMALL = 200, LARGE = 2000 };
static const char *const field_names[FIELDS] = {"moisture", "slope", "height"};
static const char *const biomes[] = {"meadow", "orchard", "fen", "heath"};

typedef struct farm {
    int32_t side;
    size_t count;
    double *values[FIELDS];
    int32_t *biomes;
    uint32_t *reasons;
    vw_hex_site *sites;
    vw_hex_board *board;
    char *plan;
} farm;

static vw_hex_board *bare_board(const farm *f, const vw_allocator *allocator) {
    const vw_hex_board_options options = {.size = sizeof options, .allocator = allocator};
    vw_hex_board *board = NULL;
    must(vw_hex_board_create((vw_hex_shape){VW_HEX_RECTANGLE, f->side, f->side, 0}, &options, &board, &error));
    return board;
}

static vw_hex_board *fill_by_tile(const farm *f, vw_hex_board *board) {
    size_t i = 0;
    for (vw_hex at = {0, 0}; at.r < f->side; at.r++)
        for (at.q = 0; at.q < f->side; at.q++, i++) {
            const double values[FIELDS] = {f->values[0][i], f->values[1][i], f->values[2][i]};
            must(vw_hex_set_biome(board, at, biomes[f->biomes[i]], &error));
            must(vw_hex_set_fields(board, at, field_names, values, FIELDS, &error));
        }
    return board;
}

static void build_by_tile(void *f, int call) { (void)call, vw_hex_board_destroy(fill_by_tile(f, bare_board(f, NULL))); }

static void build_by_array(void *context, int call) {
    const farm *f = context;
    vw_hex_board *board = bare_board(f, NULL);
    must(vw_hex_write_biomes(board, (vw_hex_names){biomes, COUNT(biomes)}, f->biomes, f->count, &error));
    for (int i = 0; i < FIELDS; i++)
        must(vw_hex_write_field(board, field_names[i], f->values[i], NULL, f->count, &error));
    (void)call, vw_hex_board_destroy(board);
}

static const vw_hex_band bands[] = {{"moisture", NULL, 0.3, 1}, {"slope", NULL, 0, 0.7}};
static const vw_hex_criteria criteria = {.size = sizeof criteria,
                                         .biome = {biomes, 1},
                                         .bands = bands,
                                         .band_count = 2,
                                         .forbidden_adjacent_biome = {biomes + 1, 1}};

static void inspect(void *context, int call) {
    const farm *f = context;
    (void)call, must(vw_hex_inspect(f->board, &criteria, f->reasons, f->count, &error));
}

static void inspect_and_rank(void *context, int call) {
    const farm *f = context;
    size_t count = 0;
    inspect(context, call);
    must(vw_hex_rank(f->board, &criteria, 1, f->sites, f->count, &count, &error));
}

static void rank_every_tile(void *context, int call) {
    const farm *f = context;
    size_t count = 0;
    (void)call, must(vw_hex_rank(f->board, NULL, 1, f->sites, f->count, &count, &error));
}

static void read_plainly(void *context, int call) {
    const farm *f = context;
    double sum = call;
    for (size_t i = 0; i < f->count; i++) sum += f->values[0][i] + f->values[1][i] + f->values[2][i];
    keep(&sum);
}

static vw_status discard(void *user, const char *bytes, size_t count) {
    return (void)user, (void)count, keep(bytes), VW_OK;
}
static void save(void *f, int call) {
    (void)call, must(vw_hex_board_stream(((farm *)f)->board, discard, NULL, &error));
}

static void load(void *context, int call) {
    const farm *f = context;
    vw_hex_board *board = NULL;
    must(vw_hex_board_parse(f->plan, strlen(f->plan), NULL, &board, &error));
    (void)call, vw_hex_board_destroy(board);
}

static void from_world(void *world, int call) {
    vw_hex_board *board = NULL;
    must(vw_hex_board_from_world(world, (vw_hex_shape){VW_HEX_OFFSET_RECTANGLE, 100, 100, 0}, NULL, &board, &error));
    (void)call, vw_hex_board_destroy(board);
}

static size_t live_bytes, peak_bytes;

static void *count_allocation(void *user, size_t bytes) {
    size_t *block = malloc(2 * sizeof *block + bytes);
    if (!block) return (void)user, NULL;
    live_bytes += *block = bytes;
    if (live_bytes > peak_bytes) peak_bytes = live_bytes;
    return block + 2;
}

static void count_release(void *user, void *memory) {
    size_t *block = (size_t *)memory - 2;
    live_bytes -= *block;
    (void)user, free(block);
}

/* Biomes come in patches of 4 × 4, and values at random. */
static farm make_farm(int32_t side) {
    const size_t count = (size_t)side * (size_t)side;
    farm f = {.side = side,
              .count = count,
              .biomes = allocate(count * sizeof *f.biomes),
              .reasons = allocate(count * sizeof *f.reasons),
              .sites = allocate(count * sizeof *f.sites)};
    for (int32_t field = 0; field < FIELDS; field++) {
        f.values[field] = allocate(count * sizeof(double));
        for (int32_t i = 0; i < side * side; i++)
            f.values[field][i] = (double)(vw_hash_position(1, i, field, 0) >> 11) * 0x1p-53;
    }
    for (int32_t i = 0; i < side * side; i++)
        f.biomes[i] = (int32_t)(vw_hash_position(2, i % side / 4, 0, i / side / 4) & 3);
    peak_bytes = live_bytes = 0;
    f.board =
        fill_by_tile(&f, bare_board(&f, &(vw_allocator){sizeof(vw_allocator), count_allocation, count_release, NULL}));
    printf("\n%d x %d tiles take %.1f bytes each, and %.1f at the peak\n", (int)side, (int)side,
           (double)live_bytes / (double)count, (double)peak_bytes / (double)count);
    judge_at_most("the peak over 64 bytes", (double)peak_bytes / (double)count / 64, 1, 0);
    return f;
}

int main(void) {
    static farm small, large;
    small = make_farm(SMALL);
    large = make_farm(LARGE);
    const double few = (double)small.count, many = (double)large.count;
    contender c[] = {{"build 200 x 200, a tile at a time", build_by_tile, &small, 5, few, 0},
                     {"build 2000 x 2000, a tile at a time", build_by_tile, &large, 1, many, 0},
                     {"build 200 x 200, from arrays", build_by_array, &small, 20, few, 0},
                     {"build 2000 x 2000, from arrays", build_by_array, &large, 1, many, 0},
                     {"inspect and rank 200 x 200", inspect_and_rank, &small, 20, few, 0},
                     {"inspect and rank 2000 x 2000", inspect_and_rank, &large, 1, many, 0},
                     {"rank every tile of 200 x 200", rank_every_tile, &small, 10, few, 0},
                     {"rank every tile of 2000 x 2000", rank_every_tile, &large, 1, many, 0},
                     {"inspect 200 x 200", inspect, &small, 50, few, 0},
                     {"read three fields in a plain loop", read_plainly, &small, 200, few, 0}};
    race("Boards; the criteria are a biome, two bands and an adjacency rule", "tile", c, COUNT(c));
    judge_at_most("large over small, building a tile at a time", c[1].ns / c[0].ns, 3, 0);
    /* Mostly page faults: malloc reuses a small board's memory, and maps a large one's afresh. */
    judge_at_most("large over small, building from arrays", c[3].ns / c[2].ns, 3, 0);
    judge_at_most("large over small, inspecting and ranking", c[5].ns / c[4].ns, 3, 0);
    judge_at_most("large over small, arrays to ranked sites", (c[3].ns + c[5].ns) / (c[2].ns + c[4].ns), 3, 0);
    judge_at_most("large over small, ranking every tile", c[7].ns / c[6].ns, 3, 0);
    judge_at_most("inspecting over the plain loop", c[8].ns / c[9].ns, 10, 0);

    const size_t plan_room = small.count * 400;
    small.plan = allocate(plan_room);
    must(vw_hex_board_to_json(small.board, small.plan, plan_room, &error));
    vw_world *world = open_preset("overworld-1", 42);
    contender slow[] = {{"write the plan of 200 x 200", save, &small, 1, few, 0},
                        {"read it", load, &small, 1, few, 0},
                        {"100 x 100 from overworld-1", from_world, world, 1, 100 * 100, 0}};
    race("Plans and worlds", "tile", slow, COUNT(slow));
    vw_world_destroy(world);
    return 0;
}

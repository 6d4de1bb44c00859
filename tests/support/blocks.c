#include "support/blocks.h"

int32_t check_for_leaks(const vw_world *world, vw_box box, bool has_steps) {
    const int32_t layer = box.width * box.depth;
    uint16_t *ids = fill_box(world, box, VW_FILL_NO_TREES);
    static uint8_t classes[UINT16_MAX + 1];
    OK(vw_material_classes(world, classes, sizeof classes, NULL, &error));
    int32_t liquid = 0;
    for (int32_t n = layer; n < layer * (box.height - 1); n++) {
        const int32_t i = n % box.width;
        const int32_t j = n % layer / box.width;
        if (classes[ids[n]] != VW_MATERIAL_LIQUID || !i || !j || i == box.width - 1 || j == box.depth - 1) continue;
        liquid++;
        CHECK(ids[n - layer] != AIR);
        for (const int32_t *side = (const int32_t[]){1, -1, box.width, -box.width, 0}; *side; side++)
            if (ids[n + *side] == AIR && !(has_steps && classes[ids[n + layer]] != VW_MATERIAL_LIQUID &&
                                           classes[ids[n + *side - layer]] == VW_MATERIAL_LIQUID))
                fail_at(__FILE__, __LINE__, "a leak at %d,%d,%d", box.x + i, box.y + n / layer, box.z + j);
    }
    free(ids);
    return liquid;
}

static int32_t below(uint64_t *state, int32_t limit) { return (int32_t)(next_random(state) % (uint64_t)limit); }

/* Chooses a start and a count that fit. */
static void cut_axis(uint64_t *state, int32_t step, int32_t longest, int32_t *first, int32_t *count) {
    const int32_t skipped = below(state, *count), room = (*count - skipped - 1) / step + 1;
    *first += skipped;
    *count = 1 + below(state, room < longest ? room : longest);
}

void check_parts(const vw_world *world, vw_box whole, uint32_t flags, int rounds) {
    static const int32_t steps[] = {1, 1, 1, 2, 3, 4, 7, 8};
    uint16_t *all = fill_box(world, whole, flags);
    uint16_t palette[64];
    for (size_t id = 0; id < COUNT(palette); id++) palette[id] = (uint16_t)(200 - id);
    uint64_t state = 7;
    for (int round = 0; round < rounds; round++) {
        vw_box box = whole;
        box.step = steps[below(&state, COUNT(steps))];
        box.step_y = steps[below(&state, COUNT(steps))];
        cut_axis(&state, box.step, round % 3 ? 99 : 3, &box.x, &box.width);
        cut_axis(&state, box.step_y, round % 4 ? 999 : 2, &box.y, &box.height);
        cut_axis(&state, box.step, round % 5 ? 99 : 4, &box.z, &box.depth);
        uint16_t *ids = fill_box(world, box, flags);
        uint8_t *upright = allocate(volume_of(box), 1);
        int32_t uniform = 0;
        const vw_blocks layout = {
            sizeof layout, volume_of(box), NULL,     upright, box.height, 1, (ptrdiff_t)box.height * box.width,
            palette,       COUNT(palette), &uniform, flags,   0};
        OK(vw_fill_blocks(world, &box, &layout, &error));
        bool is_uniform = true;
        for (size_t n = 0, square = (size_t)box.width * (size_t)box.depth; n < volume_of(box); n++) {
            const vw_cell3 block = block_of(box, n);
            if (ids[n] != *block_at(all, whole, block.x, block.y, block.z))
                fail_at(__FILE__, __LINE__, "round %d: %d at %d,%d,%d, not %d", round, ids[n], block.x, block.y,
                        block.z, *block_at(all, whole, block.x, block.y, block.z));
            CHECK(upright[n % square * (size_t)box.height + n / square] == palette[ids[n]]);
            is_uniform &= ids[n] == ids[0];
        }
        CHECK(uniform == (is_uniform ? palette[ids[0]] : -1));
        free(ids);
        free(upright);
    }
    free(all);
}

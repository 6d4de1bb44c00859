#include "world/world.h"

vw_status vwi_world_biome_index(const vw_world *world, uint16_t id, int32_t *index, vw_error *error) {
    VWI_REQUIRE(world);
    VWI_TRY(vwi_check_rounding(error));
    *index = vwi_biome_index(&world->terrain.biomes, id);
    return *index >= 0 ? VW_OK : VWI_FAIL(error, VW_ERROR_UNKNOWN, "id", "no enabled biome has the id %d", id);
}

vw_status vw_biome_ids(const vw_world *world, uint16_t *ids, size_t capacity, size_t *count, vw_error *error) {
    VWI_OPTIONAL(count);
    VWI_REQUIRE(world);
    const vwi_biomes *biomes = &world->terrain.biomes;
    VWI_TRY(vwi_check_list_capacity(capacity, (size_t)biomes->count, count, error));
    VWI_REQUIRE(ids);
    for (int32_t i = 0; i < biomes->count; i++) ids[i] = (uint16_t)biomes->id[i];
    *count = (size_t)biomes->count;
    return VW_OK;
}

vw_status vw_biome_find(const vw_world *world, const char *name, uint16_t *id, vw_error *error) {
    VWI_REQUIRE(id);
    uint16_t found = 0;
    VWI_TRY(vwi_world_find_entry(world, "biomes", name, &found, error));
    if (vwi_biome_index(&world->terrain.biomes, found) < 0)
        return VWI_FAIL(error, VW_ERROR_UNKNOWN, "biomes", "\"%s\" is not enabled", name);
    *id = found;
    return VW_OK;
}

vw_status vw_biome_describe(const vw_world *world, uint16_t id, vw_biome *biome, vw_error *error) {
    int32_t i = 0;
    VWI_TRY(vwi_world_biome_index(world, id, &i, error));
    const vwi_biomes *biomes = &world->terrain.biomes;
    const vwi_biome_settings *settings = biomes->settings[i];
    const vw_biome found = {.name = settings->entry.name,
                            .ambience_bed = settings->ambience.bed,
                            .id = id,
                            .freezes = (uint32_t)settings->weather.freezes,
                            .temperature = {(float)settings->temperature[0], (float)settings->temperature[1]},
                            .moisture = {(float)settings->moisture[0], (float)settings->moisture[1]},
                            .height = {(float)settings->height[0], (float)settings->height[1]},
                            .surface = (uint16_t)biomes->surface[i],
                            .soil = (uint16_t)biomes->soil[i],
                            .sediment = (uint16_t)biomes->sediment[i],
                            .rock = (uint16_t)biomes->rock[i],
                            .soil_depth = biomes->soil_depth[i],
                            .relief = biomes->relief[i],
                            .terracing = biomes->terracing[i],
                            .tree_density = biomes->tree_density[i],
                            .susceptibility = (float)settings->weather.susceptibility,
                            .day_gain = (float)settings->ambience.day_gain,
                            .night_gain = (float)settings->ambience.night_gain,
                            .color = vwi_color(settings->color),
                            .tint = vwi_color(settings->tint)};
    return vwi_write_struct(biome, &found, sizeof found, "biome", error);
}

/* One climate, padded for the kernels. */
typedef struct one_climate {
    float axes[VWI_AXES][VWI_MAX_LANES];
} one_climate;

static vwi_climates spread(one_climate *padded, float temperature, float moisture, const float *height) {
    for (int i = 0; i < VWI_MAX_LANES; i++) {
        padded->axes[VWI_TEMPERATURE][i] = temperature;
        padded->axes[VWI_MOISTURE][i] = moisture;
        padded->axes[VWI_HEIGHT][i] = height ? *height : 0;
    }
    return (vwi_climates){{padded->axes[0], padded->axes[1], height ? padded->axes[2] : NULL}, 1};
}

vw_status vw_biome_classify(const vw_world *world, float temperature, float moisture, const float *height, uint16_t *id,
                            vw_error *error) {
    VWI_REQUIRE(world);
    VWI_REQUIRE(id);
    VWI_TRY(vwi_check_range("temperature", temperature, -1, 1, error));
    VWI_TRY(vwi_check_range("moisture", moisture, -1, 1, error));
    if (height) VWI_TRY(vwi_check_range("height", *height, -VWI_HEIGHT_LIMIT, VWI_HEIGHT_LIMIT, error));
    one_climate padded;
    const vwi_climates climates = spread(&padded, temperature, moisture, height);
    int32_t indices[VWI_MAX_LANES];
    world->terrain.biome_kernels->classify(&world->terrain.biomes, &climates, indices);
    *id = (uint16_t)world->terrain.biomes.id[indices[0]];
    return VW_OK;
}

static vw_status sample_one(const vw_world *world, int32_t x, int32_t z, const vw_columns *out, vw_error *error) {
    VWI_REQUIRE(world);
    VWI_TRY(vwi_check_coordinate("x", x, error));
    VWI_TRY(vwi_check_coordinate("z", z, error));
    vwi_patch patch;
    vwi_patch_of_cells(&patch, &(vw_cell2){x, z}, 1);
    return vwi_sample_columns(&world->terrain, &patch, out, (vwi_placement){0, 0}, error);
}

vw_status vw_biome_at(const vw_world *world, int32_t x, int32_t z, uint16_t *id, vw_error *error) {
    VWI_REQUIRE(id);
    return sample_one(world, x, z, &(vw_columns){.biome = id}, error);
}

/* Writes the biomes whose weight, by index, is above 0: heaviest first, and then in classification order. */
static vw_status write_weights(const vwi_biomes *biomes, const float *by_index, vw_biome_weight *weights,
                               size_t capacity, size_t *count, vw_error *error) {
    VWI_OPTIONAL(count);
    size_t needed = 0;
    for (int32_t i = 0; i < biomes->count; i++) needed += by_index[i] > 0;
    VWI_TRY(vwi_check_list_capacity(capacity, needed, count, error));
    if (needed) VWI_REQUIRE(weights);
    size_t written = 0;
    for (int32_t i = 0; i < biomes->count && written < needed; i++) {
        if (by_index[i] <= 0) continue;
        size_t place = written++;
        for (; place > 0 && weights[place - 1].weight < by_index[i]; place--) weights[place] = weights[place - 1];
        weights[place] = (vw_biome_weight){(uint32_t)biomes->id[i], by_index[i]};
    }
    *count = needed;
    return VW_OK;
}

vw_status vw_biome_weights_at(const vw_world *world, int32_t x, int32_t z, vw_biome_weight *weights, size_t capacity,
                              size_t *count, vw_error *error) {
    float temperature = 0, moisture = 0, height = 0, by_index[VW_BIOME_LIMIT];
    uint16_t id = 0;
    const vw_columns out = {.temperature = &temperature, .moisture = &moisture, .height = &height, .biome = &id};
    VWI_TRY(sample_one(world, x, z, &out, error));
    one_climate padded;
    const vwi_climates climates = spread(&padded, temperature, moisture, &height);
    world->terrain.biome_kernels->weigh(&world->terrain.biomes, &climates, by_index);
    const int32_t own = vwi_biome_index(&world->terrain.biomes, id);
    for (int32_t i = 0; i < world->terrain.biomes.count && world->terrain.biomes.windows[own].has_where; i++)
        by_index[i] = i == own ? 1 : 0;
    vwi_paint_weights(&world->terrain.painted, (vw_cell2){x, z}, by_index);
    return write_weights(&world->terrain.biomes, by_index, weights, capacity, count, error);
}

vw_status vw_biome_takes_from(const vw_world *world, uint16_t id, vw_biome_weight *losers, size_t capacity,
                              size_t *count, vw_error *error) {
    int32_t index = 0;
    VWI_TRY(vwi_world_biome_index(world, id, &index, error));
    const vwi_biomes *biomes = &world->terrain.biomes;
    double taken[VW_BIOME_LIMIT];
    float by_index[VW_BIOME_LIMIT];
    vwi_taken_shares(biomes, index, taken);
    for (int32_t i = 0; i < biomes->count; i++) by_index[i] = (float)taken[i];
    return write_weights(biomes, by_index, losers, capacity, count, error);
}

#include "biome/biome.h"

#include "base/text.h"
#include "formula/tokens.h"

static const vwi_row weather_rows[] = {
    VWI_NUMBER(vwi_biome_weather, susceptibility, 0, 1, "0.6", "The share of a storm that falls here as rain or snow."),
    VWI_FLAG(vwi_biome_weather, freezes, "1", "Whether it can have snow and ice."), VWI_END(vwi_biome_weather)};

const vwi_row vwi_ambience_rows[] = {
    VWI_TEXT(vwi_biome_ambience, bed, NULL, "The name of its background sound; empty for none."),
    VWI_NUMBER(vwi_biome_ambience, day_gain, 0, 1, "0.6", "The bed's loudness by day."),
    VWI_NUMBER(vwi_biome_ambience, night_gain, 0, 1, "0.5", "The bed's loudness by night."),
    VWI_END(vwi_biome_ambience)};

const vwi_row vwi_biome_rows[] = {
    VWI_ENTRY_ROWS,
    VWI_FLAG(vwi_biome_settings, enabled, "1", "Whether it takes part. One that does not keeps its values and its id."),
    VWI_INTERVAL(vwi_biome_settings, temperature, -1, 1, "-1,1", "The temperatures that it takes."),
    VWI_INTERVAL(vwi_biome_settings, moisture, -1, 1, "-1,1", "The moistures that it takes."),
    VWI_INTERVAL(vwi_biome_settings, height, -VWI_HEIGHT_LIMIT, VWI_HEIGHT_LIMIT, "-1000000,1000000",
                 "The ground heights that it takes. If narrowed, it hides no other biome and shapes no terrain."),
    VWI_FORMULA(vwi_biome_settings, where,
                "A condition beyond its windows. With one, it hides no other biome and takes no weight from them."),
    VWI_REFERENCE(vwi_biome_settings, surface, "materials", NULL, "Its top block; empty for its soil."),
    VWI_REFERENCE(vwi_biome_settings, soil, "materials", NULL, "The blocks beneath the top one; empty for its rock."),
    VWI_REFERENCE(vwi_biome_settings, sediment, "materials", NULL,
                  "Its beaches, and the ground under its water; empty for its soil."),
    VWI_REFERENCE(vwi_biome_settings, rock, "materials", NULL,
                  "Its cliffs, and what lies beneath its soil; empty for surface.stone."),
    VWI_NUMBER(vwi_biome_settings, soil_depth, 0, 64, "3", "The usual count of soil blocks."),
    VWI_COLOR(vwi_biome_settings, color, "#808080", "Its color on a map."),
    VWI_COLOR(vwi_biome_settings, tint, "#79a84e", "The color of its grass and leaves, which blends across borders."),
    VWI_NUMBER(vwi_biome_settings, relief, 0, 8, "1", "Its hills and peaks, as a multiple of the landform's own."),
    VWI_NUMBER(vwi_biome_settings, terracing, 0, 1, "0", "How far its slopes become level steps."),
    VWI_FORMULA(vwi_biome_settings, lift, "Blocks added to the height, times its weight in the blend of biomes."),
    VWI_FORMULA(vwi_biome_settings, density, "Added to terrain.density, times its weight in the blend of biomes."),
    VWI_NUMBER(vwi_biome_settings, tree_density, 0, 4, "1", "Its trees, as a multiple of the usual density."),
    VWI_RECORD(vwi_biome_settings, weather, weather_rows, NULL, "How it meets the weather."),
    VWI_RECORD(vwi_biome_settings, ambience, vwi_ambience_rows, NULL, "How it sounds."),
    VWI_END(vwi_biome_settings)};

/* Blocks over which a height range fades in a blend. */
#define HEIGHT_MARGIN 3

static vwi_window make_window(const vwi_biome_settings *biome) {
    const double *ranges[VWI_AXES] = {biome->temperature, biome->moisture, biome->height};
    const double ends[VWI_AXES] = {1, 1, VWI_HEIGHT_LIMIT};
    vwi_window window;
    for (int axis = 0; axis < VWI_AXES; axis++) {
        window.low[axis] = ranges[axis][0] <= -ends[axis] ? -VWI_OPEN_EDGE : (float)ranges[axis][0];
        window.high[axis] = ranges[axis][1] >= ends[axis] ? VWI_OPEN_EDGE : (float)ranges[axis][1];
    }
    window.has_height = window.low[VWI_HEIGHT] > -VWI_OPEN_EDGE || window.high[VWI_HEIGHT] < VWI_OPEN_EDGE;
    window.has_where = !vwi_is_blank(biome->where);
    return window;
}

static int32_t id_or(const vwi_reference *reference, int32_t otherwise) {
    return reference->id == VWI_NO_ID ? otherwise : reference->id;
}

static void add_biome(vwi_biomes *biomes, const vwi_biome_settings *biome, int32_t stone) {
    const int32_t i = biomes->count++;
    biomes->settings[i] = biome;
    biomes->windows[i] = make_window(biome);
    biomes->has_height_ranges |= biomes->windows[i].has_height;
    biomes->has_wheres |= biomes->windows[i].has_where;
    biomes->id[i] = biome->entry.id;
    biomes->freezes[i] = biome->weather.freezes;
    biomes->rock[i] = id_or(&biome->rock, stone);
    biomes->soil[i] = id_or(&biome->soil, biomes->rock[i]);
    biomes->surface[i] = id_or(&biome->surface, biomes->soil[i]);
    biomes->sediment[i] = id_or(&biome->sediment, biomes->soil[i]);
    biomes->soil_depth[i] = (float)biome->soil_depth;
    biomes->relief[i] = (float)biome->relief;
    biomes->terracing[i] = (float)biome->terracing;
    biomes->tree_density[i] = (float)biome->tree_density;
    for (int channel = 0; channel < 3; channel++) biomes->tint[channel][i] = (float)(biome->tint[channel] * 255);
}

static vw_status check_materials(const vwi_biome_settings *biome, const vwi_materials *materials, vw_error *error) {
    char owner[sizeof error->path] = "";
    vwi_append(owner, sizeof owner, "biomes.%s", biome->entry.name);
    VWI_TRY(vwi_check_material(materials, &biome->surface, VW_MATERIAL_SOLID, owner, "surface", error));
    VWI_TRY(vwi_check_material(materials, &biome->soil, VW_MATERIAL_SOLID, owner, "soil", error));
    VWI_TRY(vwi_check_material(materials, &biome->sediment, VW_MATERIAL_SOLID, owner, "sediment", error));
    return vwi_check_material(materials, &biome->rock, VW_MATERIAL_SOLID, owner, "rock", error);
}

static vw_status check_fallback(const vwi_biomes *biomes, vw_error *error) {
    const vwi_window *last = &biomes->windows[biomes->count - 1];
    bool is_open = !last->has_where;
    for (int axis = 0; axis < VWI_AXES; axis++)
        is_open = is_open && last->low[axis] == -VWI_OPEN_EDGE && last->high[axis] == VWI_OPEN_EDGE;
    if (is_open) return VW_OK;
    char path[sizeof error->path] = "";
    vwi_append(path, sizeof path, "biomes.%s", biomes->settings[biomes->count - 1]->entry.name);
    return VWI_FAIL(error, VW_ERROR_INVALID, path,
                    "is the last biome, so it must cover everything: temperature and moisture from -1 to 1, at any "
                    "height, and with no \"where\". Widen it, or move it before one that does");
}

vw_status vwi_biomes_compile(vwi_biomes *biomes, const vwi_list *settings, const vwi_materials *materials,
                             int32_t stone, double margin, vw_error *error) {
    const vwi_biome_settings *entries = settings->items;
    biomes->margin[VWI_TEMPERATURE] = biomes->margin[VWI_MOISTURE] = (float)margin;
    biomes->margin[VWI_HEIGHT] = HEIGHT_MARGIN;
    for (size_t i = 0; i < settings->count; i++) {
        VWI_TRY(check_materials(&entries[i], materials, error));
        if (entries[i].enabled) add_biome(biomes, &entries[i], stone);
    }
    if (!biomes->count) return VWI_FAIL(error, VW_ERROR_INVALID, "biomes", "needs at least one enabled biome");
    VWI_TRY(vwi_check_visible(biomes, error));
    return check_fallback(biomes, error);
}

int32_t vwi_biome_index(const vwi_biomes *biomes, int32_t id) {
    for (int32_t i = 0; i < biomes->count; i++)
        if (biomes->id[i] == id) return i;
    return -1;
}

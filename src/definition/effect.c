/* Which parameters can have no effect, as the others stand. */
#include "base/text.h"
#include "definition/path.h"
#include <string.h>

/* Takes the root, and the record that holds the parameter. */
typedef bool condition(const vwi_settings *root, const void *entry);

static bool is_imported(const vwi_settings *root, const void *entry) {
    const void *chosen = NULL;
    (void)entry;
    return vwi_chosen_landform(&root->terrain, &chosen) == &vwi_heightmap_landform;
}

static bool has_height_range(const vwi_settings *root, const void *entry) {
    const vwi_biome_settings *biome = entry;
    (void)root;
    return biome->height[0] > -VWI_HEIGHT_LIMIT || biome->height[1] < VWI_HEIGHT_LIMIT;
}

static bool has_where(const vwi_settings *root, const void *entry) {
    (void)root;
    return !vwi_is_blank(((const vwi_biome_settings *)entry)->where);
}

static bool has_height_range_alone(const vwi_settings *root, const void *entry) {
    return has_height_range(root, entry) && !has_where(root, entry);
}

static bool has_a_support_that_is_not_solid(const vwi_settings *root, const void *entry) {
    const vwi_list *supports = &((const vwi_tree_settings *)entry)->supports;
    const vwi_material_settings *materials = root->materials.items;
    for (size_t s = 0; s < supports->count; s++)
        for (size_t m = 0; m < root->materials.count; m++)
            if (strcmp(((const vwi_reference *)supports->items)[s].name, materials[m].entry.name) == 0 &&
                materials[m].class != VW_MATERIAL_SOLID)
                return true;
    return false;
}

static bool has_models(const vwi_settings *root, const void *entry) {
    (void)root;
    return ((const vwi_tree_settings *)entry)->models.count > 0;
}

static bool has_layers_alone(const vwi_settings *root, const void *entry) {
    const vwi_model_settings *model = entry;
    (void)root;
    return model->layers && !*model->file;
}

static bool has_no_cave_biomes(const vwi_settings *root, const void *entry) {
    (void)root;
    return !((const vwi_species_settings *)entry)->cave_biomes.count;
}

static bool has_fixed_places(const vwi_settings *root, const void *entry) {
    (void)root;
    return ((const vwi_structure_settings *)entry)->at.count > 0;
}

static bool is_above_ground(const vwi_settings *root, const void *entry) {
    const int32_t place = ((const vwi_structure_settings *)entry)->place;
    (void)root;
    return place == VW_PLACE_SURFACE || place == VW_PLACE_SEABED;
}

static bool has_no_bridge(const vwi_settings *root, const void *entry) {
    (void)root;
    return !*((const vwi_street_settings *)entry)->bridge.name;
}

static bool has_no_density(const vwi_settings *root, const void *entry) {
    const vwi_biome_settings *biomes = root->biomes.items;
    (void)entry;
    for (size_t i = 0; i < root->biomes.count; i++)
        if (!vwi_is_blank(biomes[i].density)) return false;
    return vwi_is_blank(root->terrain.density);
}

#define WHEN(name, test)                                                                                               \
    static bool name(const vwi_settings *root, const void *entry) {                                                    \
        (void)entry;                                                                                                   \
        return test;                                                                                                   \
    }
WHEN(has_no_caves, !root->caves.enabled)
WHEN(has_no_latitude, root->climate.latitude_strength == 0)
WHEN(has_no_fine_moisture, root->climate.fine_moisture_mix == 0)
WHEN(has_no_biome_map, !*root->terrain.biome_map.placed.file)
WHEN(does_not_sink, root->terrain.heightmap.edge != VWI_EDGE_SINK)
WHEN(has_no_rivers, !root->terrain.heightmap.rivers)
WHEN(has_no_seabed, !*root->surface.seabed.name)
WHEN(has_no_roads, !root->roads.between.count)
WHEN(has_no_ice, !*root->surface.ice.name)

/* The `keys` of the record at `record` have no effect while `holds`. */
static const struct rule {
    const char *record, *keys;
    condition *holds;
    const char *advice;
} rules[] = {
    {"biomes.*", "relief terracing", has_height_range,
     "a biome with a height range shapes no terrain. Remove it, or remove the biome's \"height\""},
    {"biomes.*", "relief terracing", has_where,
     "a biome with a \"where\" has no weight in the landform. Give it a \"lift\" instead"},
    {"biomes.*", "lift density", has_height_range_alone,
     "a biome with a height range shapes no terrain. Put the range in its \"where\", and let the lift mask itself"},
    {"biomes.*", "relief terracing", is_imported,
     "biomes do not reshape a heightmap. Remove it, or set terrain.heightmap.height_scale"},
    {"terrain", "terrace_height", is_imported, "biomes do not reshape a heightmap. Remove it"},
    {"terrain", "ceiling", is_imported, "a heightmap sets its own ceiling. Set terrain.heightmap.headroom instead"},
    {"terrain.heightmap", "sink_width sink_depth", does_not_sink,
     "the edge does not sink. Remove it, or set \"edge\": \"sink\""},
    {"terrain.biome_map", "origin scale stretch tolerance", has_no_biome_map,
     "there is no map. Set terrain.biome_map.file"},
    {"terrain.heightmap", "river_area river_width lake_area bank_moisture", has_no_rivers,
     "the heightmap has no rivers. Write \"rivers\": true"},
    {"climate", "equator_z pole_distance", has_no_latitude,
     "latitude has no share in temperature. Set climate.latitude_strength above 0"},
    {"climate", "fine_moisture", has_no_fine_moisture,
     "the fine pattern has no share in moisture. Set climate.fine_moisture_mix above 0"},
    {"surface", "seabed_depth", has_no_seabed, "there is no seabed. Name a material in surface.seabed"},
    {"surface", "ice_temperature", has_no_ice, "there is no ice. Name a material in surface.ice"},
    {"caves", "tunnels tunnel_width caverns cavern_threshold openings opening_threshold cover lowest hollow lakes",
     has_no_caves, "the world has no caves. Write \"caves\": {\"enabled\": true}"},
    {"cave_biomes.*", "where floor wall ceiling", has_no_caves,
     "the world has no caves. Write \"caves\": {\"enabled\": true}"},
    {"terrain", "density_range", has_no_density, "there is no density. Write terrain.density, or a biome's"},
    {"species.*", "hangs", has_no_cave_biomes, "only a plant of caves can hang. Name its cave_biomes"},
    {"models.*", "digest nearest_color", has_layers_alone, "it is for a model from a file. Remove it"},
    {"structures.*", "spacing biomes where", has_fixed_places,
     "it stands only at its fixed places. Remove it, or write \"at\": []"},
    {"structures.*", "depth", is_above_ground, "it is not underground. Write \"place\": \"depth\" or \"cave_floor\""},
    {"streets.*", "rail", has_no_bridge, "only a bridge has rails. Name a material in its \"bridge\""},
    {"roads", "street max_distance corridor", has_no_roads,
     "there are no roads. Name kinds of structure in roads.between"},
    {"trees.*", "shape height crown_radius wood leaves", has_models,
     "a tree of models has their blocks. Remove it, or remove the tree's \"models\""},
    {"trees.*", "supports", has_a_support_that_is_not_solid,
     "a tree stands on the ground. Name solid materials alone, and set its max_depth to stand it in water"}};

/* If `path` lies inside a record that fits the pattern, returns the rest of it; otherwise NULL. */
static const char *inside(const char *pattern, const char *path) {
    const size_t fixed = strcspn(pattern, "*");
    if (strncmp(pattern, path, fixed) != 0) return NULL;
    path += fixed + (pattern[fixed] ? strcspn(path + fixed, ".") : 0);
    return *path == '.' ? path + 1 : NULL;
}

static bool starts_with_one_of(const char *path, const char *keys) {
    const size_t length = strcspn(path, ".");
    for (; *keys; keys += strspn(keys, " ")) {
        if (strcspn(keys, " ") == length && strncmp(keys, path, length) == 0) return true;
        keys += strcspn(keys, " ");
    }
    return false;
}

/* Only the chosen landform's record counts. */
static vw_status check_landform(const vw_definition *definition, const char *path, vw_error *error) {
    const char *rest = inside("terrain", path);
    const vwi_node landform = vwi_member(vwi_member(vwi_root(definition), "terrain"), "landform");
    const char *chosen = vwi_text_of(landform);
    for (const char *const *name = landform.row->choices; *name && rest; name++)
        if (*name != chosen && starts_with_one_of(rest, *name))
            return VWI_FAIL(error, VW_ERROR_INVALID, path,
                            "has no effect, as the landform is \"%s\". Write \"landform\": \"%s\" in terrain, or use "
                            "the keys of terrain.%s",
                            chosen, *name, chosen);
    return VW_OK;
}

vw_status vw_definition_check_effect(const vw_definition *definition, const char *path, vw_error *error) {
    vwi_node node;
    VWI_TRY(vwi_find(definition, path, &node, error));
    if (strcmp(node.row->key, "note") == 0) return VW_OK;
    VWI_TRY(check_landform(definition, path, error));
    for (const struct rule *rule = rules; rule < rules + VWI_COUNT(rules); rule++) {
        const char *rest = inside(rule->record, path);
        if (rest && starts_with_one_of(rest, rule->keys) &&
            rule->holds(&definition->settings, vwi_record_around(definition, path).value))
            return VWI_FAIL(error, VW_ERROR_INVALID, path, "has no effect: %s", rule->advice);
    }
    return VW_OK;
}

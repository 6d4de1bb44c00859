/* Luanti's schematics, versions 1 to 4, as its mg_schematic.h describes them. A header and a table of names come before
 * a zlib stream of three arrays: each node's name, its chance and its param2.
 *
 * Luanti's z points north, so it is reversed. A node or a layer with any chance of being placed is always
 * placed. As in Luanti, the layers over one that is left out move down. */
#include "base/text.h"
#include "io/model/formats.h"

enum { LATEST_VERSION = 4, FIRST_WITH_CHANCES = 2, FIRST_WITH_LAYER_CHANCES = 3, BYTES_OF_NODE = 4, PARAM2S = 256 };

typedef struct node_kind {
    vwi_bytes name;
    uint16_t values[PARAM2S]; /* 0 until one is met */
} node_kind;

static bool is_never_placed(uint32_t version, uint32_t chance) {
    enum { WITHOUT_FORCE_BIT = 0x7F };
    if (version < FIRST_WITH_CHANCES) return false;
    return (version < LATEST_VERSION ? chance / 2 : chance & WITHOUT_FORCE_BIT) == 0;
}

static bool takes_next_layer(uint32_t version, vwi_bytes *chances) {
    if (version < FIRST_WITH_LAYER_CHANCES) return true;
    const uint32_t chance = vwi_take_big_endian(chances, 1);
    return (version < LATEST_VERSION ? chance / 2 : chance) > 0;
}

static vw_status find_value(vwi_model_reader *r, node_kind *kind, uint32_t param2, uint16_t *value) {
    if (!kind->values[param2]) {
        char property[sizeof "[param2=255]"] = "";
        vwi_block_name name = {0};
        vwi_extend_name(&name, "", kind->name);
        if (param2 && !vwi_spells(kind->name, "air") && !vwi_spells(kind->name, "ignore"))
            vwi_append(property, sizeof property, "[param2=%u]", (unsigned)param2);
        vwi_extend_name(&name, property, (vwi_bytes){0});
        VWI_TRY(vwi_add_name(r, &name, &kind->values[param2]));
    }
    *value = kind->values[param2];
    return VW_OK;
}

static vw_status read_nodes(vwi_model_reader *r, vwi_bytes nodes, uint32_t version, vwi_bytes layer_chances,
                            node_kind *kinds, uint32_t kind_count) {
    const size_t count = vwi_cell_count(r);
    VWI_TRY(vwi_unpack(r, &nodes, count * BYTES_OF_NODE));
    vwi_bytes ids = vwi_take(&nodes, 2 * count), chances = vwi_take(&nodes, count), param2s = vwi_take(&nodes, count);
    if (nodes.is_short) return VWI_CUT_SHORT(r);
    for (int32_t z = r->extent.z - 1; z >= 0; z--) {
        vwi_bytes layers = layer_chances;
        for (int32_t layer = 0, y = 0; layer < r->extent.y; layer++) {
            const bool is_taken = takes_next_layer(version, &layers);
            for (int32_t x = 0; x < r->extent.x; x++) {
                const uint32_t id = vwi_take_big_endian(&ids, 2), param2 = vwi_take_big_endian(&param2s, 1);
                if (id >= kind_count) return VWI_DAMAGED(r, "a node has the id %u, which has no name", (unsigned)id);
                if (is_never_placed(version, vwi_take_big_endian(&chances, 1)) || !is_taken) continue;
                VWI_TRY(find_value(r, &kinds[id], param2, vwi_cell(r, x, y, z)));
            }
            y += is_taken;
        }
    }
    return VW_OK;
}

vw_status vwi_read_mts(vwi_model_reader *r, vwi_bytes file) {
    vwi_take(&file, strlen("MTSM"));
    const uint32_t version = vwi_take_big_endian(&file, 2);
    uint32_t sides[3];
    for (size_t axis = 0; axis < VWI_COUNT(sides); axis++) sides[axis] = vwi_take_big_endian(&file, 2);
    if (version > LATEST_VERSION)
        return VWI_FAIL(r->error, VW_ERROR_VERSION, "", "is a Luanti schematic of version %u; the latest known is %d",
                        (unsigned)version, LATEST_VERSION);
    if (file.is_short) return VWI_CUT_SHORT(r);
    VWI_TRY(vwi_set_extent(r, sides[0], sides[1], sides[2]));
    const vwi_bytes layer_chances = vwi_take(&file, version < FIRST_WITH_LAYER_CHANCES ? 0 : sides[1]);
    const uint32_t kind_count = vwi_take_big_endian(&file, 2);
    if (kind_count >= VW_MODEL_NAME_LIMIT)
        return VWI_FAIL(r->error, VW_ERROR_LIMIT, "", "has more than %d kinds of block", VW_MODEL_NAME_LIMIT - 1);
    node_kind *kinds = vwi_keep(&r->memory, kind_count * sizeof *kinds);
    if (!kinds) return VWI_OUT_OF_MEMORY(r->error);
    for (uint32_t i = 0; i < kind_count; i++) kinds[i].name = vwi_take(&file, vwi_take_big_endian(&file, 2));
    return file.is_short ? VWI_CUT_SHORT(r) : read_nodes(r, file, version, layer_chances, kinds, kind_count);
}

/* A box of a world to colored triangles, one cube at a time. */
#include "io/mesh/region.h"

#include "base/geometry.h"
#include "io/map/span.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    CUBE = 32,
    RIMMED = CUBE + 2,
    SAMPLES = RIMMED * RIMMED * RIMMED,
    MOST_QUADS = 3 * (RIMMED + 1) * (RIMMED + 1) * (RIMMED + 1),
    QUADS_AT_ONCE = 4096,
    MOST_VERTICES = MOST_QUADS / 3,
    ID_COUNT = UINT16_MAX + 1
};

/* How much light the darkest corner loses. */
#define OCCLUSION_DEPTH 0.6F

typedef struct region {
    const vw_world *world;
    vw_box box;
    vw_mesh_export_options options;
    vwi_region_job job;
    vw_mesher *mesher;
    uint8_t classes[ID_COUNT];
    float linear[UINT8_MAX + 1]; /* by sRGB value */

    vw_cell3 first; /* the cube's first sample in the box */
    vw_box cube;    /* with its rim */
    uint32_t closed_sides;
    vw_color tints[RIMMED * RIMMED];
    uint16_t ids[SAMPLES], materials[SAMPLES], flooded[SAMPLES];
    float distances[SAMPLES];
    vw_quad quads[MOST_QUADS];
    vw_vertex vertices[MOST_VERTICES];
    vwi_glb_color colors[MOST_VERTICES];
    uint32_t indices[6 * MOST_QUADS];
} region;

/* Colors the cube's vertices, moves them to their place in the box, and hands them over. */
static vw_status add_triangles(region *r, int material_class, size_t vertex_count, size_t index_count,
                               vw_error *error) {
    if (!index_count) return VW_OK;
    const double first_y = r->job.has_world_y ? r->box.y : 0;
    vw_material material = {.size = sizeof material};
    for (size_t i = 0; i < vertex_count; i++) {
        vw_vertex *vertex = &r->vertices[i];
        const vw_vector3 at = vertex->position, normal = vertex->normal;
        if (!material.name || material.id != vertex->id)
            VWI_TRY(vw_material_describe(r->world, vertex->id, &material, error));
        const vw_color color =
            material.is_tinted ? r->tints[(int)(at.z + 1) * r->cube.width + (int)(at.x + 1)] : material.color;
        const float light = 1 - OCCLUSION_DEPTH * vertex->occlusion;
        r->colors[i] =
            (vwi_glb_color){{light * r->linear[color.r], light * r->linear[color.g], light * r->linear[color.b]}};
        const double step = r->box.step, step_y = r->box.step_y;
        /* A distance is that of the middle of its block, and not of its cell. */
        const double back = r->options.is_smooth && material_class == VW_MATERIAL_SOLID ? 0.5 : 0;
        vertex->position = (vw_vector3){(float)(((double)at.x + r->first.x - back) * step + back),
                                        (float)(((double)at.y + r->first.y - back) * step_y + back + first_y),
                                        (float)(((double)at.z + r->first.z - back) * step + back)};
        /* Cells that are not cubes tilt a normal. */
        const double x = normal.x / step, y = normal.y / step_y, z = normal.z / step;
        const double length = sqrt(x * x + y * y + z * z);
        vertex->normal = (vw_vector3){(float)(x / length), (float)(y / length), (float)(z / length)};
    }
    const vw_triangles triangles = {sizeof triangles, r->vertices, vertex_count, r->indices, index_count};
    return r->job.take(r->job.user, material_class, &triangles, r->colors, error);
}

static vw_triangles room_for_triangles(region *r) {
    return (vw_triangles){sizeof(vw_triangles), r->vertices, VWI_COUNT(r->vertices), r->indices, VWI_COUNT(r->indices)};
}

/* A smooth model takes only its liquids from blocks. */
static vw_status add_blocks(region *r, const uint16_t *ids, vw_error *error) {
    const vw_block_chunk chunk = {.size = sizeof chunk,
                                  .capacity = SAMPLES,
                                  .ids = ids,
                                  .width = r->cube.width,
                                  .height = r->cube.height,
                                  .depth = r->cube.depth,
                                  .closed_sides = r->closed_sides,
                                  .flags = VW_MESH_OCCLUSION | VW_MESH_CLOSE_LIQUIDS};
    const vw_triangles room = room_for_triangles(r);
    const vw_quad *quads = r->quads;
    size_t counts[VWI_GLB_PARTS];
    VWI_TRY(vw_mesh_blocks(r->mesher, &chunk, r->quads, MOST_QUADS, NULL, counts, error));
    for (int material_class = 0; material_class < VWI_GLB_PARTS; quads += counts[material_class++]) {
        if (r->options.is_smooth && material_class != VW_MATERIAL_LIQUID) continue;
        for (int32_t done = 0; done < (int32_t)counts[material_class]; done += QUADS_AT_ONCE) {
            const size_t count = (size_t)vwi_min((int32_t)counts[material_class] - done, QUADS_AT_ONCE);
            VWI_TRY(vw_expand_quads(quads + done, count, &room, error));
            VWI_TRY(add_triangles(r, material_class, 4 * count, 6 * count, error));
        }
    }
    return VW_OK;
}

/* A smooth shore can lie within the solid block beside a liquid, so the liquid reaches one block into it. */
static void flood_shores(region *r) {
    const int32_t width = r->cube.width, depth = r->cube.depth;
    for (int32_t at = 0; at < width * depth * r->cube.height; at++) {
        const int32_t x = at % width, z = at / width % depth;
        r->flooded[at] = r->ids[at];
        if (r->classes[r->ids[at]] != VW_MATERIAL_SOLID || !x || !z || x == width - 1 || z == depth - 1) continue;
        for (int32_t k = 0; k < 9; k++) {
            const uint16_t beside = r->ids[at + (k / 3 - 1) * width + k % 3 - 1];
            if (r->classes[beside] == VW_MATERIAL_LIQUID) r->flooded[at] = beside;
        }
    }
}

static vw_status fill_ids(region *r, uint32_t flags, vw_error *error) {
    const vw_blocks blocks = {.size = sizeof blocks, .capacity = SAMPLES, .ids = r->ids, .flags = flags};
    return vw_fill_blocks(r->world, &r->cube, &blocks, error);
}

/* A coarse sample of distance lies far beneath the grass and misses shallow water, which a distant fill has. */
static vw_status fill_smooth_cube(region *r, vw_error *error) {
    const uint32_t flags = r->options.fill_flags;
    const bool is_distant = flags & VW_FILL_DISTANT;
    const uint32_t plain = is_distant ? (flags ^ VW_FILL_DISTANT) | VW_FILL_NO_CAVES | VW_FILL_NO_DEPOSITS : flags;
    const vw_distances fill = {sizeof fill, SAMPLES, r->distances, r->materials, plain, 0};
    VWI_TRY(vw_fill_distances(r->world, &r->cube, &fill, error));
    memcpy(r->ids, r->materials, sizeof r->ids);
    if (!is_distant) return VW_OK;
    VWI_TRY(fill_ids(r, flags | VW_FILL_NO_TREES, error));
    for (int32_t at = 0; at < r->cube.width * r->cube.height * r->cube.depth; at++)
        if (r->classes[r->ids[at]] == VW_MATERIAL_SOLID) r->materials[at] = r->ids[at];
    return VW_OK;
}

static vw_status add_cube(region *r, vw_error *error) {
    if (!r->options.is_smooth) {
        VWI_TRY(fill_ids(r, r->options.fill_flags, error));
        return add_blocks(r, r->ids, error);
    }
    const vw_distance_chunk chunk = {sizeof chunk,  SAMPLES,        r->distances,  r->materials,
                                     r->cube.width, r->cube.height, r->cube.depth, r->closed_sides};
    const vw_triangles room = room_for_triangles(r);
    size_t vertex_count = 0, index_count = 0;
    VWI_TRY(fill_smooth_cube(r, error));
    VWI_TRY(vw_mesh_distances(r->mesher, &chunk, &room, &vertex_count, &index_count, error));
    VWI_TRY(add_triangles(r, VW_MATERIAL_SOLID, vertex_count, index_count, error));
    flood_shores(r);
    return add_blocks(r, r->flooded, error);
}

static uint32_t outer_sides(int32_t first, int32_t count, int low_face) {
    return ((first == 0 ? 1U : 0U) | (count - first <= CUBE ? 2U : 0U)) << low_face;
}

static vw_status add_stack_of_cubes(region *r, int32_t i, int32_t j, vw_error *error) {
    const vw_box *box = &r->box;
    const vw_area area = {vwi_along(box->x, i - 1, box->step), vwi_along(box->z, j - 1, box->step),
                          vwi_min(box->width - i, CUBE) + 2, vwi_min(box->depth - j, CUBE) + 2, box->step};
    const vw_columns columns = {.size = sizeof columns, .capacity = VWI_COUNT(r->tints), .tint = r->tints};
    VWI_TRY(vw_sample_columns(r->world, &area, &columns, error));
    for (int32_t k = 0; k < box->height; k += CUBE) {
        r->first = (vw_cell3){i, k, j};
        r->cube = (vw_box){area.x,
                           vwi_along(box->y, k - 1, box->step_y),
                           area.z,
                           area.width,
                           vwi_min(box->height - k, CUBE) + 2,
                           area.depth,
                           box->step,
                           box->step_y};
        r->closed_sides = outer_sides(i, box->width, VW_FACE_WEST) | outer_sides(k, box->height, VW_FACE_DOWN) |
                          outer_sides(j, box->depth, VW_FACE_NORTH);
        r->closed_sides &= r->job.closed_sides;
        VWI_TRY(add_cube(r, error));
    }
    return VW_OK;
}

static vw_status add_all_cubes(region *r, vw_error *error) {
    size_t class_count = 0;
    VWI_TRY(vw_material_classes(r->world, r->classes, ID_COUNT, &class_count, error));
    VWI_TRY(vw_mesher_create(r->classes, class_count, NULL, &r->mesher, error));
    /* The curve of sRGB (IEC 61966-2-1). No value is near a tie between two floats, so every pow() gives the same. */
    for (int i = 0; i <= UINT8_MAX; i++)
        r->linear[i] = (float)(i <= 10 ? i / 255.0 / 12.92 : pow((i / 255.0 + 0.055) / 1.055, 2.4));
    const double columns = (double)r->box.width * r->box.depth;
    double done = 0;
    for (int32_t j = 0; j < r->box.depth; j += CUBE)
        for (int32_t i = 0; i < r->box.width; i += CUBE) {
            VWI_TRY(add_stack_of_cubes(r, i, j, error));
            done += (r->cube.width - 2) * (r->cube.depth - 2);
            const vw_status status = r->options.progress ? r->options.progress(r->options.user, done / columns) : VW_OK;
            if (status != VW_OK) return VWI_FAIL(error, status, "options.progress", "stopped the export");
        }
    return VW_OK;
}

static vw_status read_region(const vw_world *world, vw_box *ours, const vw_box *box, vw_error *error) {
    size_t samples = 0;
    vwi_samples axes[3];
    bool is_wide = false;
    VWI_TRY(vwi_read_box(ours, &samples, box, error));
    if (!samples) return VWI_FAIL(error, VW_ERROR_RANGE, "box", "is empty, so there is no model to write");
    vwi_axes_of(ours, axes);
    for (const vwi_samples *axis = axes; axis < axes + 3; axis++) {
        VWI_TRY(vwi_check_coordinate("the box's rim", (double)axis->first - axis->step, error));
        VWI_TRY(vwi_check_coordinate("the box's rim", axis->first + (double)axis->count * axis->step, error));
    }
    VWI_TRY(
        vwi_measure_span(world, &(vw_area){ours->x, ours->z, ours->width, ours->depth, ours->step}, &is_wide, error));
    if (!is_wide) return VW_OK;
    return VWI_FAIL(error, VW_ERROR_LIMIT, "box", "spans more continents than the world's cache holds");
}

vw_status vwi_mesh_region(const vw_world *world, const vw_box *box, const vw_mesh_export_options *options,
                          const vwi_region_job *job, vw_error *error) {
    vw_mesh_export_options settings = {0};
    vw_box ours;
    if (options) VWI_TRY(vwi_read_struct(&settings, sizeof settings, options, "options", error));
    VWI_TRY(vwi_check_range("options.is_smooth", settings.is_smooth, 0, 1, error));
    VWI_TRY(read_region(world, &ours, box, error));
    /* Clearing its arrays would take longer than meshing a chunk. */
    region *r = malloc(sizeof *r);
    if (!r) return VWI_OUT_OF_MEMORY(error);
    r->world = world;
    r->box = ours;
    r->options = settings;
    r->job = *job;
    r->mesher = NULL;
    const vw_status status = add_all_cubes(r, error);
    vw_mesher_destroy(r->mesher);
    free(r);
    return status;
}

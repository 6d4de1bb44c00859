/* One pixel of a hex. Every shape is a signed distance, which gives smooth edges at any size. A hex is 2 wide. */
#include "io/hex/map_paint.h"

#include "base/floats.h"
#include "base/hash.h"
#include <math.h>

typedef struct point {
    float x, y;
} point;

/* The middle of each edge, which is also its normal. */
static const point middles[VWI_HEX_SIDES] = {{1, 0},  {0.5F, 0.8660254F},   {-0.5F, 0.8660254F},
                                             {-1, 0}, {-0.5F, -0.8660254F}, {0.5F, -0.8660254F}};
static const int turns[] = {3, 2, 4, 1, 5}; /* from one edge to the others, straightest first */
static const float side = 1.1547005F;
static const float far_away = 9;
static const vwi_rgb ink = {38, 40, 44};
static const vwi_rgb white = {252, 252, 248};
static const vwi_rgb gold = {255, 214, 80};
static const vwi_rgb sand = {232, 216, 164};
static const vwi_rgb shallows = {112, 176, 204};
const vwi_rgb vwi_hex_paper = {240, 236, 226};

typedef struct brush {
    const vwi_hex_scene *scene;
    point at;
    vwi_rgb color;
} brush;

static float dot(point a, point b) { return a.x * b.x + a.y * b.y; }
static float distance(point p, float x, float y) { return sqrtf((p.x - x) * (p.x - x) + (p.y - y) * (p.y - y)); }

/* Covers where `outside` is negative. */
static void fill(brush *b, float outside, vwi_rgb color, float opacity) {
    b->color = vwi_rgb_mix(b->color, color, opacity * vwi_clamp_unit(0.5F - outside / b->scene->pixel));
}

static void fill_outlined(brush *b, float outside, vwi_rgb color, vwi_rgb line) {
    fill(b, outside - 0.06F, line, 0.85F);
    fill(b, outside, color, 1);
}

/* To the nearest of some edges. */
static float distance_to_edges(point p, uint32_t mask) {
    float nearest = far_away;
    for (int edge = 0; mask >> edge; edge++) {
        const point m = middles[edge];
        const float across = 1 - dot(p, m);
        const float along = vwi_greater(fabsf(p.x * m.y - p.y * m.x) - side / 2, 0);
        if (mask >> edge & 1) nearest = vwi_lesser(nearest, sqrtf(across * across + along * along));
    }
    return nearest;
}

/* To the arc that leaves two edges squarely, and so runs on smoothly into the next tiles. */
static float distance_to_bend(point p, int from, int to) {
    const point a = middles[from];
    const point b = middles[to];
    const float cosine = dot(a, b);
    if (cosine < -0.9F) return fabsf(p.x * a.y - p.y * a.x);
    const point center = {(a.x + b.x) / (1 + cosine), (a.y + b.y) / (1 + cosine)};
    return fabsf(distance(p, center.x, center.y) - distance(a, center.x, center.y));
}

/* Each arm bends toward the one most nearly opposite; a lone arm ends at the center. */
static float distance_to_way(point p, uint32_t mask) {
    float nearest = far_away;
    for (int edge = 0; mask >> edge; edge++) {
        if (!(mask >> edge & 1)) continue;
        size_t i = 0;
        while (i < VWI_COUNT(turns) && !(mask >> (edge + turns[i]) % VWI_HEX_SIDES & 1)) i++;
        const float along = vwi_greater(dot(p, middles[edge]), 0);
        nearest =
            vwi_lesser(nearest, i < VWI_COUNT(turns) ? distance_to_bend(p, edge, (edge + turns[i]) % VWI_HEX_SIDES)
                                                     : distance(p, middles[edge].x * along, middles[edge].y * along));
    }
    const uint32_t later_arms = mask & (mask - 1);
    const bool is_junction = later_arms & (later_arms - 1); /* whose bends would leave an island */
    return is_junction ? vwi_lesser(nearest, distance(p, 0, 0)) : nearest;
}

/* Standing on (x, y), with its point up. */
static float triangle(point p, float x, float y, float half_width, float height) {
    const float flank =
        (fabsf(p.x - x) * height + (y - p.y - height) * half_width) / sqrtf(height * height + half_width * half_width);
    return vwi_greater(vwi_greater(flank, p.y - y), y - height - p.y);
}

static void paint_trees(brush *b, vwi_rgb ground) {
    static const point spots[] = {{0, -0.42F}, {-0.4F, 0.14F}, {0.36F, 0.26F}};
    const vwi_rgb leaves = vwi_rgb_mix(ground, (vwi_rgb){22, 76, 44}, 0.62F);
    uint64_t draw = vwi_hash_position(1, b->scene->at.q, 0, b->scene->at.r);
    for (size_t i = 0; i < VWI_COUNT(spots); i++, draw <<= 8) {
        const float x = spots[i].x + (float)(draw >> 60) * 0.012F - 0.09F;
        const float y = spots[i].y + (float)(draw >> 56 & 15) * 0.012F;
        const float crown = triangle(b->at, x, y + 0.22F, 0.24F, 0.56F) - 0.04F;
        fill(b, vwi_greater(fabsf(b->at.x - x) - 0.045F, fabsf(b->at.y - y - 0.28F) - 0.09F), ink, 0.7F);
        fill(b, crown, leaves, 1);
        fill(b, vwi_greater(crown, b->at.x - x), white, 0.13F);
    }
}

static void paint_hills(brush *b, vwi_rgb ground) {
    static const point spots[] = {{0.2F, 0.02F}, {-0.18F, 0.42F}};
    for (size_t i = 0; i < VWI_COUNT(spots); i++) {
        const float dome = distance(b->at, spots[i].x, spots[i].y + 0.06F) - 0.5F;
        const float base = b->at.y - spots[i].y;
        fill(b, vwi_greater(dome - 0.08F, base), ink, 0.62F);
        fill(b, vwi_greater(dome, base), vwi_rgb_mix(ground, (vwi_rgb){226, 208, 150}, 0.5F), 1);
        fill(b, vwi_greater(vwi_greater(dome, base), 0.56F - distance(b->at, spots[i].x - 0.26F, spots[i].y + 0.06F)),
             ink, 0.22F);
    }
}

static void paint_peak(brush *b, vwi_rgb ground) {
    const float peak = triangle(b->at, 0, 0.5F, 0.7F, 1.2F);
    fill_outlined(b, peak, vwi_rgb_mix(ground, (vwi_rgb){190, 182, 174}, 0.7F), ink);
    fill(b, vwi_greater(peak, b->at.y + 0.2F + 0.5F * fabsf(fabsf(b->at.x) - 0.12F)), white, 1);
    fill(b, vwi_greater(peak, 0.12F * (b->at.y + 0.7F) - b->at.x), ink, 0.34F);
}

static void paint_placement(brush *b) {
    const point p = b->at;
    const vwi_rgb color = vwi_rgb_of(b->scene->tile->symbol_color);
    const vwi_hex_symbol symbol = (vwi_hex_symbol)b->scene->tile->symbol;
    if (b->scene->tile->is_grand) fill_outlined(b, distance(p, 0, 0) - 0.92F, gold, ink);
    if (symbol == VWI_HEX_HOUSE) {
        fill_outlined(b, vwi_greater(fabsf(p.x) - 0.36F, fabsf(p.y - 0.2F) - 0.28F), white, ink);
        fill_outlined(b, triangle(p, 0, -0.02F, 0.56F, 0.56F), color, ink);
        fill(b, vwi_greater(fabsf(p.x) - 0.09F, fabsf(p.y - 0.35F) - 0.14F), ink, 0.9F);
    }
    if (symbol == VWI_HEX_TOKEN) fill_outlined(b, distance(p, 0, 0) - 0.42F, color, ink);
    if (symbol == VWI_HEX_DOT) fill_outlined(b, distance(p, 0, 0) - 0.13F, white, ink);
}

static void paint_scenery(brush *b, vwi_rgb ground) {
    const vwi_hex_symbol symbol = (vwi_hex_symbol)b->scene->tile->symbol;
    /* Scenery would hide data, and is only noise when it is a few pixels wide. */
    if (!b->scene->is_scenic || b->scene->pixel > 0.26F) return;
    if (symbol == VWI_HEX_TREES) paint_trees(b, ground);
    if (symbol == VWI_HEX_HILL) paint_hills(b, ground);
    if (symbol == VWI_HEX_PEAK) paint_peak(b, ground);
}

/* Masks of edges: between land and water, off the board, below a higher tile, above a lower one, and of a realm. */
typedef struct borders {
    uint32_t shore, rim, shaded, lit, realm;
} borders;

/* The light comes from the northwest. */
static borders borders_of(const vwi_hex_scene *scene) {
    borders found = {0};
    for (uint32_t edge = 0; edge < VWI_HEX_SIDES; edge++) {
        const vwi_hex_look *next = scene->beside[edge];
        found.rim |= (uint32_t)!next << edge;
        if (!next) continue;
        found.shore |= (uint32_t)(next->is_water != scene->tile->is_water) << edge;
        found.realm |= (uint32_t)(scene->tile->realm && next->realm != scene->tile->realm) << edge;
        found.shaded |= (uint32_t)(next->elevation > scene->tile->elevation) << edge;
        found.lit |= (uint32_t)(next->elevation < scene->tile->elevation) << edge;
    }
    return found;
}

static void paint_ground(brush *b, borders edges) {
    enum { NORTHWEST = 1 << 3 | 1 << 4 | 1 << 5 };
    const vwi_hex_look *tile = b->scene->tile;
    const float grain = vwi_unit(vwi_hash_position(2, b->scene->at.q, 0, b->scene->at.r));
    b->color = vwi_rgb_mix(b->color, ink, grain * (tile->is_water ? 0.04F : 0.055F));
    if (tile->is_water) {
        b->color = vwi_rgb_mix(b->color, (vwi_rgb){28, 66, 124}, 0.17F * (float)tile->offshore);
        const float shore = distance_to_edges(b->at, edges.shore);
        const float nearness = vwi_clamp_unit(1 - shore / 1.1F);
        b->color = vwi_rgb_mix(b->color, shallows, nearness * nearness);
        fill(b, shore - 0.07F, white, 0.6F);
        return;
    }
    const float level = (float)tile->elevation;
    const float shadow = vwi_clamp_unit(1 - distance_to_edges(b->at, edges.shaded & NORTHWEST) / 0.55F);
    b->color = vwi_rgb_mix(b->color, white, 0.4F * level / (level + 6));
    b->color = vwi_rgb_mix(b->color, ink, 0.36F * shadow * shadow);
    fill(b, distance_to_edges(b->at, edges.shaded) - 0.06F, ink, 0.3F);
    fill(b, distance_to_edges(b->at, edges.lit & NORTHWEST) - 0.1F, white, 0.3F);
    fill(b, distance_to_edges(b->at, tile->coast | edges.shore) - 0.26F, sand, 0.92F);
}

/* A river that ends on the rim comes from, or goes to, the world beyond. */
static uint32_t river_arms(uint32_t river, uint32_t rim) {
    for (size_t i = 0; !(river & (river - 1)) && i < VWI_COUNT(turns); i++)
        river |= (river << turns[i] | river >> (VWI_HEX_SIDES - turns[i])) & rim;
    return river;
}

static void paint_ways(brush *b, borders edges) {
    const vwi_hex_look *tile = b->scene->tile;
    const float thinnest = 0.5F * b->scene->pixel;
    if (tile->river && !tile->is_water)
        fill_outlined(b, distance_to_way(b->at, river_arms(tile->river, edges.rim)) - vwi_greater(0.19F, thinnest),
                      shallows, (vwi_rgb){52, 104, 150});
    if (tile->river && tile->is_water && b->scene->is_scenic) {
        const float mouth = vwi_clamp_unit(1 - distance_to_edges(b->at, tile->river) / 0.4F);
        fill(b, distance_to_way(b->at, tile->river) - 0.19F, shallows, mouth);
    }
    if (tile->road)
        fill_outlined(b, distance_to_way(b->at, tile->road) - vwi_greater(0.13F, thinnest), (vwi_rgb){228, 202, 150},
                      (vwi_rgb){104, 76, 48});
}

/* A line inside the realm, and a glow that fades from it. */
static void paint_border(brush *b, uint32_t edges) {
    const vwi_rgb color = vwi_rgb_of(b->scene->tile->border_color);
    const float inside = distance_to_edges(b->at, edges);
    b->color = vwi_rgb_mix(b->color, color, 0.5F * vwi_clamp_unit(1 - inside / 0.55F));
    fill(b, inside - vwi_greater(0.14F, b->scene->pixel), color, 1);
}

vwi_rgb vwi_hex_paint(const vwi_hex_scene *scene, float x, float y) {
    const vwi_rgb ground = vwi_rgb_of(scene->tile->color);
    const borders edges = borders_of(scene);
    const float inside = 1 - vwi_greater(fabsf(x), 0.5F * fabsf(x) + 0.8660254F * fabsf(y));
    const float grid = vwi_clamp_unit(1.4F - 5 * scene->pixel) * (scene->tile->is_water ? 0.06F : 0.14F);
    brush b = {scene, {x, y}, ground};
    if (scene->is_scenic)
        paint_ground(&b, edges);
    else
        fill(&b, distance_to_edges(b.at, edges.shore) - 0.05F, ink, 0.8F);
    fill(&b, inside - vwi_greater(0.025F, 0.4F * scene->pixel), ink, grid);
    paint_border(&b, edges.realm);
    paint_scenery(&b, ground);
    paint_ways(&b, edges);
    if (scene->tile->is_pinned) fill_outlined(&b, fabsf(inside - 0.12F) - 0.05F, (vwi_rgb){226, 58, 92}, white);
    paint_placement(&b);
    fill(&b, distance_to_edges(b.at, edges.rim) - 0.5F * scene->pixel, vwi_hex_paper, 1);
    return b.color;
}

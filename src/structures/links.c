#include "structures/links.h"

#include "base/sort.h"

static uint64_t kinds_with_roads(const vwi_kit *kit) {
    uint64_t kinds = 0;
    for (int32_t n = 0; n < kit->kind_count; n++) kinds |= (uint64_t)kit->kinds[n].has_roads << n;
    return kinds;
}

static void choose_neighbors(vw_cell2 own, int32_t longest, const vwi_found *near, vwi_neighbors_of *chosen) {
    for (size_t n = 0; n < near->count && chosen->count < VWI_LINK_LIMIT; n++) {
        const vw_cell2 other = vwi_column_under(near->each[n].center);
        const int64_t squared = vwi_squared_distance(own, other);
        bool is_linked = squared > 0 && squared <= (int64_t)longest * longest;
        for (size_t k = 0; k < near->count && is_linked; k++) {
            const vw_cell2 third = vwi_column_under(near->each[k].center);
            is_linked = vwi_squared_distance(own, third) >= squared || vwi_squared_distance(other, third) >= squared;
        }
        if (is_linked) chosen->each[chosen->count++] = near->each[n];
    }
}

vw_status vwi_find_neighbors(const vwi_structures *s, const vw_structure *structure, vwi_neighbors_of *neighbors,
                             vw_error *error) {
    const vwi_memo_key key = {VWI_LINKS_TOPIC, vwi_column_under(structure->center), {0, 0}};
    neighbors->count = 0;
    if (!vwi_structure_kind_of(&s->kit, structure->kind)->has_roads) return VW_OK;
    const vwi_neighbors_of *kept = vwi_recall(s->works.memo, key);
    if (!kept) {
        const int32_t longest = s->kit.roads->max_distance;
        vwi_found near = {NULL, 0, 0};
        const vw_status status = vwi_find_structures(s, kinds_with_roads(&s->kit), vwi_around(key.first, longest),
                                                     VWI_CENTERED, &near, error);
        vwi_neighbors_of *made = status == VW_OK ? vwi_memo_allocate(s->works.memo, sizeof *made) : NULL;
        if (made) choose_neighbors(key.first, longest, &near, made);
        vwi_release(s->allocator, near.each);
        VWI_TRY(status);
        if (!made) return VWI_OUT_OF_MEMORY(error);
        kept = vwi_memorize(s->works.memo, key, made);
    }
    *neighbors = *kept;
    vwi_let_go(s->works.memo, kept);
    return VW_OK;
}

double vwi_distance_to_link(const vw_structure link[2], vw_cell2 column) {
    const double along_x = link[1].center.x - link[0].center.x, along_z = link[1].center.z - link[0].center.z;
    const double x = (double)column.x - link[0].center.x, z = (double)column.z - link[0].center.z;
    double share = (x * along_x + z * along_z) / (along_x * along_x + along_z * along_z);
    if (share < 0) share = 0;
    if (share > 1) share = 1;
    return sqrt((x - share * along_x) * (x - share * along_x) + (z - share * along_z) * (z - share * along_z));
}

static bool may_pass(const vw_structure link[2], vwi_bounds b, int32_t reach) {
    const vwi_bounds around = vwi_bounds_of_link(link);
    const vw_cell2 middle = {(int32_t)(((int64_t)b.west + b.east) / 2), (int32_t)(((int64_t)b.north + b.south) / 2)};
    const double half_diagonal = sqrt((double)vwi_squared_distance(middle, (vw_cell2){b.east, b.south})) + 2;
    return vwi_do_meet(vwi_widen(around, reach, reach), b) &&
           vwi_distance_to_link(link, middle) <= reach + half_diagonal;
}

static bool is_link_before(const void *a, const void *b, const void *unused) {
    const vw_structure *first = a, *second = b;
    const int end = first[0].id == second[0].id;
    (void)unused;
    return vwi_is_cell_before(first[end].center, second[end].center);
}

static vw_status add_links(const vwi_structures *s, const vw_structure *own, vwi_bounds searched, vwi_bounds bounds,
                           int32_t reach, vwi_found *links, vw_error *error) {
    vwi_neighbors_of neighbors;
    VWI_TRY(vwi_find_neighbors(s, own, &neighbors, error));
    for (const vw_structure *other = neighbors.each; other < neighbors.each + neighbors.count; other++) {
        const bool is_first = vwi_is_cell_before(own->center, other->center);
        const vw_structure link[2] = {is_first ? *own : *other, is_first ? *other : *own};
        const bool is_theirs = !is_first && vwi_is_within(searched, vwi_column_under(other->center));
        if (is_theirs || !may_pass(link, bounds, reach)) continue;
        vw_structure *each = vwi_reserve(s->allocator, links->each, &links->capacity, links->count + 2, sizeof *each);
        if (!each) return VWI_OUT_OF_MEMORY(error);
        links->each = each;
        memcpy(each + links->count, link, sizeof link);
        links->count += 2;
    }
    return VW_OK;
}

/* Any point of a link is within half its length of one end. */
vw_status vwi_find_links(const vwi_structures *s, vwi_bounds bounds, int32_t reach, vwi_found *links, vw_error *error) {
    if (!s->kit.road) return VW_OK;
    const int32_t farthest = reach + s->kit.roads->max_distance / 2 + 1;
    const vwi_bounds searched = vwi_widen(bounds, farthest, farthest);
    vwi_found ends = {NULL, 0, 0};
    vw_status status = vwi_find_structures(s, kinds_with_roads(&s->kit), searched, VWI_CENTERED, &ends, error);
    for (size_t n = 0; n < ends.count && status == VW_OK; n++)
        status = add_links(s, &ends.each[n], searched, bounds, reach, links, error);
    vwi_release(s->allocator, ends.each);
    vwi_sort(links->each, links->count / 2, 2 * sizeof *links->each, is_link_before, NULL);
    return status;
}

/* Heights from 8-bit color. Map tiles pack meters into all three bytes, as the digits of one number: Mapzen's Terrarium
 * and Mapbox's Terrain-RGB. In any other picture the height is the red.
 *
 * No file says which it is. The Earth's heights confine red to a different span in each packing, which names the only
 * candidate. Carries then prove it: where a digit rises by one between neighbors, the next digit wraps around and
 * falls. The channels of a picture do not do that. */
#include "base/finding.h"
#include "io/image/image.h"
#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum { RED, GREEN, BLUE, DIGIT_BITS = 8, PACKED_BITS = 24 };

static const struct packing {
    const char *name;
    uint32_t flag;
    int least_red;
    int most_red;
    double sea_level; /* as a packed number */
    double per_meter;
} packings[] = {{"Terrarium", VW_IMAGE_TERRARIUM, 85, 162, 0x800000, 256},
                {"Terrain-RGB", VW_IMAGE_TERRAIN_RGB, 0, 2, 100000, 10}};

static int digit(float pixel, int channel) { return (int)pixel >> DIGIT_BITS * (BLUE - channel) & UINT8_MAX; }

/* Packed tiles are black where they have no data. A transparent pixel is NaN. */
static bool has_data(float pixel) { return pixel > 0; }

typedef struct carries {
    double count; /* of neighbors between which a digit changes by one */
    double fall;  /* how far the next digit moves the other way, in all */
} carries;

typedef struct evidence {
    int least_red;
    int most_red;
    float least;
    float most;
    carries into[BLUE]; /* red and green */
} evidence;

static void compare(evidence *e, float pixel, float neighbor) {
    for (int channel = RED; channel < BLUE && has_data(neighbor); channel++) {
        const int rise = digit(pixel, channel) - digit(neighbor, channel);
        if (abs(rise) != 1) continue;
        e->into[channel].count++;
        e->into[channel].fall -= rise * (digit(pixel, channel + 1) - digit(neighbor, channel + 1));
    }
}

static evidence gather(const vw_image_info *info) {
    const float *pixels = info->samples;
    const size_t width = (size_t)info->width;
    evidence e = {.least = INFINITY};
    for (size_t at = 0; at < vwi_sample_count(info); at++) {
        if (!has_data(pixels[at])) continue;
        if (pixels[at] < e.least) e.least = pixels[at];
        if (pixels[at] > e.most) e.most = pixels[at];
        if (at % width) compare(&e, pixels[at], pixels[at - 1]);
        if (at >= width) compare(&e, pixels[at], pixels[at - width]);
    }
    assert(has_data(e.most));
    e.least_red = digit(e.least, RED);
    e.most_red = digit(e.most, RED);
    return e;
}

/* The mean fall is nearly 256 on gentle ground, and less on steep ground. */
static bool suggests_packing(carries c) {
    enum { LEAST_MEAN_FALL = 32 };
    return c.fall > LEAST_MEAN_FALL * c.count;
}

/* Between digits of pure noise, a fall has a standard deviation of 105. This asks for four of those. */
static bool proves_packing(carries c) {
    enum { BEYOND_CHANCE = 420 };
    return suggests_packing(c) && c.fall > BEYOND_CHANCE * sqrt(c.count);
}

/* Leaves `*found` alone if the height is the red. */
static vw_status infer(const vwi_image_reader *r, const struct packing **found) {
    const evidence e = gather(&r->image->info);
    for (const struct packing *p = packings; p < packings + VWI_COUNT(packings); p++) {
        if (e.least_red < p->least_red || e.most_red > p->most_red) continue;
        if (proves_packing(e.into[RED]) || proves_packing(e.into[GREEN])) {
            *found = p;
            return vwi_report(r->options.report, r->error, VW_SEVERITY_NOTE, "image.packing", r->name,
                              "read as meters in the %s packing", p->name);
        }
        const bool only_red_is_flat = e.least_red == e.most_red && e.least < e.most;
        if (only_red_is_flat || suggests_packing(e.into[RED]) || (e.least == e.most && e.most == p->sea_level))
            return VWI_FAIL(r->error, VW_ERROR_FORMAT, "",
                            "may hold meters in the %s packing, or heights in its red. Say which "
                            "(--packing red|terrarium|terrain_rgb, or \"samples\" in terrain.heightmap)",
                            p->name);
    }
    return VW_OK;
}

vw_status vwi_warn_of_color(const vwi_image_reader *r, size_t colored) {
    if (!colored || r->options.flags & VWI_IMAGE_PACKINGS) return VW_OK;
    return vwi_report(r->options.report, r->error, VW_SEVERITY_WARNING, "image.not_gray", r->name,
                      "%zu of its %zu pixels are not gray; the red channel gives the heights", colored,
                      vwi_sample_count(&r->image->info));
}

vw_status vwi_unpack_colors(vwi_image_reader *r, size_t colored) {
    vw_image_info *info = &r->image->info;
    float *samples = info->samples;
    const struct packing *packing = NULL;
    for (size_t i = 0; i < VWI_COUNT(packings); i++)
        if (r->options.flags & packings[i].flag) packing = &packings[i];
    if (colored && !(r->options.flags & (VWI_IMAGE_PACKINGS | VW_IMAGE_LITERAL))) VWI_TRY(infer(r, &packing));
    if (!packing) {
        for (size_t at = 0; at < vwi_sample_count(info); at++)
            if (has_data(samples[at])) samples[at] = (float)digit(samples[at], RED);
        return vwi_warn_of_color(r, colored);
    }
    for (size_t at = 0; at < vwi_sample_count(info); at++)
        samples[at] = has_data(samples[at]) ? (float)((samples[at] - packing->sea_level) / packing->per_meter) : NAN;
    info->bits = PACKED_BITS;
    info->maximum = 0;
    info->is_signed = true;
    r->image->flags |= packing->flag;
    return VW_OK;
}

/* The readers of models, and a tree of what they read. A last byte above 0 says how many bytes stay as they are; the
 * rest become a zlib stream, since no mutation would get past its checksum. */
#include "fuzz/fuzz.h"
#include <voxworld/model_io.h>

static const char world_json[] =
    "{\"materials\":[{\"name\":\"air\",\"id\":0,\"class\":\"air\"},{\"name\":\"stone\",\"id\":1},"
    "{\"name\":\"water\",\"id\":2,\"class\":\"liquid\"},{\"name\":\"leaf\",\"id\":3,\"class\":\"foliage\"}],"
    "\"biomes\":[{\"name\":\"all\",\"id\":0,\"surface\":\"stone\",\"soil\":\"stone\",\"sediment\":\"stone\"}],"
    "\"models\":[{\"name\":\"m\",\"file\":\"m\",\"nearest_color\":true,\"legend\":[{\"from\":\"*a*\",\"material\":"
    "\"stone\"},{\"from\":\"*[a=b]\",\"material\":\"leaf\"},{\"from\":\"#0000ff\",\"material\":\"leaf\"}]}],"
    "\"trees\":[{\"name\":\"t\",\"id\":0,\"models\":[\"m\"]}]}";

/* One stored block, by RFC 1950 and RFC 1951. Returns the length. */
enum { WRAPPING = 11, ADLER_MODULUS = 65521 };
static size_t pack(const uint8_t *bytes, uint16_t count, uint8_t *stream) {
    const uint8_t head[] = {0x78, 1, 1, (uint8_t)count, (uint8_t)(count >> 8), (uint8_t)~count, (uint8_t)(~count >> 8)};
    uint32_t low = 1, high = 0;
    for (size_t i = 0; i < count; i++) {
        low = (low + bytes[i]) % ADLER_MODULUS;
        high = (high + low) % ADLER_MODULUS;
    }
    const uint8_t tail[] = {(uint8_t)(high >> 8), (uint8_t)high, (uint8_t)(low >> 8), (uint8_t)low};
    memcpy(stream, head, sizeof head);
    memcpy(stream + sizeof head, bytes, count);
    memcpy(stream + sizeof head + count, tail, sizeof tail);
    return (size_t)count + WRAPPING;
}

static void plant(const vw_model *model) {
    static vw_definition *definition;
    vw_world *world = NULL;
    if (!definition) INSIST(passes(vw_definition_parse(world_json, strlen(world_json), NULL, &definition, &error)));
    INSIST(passes(vw_definition_attach_model(definition, "m", model, &error)));
    INSIST(passes(vw_world_create(definition, SMALL_CACHE, &world, &error)) ||
           strncmp(error.path, "models.m", 8) == 0 || strcmp(error.path, "trees.t.models") == 0);
    vw_world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const vw_allocator little = {sizeof little, allocate_little, release_little, NULL};
    if (!size || size > UINT16_MAX) return 0;
    size_t length = size - 1;
    const size_t plain = data[length] && data[length] < length ? data[length] : length;
    uint8_t *file = malloc(length + (plain < length ? WRAPPING : 0) + !length);
    INSIST(file);
    memcpy(file, data, plain);
    if (plain < length) length = plain + pack(data + plain, (uint16_t)(length - plain), file + plain);
    vw_model *model = NULL;
    vw_model_info info = {.size = sizeof info};
    if (passes(vw_model_parse("a", file, length, &(vw_load_options){sizeof(vw_load_options), &little, NULL}, &model,
                              &error))) {
        INSIST(passes(vw_model_describe(model, &info, &error)));
        int64_t uncounted = (int64_t)info.extent.x * info.extent.y * info.extent.z;
        for (uint32_t i = 0; i < info.name_count; i++) uncounted -= info.counts[i];
        INSIST(uncounted == 0);
        plant(model);
    }
    vw_model_destroy(model);
    free(file);
    return 0;
}

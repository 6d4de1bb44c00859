/* Definitions as JSON: whatever is read must be written and read back to the same fingerprint. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char json[1 << 22];
    vw_definition *read = NULL, *again = NULL;
    vw_world *world = NULL;
    uint64_t first = 0, second = 0;
    if (!passes(vw_definition_parse((const char *)data, size, NULL, &read, &error))) return 0;
    if (passes(vw_world_create(read, SMALL_CACHE, &world, &error))) {
        INSIST(passes(vw_definition_to_json(read, json, sizeof json, &error)));
        INSIST(passes(vw_definition_parse(json, strlen(json), NULL, &again, &error)));
        INSIST(passes(vw_definition_fingerprint(read, &first, &error)));
        INSIST(passes(vw_definition_fingerprint(again, &second, &error)) && first == second);
    }
    vw_world_destroy(world), vw_definition_destroy(read), vw_definition_destroy(again);
    return 0;
}

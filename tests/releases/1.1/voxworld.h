/* Every declaration of this release, frozen. */
#include <stddef.h>
#include <stdint.h>
enum {
VW_VERSION_MAJOR = 1,
VW_VERSION_MINOR = 1,
VW_VERSION_PATCH = 0
};
enum {
VW_COORDINATE_LIMIT = 2000000000,
VW_SAMPLE_LIMIT = 1 << 30,
VW_NAME_CAPACITY = 64
};
typedef int32_t vw_status;
enum {
VW_OK = 0,
VW_ERROR_ARGUMENT = 1,
VW_ERROR_RANGE = 2,
VW_ERROR_CAPACITY = 3,
VW_ERROR_MEMORY = 4,
VW_ERROR_UNKNOWN = 5,
VW_ERROR_TYPE = 6,
VW_ERROR_INVALID = 7,
VW_ERROR_NOT_FOUND = 8,
VW_ERROR_LIMIT = 9,
VW_ERROR_FILE = 10,
VW_ERROR_FORMAT = 11,
VW_ERROR_VERSION = 12,
VW_ERROR_MISMATCH = 13
};
typedef struct vw_error {
vw_status code;
uint32_t line;
uint32_t column;
uint32_t reserved[7];
uint64_t needed;
char path[208];
char message[768];
} vw_error;
typedef struct vw_allocator {
size_t size;
void *(*allocate)(void *user, size_t bytes);
void (*release)(void *user, void *memory);
void *user;
} vw_allocator;
typedef struct vw_point2 {
double x;
double z;
} vw_point2;
typedef struct vw_point3 {
double x;
double y;
double z;
} vw_point3;
typedef struct vw_vector3 {
float x;
float y;
float z;
} vw_vector3;
typedef struct vw_cell2 {
int32_t x;
int32_t z;
} vw_cell2;
typedef struct vw_cell3 {
int32_t x;
int32_t y;
int32_t z;
} vw_cell3;
typedef struct vw_area {
int32_t x;
int32_t z;
int32_t width;
int32_t depth;
int32_t step;
} vw_area;
typedef struct vw_box {
int32_t x;
int32_t y;
int32_t z;
int32_t width;
int32_t height;
int32_t depth;
int32_t step;
int32_t step_y;
} vw_box;
typedef struct vw_grid {
double x;
double y;
double z;
double step;
double step_y;
int32_t width;
int32_t height;
int32_t depth;
int32_t reserved;
} vw_grid;
const char *vw_version(void);
const char *vw_status_name(vw_status status);
const char *vw_simd_name(void);
uint64_t vw_seed_from_text(const char *text);
typedef struct vw_report vw_report;
enum {
VW_SEVERITY_NOTE = 0,
VW_SEVERITY_WARNING = 1,
VW_SEVERITY_ERROR = 2
};
typedef struct vw_finding {
size_t size;
const char *code;
const char *path;
const char *message;
uint32_t severity;
uint32_t reserved;
} vw_finding;
vw_status vw_report_create(const vw_allocator *allocator, vw_report **report, vw_error *error);
void vw_report_destroy(vw_report *report);
void vw_report_clear(vw_report *report);
vw_status vw_report_add(vw_report *report, const vw_finding *finding, vw_error *error);
size_t vw_report_count(const vw_report *report);
vw_status vw_report_get(const vw_report *report, size_t index, vw_finding *finding, vw_error *error);
typedef struct vw_definition vw_definition;
const char *vw_preset_name(size_t index);
vw_status vw_definition_create(const char *preset, const vw_allocator *allocator, vw_definition **definition,
vw_error *error);
vw_status vw_definition_clone(const vw_definition *definition, const vw_allocator *allocator,
vw_definition **clone, vw_error *error);
void vw_definition_destroy(vw_definition *definition);
void vw_definition_set_seed(vw_definition *definition, uint64_t seed);
uint64_t vw_definition_seed(const vw_definition *definition);
vw_status vw_definition_fingerprint(const vw_definition *definition, uint64_t *fingerprint, vw_error *error);
vw_status vw_definition_set_number(vw_definition *definition, const char *path, double value, vw_error *error);
vw_status vw_definition_get_number(const vw_definition *definition, const char *path, double *value,
vw_error *error);
vw_status vw_definition_set_numbers(vw_definition *definition, const char *path, const double *values,
size_t count, vw_error *error);
vw_status vw_definition_get_numbers(const vw_definition *definition, const char *path, double *values,
size_t capacity, size_t *count, vw_error *error);
vw_status vw_definition_set_text(vw_definition *definition, const char *path, const char *text, vw_error *error);
vw_status vw_definition_get_text(const vw_definition *definition, const char *path, const char **text,
vw_error *error);
vw_status vw_definition_set_texts(vw_definition *definition, const char *path, const char *const *texts,
size_t count, vw_error *error);
vw_status vw_definition_insert(vw_definition *definition, const char *path, const char *before, const char *like,
vw_error *error);
vw_status vw_definition_move(vw_definition *definition, const char *path, const char *before, vw_error *error);
vw_status vw_definition_remove(vw_definition *definition, const char *path, vw_error *error);
enum {
VW_TYPE_NUMBER = 0,
VW_TYPE_INTEGER = 1,
VW_TYPE_FLAG = 2,
VW_TYPE_CHOICE = 3,
VW_TYPE_TEXT = 4,
VW_TYPE_REFERENCE = 5,
VW_TYPE_TUPLE = 6,
VW_TYPE_ARRAY = 7,
VW_TYPE_RECORD = 8,
VW_TYPE_LIST = 9
};
enum {
VW_PARAMETER_COLOR = 1,
VW_PARAMETER_INTERVAL = 2,
VW_PARAMETER_CURVE = 4,
VW_PARAMETER_ORDERED = 8,
VW_PARAMETER_REQUIRED = 16,
VW_PARAMETER_HOST = 32,
VW_PARAMETER_NARROWS = 64,
VW_PARAMETER_HEIGHTS = 128,
VW_PARAMETER_PICTURE = 256,
VW_PARAMETER_READING = 512,
VW_PARAMETER_LINES = 1024,
VW_PARAMETER_FORMULA = 2048,
VW_PARAMETER_MODEL = 4096,
VW_PARAMETER_GIVEN = 8192
};
enum { VW_LINES_LIMIT = 65535 };
typedef struct vw_parameter {
size_t size;
const char *help;
const char *const *choices;
const char *list;
double min;
double max;
uint32_t type;
uint32_t flags;
uint32_t count;
uint32_t reserved;
} vw_parameter;
vw_status vw_definition_describe(const vw_definition *definition, const char *path, vw_parameter *parameter,
vw_error *error);
vw_status vw_definition_check_effect(const vw_definition *definition, const char *path, vw_error *error);
vw_status vw_definition_child(const vw_definition *definition, const char *path, size_t index, char *key,
size_t capacity, vw_error *error);
typedef struct vw_world vw_world;
typedef struct vw_color {
uint8_t r;
uint8_t g;
uint8_t b;
uint8_t a;
} vw_color;
typedef struct vw_world_options {
size_t size;
const vw_allocator *allocator;
size_t cache_bytes;
size_t column_cache_bytes;
} vw_world_options;
vw_status vw_world_create(const vw_definition *definition, const vw_world_options *options, vw_world **world,
vw_error *error);
vw_status vw_world_create_preset(const char *preset, uint64_t seed, vw_world **world, vw_error *error);
void vw_world_destroy(vw_world *world);
const vw_definition *vw_world_definition(const vw_world *world);
typedef struct vw_world_info {
size_t size;
const char *simd;
uint64_t seed;
uint64_t fingerprint;
int32_t sea_level;
int32_t ceiling;
uint32_t biome_count;
uint32_t material_count;
uint32_t palette_length;
uint32_t reserved;
uint32_t cave_biome_count;
uint32_t is_reshaped;
} vw_world_info;
vw_status vw_world_describe(const vw_world *world, vw_world_info *info, vw_error *error);
vw_status vw_world_prefetch(const vw_world *world, int32_t x, int32_t z, int32_t radius, vw_error *error);
enum { VW_CONTINENT_LIMIT = 65536 };
vw_status vw_world_walk(const vw_world *world, const vw_area *area,
vw_status (*visit)(void *user, const vw_area *piece), void *user, vw_error *error);
vw_status vw_world_check(const vw_world *world, vw_report *report, vw_error *error);
enum { VW_MATERIAL_LIMIT = 1024 };
enum {
VW_MATERIAL_AIR = 0,
VW_MATERIAL_SOLID = 1,
VW_MATERIAL_LIQUID = 2,
VW_MATERIAL_FOLIAGE = 3
};
typedef struct vw_material {
size_t size;
const char *name;
uint32_t id;
uint32_t material_class;
vw_color color;
uint32_t is_tinted;
float glow;
uint16_t turned;
uint16_t mirrored;
} vw_material;
vw_status vw_material_ids(const vw_world *world, uint16_t *ids, size_t capacity, size_t *count, vw_error *error);
vw_status vw_material_find(const vw_world *world, const char *name, uint16_t *id, vw_error *error);
vw_status vw_material_describe(const vw_world *world, uint16_t id, vw_material *material, vw_error *error);
vw_status vw_selftest(vw_report *report, vw_error *error);
enum { VW_BIOME_LIMIT = 256 };
typedef struct vw_biome {
size_t size;
const char *name;
const char *ambience_bed;
const void *reserved;
uint32_t id;
uint32_t freezes;
float temperature[2];
float moisture[2];
float height[2];
uint16_t surface;
uint16_t soil;
uint16_t sediment;
uint16_t rock;
float soil_depth;
float relief;
float terracing;
float tree_density;
float susceptibility;
float day_gain;
float night_gain;
vw_color color;
vw_color tint;
uint32_t reserved_end;
} vw_biome;
vw_status vw_biome_ids(const vw_world *world, uint16_t *ids, size_t capacity, size_t *count, vw_error *error);
vw_status vw_biome_find(const vw_world *world, const char *name, uint16_t *id, vw_error *error);
vw_status vw_biome_describe(const vw_world *world, uint16_t id, vw_biome *biome, vw_error *error);
vw_status vw_biome_classify(const vw_world *world, float temperature, float moisture, const float *height,
uint16_t *id, vw_error *error);
vw_status vw_biome_at(const vw_world *world, int32_t x, int32_t z, uint16_t *id, vw_error *error);
typedef struct vw_biome_weight {
uint32_t id;
float weight;
} vw_biome_weight;
vw_status vw_biome_weights_at(const vw_world *world, int32_t x, int32_t z, vw_biome_weight *weights,
size_t capacity, size_t *count, vw_error *error);
typedef struct vw_biome_share {
size_t size;
uint32_t id;
float window;
float visible;
float land;
float water;
uint32_t has_where;
} vw_biome_share;
vw_status vw_biome_shares(const vw_world *world, const vw_area *area, vw_biome_share *shares, size_t stride,
size_t capacity, size_t *count, vw_error *error);
vw_status vw_biome_takes_from(const vw_world *world, uint16_t id, vw_biome_weight *losers, size_t capacity,
size_t *count, vw_error *error);
enum {
VW_WATER_NONE = 0,
VW_WATER_SEA = 1,
VW_WATER_RIVER = 2,
VW_WATER_LAKE = 3
};
enum { VW_NO_WATER =
(-2147483647-1)
};
enum {
VW_NO_SUMMIT =
(-2147483647-1)
,
VW_SUMMIT_REACH = 1024
};
enum { VW_FLOW_REACH = 16 };
enum { VW_ROAD_REACH = 16 };
typedef struct vw_columns {
size_t size;
size_t capacity;
float *temperature;
float *moisture;
float *exposure;
uint16_t *biome;
float *height;
int32_t *top;
int32_t *water_level;
uint8_t *water_kind;
float *slope;
vw_vector3 *normal;
uint16_t *surface;
uint16_t *soil;
uint8_t *soil_depth;
vw_color *tint;
uint8_t *is_frozen;
float *forest;
vw_vector3 *flow;
float *drained_area;
float *bank_distance;
uint16_t *liquid;
int32_t *summit;
uint16_t *summit_material;
float *road_distance;
} vw_columns;
vw_status vw_sample_columns(const vw_world *world, const vw_area *area, const vw_columns *columns,
vw_error *error);
vw_status vw_sample_columns_at(const vw_world *world, const vw_cell2 *cells, size_t count,
const vw_columns *columns, vw_error *error);
enum {
VW_FILL_NO_TREES = 1,
VW_FILL_NO_CAVES = 2,
VW_FILL_NO_DEPOSITS = 4,
VW_FILL_DISTANT = 8
};
typedef struct vw_blocks {
size_t size;
size_t capacity;
uint16_t *ids;
uint8_t *ids8;
ptrdiff_t stride_x;
ptrdiff_t stride_y;
ptrdiff_t stride_z;
const uint16_t *palette;
size_t palette_length;
int32_t *uniform;
uint32_t flags;
uint32_t reserved;
} vw_blocks;
vw_status vw_fill_blocks(const vw_world *world, const vw_box *box, const vw_blocks *blocks, vw_error *error);
vw_status vw_fill_blocks_from_columns(const vw_world *world, const vw_box *box, const vw_columns *columns,
const vw_blocks *blocks, vw_error *error);
typedef struct vw_surface_range {
size_t size;
int32_t low;
int32_t high;
uint32_t is_void;
uint32_t reserved;
} vw_surface_range;
vw_status vw_find_surface_range(const vw_world *world, const vw_area *area, uint32_t flags,
vw_surface_range *range, vw_error *error);
enum {
VW_DISTANCE_REACH = 3,
VW_DISTANCE_STEP_LIMIT = 65536
};
typedef struct vw_distances {
size_t size;
size_t capacity;
float *distances;
uint16_t *materials;
uint32_t flags;
uint32_t reserved;
} vw_distances;
vw_status vw_fill_distances(const vw_world *world, const vw_box *box, const vw_distances *distances,
vw_error *error);
enum {
VW_SPECIES_LIMIT = 256,
VW_CLEARANCE_LIMIT = 64,
VW_FLORA_CHUNK_RADIUS = 3,
VW_NO_MATERIAL = 65535
};
enum {
VW_STYLE_CROSS_QUAD = 0,
VW_STYLE_BUSH_CLUSTER = 1,
VW_STYLE_LOW_CRUST = 2,
VW_STYLE_LILY_PAD_DISC = 3,
VW_STYLE_SALTWORT_CARD = 4,
VW_STYLE_BLADES = 5,
VW_STYLE_COLUMN = 6,
VW_STYLE_GLOBE = 7,
VW_STYLE_ROSETTE = 8,
VW_STYLE_STALKS = 9,
VW_STYLE_TWIGS = 10,
VW_STYLE_MUSHROOM = 11
};
typedef struct vw_species {
size_t size;
const char *name;
const char *role;
const char *texture;
uint32_t id;
uint32_t style;
uint32_t clearance;
uint32_t cap;
uint32_t needs_water;
float density;
vw_color color;
vw_color accent;
vw_vector3 extent;
float sway;
float glow;
uint32_t hangs;
} vw_species;
vw_status vw_species_ids(const vw_world *world, uint16_t *ids, size_t capacity, size_t *count, vw_error *error);
vw_status vw_species_find(const vw_world *world, const char *name, uint16_t *id, vw_error *error);
vw_status vw_species_describe(const vw_world *world, uint16_t id, vw_species *species, vw_error *error);
typedef struct vw_plant {
uint64_t id;
vw_cell3 block;
uint16_t species;
uint16_t biome;
vw_vector3 offset;
float yaw;
float scale;
float phase;
} vw_plant;
vw_status vw_scatter_plants(const vw_world *world, const vw_area *area, vw_plant *plants, size_t capacity,
size_t *count, vw_error *error);
typedef struct vw_surface {
vw_cell3 block;
uint16_t biome;
uint16_t support;
uint16_t headroom;
uint16_t water_depth;
uint16_t is_beside_water;
uint16_t reserved;
} vw_surface;
vw_status vw_scatter_plants_on(const vw_world *world, const vw_surface *surfaces, size_t surface_count,
vw_plant *plants, size_t capacity, size_t *count, vw_error *error);
vw_status vw_species_rotation(const vw_world *world, uint16_t biome, int32_t x, int32_t z, uint16_t *ids,
size_t capacity, size_t *count, vw_error *error);
vw_status vw_species_roll(const vw_world *world, uint16_t species, int32_t x, int32_t z, float *roll,
vw_error *error);
vw_status vw_style_plant(const vw_world *world, vw_plant *plant, vw_error *error);
enum {
VW_PLANT_LEGAL = 0,
VW_PLANT_WRONG_BIOME = 1,
VW_PLANT_WRONG_SUPPORT = 2,
VW_PLANT_NO_WATER = 3,
VW_PLANT_NO_HEADROOM = 4,
VW_PLANT_UNSEEN = 5
};
typedef struct vw_block_view {
size_t size;
size_t capacity;
const uint16_t *ids;
const uint8_t *ids8;
ptrdiff_t stride_x;
ptrdiff_t stride_y;
ptrdiff_t stride_z;
const uint16_t *materials;
size_t material_count;
size_t reserved;
} vw_block_view;
vw_status vw_check_plant(const vw_world *world, const vw_plant *plant, const vw_box *box,
const vw_block_view *blocks, uint8_t *verdict, vw_error *error);
vw_status vw_check_plants(const vw_world *world, const vw_plant *plants, size_t count, const vw_box *box,
const vw_block_view *blocks, uint8_t *verdicts, size_t capacity, vw_error *error);
vw_status vw_group_plants(vw_plant *plants, size_t count, vw_error *error);
typedef struct vw_matrix {
float elements[16];
} vw_matrix;
vw_status vw_plant_transforms(const vw_world *world, const vw_plant *plants, size_t count, double time,
float storm, const vw_point3 *origin, vw_matrix *transforms, size_t capacity,
vw_error *error);
vw_status vw_chunks_around(double x, double z, int32_t chunk_size, int32_t radius, vw_cell2 *chunks,
size_t capacity, size_t *count, vw_error *error);
enum {
VW_CAVE_BIOME_LIMIT = 64,
VW_NO_CAVE_BIOME = 65535
};
typedef struct vw_cave_biome {
size_t size;
const char *name;
uint32_t id;
vw_color color;
uint32_t floor;
uint32_t wall;
uint32_t ceiling;
uint32_t reserved;
} vw_cave_biome;
vw_status vw_cave_biome_ids(const vw_world *world, uint16_t *ids, size_t capacity, size_t *count,
vw_error *error);
vw_status vw_cave_biome_find(const vw_world *world, const char *name, uint16_t *id, vw_error *error);
vw_status vw_cave_biome_describe(const vw_world *world, uint16_t id, vw_cave_biome *biome, vw_error *error);
vw_status vw_cave_biomes_at(const vw_world *world, const vw_cell3 *blocks, size_t count, uint16_t *ids,
size_t capacity, vw_error *error);
vw_status vw_scatter_cave_plants(const vw_world *world, const vw_box *box, vw_plant *plants, size_t capacity,
size_t *count, vw_error *error);
enum {
VW_HEIGHTMAP_SIDE_LIMIT = 1000000,
VW_HEIGHTMAP_VALUE_LIMIT = 1000000000
};
typedef struct vw_heightmap {
size_t size;
const float *heights;
double x;
double z;
double step;
int32_t width;
int32_t depth;
int32_t border;
int32_t reserved;
} vw_heightmap;
vw_status vw_heightmap_sample(const vw_heightmap *map, const vw_point2 *points, size_t count, float *heights,
size_t capacity, vw_error *error);
vw_status vw_heightmap_resample(const vw_heightmap *map, int32_t width, int32_t depth, float *heights,
size_t capacity, vw_error *error);
vw_status vw_heightmap_slopes(const vw_heightmap *map, float *slopes, size_t capacity, vw_error *error);
vw_status vw_heightmap_normals(const vw_heightmap *map, vw_vector3 *normals, size_t capacity, vw_error *error);
vw_status vw_heightmap_smooth(const vw_heightmap *map, float strength, uint32_t passes,
const vw_allocator *allocator, float *heights, size_t capacity, vw_error *error);
vw_status vw_heightmap_remap(const vw_heightmap *map, const double *knots, size_t knot_count, float *heights,
size_t capacity, vw_error *error);
vw_status vw_heightmap_fill_voids(const vw_heightmap *map, const vw_allocator *allocator, float *heights,
size_t capacity, vw_error *error);
vw_status vw_triplanar_weights(const vw_vector3 *normals, size_t count, float threshold, float fade,
uint32_t sharpness, vw_vector3 *weights, size_t capacity, vw_error *error);
enum {
VW_WEIGHTS_CLIMATE = 0,
VW_WEIGHTS_BIOMES = 1,
VW_WEIGHTS_BANDS = 2
};
enum {
VW_CHANNEL_DEFAULT = 0,
VW_CHANNEL_RED = 1,
VW_CHANNEL_GREEN = 2,
VW_CHANNEL_BLUE = 3,
VW_CHANNEL_ALPHA = 4
};
typedef struct vw_weight_options {
size_t size;
const uint8_t *biome_channels;
size_t biome_channel_count;
const void *reserved;
uint32_t method;
float band_heights[3];
float band_softness;
float rock_slope;
float rock_softness;
uint8_t band_channels[4];
uint32_t rock_channel;
uint32_t reserved_end;
} vw_weight_options;
vw_status vw_sample_weights(const vw_world *world, const vw_area *area, const vw_weight_options *options,
vw_color *weights, size_t capacity, vw_error *error);
vw_status vw_heightmap_weights(const vw_heightmap *map, const vw_world *world, const vw_weight_options *options,
vw_color *weights, size_t capacity, vw_error *error);
typedef struct vw_vegetation_options {
size_t size;
const vw_weight_options *weights;
uint64_t layer;
vw_point3 origin;
double spacing;
float jitter;
float water_clearance;
float min_wetness;
float max_wetness;
float min_grassiness;
float max_slope;
float min_scale;
float max_scale;
uint32_t type_count;
uint32_t reserved;
} vw_vegetation_options;
typedef struct vw_vegetation {
size_t size;
vw_vector3 position;
vw_vector3 normal;
float yaw;
float scale;
uint32_t type;
uint32_t random;
} vw_vegetation;
vw_status vw_sample_vegetation(const vw_world *world, const vw_area *area, const vw_vegetation_options *options,
vw_vegetation *plants, size_t stride, size_t capacity, size_t *count,
vw_error *error);
vw_status vw_heightmap_vegetation(const vw_heightmap *map, const vw_world *world,
const vw_vegetation_options *options, vw_vegetation *plants, size_t stride,
size_t capacity, size_t *count, vw_error *error);
typedef struct vw_raster vw_raster;
enum {
VW_RASTER_HEIGHTS = 0,
VW_RASTER_COLORS = 1
};
typedef struct vw_raster_options {
size_t size;
const vw_allocator *allocator;
const void *samples;
void (*release)(void *user);
void *user;
const char *source;
int32_t width;
int32_t depth;
uint32_t kind;
float maximum;
} vw_raster_options;
vw_status vw_raster_create(const vw_raster_options *options, vw_raster **raster, vw_error *error);
void vw_raster_destroy(vw_raster *raster);
typedef struct vw_raster_info {
size_t size;
const void *samples;
const char *source;
const char *digest;
int32_t width;
int32_t depth;
uint32_t kind;
float maximum;
float lowest;
float highest;
} vw_raster_info;
vw_status vw_raster_describe(const vw_raster *raster, vw_raster_info *info, vw_error *error);
vw_status vw_definition_attach(vw_definition *definition, const char *name, const vw_raster *raster,
vw_error *error);
const vw_raster *vw_definition_attachment(const vw_definition *definition, const char *name);
enum {
VW_DIRECTION_OUTLET = 0,
VW_DIRECTION_EAST = 1,
VW_DIRECTION_SOUTHEAST = 2,
VW_DIRECTION_SOUTH = 4,
VW_DIRECTION_SOUTHWEST = 8,
VW_DIRECTION_WEST = 16,
VW_DIRECTION_NORTHWEST = 32,
VW_DIRECTION_NORTH = 64,
VW_DIRECTION_NORTHEAST = 128
};
typedef struct vw_drainage {
size_t size;
size_t capacity;
const vw_allocator *allocator;
float *filled;
uint8_t *direction;
float *drained_area;
uint32_t *basin;
const float *sea_level;
double stretch;
} vw_drainage;
vw_status vw_heightmap_drain(const vw_heightmap *map, const vw_drainage *drainage, vw_error *error);
typedef struct vw_erosion {
size_t size;
size_t capacity;
const vw_allocator *allocator;
float *drained_area;
float *wear;
float *sediment;
const float *sea_level;
vw_status (*progress)(void *user, double done);
void *user;
const void *reserved;
double stretch;
uint64_t seed;
uint32_t steps;
float incision;
float deposition;
float slumping;
float talus;
float creep;
} vw_erosion;
vw_status vw_erosion_defaults(vw_erosion *erosion, vw_error *error);
vw_status vw_heightmap_erode(const vw_heightmap *map, const vw_erosion *erosion, float *heights, size_t capacity,
vw_error *error);
enum {
VW_FORMULA_LIMIT = 1024,
VW_FORMULA_DEPTH_LIMIT = 64,
VW_FORMULA_LOCAL_LIMIT = 256,
VW_FORMULA_OPERATION_LIMIT =
4096
};
vw_status vw_sample_formula(const vw_world *world, const char *formula, const vw_area *area, float *values,
size_t capacity, vw_error *error);
vw_status vw_sample_formula_in_box(const vw_world *world, const char *formula, const vw_box *box, float *values,
size_t capacity, vw_error *error);
vw_status vw_sample_formula_at(const vw_world *world, const char *formula, const vw_cell3 *blocks, size_t count,
float *values, size_t capacity, vw_error *error);
typedef struct vw_formula_word {
size_t size;
const char *name;
const char *usage;
const char *group;
const char *help;
const char *details;
} vw_formula_word;
size_t vw_formula_word_count(void);
vw_status vw_formula_word_describe(size_t index, vw_formula_word *word, vw_error *error);
enum {
VW_DEFINITION_FORMAT = 1,
VW_DEFINITION_SIZE_LIMIT = 16 << 20
};
typedef struct vw_load_options {
size_t size;
const vw_allocator *allocator;
vw_report *report;
} vw_load_options;
vw_status vw_definition_load(const char *path, const vw_load_options *options, vw_definition **definition,
vw_error *error);
vw_status vw_definition_parse(const char *json, size_t length, const vw_load_options *options,
vw_definition **definition, vw_error *error);
vw_status vw_definition_save(const vw_definition *definition, const char *path, vw_error *error);
vw_status vw_definition_to_json(const vw_definition *definition, char *json, size_t capacity,
vw_error *error);
vw_status vw_definition_schema(char *json, size_t capacity, vw_error *error);
vw_status vw_check_output(const char *path, const char *input, const vw_definition *definition,
vw_error *error);
enum {
VW_OUTPUT_ANY = 0,
VW_OUTPUT_JSON = 1,
VW_OUTPUT_PNG = 2,
VW_OUTPUT_HEIGHTS = 3
};
vw_status vw_check_writable(const char *path, uint32_t kind, vw_error *error);
const char *vw_map_layer_name(size_t index);
typedef struct vw_map {
size_t size;
const char *layer;
vw_color *pixels;
size_t capacity;
size_t row_stride;
size_t side;
int32_t section_z;
uint32_t reserved;
double time;
const char *formula;
size_t reserved_middle;
double low;
double high;
uint32_t levels;
uint32_t reserved_end;
} vw_map;
vw_status vw_map_fit(const vw_world *world, const vw_area *area, vw_map *map, vw_error *error);
vw_status vw_draw_map(const vw_world *world, const vw_area *area, const vw_map *map, vw_error *error);
typedef struct vw_legend_entry {
size_t size;
char label[VW_NAME_CAPACITY];
vw_color color;
uint32_t reserved;
} vw_legend_entry;
vw_status vw_map_legend(const vw_world *world, const char *layer, vw_legend_entry *entries, size_t stride,
size_t capacity, size_t *count, vw_error *error);
vw_status vw_map_legend_for(const vw_world *world, const vw_map *map, vw_legend_entry *entries, size_t stride,
size_t capacity, size_t *count, vw_error *error);
typedef struct vw_png_writer vw_png_writer;
enum {
VW_PIXELS_RGB = 0,
VW_PIXELS_RGBA = 1,
VW_PIXELS_GRAY16 = 2,
VW_PIXELS_GRAY8 = 3
};
vw_status vw_png_writer_create(const char *path, int32_t width, int32_t height, uint32_t format,
vw_png_writer **writer, vw_error *error);
vw_status vw_png_writer_add_rows(vw_png_writer *writer, const void *pixels, int32_t rows, vw_error *error);
vw_status vw_png_writer_finish(vw_png_writer *writer, vw_error *error);
void vw_png_writer_destroy(vw_png_writer *writer);
typedef struct vw_image vw_image;
enum {
VW_BYTE_ORDER_AUTO = 0,
VW_BYTE_ORDER_LITTLE = 1,
VW_BYTE_ORDER_BIG = 2
};
enum {
VW_IMAGE_FLIP = 1,
VW_IMAGE_SIGNED = 2,
VW_IMAGE_NO_DATA = 4,
VW_IMAGE_KEEP_VOIDS = 8,
VW_IMAGE_GREEN_DOWN = 16,
VW_IMAGE_LITERAL = 32,
VW_IMAGE_RED = 64,
VW_IMAGE_TERRARIUM = 128,
VW_IMAGE_TERRAIN_RGB = 256,
VW_IMAGE_ABUT = 512,
VW_IMAGE_NOTES = 1024
};
typedef struct vw_image_options {
size_t size;
const vw_allocator *allocator;
vw_report *report;
const void *reserved;
uint32_t kind;
uint32_t flags;
int32_t width;
int32_t depth;
uint32_t bits;
uint32_t byte_order;
float no_data;
uint32_t reserved_end;
} vw_image_options;
vw_status vw_image_load(const char *path, const vw_image_options *options, vw_image **image, vw_error *error);
vw_status vw_image_parse(const char *name, const void *bytes, size_t length, const vw_image_options *options,
vw_image **image, vw_error *error);
void vw_image_destroy(vw_image *image);
typedef struct vw_image_info {
size_t size;
void *samples;
const char *format;
size_t void_count;
int32_t width;
int32_t depth;
uint32_t kind;
uint32_t bits;
uint32_t byte_order;
float maximum;
float lowest;
float highest;
double cell_width;
double cell_depth;
uint32_t is_float;
uint32_t is_signed;
double step;
double stretch;
double sea_level;
} vw_image_info;
vw_status vw_image_describe(const vw_image *image, vw_image_info *info, vw_error *error);
vw_status vw_image_range(const vw_image *image, double *low, double *high, vw_error *error);
typedef struct vw_georeference {
size_t size;
const uint16_t *keys;
const double *numbers;
const char *text;
double transform[6];
double height_unit;
int32_t width;
int32_t depth;
uint32_t key_count;
uint32_t number_count;
} vw_georeference;
vw_status vw_image_georeference(const vw_image *image, vw_georeference *georeference, vw_error *error);
vw_status vw_image_to_raster(vw_image *image, vw_raster **raster, vw_error *error);
vw_status vw_definition_attach_files(vw_definition *definition, const char *folder,
const vw_load_options *options, vw_error *error);
typedef struct vw_file_source {
size_t size;
const void *(*read)(void *user, const char *name, size_t *length);
void *user;
} vw_file_source;
vw_status vw_definition_attach_from(vw_definition *definition, const vw_file_source *source,
const vw_load_options *options, vw_error *error);
vw_status vw_definition_attach_bytes(vw_definition *definition, const char *name, const void *bytes,
size_t length, const vw_load_options *options, vw_error *error);
vw_status vw_heightmap_save(const vw_heightmap *map, const char *path, double low, double high,
uint32_t flags, vw_error *error);
typedef struct vw_save_options {
size_t size;
const vw_georeference *georeference;
const float *sea_level;
const void *reserved;
double low;
double high;
double stretch;
uint32_t flags;
uint32_t reserved_end;
} vw_save_options;
vw_status vw_heightmap_save_with(const vw_heightmap *map, const char *path, const vw_save_options *options,
vw_error *error);
vw_status vw_normal_map_save(const vw_vector3 *normals, int32_t width, int32_t depth, const char *path,
uint32_t flags, vw_error *error);
enum {
VW_TEXTURE_LIMIT = 128,
VW_BLEND_LIMIT = 16
};
typedef struct vw_texture_rule {
const char *texture;
const char *ground;
} vw_texture_rule;
vw_status vw_sample_ground_weights(const vw_world *world, const vw_area *area, const vw_texture_rule *rules,
size_t rule_count, uint32_t blend, uint8_t *weights, size_t capacity,
vw_error *error);
const char *vw_export_layer_name(size_t index);
typedef struct vw_export_options {
size_t size;
const char *layer;
const vw_weight_options *weights;
vw_status (*progress)(void *user, double done);
void *user;
vw_report *report;
double low;
double high;
int32_t tiles_x;
int32_t tiles_z;
uint32_t flags;
uint32_t reserved;
const char *formula;
const char *engine;
const vw_texture_rule *rules;
size_t rule_count;
const char *input;
size_t reserved_middle;
uint32_t blend;
uint32_t is_gray;
uint32_t bits;
uint32_t reserved_end;
} vw_export_options;
vw_status vw_export(const vw_world *world, const vw_area *area, const char *path,
const vw_export_options *options, vw_error *error);
enum { VW_HEX_COORDINATE_LIMIT = 1000000000 };
typedef struct vw_hex {
int32_t q;
int32_t r;
} vw_hex;
typedef struct vw_hex_list {
const vw_hex *items;
size_t count;
} vw_hex_list;
typedef struct vw_hex_offset {
int32_t column;
int32_t row;
} vw_hex_offset;
enum {
VW_HEX_ODD_ROWS = 0,
VW_HEX_EVEN_ROWS = 1
};
typedef struct vw_hex_geometry {
vw_point3 origin;
double width;
double depth;
double elevation_step;
} vw_hex_geometry;
vw_hex vw_hex_neighbor(vw_hex hex, uint32_t edge);
int64_t vw_hex_distance(vw_hex from, vw_hex to);
vw_status vw_hex_ring(vw_hex center, int32_t radius, vw_hex *hexes, size_t capacity, size_t *count,
vw_error *error);
vw_status vw_hex_disc(vw_hex center, int32_t radius, vw_hex *hexes, size_t capacity, size_t *count,
vw_error *error);
vw_status vw_hex_line(vw_hex from, vw_hex to, vw_hex *hexes, size_t capacity, size_t *count, vw_error *error);
vw_status vw_hex_round(double q, double r, vw_hex *hex, vw_error *error);
vw_status vw_hex_to_world(const vw_hex_geometry *geometry, vw_hex hex, int32_t elevation, vw_point3 *center,
vw_error *error);
vw_status vw_hex_at_position(const vw_hex_geometry *geometry, vw_point2 position, vw_hex *hex, vw_error *error);
vw_hex_offset vw_hex_to_offset(vw_hex hex, uint32_t rows);
vw_hex vw_hex_from_offset(vw_hex_offset offset, uint32_t rows);
typedef struct vw_hex_board vw_hex_board;
enum {
VW_HEX_TILE_LIMIT = 1 << 24,
VW_HEX_PLACEMENT_LIMIT = 1 << 26,
VW_HEX_NAME_LIMIT = 1024,
VW_HEX_LIST_LIMIT = 1 << 16
};
typedef struct vw_hex_names {
const char *const *items;
size_t count;
} vw_hex_names;
enum {
VW_HEX_RECTANGLE = 0,
VW_HEX_HEXAGON = 1,
VW_HEX_OFFSET_RECTANGLE = 2
};
typedef struct vw_hex_shape {
uint32_t kind;
int32_t width;
int32_t height;
int32_t radius;
} vw_hex_shape;
typedef struct vw_hex_board_options {
size_t size;
const vw_allocator *allocator;
const char *terrain;
} vw_hex_board_options;
vw_status vw_hex_board_create(vw_hex_shape shape, const vw_hex_board_options *options, vw_hex_board **board,
vw_error *error);
vw_status vw_hex_board_clone(const vw_hex_board *board, vw_hex_board **clone, vw_error *error);
void vw_hex_board_destroy(vw_hex_board *board);
typedef struct vw_hex_board_info {
size_t size;
const char *seed;
size_t tile_count;
size_t placement_count;
vw_hex_shape shape;
vw_hex_geometry geometry;
} vw_hex_board_info;
vw_status vw_hex_board_describe(const vw_hex_board *board, vw_hex_board_info *info, vw_error *error);
vw_status vw_hex_board_set_seed(vw_hex_board *board, const char *seed, vw_error *error);
vw_status vw_hex_board_set_geometry(vw_hex_board *board, const vw_hex_geometry *geometry, vw_error *error);
int32_t vw_hex_board_max_elevation(const vw_hex_board *board);
vw_status vw_hex_board_set_max_elevation(vw_hex_board *board, int32_t max_elevation, vw_error *error);
ptrdiff_t vw_hex_index(const vw_hex_board *board, vw_hex at);
enum {
VW_HEX_WITH_BIOME = 1,
VW_HEX_WITH_FIELDS = 2,
VW_HEX_WITH_PIN = 4
};
vw_status vw_hex_list_tiles(const vw_hex_board *board, uint32_t filter, vw_hex *hexes, size_t capacity,
size_t *count, vw_error *error);
typedef struct vw_hex_tile {
size_t size;
const char *terrain;
const char *biome;
size_t field_count;
int32_t elevation;
uint32_t road_edges;
uint32_t river_edges;
uint32_t coast_edges;
uint32_t has_fields;
uint32_t is_pinned;
} vw_hex_tile;
vw_status vw_hex_get_tile(const vw_hex_board *board, vw_hex at, vw_hex_tile *tile, vw_error *error);
vw_status vw_hex_get_tags(const vw_hex_board *board, vw_hex at, const char **tags, size_t capacity,
size_t *count, vw_error *error);
vw_status vw_hex_get_field(const vw_hex_board *board, vw_hex at, const char *name, double *value,
vw_error *error);
vw_status vw_hex_get_fields(const vw_hex_board *board, vw_hex at, const char **names, double *values,
size_t capacity, size_t *count, vw_error *error);
vw_status vw_hex_set_biome(vw_hex_board *board, vw_hex at, const char *biome, vw_error *error);
vw_status vw_hex_set_fields(vw_hex_board *board, vw_hex at, const char *const *names, const double *values,
size_t count, vw_error *error);
vw_status vw_hex_clear_field(vw_hex_board *board, vw_hex at, const char *name, vw_error *error);
vw_status vw_hex_pin(vw_hex_board *board, vw_hex at, uint32_t is_pinned, vw_error *error);
enum {
VW_HEX_SET_TERRAIN = 1 << 0,
VW_HEX_SET_ELEVATION = 1 << 1,
VW_HEX_SET_ROAD_EDGES = 1 << 2,
VW_HEX_SET_RIVER_EDGES = 1 << 3,
VW_HEX_SET_COAST_EDGES = 1 << 4,
VW_HEX_SET_TAGS = 1 << 5,
VW_HEX_SET_BIOME = 1 << 6,
VW_HEX_MERGE_FIELDS = 1 << 7,
VW_HEX_REPLACE_FIELDS = 1 << 8,
VW_HEX_SET_PIN = 1 << 9
};
typedef struct vw_hex_edit {
size_t size;
const char *terrain;
const char *biome;
vw_hex_names tags;
vw_hex_names field_names;
const double *field_values;
uint32_t changes;
int32_t elevation;
uint32_t road_edges;
uint32_t river_edges;
uint32_t coast_edges;
uint32_t is_pinned;
} vw_hex_edit;
vw_status vw_hex_edit_tile(vw_hex_board *board, vw_hex at, const vw_hex_edit *edit, vw_error *error);
vw_status vw_hex_add_road(vw_hex_board *board, const vw_hex *path, size_t count, vw_error *error);
vw_status vw_hex_add_river(vw_hex_board *board, const vw_hex *path, size_t count, vw_error *error);
vw_status vw_hex_set_coast(vw_hex_board *board, vw_hex at, uint32_t water_edges, vw_error *error);
vw_status vw_hex_add_feature(vw_hex_board *board, vw_hex at, const char *terrain, int32_t elevation,
vw_error *error);
enum {
VW_HEX_TERRAIN_NAMES = 0,
VW_HEX_BIOME_NAMES = 1,
VW_HEX_FIELD_NAMES = 2
};
vw_status vw_hex_check_name(uint32_t sort, const char *name, vw_error *error);
vw_status vw_hex_list_names(const vw_hex_board *board, uint32_t sort, const char **names, size_t capacity,
size_t *count, vw_error *error);
vw_status vw_hex_read_field(const vw_hex_board *board, const char *name, double *values, uint8_t *is_present,
size_t capacity, vw_error *error);
vw_status vw_hex_write_field(vw_hex_board *board, const char *name, const double *values,
const uint8_t *is_present, size_t count, vw_error *error);
vw_status vw_hex_read_biomes(const vw_hex_board *board, int32_t *indices, size_t capacity, vw_error *error);
vw_status vw_hex_write_biomes(vw_hex_board *board, vw_hex_names names, const int32_t *indices, size_t count,
vw_error *error);
typedef struct vw_hex_placement {
size_t size;
const char *name;
const char *kind;
vw_hex_list footprint;
vw_hex at;
uint32_t rotation;
uint32_t reserved;
} vw_hex_placement;
vw_status vw_hex_add_placement(vw_hex_board *board, const vw_hex_placement *placement, vw_error *error);
vw_status vw_hex_remove_placements(vw_hex_board *board, vw_hex at, const char *name, size_t *count,
vw_error *error);
vw_status vw_hex_list_placements(const vw_hex_board *board, const vw_hex *at, vw_hex_placement *placements,
size_t stride, size_t capacity, size_t *count, vw_error *error);
typedef struct vw_hex_prices {
vw_hex_names names;
const double *costs;
} vw_hex_prices;
typedef struct vw_hex_movement {
size_t size;
vw_hex_prices terrain;
vw_hex_prices biome;
vw_hex_prices fields;
double other_terrain;
double river;
double climb;
double road;
uint32_t wraps;
uint32_t reserved;
} vw_hex_movement;
vw_status vw_hex_find_costs(const vw_hex_board *board, const vw_hex_movement *movement, vw_hex_list starts,
double *costs, int32_t *nearest, size_t capacity, vw_error *error);
vw_status vw_hex_find_path(const vw_hex_board *board, const vw_hex_movement *movement, vw_hex from, vw_hex to,
double *cost, vw_hex *path, size_t capacity, size_t *count, vw_error *error);
vw_status vw_hex_find_regions(const vw_hex_board *board, const vw_hex_movement *movement, int32_t *regions,
int32_t *sizes, size_t capacity, vw_error *error);
typedef struct vw_hex_band {
const char *field;
const void *reserved;
double min;
double max;
} vw_hex_band;
enum {
VW_HEX_ALLOW_PINNED = 1,
VW_HEX_ALLOW_OCCUPIED = 2,
VW_HEX_ALLOW_OVERHANG = 4,
VW_HEX_ONLY_ANCHOR_UNOCCUPIED = 8
};
enum {
VW_HEX_ORDER_CENTRAL = 0,
VW_HEX_ORDER_RANDOM = 1,
VW_HEX_ORDER_SPREAD =
2,
VW_HEX_ORDER_HIGHEST = 3,
VW_HEX_ORDER_LOWEST = 4
};
typedef struct vw_hex_criteria {
size_t size;
vw_hex_names terrain;
vw_hex_names exclude_terrain;
vw_hex_names biome;
vw_hex_names exclude_biome;
vw_hex_names tags;
vw_hex_names exclude_tags;
vw_hex_names required_adjacent_terrain;
vw_hex_names forbidden_adjacent_terrain;
vw_hex_names required_adjacent_biome;
vw_hex_names forbidden_adjacent_biome;
vw_hex_names required_adjacent_kind;
vw_hex_names forbidden_adjacent_kind;
vw_hex_names blocking_kinds;
vw_hex_list footprint;
vw_hex_names footprint_terrain;
vw_hex_names exclude_footprint_terrain;
const vw_hex_band *bands;
size_t band_count;
const int32_t *elevations;
size_t elevation_count;
const double *elevation_range;
vw_hex_list min_distance_from;
vw_hex_list max_distance_from;
int32_t min_distance;
int32_t max_distance;
int32_t edge_padding;
int32_t spacing;
uint32_t flags;
uint32_t reserved;
const char *order_field;
uint32_t order;
uint32_t reserved_end;
} vw_hex_criteria;
enum {
VW_HEX_REJECT_FOOTPRINT_OUT_OF_BOUNDS = 1 << 0,
VW_HEX_REJECT_FOOTPRINT_TERRAIN = 1 << 1,
VW_HEX_REJECT_PINNED = 1 << 2,
VW_HEX_REJECT_TERRAIN = 1 << 3,
VW_HEX_REJECT_EXCLUDED_TERRAIN = 1 << 4,
VW_HEX_REJECT_BIOME = 1 << 5,
VW_HEX_REJECT_EXCLUDED_BIOME = 1 << 6,
VW_HEX_REJECT_FIELD_BAND = 1 << 7,
VW_HEX_REJECT_ELEVATION = 1 << 8,
VW_HEX_REJECT_MISSING_TAGS = 1 << 9,
VW_HEX_REJECT_EXCLUDED_TAGS = 1 << 10,
VW_HEX_REJECT_OCCUPIED = 1 << 11,
VW_HEX_REJECT_EDGE_PADDING = 1 << 12,
VW_HEX_REJECT_MISSING_ADJACENT_TERRAIN = 1 << 13,
VW_HEX_REJECT_FORBIDDEN_ADJACENT_TERRAIN = 1 << 14,
VW_HEX_REJECT_MISSING_ADJACENT_BIOME = 1 << 15,
VW_HEX_REJECT_FORBIDDEN_ADJACENT_BIOME = 1 << 16,
VW_HEX_REJECT_MISSING_ADJACENT_KIND = 1 << 17,
VW_HEX_REJECT_FORBIDDEN_ADJACENT_KIND = 1 << 18,
VW_HEX_REJECT_MIN_DISTANCE = 1 << 19,
VW_HEX_REJECT_MAX_DISTANCE = 1 << 20
};
const char *vw_hex_reason_name(uint32_t bit);
vw_status vw_hex_inspect(const vw_hex_board *board, const vw_hex_criteria *criteria, uint32_t *reasons,
size_t capacity, vw_error *error);
typedef struct vw_hex_site {
vw_hex at;
double score;
} vw_hex_site;
vw_status vw_hex_rank(const vw_hex_board *board, const vw_hex_criteria *criteria, uint64_t seed,
vw_hex_site *sites, size_t limit, size_t *count, vw_error *error);
vw_status vw_hex_select(const vw_hex_board *board, const vw_hex_criteria *criteria, uint64_t seed,
vw_hex_site *sites, size_t limit, size_t *count, vw_error *error);
typedef struct vw_hex_fill_rule {
size_t size;
const vw_hex_criteria *criteria;
vw_hex_names names;
const char *kind;
size_t count;
size_t min_count;
size_t max_count;
double share;
uint64_t seed;
} vw_hex_fill_rule;
vw_status vw_hex_fill(vw_hex_board *board, const vw_hex_fill_rule *rule, size_t *placed, vw_error *error);
typedef struct vw_hex_scatter_rule {
size_t size;
vw_hex_names names;
vw_hex_names terrain;
size_t count;
uint64_t seed;
uint32_t allow_occupied;
uint32_t reserved;
} vw_hex_scatter_rule;
vw_status vw_hex_scatter(vw_hex_board *board, const vw_hex_scatter_rule *rule, size_t *placed, vw_error *error);
typedef struct vw_hex_summaries vw_hex_summaries;
typedef struct vw_hex_survey {
size_t size;
vw_hex_list hexes;
const vw_hex_geometry *geometry;
const vw_allocator *allocator;
} vw_hex_survey;
typedef struct vw_hex_samples {
const float *values;
size_t count;
vw_point2 min;
vw_point2 max;
int32_t width;
int32_t depth;
} vw_hex_samples;
vw_status vw_hex_summarize_grids(const vw_hex_samples *heights, const vw_hex_samples *weights,
vw_hex_names biomes, const vw_hex_survey *survey, vw_hex_summaries **summaries,
vw_error *error);
const char *vw_hex_channel_name(size_t index);
vw_status vw_hex_summarize_world(const vw_world *world, vw_hex_names channels, const vw_hex_survey *survey,
vw_hex_summaries **summaries, vw_error *error);
void vw_hex_summaries_destroy(vw_hex_summaries *summaries);
typedef struct vw_hex_summary {
size_t size;
const char *dominant_biome;
vw_hex_names biomes;
const double *biome_shares;
vw_hex_names channels;
const double *channel_means;
vw_hex at;
vw_point2 center;
double mean_height;
double min_height;
double max_height;
double mean_slope;
double water_share;
} vw_hex_summary;
vw_status vw_hex_summaries_get(const vw_hex_summaries *summaries, size_t index, vw_hex_summary *summary,
vw_error *error);
enum {
VW_HEX_MEAN_HEIGHT = 0,
VW_HEX_MIN_HEIGHT = 1,
VW_HEX_MAX_HEIGHT = 2,
VW_HEX_MEAN_SLOPE = 3,
VW_HEX_WATER_SHARE = 4,
VW_HEX_BIOME_SHARE = 5,
VW_HEX_CHANNEL_MEAN = 6,
VW_HEX_CALLBACK = 7
};
typedef struct vw_hex_source {
size_t size;
const char *field;
const char *name;
uint32_t (*compute)(void *user, const vw_hex_summary *summary, double *value);
uint32_t kind;
uint32_t reserved;
} vw_hex_source;
typedef struct vw_hex_mapping {
size_t size;
const vw_hex_source *sources;
size_t source_count;
const char *(*choose_biome)(void *user, const vw_hex_summary *summary);
void *user;
uint32_t use_dominant_biome;
uint32_t reserved;
} vw_hex_mapping;
vw_status vw_hex_apply_summaries(const vw_hex_board *board, const vw_hex_summaries *summaries,
const vw_hex_mapping *mapping, vw_hex_board **applied, vw_error *error);
enum {
VW_HEX_KEEP_RELIEF = 1,
VW_HEX_KEEP_WATER = 2,
VW_HEX_KEEP_STRUCTURES = 4,
VW_HEX_KEEP_ROADS = 8
};
typedef struct vw_hex_landscape {
size_t size;
const vw_allocator *allocator;
vw_point2 origin;
double hex_width;
double elevation_step;
double hill_slope;
double mountain_slope;
int32_t max_elevation;
uint32_t reserved;
double min_river_area;
vw_hex_names structures;
int32_t min_river_length;
uint32_t flags;
} vw_hex_landscape;
vw_status vw_hex_board_from_world(const vw_world *world, vw_hex_shape shape, const vw_hex_landscape *landscape,
vw_hex_board **board, vw_error *error);
enum {
VW_HEX_FILE_LIMIT_MIB = 16384,
VW_HEX_VALUE_LIMIT = 16 << 20
};
typedef struct vw_hex_load_options {
size_t size;
const vw_allocator *allocator;
const vw_hex_board *base;
vw_report *report;
} vw_hex_load_options;
vw_status vw_hex_board_load(const char *path, const vw_hex_load_options *options, vw_hex_board **board,
vw_error *error);
vw_status vw_hex_board_parse(const char *json, size_t length, const vw_hex_load_options *options,
vw_hex_board **board, vw_error *error);
vw_status vw_hex_board_save(const vw_hex_board *board, const char *path, vw_error *error);
vw_status vw_hex_board_to_json(const vw_hex_board *board, char *json, size_t capacity, vw_error *error);
vw_status vw_hex_board_stream(const vw_hex_board *board,
vw_status (*write)(void *user, const char *bytes, size_t count), void *user,
vw_error *error);
vw_status vw_hex_criteria_load(const char *path, vw_hex_criteria **criteria, vw_error *error);
vw_status vw_hex_criteria_parse(const char *json, size_t length, vw_hex_criteria **criteria, vw_error *error);
void vw_hex_criteria_destroy(vw_hex_criteria *criteria);
vw_status vw_hex_movement_load(const char *path, vw_hex_movement **movement, vw_error *error);
vw_status vw_hex_movement_parse(const char *json, size_t length, vw_hex_movement **movement, vw_error *error);
void vw_hex_movement_destroy(vw_hex_movement *movement);
enum { VW_HEX_OWN_MAX_ELEVATION = -1 };
vw_status vw_hex_validate_file(const char *path, int32_t max_elevation, vw_report *report, vw_error *error);
vw_status vw_hex_validate_json(const char *json, size_t length, int32_t max_elevation, vw_report *report,
vw_error *error);
vw_status vw_hex_validate_board(const vw_hex_board *board, int32_t max_elevation, vw_report *report,
vw_error *error);
enum {
VW_HEX_MAP_BIOME = 0,
VW_HEX_MAP_TERRAIN = 1,
VW_HEX_MAP_ELEVATION = 2,
VW_HEX_MAP_FIELD = 3
};
typedef struct vw_hex_map {
size_t size;
const char *field;
const vw_world *world;
uint32_t layer;
int32_t hex_pixels;
const char *borders;
} vw_hex_map;
vw_status vw_hex_map_save(const vw_hex_board *board, const vw_hex_map *map, const char *path,
vw_error *error);
vw_status vw_hex_map_legend(const vw_hex_board *board, const vw_hex_map *map, vw_legend_entry *entries,
size_t stride, size_t capacity, size_t *count, vw_error *error);
enum { VW_MESH_SIDE_LIMIT = 4096 };
enum {
VW_FACE_WEST = 0,
VW_FACE_EAST = 1,
VW_FACE_DOWN = 2,
VW_FACE_UP = 3,
VW_FACE_NORTH = 4,
VW_FACE_SOUTH = 5
};
enum { VW_ALL_SIDES = 63 };
enum {
VW_MESH_OCCLUSION = 1,
VW_MESH_UNMERGED = 2,
VW_MESH_UNMERGED_LIQUIDS = 4,
VW_MESH_CLOSE_LIQUIDS = 8
};
typedef struct vw_mesher vw_mesher;
vw_status vw_material_classes(const vw_world *world, uint8_t *classes, size_t capacity, size_t *count,
vw_error *error);
vw_status vw_mesher_create(const uint8_t *classes, size_t class_count, const vw_allocator *allocator,
vw_mesher **mesher, vw_error *error);
void vw_mesher_destroy(vw_mesher *mesher);
typedef struct vw_block_chunk {
size_t size;
size_t capacity;
const uint16_t *ids;
const uint8_t *ids8;
const uint16_t *lights;
ptrdiff_t stride_x;
ptrdiff_t stride_y;
ptrdiff_t stride_z;
int32_t width;
int32_t height;
int32_t depth;
uint32_t closed_sides;
uint32_t flags;
uint32_t reserved;
} vw_block_chunk;
typedef struct vw_quad {
uint16_t x;
uint16_t y;
uint16_t z;
uint16_t id;
uint16_t light;
uint8_t width;
uint8_t height;
uint8_t depth;
uint8_t face;
uint8_t occlusion;
uint8_t material_class;
} vw_quad;
vw_status vw_mesh_blocks(vw_mesher *mesher, const vw_block_chunk *chunk, vw_quad *quads, size_t capacity,
size_t *count, size_t *class_counts, vw_error *error);
typedef struct vw_vertex {
vw_vector3 position;
vw_vector3 normal;
float occlusion;
uint16_t id;
uint16_t light;
} vw_vertex;
typedef struct vw_triangles {
size_t size;
vw_vertex *vertices;
size_t vertex_capacity;
uint32_t *indices;
size_t index_capacity;
} vw_triangles;
vw_status vw_expand_quads(const vw_quad *quads, size_t count, const vw_triangles *triangles, vw_error *error);
typedef struct vw_distance_chunk {
size_t size;
size_t capacity;
const float *distances;
const uint16_t *materials;
int32_t width;
int32_t height;
int32_t depth;
uint32_t closed_sides;
} vw_distance_chunk;
vw_status vw_mesh_distances(vw_mesher *mesher, const vw_distance_chunk *chunk, const vw_triangles *triangles,
size_t *vertex_count, size_t *index_count, vw_error *error);
typedef struct vw_mesh_export_options {
size_t size;
vw_status (*progress)(void *user, double done);
void *user;
uint32_t fill_flags;
uint32_t is_smooth;
} vw_mesh_export_options;
vw_status vw_export_mesh(const vw_world *world, const vw_box *box, const char *path,
const vw_mesh_export_options *options, vw_error *error);
typedef struct vw_model vw_model;
enum {
VW_MODEL_SIDE_LIMIT = 1024,
VW_MODEL_CELL_LIMIT = 1 << 24,
VW_MODEL_NAME_LIMIT = 8192,
VW_MODEL_NAME_CAPACITY = 256
};
typedef struct vw_model_arrays {
size_t size;
const vw_allocator *allocator;
const uint16_t *cells;
const char *const *names;
const char *source;
vw_cell3 extent;
uint32_t name_count;
} vw_model_arrays;
vw_status vw_model_create(const vw_model_arrays *arrays, vw_model **model, vw_error *error);
void vw_model_destroy(vw_model *model);
typedef struct vw_model_info {
size_t size;
const uint16_t *cells;
const char *const *names;
const uint32_t *counts;
const char *digest;
const char *source;
vw_cell3 extent;
uint32_t name_count;
} vw_model_info;
vw_status vw_model_describe(const vw_model *model, vw_model_info *info, vw_error *error);
vw_status vw_definition_attach_model(vw_definition *definition, const char *name, const vw_model *model,
vw_error *error);
const vw_model *vw_definition_model(const vw_definition *definition, const char *name);
enum { VW_MODEL_FILE_LIMIT = 64 << 20 };
vw_status vw_model_load(const char *path, const vw_load_options *options, vw_model **model, vw_error *error);
vw_status vw_model_parse(const char *name, const void *bytes, size_t length, const vw_load_options *options,
vw_model **model, vw_error *error);
typedef struct vw_noise vw_noise;
enum {
VW_NOISE_GRADIENT = 0,
VW_NOISE_VALUE = 1
};
enum {
VW_FRACTAL_FBM = 0,
VW_FRACTAL_RIDGED = 1,
VW_FRACTAL_BILLOW = 2
};
typedef struct vw_noise_options {
size_t size;
const vw_allocator *allocator;
uint64_t key;
double wavelength;
double lacunarity;
double gain;
double warp;
double warp_wavelength;
uint32_t kind;
uint32_t fractal;
uint32_t octaves;
uint32_t warp_octaves;
} vw_noise_options;
vw_status vw_noise_create(const vw_noise_options *options, vw_noise **noise, vw_error *error);
void vw_noise_destroy(vw_noise *noise);
vw_status vw_noise_grid_2d(const vw_noise *noise, const vw_grid *grid, float *values, size_t capacity,
vw_error *error);
vw_status vw_noise_grid_3d(const vw_noise *noise, const vw_grid *grid, float *values, size_t capacity,
vw_error *error);
vw_status vw_noise_points_2d(const vw_noise *noise, const vw_point2 *points, size_t count, float *values,
size_t capacity, vw_error *error);
vw_status vw_noise_points_3d(const vw_noise *noise, const vw_point3 *points, size_t count, float *values,
size_t capacity, vw_error *error);
uint64_t vw_layer_key(uint64_t seed, const char *name);
uint64_t vw_hash_position(uint64_t key, int32_t x, int32_t y, int32_t z);
enum { VW_SEARCH_ALLOW_WATER = 1 };
typedef struct vw_search {
size_t size;
int32_t x;
int32_t z;
int32_t radius;
int32_t step;
uint32_t flags;
uint32_t reserved;
vw_status (*progress)(void *user, double done);
void *user;
} vw_search;
vw_status vw_locate_biome(const vw_world *world, uint16_t biome, const vw_search *search, vw_cell3 *place,
vw_error *error);
vw_status vw_locate_spawn(const vw_world *world, const vw_search *search, vw_cell3 *place, vw_error *error);
typedef struct vw_sky {
size_t size;
const void *reserved;
vw_point2 drift;
vw_vector3 wind;
float time_of_day;
float daylight;
float day_weight;
float night_weight;
float storm_weight;
vw_vector3 sun_direction;
vw_vector3 moon_direction;
float sun_light;
float moon_light;
float sun_color[3];
float cloud_color[3];
vw_vector3 cloud_cell;
uint32_t reserved_end;
} vw_sky;
vw_status vw_sky_at(const vw_world *world, double time, float storm, vw_sky *sky, vw_error *error);
typedef struct vw_cloud_style {
size_t size;
int32_t half_length;
int32_t half_width;
} vw_cloud_style;
vw_status vw_cloud_shape(const vw_world *world, int32_t seed, const vw_cloud_style *style, vw_cell3 *cells,
size_t capacity, size_t *count, vw_error *error);
typedef struct vw_cloud {
vw_point3 position;
vw_vector3 offset;
int32_t seed;
float opacity;
float storm;
} vw_cloud;
vw_status vw_clouds_over(const vw_world *world, const vw_area *area, double time, const vw_point3 *origin,
vw_cloud *clouds, size_t capacity, size_t *count, vw_error *error);
typedef struct vw_cloud_bank vw_cloud_bank;
vw_status vw_cloud_bank_create(const vw_world *world, const vw_allocator *allocator, vw_cloud_bank **bank,
vw_error *error);
void vw_cloud_bank_destroy(vw_cloud_bank *bank);
vw_status vw_cloud_bank_update(vw_cloud_bank *bank, const vw_point3 *camera, double seconds, float storm,
vw_error *error);
vw_status vw_cloud_bank_clouds(const vw_cloud_bank *bank, const vw_point3 *origin, vw_cloud *clouds,
size_t capacity, size_t *count, vw_error *error);
enum {
VW_STRUCTURE_KIND_LIMIT = 64,
VW_STRUCTURE_RADIUS_LIMIT = 256,
VW_PIECE_LIMIT = 512
};
enum {
VW_PLACE_SURFACE = 0,
VW_PLACE_SEABED = 1,
VW_PLACE_CAVE_FLOOR = 2,
VW_PLACE_DEPTH = 3
};
typedef struct vw_structure_kind {
size_t size;
const char *name;
uint32_t id;
uint32_t place;
int32_t radius;
vw_color color;
} vw_structure_kind;
vw_status vw_structure_kind_ids(const vw_world *world, uint16_t *ids, size_t capacity, size_t *count,
vw_error *error);
vw_status vw_structure_kind_find(const vw_world *world, const char *name, uint16_t *id, vw_error *error);
vw_status vw_structure_kind_describe(const vw_world *world, uint16_t id, vw_structure_kind *kind,
vw_error *error);
typedef struct vw_structure {
uint64_t id;
vw_cell3 center;
uint16_t kind;
uint16_t radius;
} vw_structure;
vw_status vw_list_structures(const vw_world *world, const vw_box *box, vw_structure *structures, size_t capacity,
size_t *count, vw_error *error);
vw_status vw_locate_structure(const vw_world *world, uint16_t kind, const vw_search *search,
vw_structure *structure, vw_error *error);
typedef struct vw_piece {
uint64_t id;
uint64_t structure;
vw_cell3 low;
vw_cell3 high;
uint32_t turns;
uint32_t is_mirrored;
char model[VW_NAME_CAPACITY];
} vw_piece;
vw_status vw_list_pieces(const vw_world *world, const vw_box *box, vw_piece *pieces, size_t capacity,
size_t *count, vw_error *error);
typedef struct vw_marker {
uint64_t id;
uint64_t piece;
uint64_t structure;
vw_cell3 block;
uint32_t turns;
char name[VW_NAME_CAPACITY];
} vw_marker;
vw_status vw_list_markers(const vw_world *world, const vw_box *box, vw_marker *markers, size_t capacity,
size_t *count, vw_error *error);
typedef struct vw_road {
uint64_t id;
vw_structure from;
vw_structure to;
uint32_t length;
uint32_t bridged;
} vw_road;
vw_status vw_list_roads(const vw_world *world, const vw_box *box, vw_road *roads, size_t capacity, size_t *count,
vw_error *error);
vw_status vw_trace_road(const vw_world *world, const vw_road *road, vw_cell3 *blocks, size_t capacity,
size_t *count, vw_error *error);
const vw_world *vw_world_without_structures(const vw_world *world);
enum { VW_TREE_KIND_LIMIT = 128 };
enum {
VW_TREE_BROADLEAF = 0,
VW_TREE_CONIFER = 1,
VW_TREE_ACACIA = 2,
VW_TREE_JUNGLE = 3,
VW_TREE_MANGROVE = 4,
VW_TREE_MODEL = 5
};
typedef struct vw_tree_kind {
size_t size;
const char *name;
uint32_t id;
uint32_t shape;
uint32_t wood;
uint32_t leaves;
} vw_tree_kind;
vw_status vw_tree_kind_ids(const vw_world *world, uint16_t *ids, size_t capacity, size_t *count,
vw_error *error);
vw_status vw_tree_kind_find(const vw_world *world, const char *name, uint16_t *id, vw_error *error);
vw_status vw_tree_kind_describe(const vw_world *world, uint16_t id, vw_tree_kind *kind, vw_error *error);
typedef struct vw_tree {
uint64_t id;
vw_cell3 root;
uint16_t kind;
uint16_t look;
int32_t height;
int32_t radius;
} vw_tree;
vw_status vw_list_trees(const vw_world *world, const vw_box *box, vw_tree *trees, size_t capacity, size_t *count,
vw_error *error);
vw_status vw_draw_trees(const vw_world *world, const vw_tree *trees, size_t count, const vw_box *box,
const vw_blocks *blocks, vw_error *error);
typedef struct vw_site_rules {
size_t size;
const char *name;
const uint16_t *biomes;
size_t biome_count;
int32_t spacing;
int32_t footprint;
float max_slope;
uint32_t reserved;
} vw_site_rules;
typedef struct vw_site {
uint64_t id;
vw_cell3 center;
uint32_t biome;
} vw_site;
vw_status vw_list_sites(const vw_world *world, const vw_site_rules *rules, const vw_box *box, vw_site *sites,
size_t capacity, size_t *count, vw_error *error);
enum {
VW_WAVE_LIMIT = 8,
VW_WAVE_TERM_LIMIT = 16
};
typedef struct vw_waves {
size_t size;
size_t capacity;
vw_vector3 *displacement;
vw_vector3 *normal;
vw_vector3 *analytic_normal;
vw_vector3 *difference_normal;
float *height;
vw_vector3 *height_normal;
} vw_waves;
vw_status vw_sample_waves(const vw_world *world, const vw_grid *grid, double time, const vw_waves *waves,
vw_error *error);
vw_status vw_sample_waves_at(const vw_world *world, const vw_point2 *points, size_t count, double time,
const vw_waves *waves, vw_error *error);
typedef struct vw_wave_term {
float wave_x;
float wave_z;
float phase;
float angular_speed;
float reach_x;
float amplitude;
float reach_z;
float reserved;
} vw_wave_term;
vw_status vw_wave_terms(const vw_world *world, double time, const vw_point3 *origin, vw_wave_term *terms,
size_t capacity, size_t *count, vw_error *error);
typedef struct vw_weather {
size_t size;
size_t capacity;
float *pressure;
float *storm;
float *precipitation;
float *snow;
} vw_weather;
vw_status vw_sample_weather(const vw_world *world, const vw_grid *grid, double time, const vw_weather *weather,
vw_error *error);
vw_status vw_sample_weather_at(const vw_world *world, const vw_point2 *points, size_t count, double time,
const vw_weather *weather, vw_error *error);
enum {
VW_DROP_RAIN = 0,
VW_DROP_SNOW = 1
};
typedef struct vw_drops {
size_t size;
size_t count;
vw_vector3 *positions;
vw_vector3 *velocity;
uint32_t kind;
uint32_t first;
} vw_drops;
vw_status vw_place_drops(const vw_world *world, const vw_point3 *camera, double time, const vw_point3 *origin,
const vw_drops *drops, vw_error *error);
typedef struct vw_ambience {
size_t size;
const char *bed;
float gain;
uint32_t biome;
uint32_t is_cave;
uint32_t reserved;
} vw_ambience;
vw_status vw_ambience_at(const vw_world *world, int32_t x, int32_t z, double time, vw_ambience *beds,
size_t stride, size_t capacity, size_t *count, vw_error *error);
vw_status vw_ambience_at_block(const vw_world *world, const vw_cell3 *block, double time, vw_ambience *beds,
size_t stride, size_t capacity, size_t *count, vw_error *error);

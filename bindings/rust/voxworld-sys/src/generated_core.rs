// Generated from the public headers by `./run format`. Do not edit.

pub const VW_VERSION_MAJOR: u32 = 1;
pub const VW_VERSION_MINOR: u32 = 1;
pub const VW_VERSION_PATCH: u32 = 0;
pub const VW_COORDINATE_LIMIT: u32 = 2000000000;
pub const VW_SAMPLE_LIMIT: u32 = 1073741824;
pub const VW_NAME_CAPACITY: u32 = 64;
pub type vw_status = i32;
pub const VW_OK: vw_status = 0;
pub const VW_ERROR_ARGUMENT: vw_status = 1;
pub const VW_ERROR_RANGE: vw_status = 2;
pub const VW_ERROR_CAPACITY: vw_status = 3;
pub const VW_ERROR_MEMORY: vw_status = 4;
pub const VW_ERROR_UNKNOWN: vw_status = 5;
pub const VW_ERROR_TYPE: vw_status = 6;
pub const VW_ERROR_INVALID: vw_status = 7;
pub const VW_ERROR_NOT_FOUND: vw_status = 8;
pub const VW_ERROR_LIMIT: vw_status = 9;
pub const VW_ERROR_FILE: vw_status = 10;
pub const VW_ERROR_FORMAT: vw_status = 11;
pub const VW_ERROR_VERSION: vw_status = 12;
pub const VW_ERROR_MISMATCH: vw_status = 13;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_error {
    pub code: vw_status,
    pub line: u32,
    pub column: u32,
    pub reserved: [u32; 7usize],
    pub needed: u64,
    pub path: [::core::ffi::c_char; 208usize],
    pub message: [::core::ffi::c_char; 768usize],
}
impl Default for vw_error {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_allocator {
    pub size: usize,
    pub allocate: ::core::option::Option<
        unsafe extern "C" fn(
            user: *mut ::core::ffi::c_void,
            bytes: usize,
        ) -> *mut ::core::ffi::c_void,
    >,
    pub release: ::core::option::Option<
        unsafe extern "C" fn(user: *mut ::core::ffi::c_void, memory: *mut ::core::ffi::c_void),
    >,
    pub user: *mut ::core::ffi::c_void,
}
impl Default for vw_allocator {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_point2 {
    pub x: f64,
    pub z: f64,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_point3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_vector3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_cell2 {
    pub x: i32,
    pub z: i32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_cell3 {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_area {
    pub x: i32,
    pub z: i32,
    pub width: i32,
    pub depth: i32,
    pub step: i32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_box {
    pub x: i32,
    pub y: i32,
    pub z: i32,
    pub width: i32,
    pub height: i32,
    pub depth: i32,
    pub step: i32,
    pub step_y: i32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_grid {
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub step: f64,
    pub step_y: f64,
    pub width: i32,
    pub height: i32,
    pub depth: i32,
    pub reserved: i32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_report {
    _unused: [u8; 0],
}
pub const VW_SEVERITY_NOTE: u32 = 0;
pub const VW_SEVERITY_WARNING: u32 = 1;
pub const VW_SEVERITY_ERROR: u32 = 2;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_finding {
    pub size: usize,
    pub code: *const ::core::ffi::c_char,
    pub path: *const ::core::ffi::c_char,
    pub message: *const ::core::ffi::c_char,
    pub severity: u32,
    pub reserved: u32,
}
impl Default for vw_finding {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_definition {
    _unused: [u8; 0],
}
pub const VW_TYPE_NUMBER: u32 = 0;
pub const VW_TYPE_INTEGER: u32 = 1;
pub const VW_TYPE_FLAG: u32 = 2;
pub const VW_TYPE_CHOICE: u32 = 3;
pub const VW_TYPE_TEXT: u32 = 4;
pub const VW_TYPE_REFERENCE: u32 = 5;
pub const VW_TYPE_TUPLE: u32 = 6;
pub const VW_TYPE_ARRAY: u32 = 7;
pub const VW_TYPE_RECORD: u32 = 8;
pub const VW_TYPE_LIST: u32 = 9;
pub const VW_PARAMETER_COLOR: u32 = 1;
pub const VW_PARAMETER_INTERVAL: u32 = 2;
pub const VW_PARAMETER_CURVE: u32 = 4;
pub const VW_PARAMETER_ORDERED: u32 = 8;
pub const VW_PARAMETER_REQUIRED: u32 = 16;
pub const VW_PARAMETER_HOST: u32 = 32;
pub const VW_PARAMETER_NARROWS: u32 = 64;
pub const VW_PARAMETER_HEIGHTS: u32 = 128;
pub const VW_PARAMETER_PICTURE: u32 = 256;
pub const VW_PARAMETER_READING: u32 = 512;
pub const VW_PARAMETER_LINES: u32 = 1024;
pub const VW_PARAMETER_FORMULA: u32 = 2048;
pub const VW_PARAMETER_MODEL: u32 = 4096;
pub const VW_PARAMETER_GIVEN: u32 = 8192;
pub const VW_LINES_LIMIT: u32 = 65535;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_parameter {
    pub size: usize,
    pub help: *const ::core::ffi::c_char,
    pub choices: *const *const ::core::ffi::c_char,
    pub list: *const ::core::ffi::c_char,
    pub min: f64,
    pub max: f64,
    pub type_: u32,
    pub flags: u32,
    pub count: u32,
    pub reserved: u32,
}
impl Default for vw_parameter {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_world {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_world_options {
    pub size: usize,
    pub allocator: *const vw_allocator,
    pub cache_bytes: usize,
    pub column_cache_bytes: usize,
}
impl Default for vw_world_options {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_world_info {
    pub size: usize,
    pub simd: *const ::core::ffi::c_char,
    pub seed: u64,
    pub fingerprint: u64,
    pub sea_level: i32,
    pub ceiling: i32,
    pub biome_count: u32,
    pub material_count: u32,
    pub palette_length: u32,
    pub reserved: u32,
    pub cave_biome_count: u32,
    pub is_reshaped: u32,
}
impl Default for vw_world_info {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_CONTINENT_LIMIT: u32 = 65536;
pub const VW_MATERIAL_LIMIT: u32 = 1024;
pub const VW_MATERIAL_AIR: u32 = 0;
pub const VW_MATERIAL_SOLID: u32 = 1;
pub const VW_MATERIAL_LIQUID: u32 = 2;
pub const VW_MATERIAL_FOLIAGE: u32 = 3;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_material {
    pub size: usize,
    pub name: *const ::core::ffi::c_char,
    pub id: u32,
    pub material_class: u32,
    pub color: vw_color,
    pub is_tinted: u32,
    pub glow: f32,
    pub turned: u16,
    pub mirrored: u16,
}
impl Default for vw_material {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_BIOME_LIMIT: u32 = 256;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_biome {
    pub size: usize,
    pub name: *const ::core::ffi::c_char,
    pub ambience_bed: *const ::core::ffi::c_char,
    pub reserved: *const ::core::ffi::c_void,
    pub id: u32,
    pub freezes: u32,
    pub temperature: [f32; 2usize],
    pub moisture: [f32; 2usize],
    pub height: [f32; 2usize],
    pub surface: u16,
    pub soil: u16,
    pub sediment: u16,
    pub rock: u16,
    pub soil_depth: f32,
    pub relief: f32,
    pub terracing: f32,
    pub tree_density: f32,
    pub susceptibility: f32,
    pub day_gain: f32,
    pub night_gain: f32,
    pub color: vw_color,
    pub tint: vw_color,
    pub reserved_end: u32,
}
impl Default for vw_biome {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_biome_weight {
    pub id: u32,
    pub weight: f32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_biome_share {
    pub size: usize,
    pub id: u32,
    pub window: f32,
    pub visible: f32,
    pub land: f32,
    pub water: f32,
    pub has_where: u32,
}
pub const VW_WATER_NONE: u32 = 0;
pub const VW_WATER_SEA: u32 = 1;
pub const VW_WATER_RIVER: u32 = 2;
pub const VW_WATER_LAKE: u32 = 3;
pub const VW_NO_WATER: i32 = -2147483648;
pub const VW_NO_SUMMIT: i32 = -2147483648;
pub const VW_SUMMIT_REACH: i32 = 1024;
pub const VW_FLOW_REACH: u32 = 16;
pub const VW_ROAD_REACH: u32 = 16;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_columns {
    pub size: usize,
    pub capacity: usize,
    pub temperature: *mut f32,
    pub moisture: *mut f32,
    pub exposure: *mut f32,
    pub biome: *mut u16,
    pub height: *mut f32,
    pub top: *mut i32,
    pub water_level: *mut i32,
    pub water_kind: *mut u8,
    pub slope: *mut f32,
    pub normal: *mut vw_vector3,
    pub surface: *mut u16,
    pub soil: *mut u16,
    pub soil_depth: *mut u8,
    pub tint: *mut vw_color,
    pub is_frozen: *mut u8,
    pub forest: *mut f32,
    pub flow: *mut vw_vector3,
    pub drained_area: *mut f32,
    pub bank_distance: *mut f32,
    pub liquid: *mut u16,
    pub summit: *mut i32,
    pub summit_material: *mut u16,
    pub road_distance: *mut f32,
}
impl Default for vw_columns {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_FILL_NO_TREES: u32 = 1;
pub const VW_FILL_NO_CAVES: u32 = 2;
pub const VW_FILL_NO_DEPOSITS: u32 = 4;
pub const VW_FILL_DISTANT: u32 = 8;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_blocks {
    pub size: usize,
    pub capacity: usize,
    pub ids: *mut u16,
    pub ids8: *mut u8,
    pub stride_x: isize,
    pub stride_y: isize,
    pub stride_z: isize,
    pub palette: *const u16,
    pub palette_length: usize,
    pub uniform: *mut i32,
    pub flags: u32,
    pub reserved: u32,
}
impl Default for vw_blocks {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_surface_range {
    pub size: usize,
    pub low: i32,
    pub high: i32,
    pub is_void: u32,
    pub reserved: u32,
}
pub const VW_DISTANCE_REACH: u32 = 3;
pub const VW_DISTANCE_STEP_LIMIT: u32 = 65536;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_distances {
    pub size: usize,
    pub capacity: usize,
    pub distances: *mut f32,
    pub materials: *mut u16,
    pub flags: u32,
    pub reserved: u32,
}
impl Default for vw_distances {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_SPECIES_LIMIT: u32 = 256;
pub const VW_CLEARANCE_LIMIT: u32 = 64;
pub const VW_FLORA_CHUNK_RADIUS: u32 = 3;
pub const VW_NO_MATERIAL: u32 = 65535;
pub const VW_STYLE_CROSS_QUAD: u32 = 0;
pub const VW_STYLE_BUSH_CLUSTER: u32 = 1;
pub const VW_STYLE_LOW_CRUST: u32 = 2;
pub const VW_STYLE_LILY_PAD_DISC: u32 = 3;
pub const VW_STYLE_SALTWORT_CARD: u32 = 4;
pub const VW_STYLE_BLADES: u32 = 5;
pub const VW_STYLE_COLUMN: u32 = 6;
pub const VW_STYLE_GLOBE: u32 = 7;
pub const VW_STYLE_ROSETTE: u32 = 8;
pub const VW_STYLE_STALKS: u32 = 9;
pub const VW_STYLE_TWIGS: u32 = 10;
pub const VW_STYLE_MUSHROOM: u32 = 11;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_species {
    pub size: usize,
    pub name: *const ::core::ffi::c_char,
    pub role: *const ::core::ffi::c_char,
    pub texture: *const ::core::ffi::c_char,
    pub id: u32,
    pub style: u32,
    pub clearance: u32,
    pub cap: u32,
    pub needs_water: u32,
    pub density: f32,
    pub color: vw_color,
    pub accent: vw_color,
    pub extent: vw_vector3,
    pub sway: f32,
    pub glow: f32,
    pub hangs: u32,
}
impl Default for vw_species {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_plant {
    pub id: u64,
    pub block: vw_cell3,
    pub species: u16,
    pub biome: u16,
    pub offset: vw_vector3,
    pub yaw: f32,
    pub scale: f32,
    pub phase: f32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_surface {
    pub block: vw_cell3,
    pub biome: u16,
    pub support: u16,
    pub headroom: u16,
    pub water_depth: u16,
    pub is_beside_water: u16,
    pub reserved: u16,
}
pub const VW_PLANT_LEGAL: u32 = 0;
pub const VW_PLANT_WRONG_BIOME: u32 = 1;
pub const VW_PLANT_WRONG_SUPPORT: u32 = 2;
pub const VW_PLANT_NO_WATER: u32 = 3;
pub const VW_PLANT_NO_HEADROOM: u32 = 4;
pub const VW_PLANT_UNSEEN: u32 = 5;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_block_view {
    pub size: usize,
    pub capacity: usize,
    pub ids: *const u16,
    pub ids8: *const u8,
    pub stride_x: isize,
    pub stride_y: isize,
    pub stride_z: isize,
    pub materials: *const u16,
    pub material_count: usize,
    pub reserved: usize,
}
impl Default for vw_block_view {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_matrix {
    pub elements: [f32; 16usize],
}
pub const VW_CAVE_BIOME_LIMIT: u32 = 64;
pub const VW_NO_CAVE_BIOME: u32 = 65535;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_cave_biome {
    pub size: usize,
    pub name: *const ::core::ffi::c_char,
    pub id: u32,
    pub color: vw_color,
    pub floor: u32,
    pub wall: u32,
    pub ceiling: u32,
    pub reserved: u32,
}
impl Default for vw_cave_biome {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_HEIGHTMAP_SIDE_LIMIT: u32 = 1000000;
pub const VW_HEIGHTMAP_VALUE_LIMIT: u32 = 1000000000;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_heightmap {
    pub size: usize,
    pub heights: *const f32,
    pub x: f64,
    pub z: f64,
    pub step: f64,
    pub width: i32,
    pub depth: i32,
    pub border: i32,
    pub reserved: i32,
}
impl Default for vw_heightmap {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_WEIGHTS_CLIMATE: u32 = 0;
pub const VW_WEIGHTS_BIOMES: u32 = 1;
pub const VW_WEIGHTS_BANDS: u32 = 2;
pub const VW_CHANNEL_DEFAULT: u32 = 0;
pub const VW_CHANNEL_RED: u32 = 1;
pub const VW_CHANNEL_GREEN: u32 = 2;
pub const VW_CHANNEL_BLUE: u32 = 3;
pub const VW_CHANNEL_ALPHA: u32 = 4;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_weight_options {
    pub size: usize,
    pub biome_channels: *const u8,
    pub biome_channel_count: usize,
    pub reserved: *const ::core::ffi::c_void,
    pub method: u32,
    pub band_heights: [f32; 3usize],
    pub band_softness: f32,
    pub rock_slope: f32,
    pub rock_softness: f32,
    pub band_channels: [u8; 4usize],
    pub rock_channel: u32,
    pub reserved_end: u32,
}
impl Default for vw_weight_options {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_vegetation_options {
    pub size: usize,
    pub weights: *const vw_weight_options,
    pub layer: u64,
    pub origin: vw_point3,
    pub spacing: f64,
    pub jitter: f32,
    pub water_clearance: f32,
    pub min_wetness: f32,
    pub max_wetness: f32,
    pub min_grassiness: f32,
    pub max_slope: f32,
    pub min_scale: f32,
    pub max_scale: f32,
    pub type_count: u32,
    pub reserved: u32,
}
impl Default for vw_vegetation_options {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_vegetation {
    pub size: usize,
    pub position: vw_vector3,
    pub normal: vw_vector3,
    pub yaw: f32,
    pub scale: f32,
    pub type_: u32,
    pub random: u32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_raster {
    _unused: [u8; 0],
}
pub const VW_RASTER_HEIGHTS: u32 = 0;
pub const VW_RASTER_COLORS: u32 = 1;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_raster_options {
    pub size: usize,
    pub allocator: *const vw_allocator,
    pub samples: *const ::core::ffi::c_void,
    pub release: ::core::option::Option<unsafe extern "C" fn(user: *mut ::core::ffi::c_void)>,
    pub user: *mut ::core::ffi::c_void,
    pub source: *const ::core::ffi::c_char,
    pub width: i32,
    pub depth: i32,
    pub kind: u32,
    pub maximum: f32,
}
impl Default for vw_raster_options {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_raster_info {
    pub size: usize,
    pub samples: *const ::core::ffi::c_void,
    pub source: *const ::core::ffi::c_char,
    pub digest: *const ::core::ffi::c_char,
    pub width: i32,
    pub depth: i32,
    pub kind: u32,
    pub maximum: f32,
    pub lowest: f32,
    pub highest: f32,
}
impl Default for vw_raster_info {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_DIRECTION_OUTLET: u32 = 0;
pub const VW_DIRECTION_EAST: u32 = 1;
pub const VW_DIRECTION_SOUTHEAST: u32 = 2;
pub const VW_DIRECTION_SOUTH: u32 = 4;
pub const VW_DIRECTION_SOUTHWEST: u32 = 8;
pub const VW_DIRECTION_WEST: u32 = 16;
pub const VW_DIRECTION_NORTHWEST: u32 = 32;
pub const VW_DIRECTION_NORTH: u32 = 64;
pub const VW_DIRECTION_NORTHEAST: u32 = 128;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_drainage {
    pub size: usize,
    pub capacity: usize,
    pub allocator: *const vw_allocator,
    pub filled: *mut f32,
    pub direction: *mut u8,
    pub drained_area: *mut f32,
    pub basin: *mut u32,
    pub sea_level: *const f32,
    pub stretch: f64,
}
impl Default for vw_drainage {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_erosion {
    pub size: usize,
    pub capacity: usize,
    pub allocator: *const vw_allocator,
    pub drained_area: *mut f32,
    pub wear: *mut f32,
    pub sediment: *mut f32,
    pub sea_level: *const f32,
    pub progress: ::core::option::Option<
        unsafe extern "C" fn(user: *mut ::core::ffi::c_void, done: f64) -> vw_status,
    >,
    pub user: *mut ::core::ffi::c_void,
    pub reserved: *const ::core::ffi::c_void,
    pub stretch: f64,
    pub seed: u64,
    pub steps: u32,
    pub incision: f32,
    pub deposition: f32,
    pub slumping: f32,
    pub talus: f32,
    pub creep: f32,
}
impl Default for vw_erosion {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_FORMULA_LIMIT: u32 = 1024;
pub const VW_FORMULA_DEPTH_LIMIT: u32 = 64;
pub const VW_FORMULA_LOCAL_LIMIT: u32 = 256;
pub const VW_FORMULA_OPERATION_LIMIT: u32 = 4096;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_formula_word {
    pub size: usize,
    pub name: *const ::core::ffi::c_char,
    pub usage: *const ::core::ffi::c_char,
    pub group: *const ::core::ffi::c_char,
    pub help: *const ::core::ffi::c_char,
    pub details: *const ::core::ffi::c_char,
}
impl Default for vw_formula_word {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_HEX_COORDINATE_LIMIT: u32 = 1000000000;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_hex {
    pub q: i32,
    pub r: i32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_list {
    pub items: *const vw_hex,
    pub count: usize,
}
impl Default for vw_hex_list {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_hex_offset {
    pub column: i32,
    pub row: i32,
}
pub const VW_HEX_ODD_ROWS: u32 = 0;
pub const VW_HEX_EVEN_ROWS: u32 = 1;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_hex_geometry {
    pub origin: vw_point3,
    pub width: f64,
    pub depth: f64,
    pub elevation_step: f64,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_board {
    _unused: [u8; 0],
}
pub const VW_HEX_TILE_LIMIT: u32 = 16777216;
pub const VW_HEX_PLACEMENT_LIMIT: u32 = 67108864;
pub const VW_HEX_NAME_LIMIT: u32 = 1024;
pub const VW_HEX_LIST_LIMIT: u32 = 65536;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_names {
    pub items: *const *const ::core::ffi::c_char,
    pub count: usize,
}
impl Default for vw_hex_names {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_HEX_RECTANGLE: u32 = 0;
pub const VW_HEX_HEXAGON: u32 = 1;
pub const VW_HEX_OFFSET_RECTANGLE: u32 = 2;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_hex_shape {
    pub kind: u32,
    pub width: i32,
    pub height: i32,
    pub radius: i32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_board_options {
    pub size: usize,
    pub allocator: *const vw_allocator,
    pub terrain: *const ::core::ffi::c_char,
}
impl Default for vw_hex_board_options {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_board_info {
    pub size: usize,
    pub seed: *const ::core::ffi::c_char,
    pub tile_count: usize,
    pub placement_count: usize,
    pub shape: vw_hex_shape,
    pub geometry: vw_hex_geometry,
}
impl Default for vw_hex_board_info {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_HEX_WITH_BIOME: u32 = 1;
pub const VW_HEX_WITH_FIELDS: u32 = 2;
pub const VW_HEX_WITH_PIN: u32 = 4;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_tile {
    pub size: usize,
    pub terrain: *const ::core::ffi::c_char,
    pub biome: *const ::core::ffi::c_char,
    pub field_count: usize,
    pub elevation: i32,
    pub road_edges: u32,
    pub river_edges: u32,
    pub coast_edges: u32,
    pub has_fields: u32,
    pub is_pinned: u32,
}
impl Default for vw_hex_tile {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_HEX_SET_TERRAIN: u32 = 1;
pub const VW_HEX_SET_ELEVATION: u32 = 2;
pub const VW_HEX_SET_ROAD_EDGES: u32 = 4;
pub const VW_HEX_SET_RIVER_EDGES: u32 = 8;
pub const VW_HEX_SET_COAST_EDGES: u32 = 16;
pub const VW_HEX_SET_TAGS: u32 = 32;
pub const VW_HEX_SET_BIOME: u32 = 64;
pub const VW_HEX_MERGE_FIELDS: u32 = 128;
pub const VW_HEX_REPLACE_FIELDS: u32 = 256;
pub const VW_HEX_SET_PIN: u32 = 512;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_edit {
    pub size: usize,
    pub terrain: *const ::core::ffi::c_char,
    pub biome: *const ::core::ffi::c_char,
    pub tags: vw_hex_names,
    pub field_names: vw_hex_names,
    pub field_values: *const f64,
    pub changes: u32,
    pub elevation: i32,
    pub road_edges: u32,
    pub river_edges: u32,
    pub coast_edges: u32,
    pub is_pinned: u32,
}
impl Default for vw_hex_edit {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_HEX_TERRAIN_NAMES: u32 = 0;
pub const VW_HEX_BIOME_NAMES: u32 = 1;
pub const VW_HEX_FIELD_NAMES: u32 = 2;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_placement {
    pub size: usize,
    pub name: *const ::core::ffi::c_char,
    pub kind: *const ::core::ffi::c_char,
    pub footprint: vw_hex_list,
    pub at: vw_hex,
    pub rotation: u32,
    pub reserved: u32,
}
impl Default for vw_hex_placement {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_prices {
    pub names: vw_hex_names,
    pub costs: *const f64,
}
impl Default for vw_hex_prices {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_movement {
    pub size: usize,
    pub terrain: vw_hex_prices,
    pub biome: vw_hex_prices,
    pub fields: vw_hex_prices,
    pub other_terrain: f64,
    pub river: f64,
    pub climb: f64,
    pub road: f64,
    pub wraps: u32,
    pub reserved: u32,
}
impl Default for vw_hex_movement {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_band {
    pub field: *const ::core::ffi::c_char,
    pub reserved: *const ::core::ffi::c_void,
    pub min: f64,
    pub max: f64,
}
impl Default for vw_hex_band {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_HEX_ALLOW_PINNED: u32 = 1;
pub const VW_HEX_ALLOW_OCCUPIED: u32 = 2;
pub const VW_HEX_ALLOW_OVERHANG: u32 = 4;
pub const VW_HEX_ONLY_ANCHOR_UNOCCUPIED: u32 = 8;
pub const VW_HEX_ORDER_CENTRAL: u32 = 0;
pub const VW_HEX_ORDER_RANDOM: u32 = 1;
pub const VW_HEX_ORDER_SPREAD: u32 = 2;
pub const VW_HEX_ORDER_HIGHEST: u32 = 3;
pub const VW_HEX_ORDER_LOWEST: u32 = 4;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_criteria {
    pub size: usize,
    pub terrain: vw_hex_names,
    pub exclude_terrain: vw_hex_names,
    pub biome: vw_hex_names,
    pub exclude_biome: vw_hex_names,
    pub tags: vw_hex_names,
    pub exclude_tags: vw_hex_names,
    pub required_adjacent_terrain: vw_hex_names,
    pub forbidden_adjacent_terrain: vw_hex_names,
    pub required_adjacent_biome: vw_hex_names,
    pub forbidden_adjacent_biome: vw_hex_names,
    pub required_adjacent_kind: vw_hex_names,
    pub forbidden_adjacent_kind: vw_hex_names,
    pub blocking_kinds: vw_hex_names,
    pub footprint: vw_hex_list,
    pub footprint_terrain: vw_hex_names,
    pub exclude_footprint_terrain: vw_hex_names,
    pub bands: *const vw_hex_band,
    pub band_count: usize,
    pub elevations: *const i32,
    pub elevation_count: usize,
    pub elevation_range: *const f64,
    pub min_distance_from: vw_hex_list,
    pub max_distance_from: vw_hex_list,
    pub min_distance: i32,
    pub max_distance: i32,
    pub edge_padding: i32,
    pub spacing: i32,
    pub flags: u32,
    pub reserved: u32,
    pub order_field: *const ::core::ffi::c_char,
    pub order: u32,
    pub reserved_end: u32,
}
impl Default for vw_hex_criteria {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_HEX_REJECT_FOOTPRINT_OUT_OF_BOUNDS: u32 = 1;
pub const VW_HEX_REJECT_FOOTPRINT_TERRAIN: u32 = 2;
pub const VW_HEX_REJECT_PINNED: u32 = 4;
pub const VW_HEX_REJECT_TERRAIN: u32 = 8;
pub const VW_HEX_REJECT_EXCLUDED_TERRAIN: u32 = 16;
pub const VW_HEX_REJECT_BIOME: u32 = 32;
pub const VW_HEX_REJECT_EXCLUDED_BIOME: u32 = 64;
pub const VW_HEX_REJECT_FIELD_BAND: u32 = 128;
pub const VW_HEX_REJECT_ELEVATION: u32 = 256;
pub const VW_HEX_REJECT_MISSING_TAGS: u32 = 512;
pub const VW_HEX_REJECT_EXCLUDED_TAGS: u32 = 1024;
pub const VW_HEX_REJECT_OCCUPIED: u32 = 2048;
pub const VW_HEX_REJECT_EDGE_PADDING: u32 = 4096;
pub const VW_HEX_REJECT_MISSING_ADJACENT_TERRAIN: u32 = 8192;
pub const VW_HEX_REJECT_FORBIDDEN_ADJACENT_TERRAIN: u32 = 16384;
pub const VW_HEX_REJECT_MISSING_ADJACENT_BIOME: u32 = 32768;
pub const VW_HEX_REJECT_FORBIDDEN_ADJACENT_BIOME: u32 = 65536;
pub const VW_HEX_REJECT_MISSING_ADJACENT_KIND: u32 = 131072;
pub const VW_HEX_REJECT_FORBIDDEN_ADJACENT_KIND: u32 = 262144;
pub const VW_HEX_REJECT_MIN_DISTANCE: u32 = 524288;
pub const VW_HEX_REJECT_MAX_DISTANCE: u32 = 1048576;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_hex_site {
    pub at: vw_hex,
    pub score: f64,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_fill_rule {
    pub size: usize,
    pub criteria: *const vw_hex_criteria,
    pub names: vw_hex_names,
    pub kind: *const ::core::ffi::c_char,
    pub count: usize,
    pub min_count: usize,
    pub max_count: usize,
    pub share: f64,
    pub seed: u64,
}
impl Default for vw_hex_fill_rule {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_scatter_rule {
    pub size: usize,
    pub names: vw_hex_names,
    pub terrain: vw_hex_names,
    pub count: usize,
    pub seed: u64,
    pub allow_occupied: u32,
    pub reserved: u32,
}
impl Default for vw_hex_scatter_rule {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_summaries {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_survey {
    pub size: usize,
    pub hexes: vw_hex_list,
    pub geometry: *const vw_hex_geometry,
    pub allocator: *const vw_allocator,
}
impl Default for vw_hex_survey {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_samples {
    pub values: *const f32,
    pub count: usize,
    pub min: vw_point2,
    pub max: vw_point2,
    pub width: i32,
    pub depth: i32,
}
impl Default for vw_hex_samples {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_summary {
    pub size: usize,
    pub dominant_biome: *const ::core::ffi::c_char,
    pub biomes: vw_hex_names,
    pub biome_shares: *const f64,
    pub channels: vw_hex_names,
    pub channel_means: *const f64,
    pub at: vw_hex,
    pub center: vw_point2,
    pub mean_height: f64,
    pub min_height: f64,
    pub max_height: f64,
    pub mean_slope: f64,
    pub water_share: f64,
}
impl Default for vw_hex_summary {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_HEX_MEAN_HEIGHT: u32 = 0;
pub const VW_HEX_MIN_HEIGHT: u32 = 1;
pub const VW_HEX_MAX_HEIGHT: u32 = 2;
pub const VW_HEX_MEAN_SLOPE: u32 = 3;
pub const VW_HEX_WATER_SHARE: u32 = 4;
pub const VW_HEX_BIOME_SHARE: u32 = 5;
pub const VW_HEX_CHANNEL_MEAN: u32 = 6;
pub const VW_HEX_CALLBACK: u32 = 7;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_source {
    pub size: usize,
    pub field: *const ::core::ffi::c_char,
    pub name: *const ::core::ffi::c_char,
    pub compute: ::core::option::Option<
        unsafe extern "C" fn(
            user: *mut ::core::ffi::c_void,
            summary: *const vw_hex_summary,
            value: *mut f64,
        ) -> u32,
    >,
    pub kind: u32,
    pub reserved: u32,
}
impl Default for vw_hex_source {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_mapping {
    pub size: usize,
    pub sources: *const vw_hex_source,
    pub source_count: usize,
    pub choose_biome: ::core::option::Option<
        unsafe extern "C" fn(
            user: *mut ::core::ffi::c_void,
            summary: *const vw_hex_summary,
        ) -> *const ::core::ffi::c_char,
    >,
    pub user: *mut ::core::ffi::c_void,
    pub use_dominant_biome: u32,
    pub reserved: u32,
}
impl Default for vw_hex_mapping {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_HEX_KEEP_RELIEF: u32 = 1;
pub const VW_HEX_KEEP_WATER: u32 = 2;
pub const VW_HEX_KEEP_STRUCTURES: u32 = 4;
pub const VW_HEX_KEEP_ROADS: u32 = 8;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_landscape {
    pub size: usize,
    pub allocator: *const vw_allocator,
    pub origin: vw_point2,
    pub hex_width: f64,
    pub elevation_step: f64,
    pub hill_slope: f64,
    pub mountain_slope: f64,
    pub max_elevation: i32,
    pub reserved: u32,
    pub min_river_area: f64,
    pub structures: vw_hex_names,
    pub min_river_length: i32,
    pub flags: u32,
}
impl Default for vw_hex_landscape {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_MESH_SIDE_LIMIT: u32 = 4096;
pub const VW_FACE_WEST: u32 = 0;
pub const VW_FACE_EAST: u32 = 1;
pub const VW_FACE_DOWN: u32 = 2;
pub const VW_FACE_UP: u32 = 3;
pub const VW_FACE_NORTH: u32 = 4;
pub const VW_FACE_SOUTH: u32 = 5;
pub const VW_ALL_SIDES: u32 = 63;
pub const VW_MESH_OCCLUSION: u32 = 1;
pub const VW_MESH_UNMERGED: u32 = 2;
pub const VW_MESH_UNMERGED_LIQUIDS: u32 = 4;
pub const VW_MESH_CLOSE_LIQUIDS: u32 = 8;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_mesher {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_block_chunk {
    pub size: usize,
    pub capacity: usize,
    pub ids: *const u16,
    pub ids8: *const u8,
    pub lights: *const u16,
    pub stride_x: isize,
    pub stride_y: isize,
    pub stride_z: isize,
    pub width: i32,
    pub height: i32,
    pub depth: i32,
    pub closed_sides: u32,
    pub flags: u32,
    pub reserved: u32,
}
impl Default for vw_block_chunk {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_quad {
    pub x: u16,
    pub y: u16,
    pub z: u16,
    pub id: u16,
    pub light: u16,
    pub width: u8,
    pub height: u8,
    pub depth: u8,
    pub face: u8,
    pub occlusion: u8,
    pub material_class: u8,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_vertex {
    pub position: vw_vector3,
    pub normal: vw_vector3,
    pub occlusion: f32,
    pub id: u16,
    pub light: u16,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_triangles {
    pub size: usize,
    pub vertices: *mut vw_vertex,
    pub vertex_capacity: usize,
    pub indices: *mut u32,
    pub index_capacity: usize,
}
impl Default for vw_triangles {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_distance_chunk {
    pub size: usize,
    pub capacity: usize,
    pub distances: *const f32,
    pub materials: *const u16,
    pub width: i32,
    pub height: i32,
    pub depth: i32,
    pub closed_sides: u32,
}
impl Default for vw_distance_chunk {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_model {
    _unused: [u8; 0],
}
pub const VW_MODEL_SIDE_LIMIT: u32 = 1024;
pub const VW_MODEL_CELL_LIMIT: u32 = 16777216;
pub const VW_MODEL_NAME_LIMIT: u32 = 8192;
pub const VW_MODEL_NAME_CAPACITY: u32 = 256;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_model_arrays {
    pub size: usize,
    pub allocator: *const vw_allocator,
    pub cells: *const u16,
    pub names: *const *const ::core::ffi::c_char,
    pub source: *const ::core::ffi::c_char,
    pub extent: vw_cell3,
    pub name_count: u32,
}
impl Default for vw_model_arrays {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_model_info {
    pub size: usize,
    pub cells: *const u16,
    pub names: *const *const ::core::ffi::c_char,
    pub counts: *const u32,
    pub digest: *const ::core::ffi::c_char,
    pub source: *const ::core::ffi::c_char,
    pub extent: vw_cell3,
    pub name_count: u32,
}
impl Default for vw_model_info {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_noise {
    _unused: [u8; 0],
}
pub const VW_NOISE_GRADIENT: u32 = 0;
pub const VW_NOISE_VALUE: u32 = 1;
pub const VW_FRACTAL_FBM: u32 = 0;
pub const VW_FRACTAL_RIDGED: u32 = 1;
pub const VW_FRACTAL_BILLOW: u32 = 2;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_noise_options {
    pub size: usize,
    pub allocator: *const vw_allocator,
    pub key: u64,
    pub wavelength: f64,
    pub lacunarity: f64,
    pub gain: f64,
    pub warp: f64,
    pub warp_wavelength: f64,
    pub kind: u32,
    pub fractal: u32,
    pub octaves: u32,
    pub warp_octaves: u32,
}
impl Default for vw_noise_options {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_SEARCH_ALLOW_WATER: u32 = 1;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_search {
    pub size: usize,
    pub x: i32,
    pub z: i32,
    pub radius: i32,
    pub step: i32,
    pub flags: u32,
    pub reserved: u32,
    pub progress: ::core::option::Option<
        unsafe extern "C" fn(user: *mut ::core::ffi::c_void, done: f64) -> vw_status,
    >,
    pub user: *mut ::core::ffi::c_void,
}
impl Default for vw_search {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_sky {
    pub size: usize,
    pub reserved: *const ::core::ffi::c_void,
    pub drift: vw_point2,
    pub wind: vw_vector3,
    pub time_of_day: f32,
    pub daylight: f32,
    pub day_weight: f32,
    pub night_weight: f32,
    pub storm_weight: f32,
    pub sun_direction: vw_vector3,
    pub moon_direction: vw_vector3,
    pub sun_light: f32,
    pub moon_light: f32,
    pub sun_color: [f32; 3usize],
    pub cloud_color: [f32; 3usize],
    pub cloud_cell: vw_vector3,
    pub reserved_end: u32,
}
impl Default for vw_sky {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_cloud_style {
    pub size: usize,
    pub half_length: i32,
    pub half_width: i32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_cloud {
    pub position: vw_point3,
    pub offset: vw_vector3,
    pub seed: i32,
    pub opacity: f32,
    pub storm: f32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_cloud_bank {
    _unused: [u8; 0],
}
pub const VW_STRUCTURE_KIND_LIMIT: u32 = 64;
pub const VW_STRUCTURE_RADIUS_LIMIT: u32 = 256;
pub const VW_PIECE_LIMIT: u32 = 512;
pub const VW_PLACE_SURFACE: u32 = 0;
pub const VW_PLACE_SEABED: u32 = 1;
pub const VW_PLACE_CAVE_FLOOR: u32 = 2;
pub const VW_PLACE_DEPTH: u32 = 3;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_structure_kind {
    pub size: usize,
    pub name: *const ::core::ffi::c_char,
    pub id: u32,
    pub place: u32,
    pub radius: i32,
    pub color: vw_color,
}
impl Default for vw_structure_kind {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_structure {
    pub id: u64,
    pub center: vw_cell3,
    pub kind: u16,
    pub radius: u16,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_piece {
    pub id: u64,
    pub structure: u64,
    pub low: vw_cell3,
    pub high: vw_cell3,
    pub turns: u32,
    pub is_mirrored: u32,
    pub model: [::core::ffi::c_char; 64usize],
}
impl Default for vw_piece {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_marker {
    pub id: u64,
    pub piece: u64,
    pub structure: u64,
    pub block: vw_cell3,
    pub turns: u32,
    pub name: [::core::ffi::c_char; 64usize],
}
impl Default for vw_marker {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_road {
    pub id: u64,
    pub from: vw_structure,
    pub to: vw_structure,
    pub length: u32,
    pub bridged: u32,
}
pub const VW_TREE_KIND_LIMIT: u32 = 128;
pub const VW_TREE_BROADLEAF: u32 = 0;
pub const VW_TREE_CONIFER: u32 = 1;
pub const VW_TREE_ACACIA: u32 = 2;
pub const VW_TREE_JUNGLE: u32 = 3;
pub const VW_TREE_MANGROVE: u32 = 4;
pub const VW_TREE_MODEL: u32 = 5;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_tree_kind {
    pub size: usize,
    pub name: *const ::core::ffi::c_char,
    pub id: u32,
    pub shape: u32,
    pub wood: u32,
    pub leaves: u32,
}
impl Default for vw_tree_kind {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_tree {
    pub id: u64,
    pub root: vw_cell3,
    pub kind: u16,
    pub look: u16,
    pub height: i32,
    pub radius: i32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_site_rules {
    pub size: usize,
    pub name: *const ::core::ffi::c_char,
    pub biomes: *const u16,
    pub biome_count: usize,
    pub spacing: i32,
    pub footprint: i32,
    pub max_slope: f32,
    pub reserved: u32,
}
impl Default for vw_site_rules {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_site {
    pub id: u64,
    pub center: vw_cell3,
    pub biome: u32,
}
pub const VW_WAVE_LIMIT: u32 = 8;
pub const VW_WAVE_TERM_LIMIT: u32 = 16;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_waves {
    pub size: usize,
    pub capacity: usize,
    pub displacement: *mut vw_vector3,
    pub normal: *mut vw_vector3,
    pub analytic_normal: *mut vw_vector3,
    pub difference_normal: *mut vw_vector3,
    pub height: *mut f32,
    pub height_normal: *mut vw_vector3,
}
impl Default for vw_waves {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct vw_wave_term {
    pub wave_x: f32,
    pub wave_z: f32,
    pub phase: f32,
    pub angular_speed: f32,
    pub reach_x: f32,
    pub amplitude: f32,
    pub reach_z: f32,
    pub reserved: f32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_weather {
    pub size: usize,
    pub capacity: usize,
    pub pressure: *mut f32,
    pub storm: *mut f32,
    pub precipitation: *mut f32,
    pub snow: *mut f32,
}
impl Default for vw_weather {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_DROP_RAIN: u32 = 0;
pub const VW_DROP_SNOW: u32 = 1;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_drops {
    pub size: usize,
    pub count: usize,
    pub positions: *mut vw_vector3,
    pub velocity: *mut vw_vector3,
    pub kind: u32,
    pub first: u32,
}
impl Default for vw_drops {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_ambience {
    pub size: usize,
    pub bed: *const ::core::ffi::c_char,
    pub gain: f32,
    pub biome: u32,
    pub is_cave: u32,
    pub reserved: u32,
}
impl Default for vw_ambience {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
unsafe extern "C" {
    pub fn vw_version() -> *const ::core::ffi::c_char;
    pub fn vw_status_name(status: vw_status) -> *const ::core::ffi::c_char;
    pub fn vw_simd_name() -> *const ::core::ffi::c_char;
    pub fn vw_seed_from_text(text: *const ::core::ffi::c_char) -> u64;
    pub fn vw_report_create(
        allocator: *const vw_allocator,
        report: *mut *mut vw_report,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_report_destroy(report: *mut vw_report);
    pub fn vw_report_clear(report: *mut vw_report);
    pub fn vw_report_add(
        report: *mut vw_report,
        finding: *const vw_finding,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_report_count(report: *const vw_report) -> usize;
    pub fn vw_report_get(
        report: *const vw_report,
        index: usize,
        finding: *mut vw_finding,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_preset_name(index: usize) -> *const ::core::ffi::c_char;
    pub fn vw_definition_create(
        preset: *const ::core::ffi::c_char,
        allocator: *const vw_allocator,
        definition: *mut *mut vw_definition,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_clone(
        definition: *const vw_definition,
        allocator: *const vw_allocator,
        clone: *mut *mut vw_definition,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_destroy(definition: *mut vw_definition);
    pub fn vw_definition_set_seed(definition: *mut vw_definition, seed: u64);
    pub fn vw_definition_seed(definition: *const vw_definition) -> u64;
    pub fn vw_definition_fingerprint(
        definition: *const vw_definition,
        fingerprint: *mut u64,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_set_number(
        definition: *mut vw_definition,
        path: *const ::core::ffi::c_char,
        value: f64,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_get_number(
        definition: *const vw_definition,
        path: *const ::core::ffi::c_char,
        value: *mut f64,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_set_numbers(
        definition: *mut vw_definition,
        path: *const ::core::ffi::c_char,
        values: *const f64,
        count: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_get_numbers(
        definition: *const vw_definition,
        path: *const ::core::ffi::c_char,
        values: *mut f64,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_set_text(
        definition: *mut vw_definition,
        path: *const ::core::ffi::c_char,
        text: *const ::core::ffi::c_char,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_get_text(
        definition: *const vw_definition,
        path: *const ::core::ffi::c_char,
        text: *mut *const ::core::ffi::c_char,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_set_texts(
        definition: *mut vw_definition,
        path: *const ::core::ffi::c_char,
        texts: *const *const ::core::ffi::c_char,
        count: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_insert(
        definition: *mut vw_definition,
        path: *const ::core::ffi::c_char,
        before: *const ::core::ffi::c_char,
        like: *const ::core::ffi::c_char,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_move(
        definition: *mut vw_definition,
        path: *const ::core::ffi::c_char,
        before: *const ::core::ffi::c_char,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_remove(
        definition: *mut vw_definition,
        path: *const ::core::ffi::c_char,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_describe(
        definition: *const vw_definition,
        path: *const ::core::ffi::c_char,
        parameter: *mut vw_parameter,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_check_effect(
        definition: *const vw_definition,
        path: *const ::core::ffi::c_char,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_child(
        definition: *const vw_definition,
        path: *const ::core::ffi::c_char,
        index: usize,
        key: *mut ::core::ffi::c_char,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_world_create(
        definition: *const vw_definition,
        options: *const vw_world_options,
        world: *mut *mut vw_world,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_world_create_preset(
        preset: *const ::core::ffi::c_char,
        seed: u64,
        world: *mut *mut vw_world,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_world_destroy(world: *mut vw_world);
    pub fn vw_world_definition(world: *const vw_world) -> *const vw_definition;
    pub fn vw_world_describe(
        world: *const vw_world,
        info: *mut vw_world_info,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_world_prefetch(
        world: *const vw_world,
        x: i32,
        z: i32,
        radius: i32,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_world_walk(
        world: *const vw_world,
        area: *const vw_area,
        visit: ::core::option::Option<
            unsafe extern "C" fn(
                user: *mut ::core::ffi::c_void,
                piece: *const vw_area,
            ) -> vw_status,
        >,
        user: *mut ::core::ffi::c_void,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_world_check(
        world: *const vw_world,
        report: *mut vw_report,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_material_ids(
        world: *const vw_world,
        ids: *mut u16,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_material_find(
        world: *const vw_world,
        name: *const ::core::ffi::c_char,
        id: *mut u16,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_material_describe(
        world: *const vw_world,
        id: u16,
        material: *mut vw_material,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_selftest(report: *mut vw_report, error: *mut vw_error) -> vw_status;
    pub fn vw_biome_ids(
        world: *const vw_world,
        ids: *mut u16,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_biome_find(
        world: *const vw_world,
        name: *const ::core::ffi::c_char,
        id: *mut u16,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_biome_describe(
        world: *const vw_world,
        id: u16,
        biome: *mut vw_biome,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_biome_classify(
        world: *const vw_world,
        temperature: f32,
        moisture: f32,
        height: *const f32,
        id: *mut u16,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_biome_at(
        world: *const vw_world,
        x: i32,
        z: i32,
        id: *mut u16,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_biome_weights_at(
        world: *const vw_world,
        x: i32,
        z: i32,
        weights: *mut vw_biome_weight,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_biome_shares(
        world: *const vw_world,
        area: *const vw_area,
        shares: *mut vw_biome_share,
        stride: usize,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_biome_takes_from(
        world: *const vw_world,
        id: u16,
        losers: *mut vw_biome_weight,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_sample_columns(
        world: *const vw_world,
        area: *const vw_area,
        columns: *const vw_columns,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_sample_columns_at(
        world: *const vw_world,
        cells: *const vw_cell2,
        count: usize,
        columns: *const vw_columns,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_fill_blocks(
        world: *const vw_world,
        box_: *const vw_box,
        blocks: *const vw_blocks,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_fill_blocks_from_columns(
        world: *const vw_world,
        box_: *const vw_box,
        columns: *const vw_columns,
        blocks: *const vw_blocks,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_find_surface_range(
        world: *const vw_world,
        area: *const vw_area,
        flags: u32,
        range: *mut vw_surface_range,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_fill_distances(
        world: *const vw_world,
        box_: *const vw_box,
        distances: *const vw_distances,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_species_ids(
        world: *const vw_world,
        ids: *mut u16,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_species_find(
        world: *const vw_world,
        name: *const ::core::ffi::c_char,
        id: *mut u16,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_species_describe(
        world: *const vw_world,
        id: u16,
        species: *mut vw_species,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_scatter_plants(
        world: *const vw_world,
        area: *const vw_area,
        plants: *mut vw_plant,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_scatter_plants_on(
        world: *const vw_world,
        surfaces: *const vw_surface,
        surface_count: usize,
        plants: *mut vw_plant,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_species_rotation(
        world: *const vw_world,
        biome: u16,
        x: i32,
        z: i32,
        ids: *mut u16,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_species_roll(
        world: *const vw_world,
        species: u16,
        x: i32,
        z: i32,
        roll: *mut f32,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_style_plant(
        world: *const vw_world,
        plant: *mut vw_plant,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_check_plant(
        world: *const vw_world,
        plant: *const vw_plant,
        box_: *const vw_box,
        blocks: *const vw_block_view,
        verdict: *mut u8,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_check_plants(
        world: *const vw_world,
        plants: *const vw_plant,
        count: usize,
        box_: *const vw_box,
        blocks: *const vw_block_view,
        verdicts: *mut u8,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_group_plants(plants: *mut vw_plant, count: usize, error: *mut vw_error) -> vw_status;
    pub fn vw_plant_transforms(
        world: *const vw_world,
        plants: *const vw_plant,
        count: usize,
        time: f64,
        storm: f32,
        origin: *const vw_point3,
        transforms: *mut vw_matrix,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_chunks_around(
        x: f64,
        z: f64,
        chunk_size: i32,
        radius: i32,
        chunks: *mut vw_cell2,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_cave_biome_ids(
        world: *const vw_world,
        ids: *mut u16,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_cave_biome_find(
        world: *const vw_world,
        name: *const ::core::ffi::c_char,
        id: *mut u16,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_cave_biome_describe(
        world: *const vw_world,
        id: u16,
        biome: *mut vw_cave_biome,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_cave_biomes_at(
        world: *const vw_world,
        blocks: *const vw_cell3,
        count: usize,
        ids: *mut u16,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_scatter_cave_plants(
        world: *const vw_world,
        box_: *const vw_box,
        plants: *mut vw_plant,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_heightmap_sample(
        map: *const vw_heightmap,
        points: *const vw_point2,
        count: usize,
        heights: *mut f32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_heightmap_resample(
        map: *const vw_heightmap,
        width: i32,
        depth: i32,
        heights: *mut f32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_heightmap_slopes(
        map: *const vw_heightmap,
        slopes: *mut f32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_heightmap_normals(
        map: *const vw_heightmap,
        normals: *mut vw_vector3,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_heightmap_smooth(
        map: *const vw_heightmap,
        strength: f32,
        passes: u32,
        allocator: *const vw_allocator,
        heights: *mut f32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_heightmap_remap(
        map: *const vw_heightmap,
        knots: *const f64,
        knot_count: usize,
        heights: *mut f32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_heightmap_fill_voids(
        map: *const vw_heightmap,
        allocator: *const vw_allocator,
        heights: *mut f32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_triplanar_weights(
        normals: *const vw_vector3,
        count: usize,
        threshold: f32,
        fade: f32,
        sharpness: u32,
        weights: *mut vw_vector3,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_sample_weights(
        world: *const vw_world,
        area: *const vw_area,
        options: *const vw_weight_options,
        weights: *mut vw_color,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_heightmap_weights(
        map: *const vw_heightmap,
        world: *const vw_world,
        options: *const vw_weight_options,
        weights: *mut vw_color,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_sample_vegetation(
        world: *const vw_world,
        area: *const vw_area,
        options: *const vw_vegetation_options,
        plants: *mut vw_vegetation,
        stride: usize,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_heightmap_vegetation(
        map: *const vw_heightmap,
        world: *const vw_world,
        options: *const vw_vegetation_options,
        plants: *mut vw_vegetation,
        stride: usize,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_raster_create(
        options: *const vw_raster_options,
        raster: *mut *mut vw_raster,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_raster_destroy(raster: *mut vw_raster);
    pub fn vw_raster_describe(
        raster: *const vw_raster,
        info: *mut vw_raster_info,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_attach(
        definition: *mut vw_definition,
        name: *const ::core::ffi::c_char,
        raster: *const vw_raster,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_attachment(
        definition: *const vw_definition,
        name: *const ::core::ffi::c_char,
    ) -> *const vw_raster;
    pub fn vw_heightmap_drain(
        map: *const vw_heightmap,
        drainage: *const vw_drainage,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_erosion_defaults(erosion: *mut vw_erosion, error: *mut vw_error) -> vw_status;
    pub fn vw_heightmap_erode(
        map: *const vw_heightmap,
        erosion: *const vw_erosion,
        heights: *mut f32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_sample_formula(
        world: *const vw_world,
        formula: *const ::core::ffi::c_char,
        area: *const vw_area,
        values: *mut f32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_sample_formula_in_box(
        world: *const vw_world,
        formula: *const ::core::ffi::c_char,
        box_: *const vw_box,
        values: *mut f32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_sample_formula_at(
        world: *const vw_world,
        formula: *const ::core::ffi::c_char,
        blocks: *const vw_cell3,
        count: usize,
        values: *mut f32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_formula_word_count() -> usize;
    pub fn vw_formula_word_describe(
        index: usize,
        word: *mut vw_formula_word,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_neighbor(hex: vw_hex, edge: u32) -> vw_hex;
    pub fn vw_hex_distance(from: vw_hex, to: vw_hex) -> i64;
    pub fn vw_hex_ring(
        center: vw_hex,
        radius: i32,
        hexes: *mut vw_hex,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_disc(
        center: vw_hex,
        radius: i32,
        hexes: *mut vw_hex,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_line(
        from: vw_hex,
        to: vw_hex,
        hexes: *mut vw_hex,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_round(q: f64, r: f64, hex: *mut vw_hex, error: *mut vw_error) -> vw_status;
    pub fn vw_hex_to_world(
        geometry: *const vw_hex_geometry,
        hex: vw_hex,
        elevation: i32,
        center: *mut vw_point3,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_at_position(
        geometry: *const vw_hex_geometry,
        position: vw_point2,
        hex: *mut vw_hex,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_to_offset(hex: vw_hex, rows: u32) -> vw_hex_offset;
    pub fn vw_hex_from_offset(offset: vw_hex_offset, rows: u32) -> vw_hex;
    pub fn vw_hex_board_create(
        shape: vw_hex_shape,
        options: *const vw_hex_board_options,
        board: *mut *mut vw_hex_board,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_board_clone(
        board: *const vw_hex_board,
        clone: *mut *mut vw_hex_board,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_board_destroy(board: *mut vw_hex_board);
    pub fn vw_hex_board_describe(
        board: *const vw_hex_board,
        info: *mut vw_hex_board_info,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_board_set_seed(
        board: *mut vw_hex_board,
        seed: *const ::core::ffi::c_char,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_board_set_geometry(
        board: *mut vw_hex_board,
        geometry: *const vw_hex_geometry,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_board_max_elevation(board: *const vw_hex_board) -> i32;
    pub fn vw_hex_board_set_max_elevation(
        board: *mut vw_hex_board,
        max_elevation: i32,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_index(board: *const vw_hex_board, at: vw_hex) -> isize;
    pub fn vw_hex_list_tiles(
        board: *const vw_hex_board,
        filter: u32,
        hexes: *mut vw_hex,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_get_tile(
        board: *const vw_hex_board,
        at: vw_hex,
        tile: *mut vw_hex_tile,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_get_tags(
        board: *const vw_hex_board,
        at: vw_hex,
        tags: *mut *const ::core::ffi::c_char,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_get_field(
        board: *const vw_hex_board,
        at: vw_hex,
        name: *const ::core::ffi::c_char,
        value: *mut f64,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_get_fields(
        board: *const vw_hex_board,
        at: vw_hex,
        names: *mut *const ::core::ffi::c_char,
        values: *mut f64,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_set_biome(
        board: *mut vw_hex_board,
        at: vw_hex,
        biome: *const ::core::ffi::c_char,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_set_fields(
        board: *mut vw_hex_board,
        at: vw_hex,
        names: *const *const ::core::ffi::c_char,
        values: *const f64,
        count: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_clear_field(
        board: *mut vw_hex_board,
        at: vw_hex,
        name: *const ::core::ffi::c_char,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_pin(
        board: *mut vw_hex_board,
        at: vw_hex,
        is_pinned: u32,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_edit_tile(
        board: *mut vw_hex_board,
        at: vw_hex,
        edit: *const vw_hex_edit,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_add_road(
        board: *mut vw_hex_board,
        path: *const vw_hex,
        count: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_add_river(
        board: *mut vw_hex_board,
        path: *const vw_hex,
        count: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_set_coast(
        board: *mut vw_hex_board,
        at: vw_hex,
        water_edges: u32,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_add_feature(
        board: *mut vw_hex_board,
        at: vw_hex,
        terrain: *const ::core::ffi::c_char,
        elevation: i32,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_check_name(
        sort: u32,
        name: *const ::core::ffi::c_char,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_list_names(
        board: *const vw_hex_board,
        sort: u32,
        names: *mut *const ::core::ffi::c_char,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_read_field(
        board: *const vw_hex_board,
        name: *const ::core::ffi::c_char,
        values: *mut f64,
        is_present: *mut u8,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_write_field(
        board: *mut vw_hex_board,
        name: *const ::core::ffi::c_char,
        values: *const f64,
        is_present: *const u8,
        count: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_read_biomes(
        board: *const vw_hex_board,
        indices: *mut i32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_write_biomes(
        board: *mut vw_hex_board,
        names: vw_hex_names,
        indices: *const i32,
        count: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_add_placement(
        board: *mut vw_hex_board,
        placement: *const vw_hex_placement,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_remove_placements(
        board: *mut vw_hex_board,
        at: vw_hex,
        name: *const ::core::ffi::c_char,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_list_placements(
        board: *const vw_hex_board,
        at: *const vw_hex,
        placements: *mut vw_hex_placement,
        stride: usize,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_find_costs(
        board: *const vw_hex_board,
        movement: *const vw_hex_movement,
        starts: vw_hex_list,
        costs: *mut f64,
        nearest: *mut i32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_find_path(
        board: *const vw_hex_board,
        movement: *const vw_hex_movement,
        from: vw_hex,
        to: vw_hex,
        cost: *mut f64,
        path: *mut vw_hex,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_find_regions(
        board: *const vw_hex_board,
        movement: *const vw_hex_movement,
        regions: *mut i32,
        sizes: *mut i32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_reason_name(bit: u32) -> *const ::core::ffi::c_char;
    pub fn vw_hex_inspect(
        board: *const vw_hex_board,
        criteria: *const vw_hex_criteria,
        reasons: *mut u32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_rank(
        board: *const vw_hex_board,
        criteria: *const vw_hex_criteria,
        seed: u64,
        sites: *mut vw_hex_site,
        limit: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_select(
        board: *const vw_hex_board,
        criteria: *const vw_hex_criteria,
        seed: u64,
        sites: *mut vw_hex_site,
        limit: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_fill(
        board: *mut vw_hex_board,
        rule: *const vw_hex_fill_rule,
        placed: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_scatter(
        board: *mut vw_hex_board,
        rule: *const vw_hex_scatter_rule,
        placed: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_summarize_grids(
        heights: *const vw_hex_samples,
        weights: *const vw_hex_samples,
        biomes: vw_hex_names,
        survey: *const vw_hex_survey,
        summaries: *mut *mut vw_hex_summaries,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_channel_name(index: usize) -> *const ::core::ffi::c_char;
    pub fn vw_hex_summarize_world(
        world: *const vw_world,
        channels: vw_hex_names,
        survey: *const vw_hex_survey,
        summaries: *mut *mut vw_hex_summaries,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_summaries_destroy(summaries: *mut vw_hex_summaries);
    pub fn vw_hex_summaries_get(
        summaries: *const vw_hex_summaries,
        index: usize,
        summary: *mut vw_hex_summary,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_apply_summaries(
        board: *const vw_hex_board,
        summaries: *const vw_hex_summaries,
        mapping: *const vw_hex_mapping,
        applied: *mut *mut vw_hex_board,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_board_from_world(
        world: *const vw_world,
        shape: vw_hex_shape,
        landscape: *const vw_hex_landscape,
        board: *mut *mut vw_hex_board,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_material_classes(
        world: *const vw_world,
        classes: *mut u8,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_mesher_create(
        classes: *const u8,
        class_count: usize,
        allocator: *const vw_allocator,
        mesher: *mut *mut vw_mesher,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_mesher_destroy(mesher: *mut vw_mesher);
    pub fn vw_mesh_blocks(
        mesher: *mut vw_mesher,
        chunk: *const vw_block_chunk,
        quads: *mut vw_quad,
        capacity: usize,
        count: *mut usize,
        class_counts: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_expand_quads(
        quads: *const vw_quad,
        count: usize,
        triangles: *const vw_triangles,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_mesh_distances(
        mesher: *mut vw_mesher,
        chunk: *const vw_distance_chunk,
        triangles: *const vw_triangles,
        vertex_count: *mut usize,
        index_count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_model_create(
        arrays: *const vw_model_arrays,
        model: *mut *mut vw_model,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_model_destroy(model: *mut vw_model);
    pub fn vw_model_describe(
        model: *const vw_model,
        info: *mut vw_model_info,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_attach_model(
        definition: *mut vw_definition,
        name: *const ::core::ffi::c_char,
        model: *const vw_model,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_model(
        definition: *const vw_definition,
        name: *const ::core::ffi::c_char,
    ) -> *const vw_model;
    pub fn vw_noise_create(
        options: *const vw_noise_options,
        noise: *mut *mut vw_noise,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_noise_destroy(noise: *mut vw_noise);
    pub fn vw_noise_grid_2d(
        noise: *const vw_noise,
        grid: *const vw_grid,
        values: *mut f32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_noise_grid_3d(
        noise: *const vw_noise,
        grid: *const vw_grid,
        values: *mut f32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_noise_points_2d(
        noise: *const vw_noise,
        points: *const vw_point2,
        count: usize,
        values: *mut f32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_noise_points_3d(
        noise: *const vw_noise,
        points: *const vw_point3,
        count: usize,
        values: *mut f32,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_layer_key(seed: u64, name: *const ::core::ffi::c_char) -> u64;
    pub fn vw_hash_position(key: u64, x: i32, y: i32, z: i32) -> u64;
    pub fn vw_locate_biome(
        world: *const vw_world,
        biome: u16,
        search: *const vw_search,
        place: *mut vw_cell3,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_locate_spawn(
        world: *const vw_world,
        search: *const vw_search,
        place: *mut vw_cell3,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_sky_at(
        world: *const vw_world,
        time: f64,
        storm: f32,
        sky: *mut vw_sky,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_cloud_shape(
        world: *const vw_world,
        seed: i32,
        style: *const vw_cloud_style,
        cells: *mut vw_cell3,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_clouds_over(
        world: *const vw_world,
        area: *const vw_area,
        time: f64,
        origin: *const vw_point3,
        clouds: *mut vw_cloud,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_cloud_bank_create(
        world: *const vw_world,
        allocator: *const vw_allocator,
        bank: *mut *mut vw_cloud_bank,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_cloud_bank_destroy(bank: *mut vw_cloud_bank);
    pub fn vw_cloud_bank_update(
        bank: *mut vw_cloud_bank,
        camera: *const vw_point3,
        seconds: f64,
        storm: f32,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_cloud_bank_clouds(
        bank: *const vw_cloud_bank,
        origin: *const vw_point3,
        clouds: *mut vw_cloud,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_structure_kind_ids(
        world: *const vw_world,
        ids: *mut u16,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_structure_kind_find(
        world: *const vw_world,
        name: *const ::core::ffi::c_char,
        id: *mut u16,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_structure_kind_describe(
        world: *const vw_world,
        id: u16,
        kind: *mut vw_structure_kind,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_list_structures(
        world: *const vw_world,
        box_: *const vw_box,
        structures: *mut vw_structure,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_locate_structure(
        world: *const vw_world,
        kind: u16,
        search: *const vw_search,
        structure: *mut vw_structure,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_list_pieces(
        world: *const vw_world,
        box_: *const vw_box,
        pieces: *mut vw_piece,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_list_markers(
        world: *const vw_world,
        box_: *const vw_box,
        markers: *mut vw_marker,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_list_roads(
        world: *const vw_world,
        box_: *const vw_box,
        roads: *mut vw_road,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_trace_road(
        world: *const vw_world,
        road: *const vw_road,
        blocks: *mut vw_cell3,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_world_without_structures(world: *const vw_world) -> *const vw_world;
    pub fn vw_tree_kind_ids(
        world: *const vw_world,
        ids: *mut u16,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_tree_kind_find(
        world: *const vw_world,
        name: *const ::core::ffi::c_char,
        id: *mut u16,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_tree_kind_describe(
        world: *const vw_world,
        id: u16,
        kind: *mut vw_tree_kind,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_list_trees(
        world: *const vw_world,
        box_: *const vw_box,
        trees: *mut vw_tree,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_draw_trees(
        world: *const vw_world,
        trees: *const vw_tree,
        count: usize,
        box_: *const vw_box,
        blocks: *const vw_blocks,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_list_sites(
        world: *const vw_world,
        rules: *const vw_site_rules,
        box_: *const vw_box,
        sites: *mut vw_site,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_sample_waves(
        world: *const vw_world,
        grid: *const vw_grid,
        time: f64,
        waves: *const vw_waves,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_sample_waves_at(
        world: *const vw_world,
        points: *const vw_point2,
        count: usize,
        time: f64,
        waves: *const vw_waves,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_wave_terms(
        world: *const vw_world,
        time: f64,
        origin: *const vw_point3,
        terms: *mut vw_wave_term,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_sample_weather(
        world: *const vw_world,
        grid: *const vw_grid,
        time: f64,
        weather: *const vw_weather,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_sample_weather_at(
        world: *const vw_world,
        points: *const vw_point2,
        count: usize,
        time: f64,
        weather: *const vw_weather,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_place_drops(
        world: *const vw_world,
        camera: *const vw_point3,
        time: f64,
        origin: *const vw_point3,
        drops: *const vw_drops,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_ambience_at(
        world: *const vw_world,
        x: i32,
        z: i32,
        time: f64,
        beds: *mut vw_ambience,
        stride: usize,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_ambience_at_block(
        world: *const vw_world,
        block: *const vw_cell3,
        time: f64,
        beds: *mut vw_ambience,
        stride: usize,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
}

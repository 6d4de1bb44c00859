// Generated from the public headers by `./run format`. Do not edit.
use crate::*;

pub const VW_DEFINITION_FORMAT: u32 = 1;
pub const VW_DEFINITION_SIZE_LIMIT: u32 = 16777216;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_load_options {
    pub size: usize,
    pub allocator: *const vw_allocator,
    pub report: *mut vw_report,
}
impl Default for vw_load_options {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_OUTPUT_ANY: u32 = 0;
pub const VW_OUTPUT_JSON: u32 = 1;
pub const VW_OUTPUT_PNG: u32 = 2;
pub const VW_OUTPUT_HEIGHTS: u32 = 3;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_map {
    pub size: usize,
    pub layer: *const ::core::ffi::c_char,
    pub pixels: *mut vw_color,
    pub capacity: usize,
    pub row_stride: usize,
    pub side: usize,
    pub section_z: i32,
    pub reserved: u32,
    pub time: f64,
    pub formula: *const ::core::ffi::c_char,
    pub reserved_middle: usize,
    pub low: f64,
    pub high: f64,
    pub levels: u32,
    pub reserved_end: u32,
}
impl Default for vw_map {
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
pub struct vw_legend_entry {
    pub size: usize,
    pub label: [::core::ffi::c_char; 64usize],
    pub color: vw_color,
    pub reserved: u32,
}
impl Default for vw_legend_entry {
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
pub struct vw_png_writer {
    _unused: [u8; 0],
}
pub const VW_PIXELS_RGB: u32 = 0;
pub const VW_PIXELS_RGBA: u32 = 1;
pub const VW_PIXELS_GRAY16: u32 = 2;
pub const VW_PIXELS_GRAY8: u32 = 3;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_image {
    _unused: [u8; 0],
}
pub const VW_BYTE_ORDER_AUTO: u32 = 0;
pub const VW_BYTE_ORDER_LITTLE: u32 = 1;
pub const VW_BYTE_ORDER_BIG: u32 = 2;
pub const VW_IMAGE_FLIP: u32 = 1;
pub const VW_IMAGE_SIGNED: u32 = 2;
pub const VW_IMAGE_NO_DATA: u32 = 4;
pub const VW_IMAGE_KEEP_VOIDS: u32 = 8;
pub const VW_IMAGE_GREEN_DOWN: u32 = 16;
pub const VW_IMAGE_LITERAL: u32 = 32;
pub const VW_IMAGE_RED: u32 = 64;
pub const VW_IMAGE_TERRARIUM: u32 = 128;
pub const VW_IMAGE_TERRAIN_RGB: u32 = 256;
pub const VW_IMAGE_ABUT: u32 = 512;
pub const VW_IMAGE_NOTES: u32 = 1024;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_image_options {
    pub size: usize,
    pub allocator: *const vw_allocator,
    pub report: *mut vw_report,
    pub reserved: *const ::core::ffi::c_void,
    pub kind: u32,
    pub flags: u32,
    pub width: i32,
    pub depth: i32,
    pub bits: u32,
    pub byte_order: u32,
    pub no_data: f32,
    pub reserved_end: u32,
}
impl Default for vw_image_options {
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
pub struct vw_image_info {
    pub size: usize,
    pub samples: *mut ::core::ffi::c_void,
    pub format: *const ::core::ffi::c_char,
    pub void_count: usize,
    pub width: i32,
    pub depth: i32,
    pub kind: u32,
    pub bits: u32,
    pub byte_order: u32,
    pub maximum: f32,
    pub lowest: f32,
    pub highest: f32,
    pub cell_width: f64,
    pub cell_depth: f64,
    pub is_float: u32,
    pub is_signed: u32,
    pub step: f64,
    pub stretch: f64,
    pub sea_level: f64,
}
impl Default for vw_image_info {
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
pub struct vw_georeference {
    pub size: usize,
    pub keys: *const u16,
    pub numbers: *const f64,
    pub text: *const ::core::ffi::c_char,
    pub transform: [f64; 6usize],
    pub height_unit: f64,
    pub width: i32,
    pub depth: i32,
    pub key_count: u32,
    pub number_count: u32,
}
impl Default for vw_georeference {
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
pub struct vw_file_source {
    pub size: usize,
    pub read: ::core::option::Option<
        unsafe extern "C" fn(
            user: *mut ::core::ffi::c_void,
            name: *const ::core::ffi::c_char,
            length: *mut usize,
        ) -> *const ::core::ffi::c_void,
    >,
    pub user: *mut ::core::ffi::c_void,
}
impl Default for vw_file_source {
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
pub struct vw_save_options {
    pub size: usize,
    pub georeference: *const vw_georeference,
    pub sea_level: *const f32,
    pub reserved: *const ::core::ffi::c_void,
    pub low: f64,
    pub high: f64,
    pub stretch: f64,
    pub flags: u32,
    pub reserved_end: u32,
}
impl Default for vw_save_options {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_TEXTURE_LIMIT: u32 = 128;
pub const VW_BLEND_LIMIT: u32 = 16;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_texture_rule {
    pub texture: *const ::core::ffi::c_char,
    pub ground: *const ::core::ffi::c_char,
}
impl Default for vw_texture_rule {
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
pub struct vw_export_options {
    pub size: usize,
    pub layer: *const ::core::ffi::c_char,
    pub weights: *const vw_weight_options,
    pub progress: ::core::option::Option<
        unsafe extern "C" fn(user: *mut ::core::ffi::c_void, done: f64) -> vw_status,
    >,
    pub user: *mut ::core::ffi::c_void,
    pub report: *mut vw_report,
    pub low: f64,
    pub high: f64,
    pub tiles_x: i32,
    pub tiles_z: i32,
    pub flags: u32,
    pub reserved: u32,
    pub formula: *const ::core::ffi::c_char,
    pub engine: *const ::core::ffi::c_char,
    pub rules: *const vw_texture_rule,
    pub rule_count: usize,
    pub input: *const ::core::ffi::c_char,
    pub reserved_middle: usize,
    pub blend: u32,
    pub is_gray: u32,
    pub bits: u32,
    pub reserved_end: u32,
}
impl Default for vw_export_options {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_HEX_FILE_LIMIT_MIB: u32 = 16384;
pub const VW_HEX_VALUE_LIMIT: u32 = 16777216;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_load_options {
    pub size: usize,
    pub allocator: *const vw_allocator,
    pub base: *const vw_hex_board,
    pub report: *mut vw_report,
}
impl Default for vw_hex_load_options {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_HEX_OWN_MAX_ELEVATION: i32 = -1;
pub const VW_HEX_MAP_BIOME: u32 = 0;
pub const VW_HEX_MAP_TERRAIN: u32 = 1;
pub const VW_HEX_MAP_ELEVATION: u32 = 2;
pub const VW_HEX_MAP_FIELD: u32 = 3;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct vw_hex_map {
    pub size: usize,
    pub field: *const ::core::ffi::c_char,
    pub world: *const vw_world,
    pub layer: u32,
    pub hex_pixels: i32,
    pub borders: *const ::core::ffi::c_char,
}
impl Default for vw_hex_map {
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
pub struct vw_mesh_export_options {
    pub size: usize,
    pub progress: ::core::option::Option<
        unsafe extern "C" fn(user: *mut ::core::ffi::c_void, done: f64) -> vw_status,
    >,
    pub user: *mut ::core::ffi::c_void,
    pub fill_flags: u32,
    pub is_smooth: u32,
}
impl Default for vw_mesh_export_options {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const VW_MODEL_FILE_LIMIT: u32 = 67108864;
unsafe extern "C" {
    pub fn vw_definition_load(
        path: *const ::core::ffi::c_char,
        options: *const vw_load_options,
        definition: *mut *mut vw_definition,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_parse(
        json: *const ::core::ffi::c_char,
        length: usize,
        options: *const vw_load_options,
        definition: *mut *mut vw_definition,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_save(
        definition: *const vw_definition,
        path: *const ::core::ffi::c_char,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_to_json(
        definition: *const vw_definition,
        json: *mut ::core::ffi::c_char,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_schema(
        json: *mut ::core::ffi::c_char,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_check_output(
        path: *const ::core::ffi::c_char,
        input: *const ::core::ffi::c_char,
        definition: *const vw_definition,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_check_writable(
        path: *const ::core::ffi::c_char,
        kind: u32,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_map_layer_name(index: usize) -> *const ::core::ffi::c_char;
    pub fn vw_map_fit(
        world: *const vw_world,
        area: *const vw_area,
        map: *mut vw_map,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_draw_map(
        world: *const vw_world,
        area: *const vw_area,
        map: *const vw_map,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_map_legend(
        world: *const vw_world,
        layer: *const ::core::ffi::c_char,
        entries: *mut vw_legend_entry,
        stride: usize,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_map_legend_for(
        world: *const vw_world,
        map: *const vw_map,
        entries: *mut vw_legend_entry,
        stride: usize,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_png_writer_create(
        path: *const ::core::ffi::c_char,
        width: i32,
        height: i32,
        format: u32,
        writer: *mut *mut vw_png_writer,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_png_writer_add_rows(
        writer: *mut vw_png_writer,
        pixels: *const ::core::ffi::c_void,
        rows: i32,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_png_writer_finish(writer: *mut vw_png_writer, error: *mut vw_error) -> vw_status;
    pub fn vw_png_writer_destroy(writer: *mut vw_png_writer);
    pub fn vw_image_load(
        path: *const ::core::ffi::c_char,
        options: *const vw_image_options,
        image: *mut *mut vw_image,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_image_parse(
        name: *const ::core::ffi::c_char,
        bytes: *const ::core::ffi::c_void,
        length: usize,
        options: *const vw_image_options,
        image: *mut *mut vw_image,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_image_destroy(image: *mut vw_image);
    pub fn vw_image_describe(
        image: *const vw_image,
        info: *mut vw_image_info,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_image_range(
        image: *const vw_image,
        low: *mut f64,
        high: *mut f64,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_image_georeference(
        image: *const vw_image,
        georeference: *mut vw_georeference,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_image_to_raster(
        image: *mut vw_image,
        raster: *mut *mut vw_raster,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_attach_files(
        definition: *mut vw_definition,
        folder: *const ::core::ffi::c_char,
        options: *const vw_load_options,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_attach_from(
        definition: *mut vw_definition,
        source: *const vw_file_source,
        options: *const vw_load_options,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_definition_attach_bytes(
        definition: *mut vw_definition,
        name: *const ::core::ffi::c_char,
        bytes: *const ::core::ffi::c_void,
        length: usize,
        options: *const vw_load_options,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_heightmap_save(
        map: *const vw_heightmap,
        path: *const ::core::ffi::c_char,
        low: f64,
        high: f64,
        flags: u32,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_heightmap_save_with(
        map: *const vw_heightmap,
        path: *const ::core::ffi::c_char,
        options: *const vw_save_options,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_normal_map_save(
        normals: *const vw_vector3,
        width: i32,
        depth: i32,
        path: *const ::core::ffi::c_char,
        flags: u32,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_sample_ground_weights(
        world: *const vw_world,
        area: *const vw_area,
        rules: *const vw_texture_rule,
        rule_count: usize,
        blend: u32,
        weights: *mut u8,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_export_layer_name(index: usize) -> *const ::core::ffi::c_char;
    pub fn vw_export(
        world: *const vw_world,
        area: *const vw_area,
        path: *const ::core::ffi::c_char,
        options: *const vw_export_options,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_board_load(
        path: *const ::core::ffi::c_char,
        options: *const vw_hex_load_options,
        board: *mut *mut vw_hex_board,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_board_parse(
        json: *const ::core::ffi::c_char,
        length: usize,
        options: *const vw_hex_load_options,
        board: *mut *mut vw_hex_board,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_board_save(
        board: *const vw_hex_board,
        path: *const ::core::ffi::c_char,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_board_to_json(
        board: *const vw_hex_board,
        json: *mut ::core::ffi::c_char,
        capacity: usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_board_stream(
        board: *const vw_hex_board,
        write: ::core::option::Option<
            unsafe extern "C" fn(
                user: *mut ::core::ffi::c_void,
                bytes: *const ::core::ffi::c_char,
                count: usize,
            ) -> vw_status,
        >,
        user: *mut ::core::ffi::c_void,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_criteria_load(
        path: *const ::core::ffi::c_char,
        criteria: *mut *mut vw_hex_criteria,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_criteria_parse(
        json: *const ::core::ffi::c_char,
        length: usize,
        criteria: *mut *mut vw_hex_criteria,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_criteria_destroy(criteria: *mut vw_hex_criteria);
    pub fn vw_hex_movement_load(
        path: *const ::core::ffi::c_char,
        movement: *mut *mut vw_hex_movement,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_movement_parse(
        json: *const ::core::ffi::c_char,
        length: usize,
        movement: *mut *mut vw_hex_movement,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_movement_destroy(movement: *mut vw_hex_movement);
    pub fn vw_hex_validate_file(
        path: *const ::core::ffi::c_char,
        max_elevation: i32,
        report: *mut vw_report,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_validate_json(
        json: *const ::core::ffi::c_char,
        length: usize,
        max_elevation: i32,
        report: *mut vw_report,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_validate_board(
        board: *const vw_hex_board,
        max_elevation: i32,
        report: *mut vw_report,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_map_save(
        board: *const vw_hex_board,
        map: *const vw_hex_map,
        path: *const ::core::ffi::c_char,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_hex_map_legend(
        board: *const vw_hex_board,
        map: *const vw_hex_map,
        entries: *mut vw_legend_entry,
        stride: usize,
        capacity: usize,
        count: *mut usize,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_export_mesh(
        world: *const vw_world,
        box_: *const vw_box,
        path: *const ::core::ffi::c_char,
        options: *const vw_mesh_export_options,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_model_load(
        path: *const ::core::ffi::c_char,
        options: *const vw_load_options,
        model: *mut *mut vw_model,
        error: *mut vw_error,
    ) -> vw_status;
    pub fn vw_model_parse(
        name: *const ::core::ffi::c_char,
        bytes: *const ::core::ffi::c_void,
        length: usize,
        options: *const vw_load_options,
        model: *mut *mut vw_model,
        error: *mut vw_error,
    ) -> vw_status;
}

//! The `VoxTerrain` node: its properties and signals here, and the rest in the files beside this one.

mod blocks;
mod life;
mod saving;
mod status;

use crate::edits::Edits;
use crate::edits::format::Stamp;
use crate::streaming::bodies::Bodies;
use crate::world::VoxWorld;
use godot::classes::{Material, Mesh};
use godot::prelude::*;
use life::{Busy, Scene};
use std::collections::HashMap;

/// Draws a `VoxWorld` around the camera, and makes it solid around every body.
///
/// Add one to a scene, and the world's spawn is at its position. It streams on the `WorkerThreadPool`, with less detail
/// far away. A `CharacterBody3D` or `RigidBody3D` whose mask has the terrain's layer always has the ground under it,
/// whether or not that is drawn yet.
///
/// A block is a unit of the node's own space. Blocks have the world's coordinates: see `global_to_block()`. Those that
/// are set are kept until `clear_edits()` or `load_edits()`, even if the world changes. Call its methods from the main
/// thread.
#[derive(GodotClass)]
#[class(init, tool, base = Node3D)]
pub struct VoxTerrain {
    /// The world to show. If there is none, the node makes one of `frontier-1`. While its definition is faulty, the
    /// last good world stays.
    #[export]
    world: Option<Gd<VoxWorld>>,
    /// Draws the ground as a smooth surface. Trees, buildings and blocks that are placed in the open stay cubes.
    #[export]
    smooth: bool,
    /// The node to stream around. If empty, it is the current camera. The editor uses its own.
    #[export(node_path = ("Node3D"))]
    viewer: NodePath,
    /// Streams in the editor too.
    #[export]
    #[init(val = true)]
    preview_in_editor: bool,

    /// Counts `origin` from the world's spawn, and not from block (0, 0, 0), which is deep underground.
    #[export_group(name = "Origin")]
    #[export]
    #[init(val = true)]
    origin_at_spawn: bool,
    /// The block whose corner is at the node's position. Far from there, positions lose precision: add to this what you
    /// subtract from the position of everything else. Nothing is generated again.
    #[export]
    origin: Vector3i,

    /// How far the terrain is drawn, in blocks.
    #[export_group(name = "Distances")]
    #[export(range = (32.0, 16384.0, 1.0, exp))]
    #[init(val = 2048.0)]
    view_distance: f32,
    /// How far it has every block. Each doubling of the distance beyond halves the detail.
    #[export(range = (32.0, 512.0, 1.0))]
    #[init(val = 128.0)]
    detail_distance: f32,
    /// How far ground plants are drawn, up to `detail_distance`; 0 for none.
    #[export(range = (0.0, 512.0, 1.0))]
    #[init(val = 64.0)]
    plant_distance: f32,

    /// The physics layers that the ground is in; none for no collision. Liquids and foliage are never solid.
    #[export_group(name = "Collision")]
    #[export(flags_3d_physics)]
    #[init(val = 1)]
    collision_layer: i64,
    /// How far around the viewer the ground is solid too, for a `RayCast3D` to find it.
    #[export(range = (0.0, 64.0, 1.0))]
    #[init(val = 16.0)]
    collision_distance: f32,

    /// The render layers that the terrain is drawn in.
    #[export_group(name = "Rendering")]
    #[export(flags_3d_render)]
    #[init(val = 1)]
    render_layers: i64,
    /// Replaces the material of all but water and plants. A vertex's `COLOR` is its block's, in sRGB.
    #[export]
    ground_material: Option<Gd<Material>>,
    /// Replaces the material of water.
    #[export]
    water_material: Option<Gd<Material>>,

    /// Game seconds, which move the waves and plants. They run while the node processes. Pass them to
    /// `VoxWorld.get_wave_height()`, `get_weather()` and `get_sky()`.
    #[var(usage_flags = [NONE])]
    time: f64,
    /// The edits as bytes, for a save file of your own. A saved scene and a duplicate keep them through this. Setting it
    /// takes the edits of any world. Bytes that are damaged or of a later format change no block, and are given back
    /// while there are no edits, so that saving the scene does not lose them.
    #[var(get, set, usage_flags = [STORAGE])]
    edit_data: PhantomVar<PackedByteArray>,

    edits: Edits,
    /// The world of the save that the edits came from or last went to.
    saved_as: Option<Stamp>,
    /// The `edit_data` that could not be read.
    unread: PackedByteArray,
    plant_meshes: HashMap<String, Gd<Mesh>>,
    scene: Option<Scene>,
    bodies: Option<Bodies>,
    /// What the editor shows of a faulty definition.
    warning: GString,
    busy: Busy,
    base: Base<Node3D>,
}

#[godot_api]
impl VoxTerrain {
    /// Emitted when all that is in view has been drawn: at first, and again after each move or change that needed work.
    #[signal]
    fn loaded();

    /// Emitted when the terrain starts to show a world, as after a change of seed. The ground under bodies is then new,
    /// so move them.
    #[signal]
    fn world_changed();

    /// Emitted by `set_block()` and `fill_blocks()`.
    #[signal]
    fn blocks_changed(corner: Vector3i, size: Vector3i, material: StringName);

    #[func]
    fn get_edit_data(&self) -> PackedByteArray {
        self.encode_edits()
    }

    #[func]
    fn set_edit_data(&mut self, data: PackedByteArray) {
        self.decode_edits(data);
    }
}

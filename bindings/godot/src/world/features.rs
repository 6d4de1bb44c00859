//! Lists of what stands in the world, and searches for it.

use super::VoxWorld;
use crate::convert::{self, block, narrow, record, vector};
use crate::failure::Result;
use crate::land::Land;
use godot::prelude::*;
use voxworld::{Cell3, Search, Volume};

/// All that stands in an area, at any height: two layers, between which a list takes everything.
fn over(area: Rect2i) -> Result<Volume> {
    let area = convert::area(area, 1)?;
    let reach = voxworld::COORDINATE_LIMIT / 2;
    Ok(Volume { step_y: 2 * reach, ..Volume::new([area.x, -reach, area.z], [area.width, 2, area.depth]) })
}

fn describe<T>(items: Vec<T>, one: impl Fn(T) -> Result<VarDictionary>) -> Result<Array<VarDictionary>> {
    items.into_iter().map(one).collect()
}

#[godot_api(secondary)]
impl VoxWorld {
    /// Returns the ground plants of an area. Each has a stable `id`, a `species`, its root's `block`, an `offset` from
    /// that block's corner, a `yaw` and a `scale`.
    #[func]
    fn get_plants(&self, area: Rect2i) -> Array<VarDictionary> {
        self.query("get_plants", |land| {
            describe(land.world.plants(convert::area(area, 1)?)?, |plant| {
                Ok(record! {
                    id: plant.id.cast_signed(),
                    species: StringName::from(land.world.species(plant.species)?.name),
                    block: block(plant.block),
                    offset: vector(plant.offset),
                    yaw: plant.yaw,
                    scale: plant.scale,
                })
            })
        })
    }

    /// Returns the trees and props that reach into an area. Each has a stable `id`, a `kind`, the block of its `root`,
    /// a `height` and a `radius`.
    #[func]
    fn get_trees(&self, area: Rect2i) -> Array<VarDictionary> {
        self.query("get_trees", |land| {
            describe(land.world.trees(over(area)?)?, |tree| {
                Ok(record! {
                    id: tree.id.cast_signed(),
                    kind: StringName::from(land.world.tree_kind(tree.kind)?.name),
                    root: block(tree.root),
                    height: tree.height,
                    radius: tree.radius,
                })
            })
        })
    }

    /// Returns the structures that may reach into an area. Each has a stable `id`, a `kind`, the block at its `center`
    /// and a `radius`.
    #[func]
    fn get_structures(&self, area: Rect2i) -> Array<VarDictionary> {
        self.query("get_structures", |land| {
            describe(land.world.structures(over(area)?)?, |structure| {
                Ok(record! {
                    id: structure.id.cast_signed(),
                    kind: StringName::from(land.world.structure_kind(structure.kind)?.name),
                    center: block(structure.center),
                    radius: structure.radius,
                })
            })
        })
    }

    /// Returns the places in an area that models name for the game, such as chests and villagers. Each has a stable
    /// `id`, a `name`, a `block`, its clockwise quarter `turns` and the id of its `structure`.
    #[func]
    fn get_markers(&self, area: Rect2i) -> Array<VarDictionary> {
        self.query("get_markers", |land| {
            describe(land.world.markers(over(area)?)?, |marker| {
                Ok(record! {
                    id: marker.id.cast_signed(),
                    name: StringName::from(&marker.name),
                    block: block(marker.block),
                    turns: marker.turns,
                    structure: marker.structure.cast_signed(),
                })
            })
        })
    }

    /// Returns the block for a player's feet at the nearest good place to stand, or `null` if none is within `radius`.
    #[func]
    fn locate_spawn(
        &self,
        #[opt(default = Vector2i::ZERO)] near: Vector2i,
        #[opt(default = 16384)] radius: i64,
    ) -> Variant {
        self.locate("locate_spawn", near, radius, |land, search| land.world.locate_spawn(search))
    }

    /// Returns the block above the nearest column of a biome, or `null`. A wide search can take seconds, so give it to
    /// the `WorkerThreadPool`.
    #[func]
    fn locate_biome(
        &self,
        biome: GString,
        #[opt(default = Vector2i::ZERO)] near: Vector2i,
        #[opt(default = 16384)] radius: i64,
        #[opt(default = false)] allow_water: bool,
    ) -> Variant {
        self.locate("locate_biome", near, radius, |land, search| {
            land.world.locate_biome(land.world.find_biome(&biome.to_string())?, search.allow_water(allow_water))
        })
    }

    /// Returns the block at the center of the nearest structure of a kind, or `null`.
    #[func]
    fn locate_structure(
        &self,
        kind: GString,
        #[opt(default = Vector2i::ZERO)] near: Vector2i,
        #[opt(default = 16384)] radius: i64,
    ) -> Variant {
        self.locate("locate_structure", near, radius, |land, search| {
            let kind = land.world.find_structure_kind(&kind.to_string())?;
            Ok(land.world.locate_structure(kind, search)?.map(|structure| structure.center))
        })
    }
}

impl VoxWorld {
    fn locate(
        &self,
        method: &str,
        near: Vector2i,
        radius: i64,
        find: impl FnOnce(&Land, Search) -> voxworld::Result<Option<Cell3>>,
    ) -> Variant {
        self.query(method, |land| {
            let found = find(land, Search::around(near.x, near.y).radius(narrow("radius", radius)?))?;
            Ok(found.map(|cell| block(cell).to_variant()).unwrap_or_default())
        })
    }
}

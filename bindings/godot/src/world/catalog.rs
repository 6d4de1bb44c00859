//! What a world is made of.

use super::VoxWorld;
use crate::convert::{color, record, vector};
use godot::prelude::*;

/// One of the library's enums as the definition spells it.
fn word(value: impl std::fmt::Debug) -> GString {
    GString::from(&format!("{value:?}")).to_snake_case()
}

#[godot_api(secondary)]
impl VoxWorld {
    /// Returns the y of the sea's top block.
    #[func]
    fn get_sea_level(&self) -> i32 {
        self.query("get_sea_level", |land| Ok(land.info.sea_level))
    }

    /// Returns a y that all generated blocks lie below.
    #[func]
    fn get_ceiling(&self) -> i32 {
        self.query("get_ceiling", |land| Ok(land.info.ceiling))
    }

    /// Returns the materials by id. Each has a `name`, a `color`, a `glow` from 0 to 1, `is_tinted` if it takes its
    /// biome's tint, and a `material_class` of `"air"`, `"solid"`, `"liquid"` or `"foliage"`.
    #[func]
    fn get_materials(&self) -> VarDictionary {
        self.query("get_materials", |land| {
            Ok(by_id(land.world.materials()?, |it| {
                let entry = record! {
                    name: StringName::from(it.name),
                    color: color(it.color),
                    glow: it.glow,
                    is_tinted: it.is_tinted,
                    material_class: word(it.class),
                };
                (it.id, entry)
            }))
        })
    }

    /// Returns the biomes by id. Each has a `name`, a `color` for maps, the `tint` of its grass, and the name of its
    /// `ambience_bed`.
    #[func]
    fn get_biomes(&self) -> VarDictionary {
        self.query("get_biomes", |land| {
            Ok(by_id(land.world.biomes()?, |it| {
                let entry = record! {
                    name: StringName::from(it.name),
                    color: color(it.color),
                    tint: color(it.tint),
                    ambience_bed: it.ambience_bed,
                };
                (it.id, entry)
            }))
        })
    }

    /// Returns the species of plant by id. Each has a `name`, a `style`, a `color`, an `accent` and an `extent` in blocks.
    #[func]
    fn get_species(&self) -> VarDictionary {
        self.query("get_species", |land| {
            Ok(by_id(land.world.all_species()?, |it| {
                let entry = record! {
                    name: StringName::from(it.name),
                    style: word(it.style),
                    color: color(it.color),
                    accent: color(it.accent),
                    extent: vector(it.extent),
                };
                (it.id, entry)
            }))
        })
    }

    /// Returns the kinds of structure by id. Each has a `name`, a `radius` and the `place` where it stands.
    #[func]
    fn get_structure_kinds(&self) -> VarDictionary {
        self.query("get_structure_kinds", |land| {
            Ok(by_id(land.world.structure_kinds()?, |it| {
                let entry = record! {
                    name: StringName::from(it.name),
                    radius: it.radius,
                    place: word(it.place),
                };
                (it.id, entry)
            }))
        })
    }
}

fn by_id<T>(entries: Vec<T>, describe: impl Fn(T) -> (u16, VarDictionary)) -> VarDictionary {
    let mut all = VarDictionary::new();
    for (id, entry) in entries.into_iter().map(describe) {
        all.set(id, &entry);
    }
    all
}

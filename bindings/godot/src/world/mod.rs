//! The `VoxWorld` resource: its properties here, and its queries in the files beside this one.

mod catalog;
mod columns;
mod features;
mod ground;
pub mod source;
mod weather;

use crate::failure::{Result, or_empty, to_code};
use crate::land::Land;
use godot::global::Error;
use godot::prelude::*;
use source::Sources;
use std::sync::{Arc, OnceLock};
use voxworld::Definition;

const DEFAULT_PRESET: &str = "frontier-1";

fn preset_list() -> String {
    voxworld::preset_names().collect::<Vec<_>>().join(",")
}

/// A generated world: a definition and a seed.
///
/// The same two give the same world on every machine, and any place can be asked about directly. Give it to a
/// `VoxTerrain` to see it, or use it alone. Any thread may query it.
///
/// Places are in the world's own blocks, up to two billion from 0: y is up, x runs east and z south. A column is a
/// `Vector2i` of x and z. A call that fails prints an error, and returns an empty value.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct VoxWorld {
    /// The built-in definition. It is ignored if there is a `definition_file` or a `definition_text`.
    #[export]
    #[var(set, hint = ENUM, hint_string = preset_list().as_str())]
    #[init(val = DEFAULT_PRESET.into())]
    preset: GString,
    /// A definition in JSON, in place of the preset. Its models and heightmaps are found beside it, and an export
    /// packs them all.
    #[export(file = "*.json")]
    #[var(set)]
    definition_file: GString,
    /// The JSON itself, in place of the preset and the file. It can name no files.
    #[export(multiline)]
    #[var(set)]
    definition_text: GString,
    /// A whole number of up to 64 bits, or any other text, as in a definition. If it is empty, the definition's own
    /// seed is used, which in a preset is 0.
    #[export]
    #[var(set)]
    seed: GString,
    /// Made on first use, so that setting several properties costs one world and reports no passing fault.
    loaded: OnceLock<(Result<Arc<Land>>, Sources)>,
    base: Base<Resource>,
}

#[godot_api]
impl VoxWorld {
    #[func]
    fn set_preset(&mut self, preset: GString) {
        self.preset = preset;
        self.forget();
    }

    #[func]
    fn set_definition_file(&mut self, path: GString) {
        self.definition_file = path;
        self.forget();
    }

    #[func]
    fn set_definition_text(&mut self, json: GString) {
        self.definition_text = json;
        self.forget();
    }

    #[func]
    fn set_seed(&mut self, seed: GString) {
        self.seed = seed;
        self.forget();
    }

    /// Makes the world of a preset, such as `"frontier-1"`.
    #[func]
    fn from_preset(preset: GString, #[opt(default = "")] seed: GString) -> Gd<Self> {
        Self::made_with(|world| (world.preset, world.seed) = (preset, seed))
    }

    /// Makes the world of a JSON file.
    #[func]
    fn from_file(path: GString, #[opt(default = "")] seed: GString) -> Gd<Self> {
        Self::made_with(|world| (world.definition_file, world.seed) = (path, seed))
    }

    /// Returns the names of the presets.
    #[func]
    fn get_preset_names() -> PackedStringArray {
        voxworld::preset_names().map(GString::from).collect()
    }

    /// Proves that this build generates the standard worlds on this machine. It takes seconds.
    #[func]
    fn selftest() -> Error {
        to_code("VoxWorld.selftest", || Ok(voxworld::selftest().map(drop)?))
    }

    /// Reads the definition and its files again. In the editor, a `VoxTerrain` does so when one of them changes.
    #[func]
    pub fn reload(&mut self) -> Error {
        self.forget();
        self.land().map_or_else(|failure| failure.code, |_| Error::OK)
    }

    /// Returns what is wrong with the definition, with the file and the key; or `""` if it makes a world.
    #[func]
    pub fn get_error(&self) -> GString {
        self.land().err().map(|failure| failure.message.as_str().into()).unwrap_or_default()
    }

    /// Returns 16 hexadecimal digits, which are equal for equal worlds on any machine and in any release.
    #[func]
    fn get_fingerprint(&self) -> GString {
        self.query("get_fingerprint", |land| Ok(format!("{:016x}", land.info.fingerprint).as_str().into()))
    }
}

impl VoxWorld {
    fn made_with(set: impl FnOnce(&mut Self)) -> Gd<Self> {
        let mut world = Self::new_gd();
        set(&mut world.bind_mut());
        world
    }

    fn forget(&mut self) {
        self.loaded = OnceLock::new();
        self.base_mut().emit_changed();
    }

    fn create(&self, sources: &mut Sources) -> Result<Land> {
        let seeded = |mut definition: Definition| {
            if !self.seed.is_empty() {
                definition.set_seed(voxworld::seed_from_text(&self.seed.to_string())?);
            }
            Land::new(&definition)
        };
        if !self.definition_text.is_empty() {
            source::parse(&self.definition_text).and_then(seeded).map_err(|failure| failure.in_file("definition_text"))
        } else if !self.definition_file.is_empty() {
            seeded(sources.load(&self.definition_file)?).map_err(|failure| failure.in_file(&self.definition_file))
        } else {
            seeded(Definition::from_preset(&self.preset.to_string())?)
        }
    }

    /// A bad definition is reported once.
    pub fn land(&self) -> Result<Arc<Land>> {
        let load = || {
            let mut sources = Sources::default();
            (self.create(&mut sources).map(Arc::new).inspect_err(|failure| failure.report("VoxWorld")), sources)
        };
        self.loaded.get_or_init(load).0.clone()
    }

    pub fn files_have_changed(&self) -> bool {
        self.loaded.get().is_some_and(|(_, sources)| sources.have_changed())
    }

    fn query<T: Default>(&self, method: &str, body: impl FnOnce(&Land) -> Result<T>) -> T {
        or_empty(&format!("VoxWorld.{method}"), || body(&*self.land()?))
    }
}

//! Saving and loading the edits.

use super::VoxTerrain;
use crate::edits::format::{self, Stamp};
use crate::edits::{Edits, file};
use crate::failure::{Failure, Result, or_empty, to_code};
use crate::world::source::read_file;
use godot::global::Error;
use godot::prelude::*;

#[godot_api(secondary)]
impl VoxTerrain {
    /// Returns how many blocks have been set.
    #[func]
    fn get_edit_count(&self) -> i64 {
        self.edits.count() as i64
    }

    /// Forgets every edit.
    #[func]
    fn clear_edits(&mut self) {
        self.replace_edits(Edits::default(), None);
    }

    /// Writes the edits to a file, such as `"user://world.edits"`. After any failure the old file is still there, whole.
    ///
    /// The old file is kept beside the new one as `.bak`, unless the node last loaded or saved edits of that file's
    /// world. A file that holds anything but edits is left alone, with `ERR_ALREADY_EXISTS`.
    #[func]
    fn save_edits(&mut self, path: GString) -> Error {
        to_code("VoxTerrain.save_edits", || {
            // A faulty definition must not keep anyone from saving.
            let stamp = self.stamp();
            let bytes = format::encode(&self.edits, stamp);
            file::save(&path.to_string(), &bytes, self.saved_as).map_err(|failure| failure.in_file(&path))?;
            self.saved_as = Some(stamp);
            Ok(())
        })
    }

    /// Replaces the edits with those of a file. If it fails, they stay as they were.
    ///
    /// Returns `ERR_FILE_NOT_FOUND`, `ERR_FILE_CORRUPT`, `ERR_FILE_UNRECOGNIZED` for another kind of file or a later
    /// format, or `ERR_INVALID_DATA` if they were made with another seed or definition. `any_world` accepts those.
    #[func]
    fn load_edits(&mut self, path: GString, #[opt(default = false)] any_world: bool) -> Error {
        to_code("VoxTerrain.load_edits", || self.load(&path, any_world).map_err(|failure| failure.in_file(&path)))
    }
}

impl VoxTerrain {
    fn stamp(&self) -> Stamp {
        let land = self.world.as_ref().and_then(|world| world.bind().land().ok());
        let land = land.as_ref().or(self.scene.as_ref().map(|scene| &scene.land));
        land.map(|land| Stamp::of(land)).or(self.saved_as).unwrap_or_default()
    }

    fn load(&mut self, path: &GString, any_world: bool) -> Result<()> {
        let (edits, theirs) = format::decode(&read_file(&path.to_string())?)?;
        let land = self.land()?;
        let ours = Stamp::of(&land);
        if theirs != ours && !any_world {
            let problem = format!("the edits were made in a world with {theirs}, and this one has {ours}");
            return Err(Failure::new(Error::ERR_INVALID_DATA, format!("{problem}. To take them, pass any_world")));
        }
        let unknown = edits.unknown_in(&land);
        if !unknown.is_empty() {
            godot_warn!("{path}: this world has no {}. Those edits are kept, but do not show.", unknown.join(", "));
        }
        self.replace_edits(edits, Some(theirs));
        Ok(())
    }

    fn replace_edits(&mut self, edits: Edits, saved_as: Option<Stamp>) {
        self.edits = edits;
        self.saved_as = saved_as;
        self.unread.clear();
        self.scene.iter_mut().for_each(|scene| scene.outdate_all());
    }

    /// No edits are no bytes, which a scene does not store.
    pub(super) fn encode_edits(&self) -> PackedByteArray {
        if self.edits.count() == 0 { self.unread.clone() } else { format::encode(&self.edits, self.stamp()).into() }
    }

    pub(super) fn decode_edits(&mut self, bytes: PackedByteArray) {
        self.unread = bytes.clone();
        or_empty("VoxTerrain.edit_data", || {
            let edits = if bytes.is_empty() { Edits::default() } else { format::decode(bytes.as_slice())?.0 };
            self.replace_edits(edits, None);
            Ok(())
        });
    }
}

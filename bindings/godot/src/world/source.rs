//! Reads a definition and the files that it names through `FileAccess`, which also sees into a game's pack.

use crate::failure::{Failure, Result};
use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, ProjectSettings, ResourceUid};
use godot::global::{Error, error_string};
use godot::prelude::*;
use std::time::SystemTime;
use voxworld::{Definition, Severity};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

pub fn read_file(path: &str) -> Result<Vec<u8>> {
    let Some(mut file) = FileAccess::open(path, ModeFlags::READ) else {
        let code = FileAccess::get_open_error();
        return Err(Failure::new(code, error_string(code.ord().into()).to_string()));
    };
    let length = file.get_length();
    let bytes = file.get_buffer(length.try_into().unwrap_or(i64::MAX)).to_vec();
    if bytes.len() as u64 == length { Ok(bytes) } else { Err(Failure::new(Error::ERR_FILE_CANT_READ, "it ends early")) }
}

/// The inspector may store a file by its unique id.
fn without_uid(path: &GString) -> GString {
    let ids = ResourceUid::singleton();
    let id = ids.text_to_id(path);
    if ids.has_id(id) { ids.get_id_path(id) } else { path.clone() }
}

fn modified(path: &str) -> Option<SystemTime> {
    // Godot's own times are whole seconds, and would miss a second save.
    std::fs::metadata(ProjectSettings::singleton().globalize_path(path).to_string()).ok()?.modified().ok()
}

/// Each file that a definition was read from or looked for, and when it was last written.
#[derive(Default)]
pub struct Sources(Vec<(String, Option<SystemTime>)>);

impl Sources {
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(path, _)| path.as_str())
    }

    pub fn have_changed(&self) -> bool {
        self.0.iter().any(|(path, time)| modified(path) != *time)
    }

    fn read(&mut self, path: &GString) -> Result<Vec<u8>> {
        let path = path.simplify_path().to_string();
        self.0.push((path.clone(), modified(&path)));
        read_file(&path)
    }

    pub fn load(&mut self, path: &GString) -> Result<Definition> {
        let path = without_uid(path);
        self.load_with_files(&path).map_err(|failure| failure.in_file(&path))
    }

    fn load_with_files(&mut self, path: &GString) -> Result<Definition> {
        let json = self.read(path)?;
        // The playground's download is one, if the world has files.
        if json.starts_with(ZIP_SIGNATURE) {
            return Err(Failure::new(Error::ERR_FILE_UNRECOGNIZED, "this is a zip; unpack it, and choose its .json"));
        }
        let mut definition = Definition::from_json(json)?;
        let findings = definition.attach_from(|name| {
            let whole = GString::from(name);
            self.read(&if whole.is_absolute_path() { whole } else { path.get_base_dir().path_join(name) }).ok()
        })?;
        for finding in findings.iter().filter(|finding| finding.severity == Severity::Warning) {
            godot_warn!("{path}: {}: {}", finding.path, finding.message);
        }
        Ok(definition)
    }
}

/// Text has no folder, and an export could not find its files.
pub fn parse(text: &GString) -> Result<Definition> {
    let mut definition = Definition::from_json(text.to_string())?;
    definition.attach_from(|_| None).map_err(|error| {
        Failure::argument(format!("{}: a definition that names files must be a definition_file", error.path()))
    })?;
    Ok(definition)
}

//! Saves edits so that no failure and no mistake loses an earlier save. `FileAccess` cannot wait for the disk, so this
//! uses the system's files.

use super::format::{self, Stamp};
use crate::failure::{Failure, Result};
use godot::classes::ProjectSettings;
use godot::global::{Error, godot_warn};
use godot::obj::Singleton;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Replaces a save of the world `own`. Any other save is kept beside it, and any other file is refused.
pub fn save(path: &str, bytes: &[u8], own: Option<Stamp>) -> Result<()> {
    let target = PathBuf::from(ProjectSettings::singleton().globalize_path(path).to_string());
    if !target.is_absolute() {
        return Err(Failure::new(Error::ERR_FILE_BAD_PATH, "is no place on the disk; save under user://"));
    }
    let target = fs::canonicalize(&target).unwrap_or(target);
    match fs::read(&target) {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error.into()),
        Ok(old) if !format::is_edits(&old) => {
            return Err(Failure::new(
                Error::ERR_ALREADY_EXISTS,
                "holds something other than edits, and is left as it is",
            ));
        }
        Ok(old) if format::stamp(&old).is_ok_and(|stamp| own == Some(stamp)) => {}
        Ok(old) => {
            let kept = write_beside(&target, "bak", &old)?;
            godot_warn!("{path} held edits that this terrain had not loaded. They are now in {}", kept.display());
        }
    }
    let temporary = write_beside(&target, "tmp", bytes)?;
    Ok(fs::rename(&temporary, &target).inspect_err(|_| drop(fs::remove_file(&temporary)))?)
}

/// Writes a whole new file under the first free name like `target.1.extension`.
fn write_beside(target: &Path, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let names = (1..).map(|number| target.with_added_extension(format!("{number}.{extension}")));
    let path = names.into_iter().find(|path| !path.exists()).expect("a folder has an end");
    let mut file = fs::File::create_new(&path)?;
    file.write_all(bytes).and_then(|()| file.sync_all()).inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path)
}

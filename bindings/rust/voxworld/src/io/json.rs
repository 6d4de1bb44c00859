use super::{c_path, written_text};
use crate::callback::Callback;
use crate::ffi::*;
use crate::report::with_report;
use crate::{Definition, Finding};
use std::ffi::{c_char, c_void};
use std::path::Path;

fn with_load_options<T>(call: impl FnOnce(&sys::vw_load_options) -> Result<T>) -> Result<(T, Vec<Finding>)> {
    with_report(|report| call(&sized!(vw_load_options { report })))
}

/// The host's reader, and the files that it has given, which C may read until the call ends.
struct Files<'a> {
    read: &'a mut dyn FnMut(&str) -> Option<Vec<u8>>,
    lent: Vec<Vec<u8>>,
}

unsafe extern "C" fn lend_file(user: *mut c_void, name: *const c_char, length: *mut usize) -> *const c_void {
    let lend = |files: &mut Files<'_>| {
        let bytes = (files.read)(&unsafe { String::from_c(name) })?;
        unsafe { *length = bytes.len() };
        files.lent.push(bytes);
        files.lent.last().map(|bytes| bytes.as_ptr().cast())
    };
    unsafe { Callback::enter(user, lend) }.flatten().unwrap_or(null())
}

impl Definition {
    /// Reads a JSON file, and the images and models that it names.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Ok(Self::load_with_findings(path)?.0)
    }

    /// The same, with notes and warnings about those files.
    pub fn load_with_findings(path: impl AsRef<Path>) -> Result<(Self, Vec<Finding>)> {
        let path = c_path(path)?;
        with_load_options(|options| unsafe {
            read(null_mut(), |out, error| sys::vw_definition_load(path.as_ptr(), options, out, error))
        })
    }

    /// Reads JSON in UTF-8 or UTF-16. It opens no file; see [`Definition::attach_files`].
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self> {
        let json = json.as_ref();
        unsafe {
            read(null_mut(), |out, error| {
                sys::vw_definition_parse(json.as_ptr().cast(), json.len(), null(), out, error)
            })
        }
    }

    /// Writes the seed and every value. The file reloads to the same fingerprint.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = c_path(path)?;
        check(|error| unsafe { sys::vw_definition_save(self.0, path.as_ptr(), error) })
    }

    /// Refuses a path that leads to one of its images or models, or that cannot be written. Call it before long work.
    pub fn check_output(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = c_path(path)?;
        check(|error| unsafe { sys::vw_check_output(path.as_ptr(), std::ptr::null(), self.0, error) })?;
        check(|error| unsafe { sys::vw_check_writable(path.as_ptr(), sys::VW_OUTPUT_ANY, error) })
    }

    /// The text that [`Definition::save`] writes.
    pub fn to_json(&self) -> Result<String> {
        written_text(|out, room, error| unsafe { sys::vw_definition_to_json(self.0, out, room, error) })
    }

    /// Reads and attaches the files that it names and has no attachment for. Names are relative to `folder`.
    pub fn attach_files(&mut self, folder: impl AsRef<Path>) -> Result<Vec<Finding>> {
        let folder = c_path(folder)?;
        Ok(with_load_options(|options| {
            check(|error| unsafe { sys::vw_definition_attach_files(self.0, folder.as_ptr(), options, error) })
        })?
        .1)
    }

    /// The same from the host's own files, such as a game's pack. `read` is asked for each file, and for an export's
    /// notes beside it, and gives `None` for one that is not there.
    pub fn attach_from(&mut self, mut read: impl FnMut(&str) -> Option<Vec<u8>>) -> Result<Vec<Finding>> {
        Callback::lend(&mut Files { read: &mut read, lent: Vec::new() }, |user| {
            let source = sized!(vw_file_source { read: Some(lend_file), user });
            with_load_options(|options| {
                check(|error| unsafe { sys::vw_definition_attach_from(self.0, &source, options, error) })
            })
        })
        .map(|((), findings)| findings)
    }

    /// The same for one file that the host has read, without any notes. `name` is as the definition gives it.
    pub fn attach_bytes(&mut self, name: &str, bytes: &[u8]) -> Result<Vec<Finding>> {
        let (name, start, length) = (c_text("name", name)?, bytes.as_ptr().cast(), bytes.len());
        Ok(with_load_options(|options| {
            check(|error| unsafe {
                sys::vw_definition_attach_bytes(self.0, name.as_ptr(), start, length, options, error)
            })
        })?
        .1)
    }
}

/// The JSON Schema of definition files.
pub fn definition_schema() -> Result<String> {
    written_text(|out, room, error| unsafe { sys::vw_definition_schema(out, room, error) })
}

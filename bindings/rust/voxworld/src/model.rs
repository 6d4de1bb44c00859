use crate::ffi::*;
use crate::{Cell3, Definition};
use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::ops::Deref;

handle! {
    /// A box of named blocks that never changes, of which a definition makes trees and structures.
    ///
    /// ```
    /// use voxworld::{Definition, Model, World};
    ///
    /// let mut definition = Definition::from_preset("overworld-1")?;
    /// definition.attach_model("post", &Model::new([1, 3, 1], &[0, 0, 1], ["wood", "leaves"])?)?;
    /// definition.insert("models.post", None)?;
    /// definition.set_text("models.post.file", "post")?;
    /// definition.set_texts("trees.oak.models", ["post"])?;
    /// World::new(&definition)?;
    /// # Ok::<(), voxworld::Error>(())
    /// ```
    pub Model(vw_model) drop sys::vw_model_destroy
}

/// In a type wide enough for any sides. A negative side makes none.
fn volume_of(size: [i32; 3]) -> u128 {
    size.iter().map(|&side| u128::try_from(side).unwrap_or(0)).product()
}

record! {
    /// What a model holds.
    ModelInfo<'model> from raw: vw_model_info {
        /// Cells along x, y and z.
        size: [i32; 3] = [raw.extent.x, raw.extent.y, raw.extent.z],
        /// Indices into `names`, with x fastest, then z, then y.
        cells: &'model [u16] = borrow(raw.cells, volume_of([raw.extent.x, raw.extent.y, raw.extent.z]) as usize),
        /// The empty name, and then those that are in use, sorted.
        names: Vec<&'model str> =
            borrow(raw.names, raw.name_count as usize).iter().map(|&name| FromC::from_c(name)).collect(),
        /// How many cells have each name.
        counts: &'model [u32] = borrow(raw.counts, raw.name_count as usize),
        /// A hash of its size and of the name in each cell, as 16 hexadecimal digits.
        digest: &'model str,
        /// The path of its file; may be empty.
        source: &'model str,
    }
}

impl Model {
    /// Copies indices into `names`, with x fastest, then z, then y. An empty name leaves the world's block, and `air`
    /// clears it.
    pub fn new(size: [i32; 3], cells: &[u16], names: impl IntoIterator<Item: AsRef<str>>) -> Result<Self> {
        if cells.len() as u128 != volume_of(size) {
            return Err(Error::argument(
                "cells",
                &format!("has {} cells, which is not a box of {size:?}", cells.len()),
            ));
        }
        let names = Texts::new("names", names)?;
        let arrays = sized!(vw_model_arrays {
            cells: cells.as_ptr(),
            names: names.pointers.as_ptr(),
            extent: Cell3::from(size).to_c(),
            name_count: names.pointers.len().try_into().unwrap_or(u32::MAX),
        });
        unsafe { read(null_mut(), |out, error| sys::vw_model_create(&arrays, out, error)) }
    }

    /// Its size, cells and names.
    pub fn info(&self) -> ModelInfo<'_> {
        unsafe { read(sized!(vw_model_info), |out, error| sys::vw_model_describe(self.0, out, error)) }
            .expect("a live model can always be described")
    }
}

/// A [`Model`] that a definition lends.
#[derive(Debug)]
pub struct AttachedModel<'definition>(ManuallyDrop<Model>, PhantomData<&'definition Definition>);

impl Deref for AttachedModel<'_> {
    type Target = Model;

    fn deref(&self) -> &Model {
        &self.0
    }
}

impl Definition {
    fn set_model(&mut self, name: &str, model: *const sys::vw_model) -> Result<()> {
        let name = c_text("name", name)?;
        check(|error| unsafe { sys::vw_definition_attach_model(self.0, name.as_ptr(), model, error) })
    }

    /// Attaches a model under the name that the `file` of an entry of `models` gives.
    pub fn attach_model(&mut self, name: &str, model: &Model) -> Result<()> {
        self.set_model(name, model.0)
    }

    /// Removes the model of a name, if there is one.
    pub fn detach_model(&mut self, name: &str) -> Result<()> {
        self.set_model(name, null())
    }

    /// The model that is attached under a name.
    pub fn model(&self, name: &str) -> Option<AttachedModel<'_>> {
        let model = unsafe { sys::vw_definition_model(self.0, c_text("name", name).ok()?.as_ptr()) };
        (!model.is_null()).then(|| AttachedModel(ManuallyDrop::new(Model(model.cast_mut())), PhantomData))
    }
}

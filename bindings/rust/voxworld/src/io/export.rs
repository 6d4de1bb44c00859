use super::c_path;
use crate::callback::{tell_progress, with_stop};
use crate::ffi::*;
use crate::heightmap::{Heightmap, WeightOptions};
use crate::report::with_report;
use crate::{Area, Finding, Vector3, World};
use std::ops::{ControlFlow, RangeInclusive};
use std::path::Path;

/// Which way an image is written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Orientation {
    raw: Flags,
}

impl Orientation {
    /// The north row first, and green up the image.
    pub fn new() -> Self {
        Self::default()
    }

    flag_setters! {
        /// The first row is the south one.
        flip: VW_IMAGE_FLIP if true,
        /// For normals: green points down the image (DirectX), and not up (OpenGL).
        green_down: VW_IMAGE_GREEN_DOWN if true,
    }
}

/// Settings for [`Heightmap::save_with`].
#[derive(Clone, Copy, Debug, Default)]
pub struct SaveOptions<'image> {
    raw: Flags,
    georeference: Option<super::Georeference<'image>>,
    range: (f64, f64),
    stretch: f64,
    sea_level: Option<f32>,
}

impl<'image> SaveOptions<'image> {
    /// Floats with no place and no notes.
    pub fn new() -> Self {
        Self::default()
    }

    /// The heights of black and white, which 16 bits need.
    #[must_use]
    pub fn range(self, range: RangeInclusive<f64>) -> Self {
        Self { range: range.into_inner(), ..self }
    }

    /// Puts a `.tif` of heights in meters at a survey's place. The grid may have been resampled.
    #[must_use]
    pub fn georeference(self, georeference: super::Georeference<'image>) -> Self {
        Self { georeference: Some(georeference), ..self }
    }

    /// For the notes: the distance between rows over the step.
    #[must_use]
    pub fn stretch(self, stretch: f64) -> Self {
        Self { stretch, ..self }
    }

    /// For the notes; by default there is no sea.
    #[must_use]
    pub fn sea_level(self, sea_level: f32) -> Self {
        Self { sea_level: Some(sea_level), ..self }
    }

    flag_setters! {
        /// The first row is the south one.
        flip: VW_IMAGE_FLIP if true,
        /// Also writes `a.png.json`, where loading finds the size and range; and the step and sea, if it has a step.
        notes: VW_IMAGE_NOTES if true,
    }
}

impl Heightmap<'_> {
    /// Writes the inner grid, by the extension: `.png`, `.pgm`, `.r16` and `.raw` in 16 bits that span `range`, or
    /// `.tif`, `.exr` and `.r32` as floats, which ignore it.
    pub fn save(&self, path: impl AsRef<Path>, range: RangeInclusive<f64>, orientation: Orientation) -> Result<()> {
        let (path, (low, high)) = (c_path(path)?, range.into_inner());
        check(|error| unsafe {
            sys::vw_heightmap_save(&self.raw, path.as_ptr(), low, high, orientation.raw.flags, error)
        })
    }

    /// The same for true heights, which can keep a survey's place or have notes.
    pub fn save_with(&self, path: impl AsRef<Path>, options: &SaveOptions<'_>) -> Result<()> {
        let path = c_path(path)?;
        let raw = sized!(vw_save_options {
            georeference: options.georeference.as_ref().map_or(null(), |place| &place.raw),
            sea_level: options.sea_level.as_ref().map_or(null(), std::ptr::from_ref),
            low: options.range.0,
            high: options.range.1,
            stretch: options.stretch,
            flags: options.raw.flags,
        });
        check(|error| unsafe { sys::vw_heightmap_save_with(&self.raw, path.as_ptr(), &raw, error) })
    }
}

/// Writes `width * depth` unit normals as a PNG normal map.
pub fn save_normal_map(
    path: impl AsRef<Path>,
    normals: &[Vector3],
    width: i32,
    depth: i32,
    orientation: Orientation,
) -> Result<()> {
    check_grid("normals", normals.len(), width, depth)?;
    let path = c_path(path)?;
    check(|error| unsafe {
        sys::vw_normal_map_save(normals.c_ptr(), width, depth, path.as_ptr(), orientation.raw.flags, error)
    })
}

/// The textures that share the ground, in order. With none they are sand, grass, soil and rock.
///
/// Each material is of one kind: "sand", "grass", "soil", "rock", "snow", "gravel" or "road". One that is not named,
/// by itself or by its kind, goes with the one that is most like it.
#[derive(Clone, Debug, Default)]
pub struct Textures {
    rules: Vec<[String; 2]>,
    blend: u32,
}

impl Textures {
    /// None yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a texture for the material or kind of its name.
    #[must_use]
    pub fn with(self, name: &str) -> Self {
        self.with_group(name, [name])
    }

    /// Adds a texture for any materials and kinds. With none it is the same as [`Self::with`].
    #[must_use]
    pub fn with_group(mut self, name: &str, grounds: impl IntoIterator<Item: Into<String>>) -> Self {
        let before = self.rules.len();
        self.rules.extend(grounds.into_iter().map(|ground| [name.into(), ground.into()]));
        if self.rules.len() == before {
            self.rules.push([name.into(), name.into()]);
        }
        self
    }

    /// The samples over which a border fades to each side, up to 16. 1 keeps it hard, and the default is 2.
    #[must_use]
    pub fn blend(self, blend: u32) -> Self {
        Self { blend, ..self }
    }

    /// The rules point into the texts.
    fn as_raw(&self) -> Result<(Vec<sys::vw_texture_rule>, Texts)> {
        let texts = Texts::new("textures", self.rules.iter().flatten())?;
        let rules = texts.pointers.chunks(2).map(|pair| sys::vw_texture_rule { texture: pair[0], ground: pair[1] });
        Ok((rules.collect(), texts))
    }
}

/// What [`World::export`] can write. The first is "height".
pub fn export_layers() -> impl Iterator<Item = &'static str> {
    static_names(sys::vw_export_layer_name)
}

options! {
    /// Settings for [`World::export`]. By default it writes one tile of heights.
    ExportOptions = vw_export_options {
        layer: Option<String>,
        weights: Option<WeightOptions>,
        textures: Textures,
        formula: Option<String>,
        engine: Option<String>
    } with defaults
}

impl ExportOptions {
    /// One of [`export_layers`].
    #[must_use]
    pub fn layer(self, layer: impl Into<String>) -> Self {
        Self { layer: Some(layer.into()), ..self }
    }

    /// For the layer "weights".
    #[must_use]
    pub fn textures(self, textures: Textures) -> Self {
        Self { textures, ..self }
    }

    /// For the layer "weights": a gray file for each texture, which by default is each kind of ground.
    #[must_use]
    pub fn gray(mut self, is_gray: bool) -> Self {
        self.raw.is_gray = is_gray.into();
        self
    }

    /// For the layer "weights": by climate, biomes or bands, and not by the ground.
    #[must_use]
    pub fn weights(self, weights: WeightOptions) -> Self {
        Self { weights: Some(weights), ..self }
    }

    /// Writes a mask of a formula, or of a named one.
    #[must_use]
    pub fn formula(self, formula: impl Into<String>) -> Self {
        Self { formula: Some(formula.into()), ..self }
    }

    /// For a mask in a PNG file: 8, which is the default, or 16.
    #[must_use]
    pub fn bits(mut self, bits: u32) -> Self {
        self.raw.bits = bits;
        self
    }

    /// A list's axes and units: "unity", "unreal", or "godot", which are the world's own.
    #[must_use]
    pub fn engine(self, engine: impl Into<String>) -> Self {
        Self { engine: Some(engine.into()), ..self }
    }

    /// The values of black and white; by default a mask's own, or the whole numbers around all the tiles.
    #[must_use]
    pub fn range(mut self, range: RangeInclusive<f64>) -> Self {
        (self.raw.low, self.raw.high) = range.into_inner();
        self
    }

    /// Tiles along x and z; up to 10,000 each.
    #[must_use]
    pub fn tiles(mut self, along_x: i32, along_z: i32) -> Self {
        (self.raw.tiles_x, self.raw.tiles_z) = (along_x, along_z);
        self
    }

    /// Which way each tile is written.
    #[must_use]
    pub fn orientation(mut self, orientation: Orientation) -> Self {
        self.raw.flags = self.raw.flags & sys::VW_IMAGE_ABUT | orientation.raw.flags;
        self
    }

    flag_setters! {
        /// Tiles share no edge samples, as Unreal 5 joins them.
        abut: VW_IMAGE_ABUT if true,
    }
}

impl World {
    /// Weights by the material of each column's top block, as `[(j * width + i) * count + texture]`. A sample's sum to
    /// 255.
    pub fn ground_weights(&self, area: Area, textures: &Textures) -> Result<Vec<u8>> {
        let (rules, _texts) = textures.as_raw()?;
        let (world, area, count) = (self.raw, area.as_c(), rules.len());
        unsafe {
            array(|out, room, error| {
                sys::vw_sample_ground_weights(world, area, rules.as_ptr(), count, textures.blend, out, room, error)
            })
        }
    }

    /// Writes tiles that share their edge samples and one height range; `area` is the northwest one. Last it writes
    /// a JSON file with the range and each engine's settings. Returns a note of the files.
    pub fn export(&self, area: Area, path: impl AsRef<Path>, options: &ExportOptions) -> Result<Vec<Finding>> {
        Ok(self.export_with_progress(area, path, options, |_| ControlFlow::Continue(()))?.unwrap_or_default())
    }

    /// The same, but tells `progress` the share that is done, from 0 to 1. If that breaks, the export stops and gives
    /// `None`.
    pub fn export_with_progress(
        &self,
        area: Area,
        path: impl AsRef<Path>,
        options: &ExportOptions,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Option<Vec<Finding>>> {
        let (path, layer) = (c_path(path)?, optional_text("layer", options.layer.as_deref())?);
        let weights = options.weights.as_ref().map(WeightOptions::as_raw);
        let weights = weights.as_ref().map_or(null(), std::ptr::from_ref);
        let formula = optional_text("formula", options.formula.as_deref())?;
        let engine = optional_text("engine", options.engine.as_deref())?;
        let (rules, _texts) = options.textures.as_raw()?;
        let raw = sys::vw_export_options {
            layer: or_null(&layer),
            weights,
            progress: Some(tell_progress),
            formula: or_null(&formula),
            engine: or_null(&engine),
            rules: rules.as_ptr(),
            rule_count: rules.len(),
            blend: options.textures.blend,
            ..options.raw
        };
        let written = with_stop(&mut progress, |user| {
            with_report(|report| {
                let options = sys::vw_export_options { user, report, ..raw };
                check(|error| unsafe { sys::vw_export(self.raw, area.as_c(), path.as_ptr(), &options, error) })
            })
        })?;
        Ok(written.map(|((), findings)| findings))
    }
}

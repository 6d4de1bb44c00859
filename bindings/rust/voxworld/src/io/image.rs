use super::ByteOrder;
use super::c_path;
use crate::Finding;
use crate::ffi::*;
use crate::heightmap::{Raster, Samples};
use crate::report::with_report;
use std::ops::RangeInclusive;
use std::path::Path;

/// How a color PNG holds its heights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Packing {
    /// In its red.
    Red,
    /// Meters, as R × 256 + G + B / 256 - 32,768.
    Terrarium,
    /// Meters, as (R × 65,536 + G × 256 + B) / 10 - 10,000.
    TerrainRgb,
}

options! {
    /// Settings for reading an image. By default it holds heights, and the rest is inferred.
    ImageOptions = vw_image_options {} with defaults
}

impl ImageOptions {
    setters! {
        /// A raw file's samples along x; by default it is square.
        width: i32,
        /// The same along z.
        depth: i32,
        /// A raw file's 8 or 16 for integers, or 32 for floats.
        bits: u32,
        /// A raw file's byte order.
        byte_order: ByteOrder,
    }

    flag_setters! {
        /// The file's first row is the south one.
        flip: VW_IMAGE_FLIP if true,
        /// A raw file's integers are signed.
        signed: VW_IMAGE_SIGNED if true,
        /// Voids stay NaN, and are not filled.
        keep_voids: VW_IMAGE_KEEP_VOIDS if true,
        /// Ignores alpha and an export's notes, and infers no void marker or packing.
        literal: VW_IMAGE_LITERAL if true,
    }

    /// How a color PNG holds its heights; by default, as the evidence shows.
    #[must_use]
    pub fn packing(mut self, packing: Packing) -> Self {
        self.raw.flags &= !(sys::VW_IMAGE_RED | sys::VW_IMAGE_TERRARIUM | sys::VW_IMAGE_TERRAIN_RGB);
        self.raw.flags |= match packing {
            Packing::Red => sys::VW_IMAGE_RED,
            Packing::Terrarium => sys::VW_IMAGE_TERRARIUM,
            Packing::TerrainRgb => sys::VW_IMAGE_TERRAIN_RGB,
        };
        self
    }

    /// Reads a PNG file's colors, in place of heights.
    #[must_use]
    pub fn colors(mut self, colors: bool) -> Self {
        self.raw.kind = if colors { sys::VW_RASTER_COLORS } else { sys::VW_RASTER_HEIGHTS };
        self
    }

    /// A sample that marks a void, as -32,768 and NaN always do.
    #[must_use]
    pub fn no_data(mut self, sample: f32) -> Self {
        self.raw.flags |= sys::VW_IMAGE_NO_DATA;
        self.raw.no_data = sample;
        self
    }
}

handle!(Pixels(vw_image) drop sys::vw_image_destroy);

/// The samples of a PNG, TIFF, EXR, Esri ASCII, PGM or raw file, in memory.
#[derive(Debug)]
pub struct Image {
    pixels: Pixels,
    findings: Vec<Finding>,
}

record! {
    /// Facts about an image, as it was read.
    ImageInfo<'image> from raw: vw_image_info {
        /// Its samples.
        samples: Samples<'image> = Samples::borrow(raw.kind, raw.samples, raw.width, raw.depth),
        /// "png", "tiff", "exr", "asc", "pgm" or "raw".
        format: &'image str,
        /// The voids in the file.
        void_count: usize,
        /// Samples along x.
        width: i32,
        /// Samples along z.
        depth: i32,
        /// Of one sample in the file; 24 means packed meters.
        bits: u32,
        /// A raw file's, as given or found.
        byte_order: Option<ByteOrder> =
            [ByteOrder::Little, ByteOrder::Big].into_iter().find(|order| order.to_c() == raw.byte_order),
        /// The value of white, for unsigned samples that are not meters.
        maximum: Option<f32> = (raw.maximum != 0.0).then_some(raw.maximum),
        /// The least height that is not a void.
        lowest: f32,
        /// The greatest.
        highest: f32,
        /// A survey's meters between samples, along x and z. Its heights are meters too.
        cell_size: Option<[f64; 2]> = (raw.cell_width != 0.0).then_some([raw.cell_width, raw.cell_depth]),
        /// Whether the file's samples are floats.
        is_float: bool = raw.is_float != 0,
        /// Whether they can be negative.
        is_signed: bool = raw.is_signed != 0,
        /// The distance between samples along x, by the file's notes or its `cell_size`.
        step: Option<f64> = (raw.step != 0.0).then_some(raw.step),
        /// The distance between rows over `step`; 1 if unknown.
        stretch: f64,
        /// An export's, or 0 for a survey with ground above that.
        sea_level: Option<f64> = (!raw.sea_level.is_nan()).then_some(raw.sea_level),
    }
}

/// Where a survey lies on the Earth; see [`SaveOptions::georeference`](super::SaveOptions::georeference).
#[derive(Clone, Copy, Debug)]
pub struct Georeference<'image> {
    pub(crate) raw: sys::vw_georeference,
    image: std::marker::PhantomData<&'image Image>,
}

impl Georeference<'_> {
    /// As GDAL's: the corner of column i and row j is at `(t[0] + i·t[1] + j·t[2], t[3] + i·t[4] + j·t[5])`.
    pub fn transform(&self) -> [f64; 6] {
        self.raw.transform
    }

    /// Meters in the unit of the file's heights.
    pub fn height_unit(&self) -> f64 {
        self.raw.height_unit
    }
}

impl Image {
    fn open(
        options: &ImageOptions,
        call: impl FnOnce(&sys::vw_image_options, *mut *mut sys::vw_image, *mut sys::vw_error) -> sys::vw_status,
    ) -> Result<Self> {
        let (pixels, findings) = with_report(|report| unsafe {
            read(null_mut(), |out, error| call(&sys::vw_image_options { report, ..options.raw }, out, error))
        })?;
        Ok(Self { pixels, findings })
    }

    /// Reads a file. Samples keep their values, but a survey's become meters. A fully transparent pixel is a void.
    pub fn load(path: impl AsRef<Path>, options: &ImageOptions) -> Result<Self> {
        let path = c_path(path)?;
        Self::open(options, |options, out, error| unsafe { sys::vw_image_load(path.as_ptr(), options, out, error) })
    }

    /// The same from memory. `name` gives the extension.
    pub fn from_bytes(name: &str, bytes: &[u8], options: &ImageOptions) -> Result<Self> {
        let name = c_text("name", name)?;
        Self::open(options, |options, out, error| unsafe {
            sys::vw_image_parse(name.as_ptr(), bytes.as_ptr().cast(), bytes.len(), options, out, error)
        })
    }

    /// What was inferred in reading it, and warnings.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    fn describe(&self) -> sys::vw_image_info {
        let mut info = sized!(vw_image_info);
        check(|error| unsafe { sys::vw_image_describe(self.pixels.0, &mut info, error) })
            .expect("a live image can always be described");
        info
    }

    /// Its size and samples.
    pub fn info(&self) -> ImageInfo<'_> {
        unsafe { ImageInfo::from_c(self.describe()) }
    }

    /// The heights of black and white, by the notes that an export wrote beside the file.
    pub fn range(&self) -> Option<RangeInclusive<f64>> {
        let (mut low, mut high) = (0.0, 0.0);
        check(|error| unsafe { sys::vw_image_range(self.pixels.0, &mut low, &mut high, error) })
            .expect("a live image can always be described");
        (low < high).then_some(low..=high)
    }

    /// The place of a GeoTIFF or an ASCII grid.
    pub fn georeference(&self) -> Option<Georeference<'_>> {
        let mut raw = sized!(vw_georeference);
        check(|error| unsafe { sys::vw_image_georeference(self.pixels.0, &mut raw, error) })
            .expect("a live image can always be described");
        (raw.width != 0).then_some(Georeference { raw, image: std::marker::PhantomData })
    }

    /// Its heights, to change; `None` if it holds colors.
    pub fn heights_mut(&mut self) -> Option<&mut [f32]> {
        let info = self.describe();
        let count = info.width as usize * info.depth as usize;
        // The samples are there until `into_raster`, which takes the image.
        (info.kind == sys::VW_RASTER_HEIGHTS)
            .then(|| unsafe { std::slice::from_raw_parts_mut(info.samples.cast(), count) })
    }

    /// Moves its samples into a raster, without copying them.
    pub fn into_raster(self) -> Result<Raster> {
        unsafe { read(null_mut(), |out, error| sys::vw_image_to_raster(self.pixels.0, out, error)) }
    }
}

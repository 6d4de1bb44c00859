use super::Heightmap;
use crate::callback::{tell_progress, with_stop};
use crate::ffi::*;
use std::ops::ControlFlow;

/// Where water goes on a grid, with a value for each sample. It ends at an outlet: a sample on the edge, or of the sea.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Drainage {
    /// The heights, with each hollow level to its brim.
    pub filled: Vec<f32>,
    /// 1 for east, 2 for southeast, 4 for south and so on to 128; 0 at an outlet.
    pub direction: Vec<u8>,
    /// The area of the cells that drain through here, this one included.
    pub drained_area: Vec<f32>,
    /// The index of the outlet at which its water ends.
    pub basin: Vec<u32>,
}

/// Settings for [`Heightmap::drain`]. By default cells are square, and there is no sea.
#[derive(Clone, Copy, Debug, Default)]
pub struct DrainOptions {
    sea_level: Option<f32>,
    stretch: f64,
}

impl DrainOptions {
    /// Samples at or below this height are sea.
    #[must_use]
    pub fn sea_level(self, sea_level: f32) -> Self {
        Self { sea_level: Some(sea_level), ..self }
    }

    /// For oblong cells: the distance between rows over the step.
    #[must_use]
    pub fn stretch(self, stretch: f64) -> Self {
        Self { stretch, ..self }
    }
}

/// Settings for [`Heightmap::erode`]. The defaults suit most ground, and have no sea.
#[derive(Clone, Copy, Debug)]
pub struct Erosion {
    raw: sys::vw_erosion,
    sea_level: Option<f32>,
}

// Its pointers stay null: a call sets them in a copy.
unsafe impl Send for Erosion {}
unsafe impl Sync for Erosion {}

impl Default for Erosion {
    fn default() -> Self {
        let mut raw = sized!(vw_erosion);
        check(|error| unsafe { sys::vw_erosion_defaults(&mut raw, error) }).expect("the struct has its size");
        Self { raw, sea_level: None }
    }
}

impl Erosion {
    /// Rivers end here, and no land sinks below it.
    #[must_use]
    pub fn sea_level(self, sea_level: f32) -> Self {
        Self { sea_level: Some(sea_level), ..self }
    }

    setters! {
        /// How long the weather works; 1 to 100,000.
        steps: u32,
        /// How fast running water cuts; 0 to 100.
        incision: f32,
        /// How readily it drops what it carries; 0 to 10.
        deposition: f32,
        /// How fast ground slides that is steeper than the talus; 0 to 1.
        slumping: f32,
        /// The steepest slope that stands, as rise over run.
        talus: f32,
        /// How fast soil rounds off any slope; 0 to 1.
        creep: f32,
        /// For oblong cells: the distance between rows over the step.
        stretch: f64,
        /// Decides where water wavers.
        seed: u64,
    }
}

/// Ground after erosion, with a value for each sample.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Eroded {
    /// The original, less `wear`, plus `sediment`.
    pub heights: Vec<f32>,
    /// As in [`Drainage`].
    pub drained_area: Vec<f32>,
    /// How far below the original ground the rock was worn.
    pub wear: Vec<f32>,
    /// The thickness of silt and scree that lies on that rock.
    pub sediment: Vec<f32>,
}

impl Heightmap<'_> {
    fn sample_count(&self) -> usize {
        self.raw.width as usize * self.raw.depth as usize
    }

    /// Follows the water by steepest descent, and out of each hollow by its lowest pass.
    pub fn drain(&self, options: DrainOptions) -> Result<Drainage> {
        let capacity = self.sample_count();
        let mut out = Drainage {
            filled: zeroed(capacity)?,
            direction: zeroed(capacity)?,
            drained_area: zeroed(capacity)?,
            basin: zeroed(capacity)?,
        };
        let raw = sized!(vw_drainage {
            capacity,
            filled: out.filled.c_mut(),
            direction: out.direction.c_mut(),
            drained_area: out.drained_area.c_mut(),
            basin: out.basin.c_mut(),
            stretch: options.stretch,
            sea_level: options.sea_level.as_ref().map_or(null(), std::ptr::from_ref),
        });
        check(|error| unsafe { sys::vw_heightmap_drain(&self.raw, &raw, error) }).map(|()| out)
    }

    /// Cuts valleys, silts up their floors, and lets steep ground slide. Slopes matter, so give the true step.
    pub fn erode(&self, erosion: Erosion) -> Result<Eroded> {
        self.erode_with_progress(erosion, |_| ControlFlow::Continue(())).map(|eroded| eroded.expect("nothing stops it"))
    }

    /// The same, but tells `progress` the share that is done. If that breaks, the erosion stops and gives `None`.
    pub fn erode_with_progress(
        &self,
        erosion: Erosion,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Option<Eroded>> {
        let capacity = self.sample_count();
        let map = || zeroed(capacity);
        let mut out = Eroded { heights: map()?, drained_area: map()?, wear: map()?, sediment: map()? };
        with_stop(&mut progress, |user| {
            let raw = sys::vw_erosion {
                capacity,
                drained_area: out.drained_area.c_mut(),
                wear: out.wear.c_mut(),
                sediment: out.sediment.c_mut(),
                sea_level: erosion.sea_level.as_ref().map_or(null(), std::ptr::from_ref),
                progress: Some(tell_progress),
                user,
                ..erosion.raw
            };
            let heights = out.heights.c_mut();
            check(|error| unsafe { sys::vw_heightmap_erode(&self.raw, &raw, heights, capacity, error) }).map(|()| out)
        })
    }
}

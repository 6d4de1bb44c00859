use crate::Finding;
use crate::ffi::*;
use crate::report::findings;

/// The release of the C library in use, such as "1.1.0".
pub fn version() -> &'static str {
    unsafe { FromC::from_c(sys::vw_version()) }
}

/// The instruction set that an object created now would use, such as "avx2". Results never depend on it.
pub fn simd_name() -> &'static str {
    unsafe { FromC::from_c(sys::vw_simd_name()) }
}

/// The names of the presets. A preset's world never changes.
pub fn preset_names() -> impl Iterator<Item = &'static str> {
    static_names(sys::vw_preset_name)
}

/// The seed that a player means by some text. A decimal integer is itself, and anything else is hashed.
///
/// ```
/// assert_eq!(voxworld::seed_from_text(" -1 ")?, u64::MAX);
/// # Ok::<(), voxworld::Error>(())
/// ```
pub fn seed_from_text(text: &str) -> Result<u64> {
    Ok(unsafe { sys::vw_seed_from_text(c_text("text", text)?.as_ptr()) })
}

/// Proves that this build generates the standard worlds, on every instruction set that the machine has. It gives a
/// finding for each digest, or fails with [`ErrorKind::Mismatch`].
pub fn selftest() -> Result<Vec<Finding>> {
    findings(|report, error| unsafe { sys::vw_selftest(report, error) })
}

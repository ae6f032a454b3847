//! The target being built. A macro runs on the host, so the facade has to tell it.

use clayout_core::targets::{Endian, Target};
use clayout_core::units::Bits;

/// As Cargo described it to the build script of the facade.
pub struct BuildTarget {
    pub triple: String,
    pub pointer_width: Bits,
    pub endian: Endian,
}

impl BuildTarget {
    /// A custom target is named after its file, which may be any name.
    pub fn known(&self) -> clayout_core::error::Result<Target> {
        let target = Target::find(&self.triple)?;
        if target.pointer.size.bits() == self.pointer_width && target.endian == self.endian {
            return Ok(target);
        }
        let message = format!(
            "the custom target `{}` has another pointer width or byte order than Rust's of that name",
            self.triple
        );
        Err(clayout_core::error::Error::new(message)
            .with_help("`probe` asks the target's own C compiler"))
    }
}

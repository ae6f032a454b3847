//! The file in which a build script hands a compiler's measurements to the derive.
//!
//! The file is a run of values, each followed by one space or line break: a number in decimal, a
//! letter that picks a variant, or a text after its length in bytes. A list follows its length.
//! Nothing is escaped, so reading is quick even in an unoptimised macro.

mod reader;

use crate::catalog::Catalog;
use crate::error::Result;
use crate::source::Language;

/// The first line. The two sides of a build must be the same release.
pub const SIGNATURE: &str = concat!("clayout-probe ", env!("CARGO_PKG_VERSION"), "\n");

#[expect(clippy::large_enum_variant, reason = "there is one per probe")]
pub enum ProbeFile {
    Measured(Measurement),
    /// Why the probe failed, in one line without paths. Only on docs.rs does the build go on.
    Unchecked(String),
}

pub struct Measurement {
    /// A short name for the report, such as `GCC 12.2.0`.
    pub compiler: String,
    pub language: Language,
    /// A shape's parts, a record's members included, have lower ids than itself.
    pub catalog: Catalog,
}

pub fn decode(text: &str) -> Result<ProbeFile> {
    reader::read(text)
}

/// The `cargo:rustc-env` variable that holds the path of a probe's file.
pub fn path_variable(package: &str, probe: &str) -> String {
    format!("CLAYOUT_PROBE_{}__{}", escape(package), escape(probe))
}

/// The `cargo:rustc-env` variable that holds the name of a package's default probe.
pub fn default_variable(package: &str) -> String {
    format!("CLAYOUT_DEFAULT_{}", escape(package))
}

/// Keeps names apart even on Windows, where variables ignore case.
fn escape(name: &str) -> String {
    let mut escaped = String::new();
    for byte in name.bytes() {
        match byte {
            b'a'..=b'z' | b'0'..=b'9' => escaped.push(byte.to_ascii_uppercase() as char),
            _ => escaped.push_str(&format!("_{byte:02X}")),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distinct_names_get_distinct_variables() {
        let names = ["", "a", "A", "a-b", "a_b", "a__b", "_", "41", "_41", "é"];
        let mut seen = std::collections::HashSet::new();
        for package in names {
            assert!(seen.insert(default_variable(package)));
            for probe in names {
                assert!(seen.insert(path_variable(package, probe)));
            }
        }
        let is_valid = |byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_');
        assert!(seen.iter().all(|name| name.bytes().all(is_valid)));
    }
}

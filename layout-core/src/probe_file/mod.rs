//! The file in which a build script hands a compiler's measurements to the derive.
//!
//! `format` describes what it holds, once for both directions, in terms of the `primitives`. What is
//! read is then checked for `soundness`. Only `clayout-build` turns the `write` feature on, so
//! other users do not compile the writer.

mod format;
mod primitives;
mod soundness;
#[cfg(all(test, feature = "write"))]
mod tests;

use crate::catalog::Catalog;
use crate::error::{Error, Result};
use crate::source::Language;
use primitives::{Reader, Stored};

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
    /// The user turned off the test that the compiler is one for the target.
    pub is_compiler_trusted: bool,
    pub language: Language,
    /// Its macros are `Macros::Evaluated`.
    pub catalog: Catalog,
}

#[cfg(feature = "write")]
pub fn encode(file: &ProbeFile) -> String {
    let mut writer = primitives::Writer::after(SIGNATURE);
    file.write(&mut writer);
    writer.finish()
}

pub fn decode(text: &str) -> Result<ProbeFile> {
    if !text.starts_with(SIGNATURE) {
        let message = "the probe was not written by this release of `clayout-build`";
        return Err(Error::new(message.to_owned())
            .with_help("depend on the same version of `clayout` and `clayout-build`"));
    }
    let damaged = |how: &str| {
        Error::new(format!("the probe's file is damaged{how}"))
            .with_help("run `cargo clean` and build again")
    };
    let mut reader = Reader::new(text, SIGNATURE.len());
    match ProbeFile::read(&mut reader).filter(|_| reader.at == text.len()) {
        None => Err(damaged(&format!(" near byte {}", reader.at))),
        Some(ProbeFile::Measured(file)) if !soundness::is_sound(&file.catalog) => {
            Err(damaged(": its types do not fit together"))
        }
        Some(file) => Ok(file),
    }
}

/// docs.rs sets this to 1. It lacks most C libraries, so there a missing C side is no error.
pub const DOCS_RS: &str = "DOCS_RS";

pub fn is_docs_rs() -> bool {
    std::env::var_os(DOCS_RS).is_some_and(|value| !value.is_empty() && value != "0")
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

//! Which compiler this is and what language it reads, by its own macros: a program's name says
//! little.

use std::ffi::OsString;

use clayout_core::source::Language;

use super::predefined::Predefined;
use crate::error::{Error, Result};

/// The macros that `Dialect::new` reads.
pub const MACROS: &str = "__cplusplus _WIN32 _MSC_VER \
    __clang_major__ __clang_minor__ __clang_patchlevel__ \
    __GNUC__ __GNUC_MINOR__ __GNUC_PATCHLEVEL__";

#[rustfmt::skip]
const CONVENTION_FLAGS: [&str; 8] = [
    "-mrtd", "-mregparm", "-mabi=ms", "-mabi=sysv", "-fdefault-calling-conv", "-Gz", "-Gr", "-Gv",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Vendor {
    Gcc,
    Clang,
    Msvc,
}

pub struct Dialect {
    pub vendor: Vendor,
    /// Such as `GCC 12.2.0`.
    pub name: String,
    pub language: Language,
    /// Whether classes follow Microsoft's ABI and not the Itanium one.
    pub has_microsoft_abi: bool,
    /// Whether `struct tag;` declares an anonymous member.
    pub has_ms_extensions: bool,
    /// Whether GCC's `-fsso-struct` may reverse the bytes of every record's members.
    pub has_storage_order_flag: bool,
    /// Whether a flag may change the convention of the functions that name none.
    pub has_convention_flag: bool,
}

impl Dialect {
    pub fn new(macros: &Predefined, args: &[OsString]) -> Result<Dialect> {
        let version = |names: [&str; 3]| {
            let [major, minor, patch] = names.map(|name| macros.number(name));
            Some(format!("{}.{}.{}", major?, minor?, patch?))
        };
        let clang = version(["__clang_major__", "__clang_minor__", "__clang_patchlevel__"]);
        let gcc = version(["__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__"]);
        let msvc = macros.number("_MSC_VER");
        let (vendor, name) = match (clang, gcc, msvc) {
            (Some(version), ..) => (Vendor::Clang, format!("Clang {version}")),
            (_, Some(version), _) => (Vendor::Gcc, format!("GCC {version}")),
            (.., Some(n)) => (Vendor::Msvc, format!("MSVC {}.{:02}", n / 100, n % 100)),
            _ => return Err(Error::new("the C compiler is none of GCC, Clang and MSVC")),
        };
        let is_mingw_gcc = vendor == Vendor::Gcc && macros.has_any("_WIN32");
        let has_flag = |starts: &[&str]| {
            let args = args
                .iter()
                .map(|arg| arg.to_string_lossy().replacen('/', "-", 1));
            args.map(|arg| arg.replacen("-clang:", "", 1))
                .any(|arg| starts.iter().any(|start| arg.starts_with(start)))
        };
        Ok(Dialect {
            vendor,
            name,
            language: match macros.has_any("__cplusplus") {
                true => Language::Cpp,
                false => Language::C,
            },
            has_microsoft_abi: msvc.is_some(),
            has_ms_extensions: ms_extensions_flag(args).unwrap_or(msvc.is_some() || is_mingw_gcc),
            has_storage_order_flag: has_flag(&["-fsso-struct"]),
            has_convention_flag: has_flag(&CONVENTION_FLAGS),
        })
    }

    pub fn is_cpp(&self) -> bool {
        self.language == Language::Cpp
    }
}

fn ms_extensions_flag(args: &[OsString]) -> Option<bool> {
    args.iter().rev().find_map(|arg| match arg.to_str()? {
        "-fms-extensions" | "-fplan9-extensions" | "-fms-anonymous-structs" => Some(true),
        "-fno-ms-extensions" => Some(false),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn msvc_is_known_by_its_version_alone() {
        let dialect = Dialect::new(&Predefined::of("_WIN32 _MSC_VER=1940"), &[]).unwrap();
        assert_eq!(dialect.name, "MSVC 19.40");
        assert!(dialect.has_microsoft_abi && dialect.has_ms_extensions && !dialect.is_cpp());
    }

    #[test]
    fn a_compiler_with_none_of_the_macros_is_refused() {
        assert!(Dialect::new(&Predefined::of("__TINYC__"), &[]).is_err());
        assert!(Dialect::new(&Predefined::read(b""), &[]).is_err());
    }
}

//! Which compiler this is, by its own macros: a program's name says little.

use std::ffi::OsString;

use clayout_core::source::Language;

use crate::error::{Error, Result};

const MARK: &str = "clayout_identity";

/// An undefined macro comes back as its name, which is no number.
pub const QUESTION: &str = "clayout_identity __cplusplus _WIN32 _MSC_VER \
    __clang_major__ __clang_minor__ __clang_patchlevel__ \
    __GNUC__ __GNUC_MINOR__ __GNUC_PATCHLEVEL__\n";

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Gcc,
    Clang,
    Msvc,
}

pub struct Identity {
    pub family: Family,
    /// Such as `GCC 12.2.0`.
    pub name: String,
    pub language: Language,
    /// Whether classes follow Microsoft's ABI and not the Itanium one.
    pub has_microsoft_abi: bool,
    /// Whether `struct tag;` declares an anonymous member.
    pub has_ms_extensions: bool,
}

impl Identity {
    pub fn read(answer: &[u8], args: &[OsString]) -> Result<Identity> {
        let unknown = || Error::new("the C compiler is none of GCC, Clang and MSVC");
        let [cpp, windows, msvc, version @ ..] = numbers(answer).ok_or_else(unknown)?;
        let (family, name) = match (version, msvc) {
            ([Some(a), Some(b), Some(c), ..], _) => (Family::Clang, format!("Clang {a}.{b}.{c}")),
            ([.., Some(a), Some(b), Some(c)], _) => (Family::Gcc, format!("GCC {a}.{b}.{c}")),
            (_, Some(n)) => (Family::Msvc, format!("MSVC {}.{:02}", n / 100, n % 100)),
            _ => return Err(unknown()),
        };
        let is_mingw_gcc = family == Family::Gcc && windows.is_some();
        Ok(Identity {
            family,
            name,
            language: cpp.map_or(Language::C, |_| Language::Cpp),
            has_microsoft_abi: msvc.is_some(),
            has_ms_extensions: ms_extensions_flag(args).unwrap_or(msvc.is_some() || is_mingw_gcc),
        })
    }

    pub fn is_cpp(&self) -> bool {
        self.language == Language::Cpp
    }
}

fn numbers(answer: &[u8]) -> Option<[Option<u32>; 9]> {
    let answer = String::from_utf8_lossy(answer);
    let lines = answer.rsplit_once(MARK)?.1.lines();
    let words = lines
        .filter(|line| !line.trim_start().starts_with('#'))
        .flat_map(str::split_whitespace);
    let numbers: Vec<_> = words
        .map(|word| word.trim_end_matches('L').parse().ok())
        .collect();
    numbers.try_into().ok()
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
        let answer = QUESTION.replace("_WIN32 _MSC_VER", "1 1940");
        let identity = Identity::read(answer.as_bytes(), &[]).unwrap();
        assert_eq!(identity.name, "MSVC 19.40");
        assert!(identity.has_microsoft_abi && identity.has_ms_extensions && !identity.is_cpp());
    }

    #[test]
    fn a_compiler_with_none_of_the_macros_is_refused() {
        assert!(Identity::read(QUESTION.as_bytes(), &[]).is_err());
        assert!(Identity::read(b"", &[]).is_err());
    }
}

//! Which standard headers are built in, and what the real ones may define besides.

use super::names::{Brings, Library};

use crate::source::Language;
use crate::target::Target;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Stdint,
    Inttypes,
    Stddef,
    Stdbool,
    Stdalign,
    Stdarg,
    Limits,
    /// Not read, but the standards promise that it declares `size_t`.
    Unread,
    PushPack(u8),
    PopPack,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Header {
    pub kind: Kind,
    /// `<cstdint>` rather than `<stdint.h>`.
    pub is_cpp_form: bool,
}

pub fn find(name: &str, language: Language) -> Option<Header> {
    let (stem, is_cpp_form) = match name.strip_suffix(".h") {
        Some(stem) => (stem, false),
        None if language == Language::Cpp => (name.strip_prefix('c')?, true),
        None => return None,
    };
    let kind = match stem {
        "stdint" => Kind::Stdint,
        "inttypes" => Kind::Inttypes,
        "stddef" => Kind::Stddef,
        "stdbool" => Kind::Stdbool,
        "stdalign" => Kind::Stdalign,
        "stdarg" => Kind::Stdarg,
        "limits" => Kind::Limits,
        "stdio" | "stdlib" | "string" | "time" | "wchar" => Kind::Unread,
        _ if is_cpp_form => return None,
        "unistd" | "sys/types" => Kind::Unread,
        // Windows ignores case, and its SDK spells them `PshPack1.h`.
        _ => match stem.to_ascii_lowercase().as_str() {
            "pshpack1" => Kind::PushPack(1),
            "pshpack2" => Kind::PushPack(2),
            "pshpack4" => Kind::PushPack(4),
            "pshpack8" => Kind::PushPack(8),
            "pshpack16" | "pshpck16" => Kind::PushPack(16),
            "poppack" => Kind::PopPack,
            _ => return None,
        },
    };
    Some(Header { kind, is_cpp_form })
}

impl Header {
    /// Whether every compiler has it, and we know all that it must declare.
    pub fn is_complete(self) -> bool {
        !matches!(self.kind, Kind::Unread | Kind::PushPack(_) | Kind::PopPack)
    }

    pub fn brings(self, target: &Target) -> Brings {
        let (names, is_compilers_own) = match self.kind {
            Kind::Stdint => (STDINT_NAMES, false),
            Kind::Inttypes => ("PRI* SCN*", false),
            Kind::Limits => (LIMITS_NAMES, false),
            Kind::Stddef => (STDDEF_NAMES, true),
            Kind::Stdarg => ("__GNUC_VA_LIST _VA_LIST* __va_*", true),
            _ => ("", true),
        };
        let is_glibc = target.triple.contains("-linux-gnu");
        let is_self_contained = is_glibc || target.triple.contains("-none");
        let library = match is_glibc {
            _ if is_compilers_own && is_self_contained && !self.is_cpp_form => Library::None,
            true => Library::Glibc,
            false => Library::Unknown,
        };
        Brings { names, library }
    }
}

const STDINT_NAMES: &str = "INT*_MIN INT*_MAX INT*_WIDTH UINT*_MAX UINT*_WIDTH PTRDIFF_WIDTH SIZE_WIDTH \
    RSIZE_MAX SIG_ATOMIC_* WCHAR_* WINT_*";
const STDDEF_NAMES: &str = "_*SIZE_T _*SIZE_T_ _SIZE_T_* __SIZE_T__ _SIZET_ __size_t* ___int_* _*PTRDIFF_T \
    _*PTRDIFF_T_ _PTRDIFF_T_* _*WCHAR_T _*WCHAR_T_ _WCHAR_T_* __WCHAR_T__ __wchar_t__ __INT_WCHAR_T_H _T_* \
    _BSD_* __DEFINED_* _GXX_NULLPTR_T unreachable";
const LIMITS_NAMES: &str = "*_MAX *_MIN *_WIDTH MAX_CANON MAX_INPUT PIPE_BUF PAGESIZE PAGE_SIZE NZERO \
    LONG_BIT WORD_BIT FILESIZEBITS PTHREAD_* NL_* BITINT_MAXWIDTH _POSIX* _XOPEN*";

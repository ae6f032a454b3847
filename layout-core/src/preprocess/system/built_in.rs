//! Which standard headers are built in, and what the real ones may define besides.

use crate::preprocess::word_list::is_listed;
use crate::source::Language;
use crate::targets::Target;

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
    Unread {
        has_wchar_t: bool,
    },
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
        "stdio" | "string" | "time" => Kind::Unread { has_wchar_t: false },
        "stdlib" | "wchar" => Kind::Unread { has_wchar_t: true },
        _ if is_cpp_form => return None,
        "unistd" | "sys/types" => Kind::Unread { has_wchar_t: false },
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
        !matches!(
            self.kind,
            Kind::Unread { .. } | Kind::PushPack(_) | Kind::PopPack
        )
    }

    /// Whether the system's version of it may define `name`.
    pub fn may_bring(self, name: &str, target: &Target) -> bool {
        let (names, is_compilers_own) = match self.kind {
            Kind::Stdint => (STDINT_NAMES, false),
            Kind::Inttypes => ("PRI* SCN* __gwchar_t", false),
            Kind::Limits => (LIMITS_NAMES, false),
            Kind::Stddef => (STDDEF_NAMES, true),
            Kind::Stdarg => ("__GNUC_VA_LIST _ANSI_STDARG_H_ _VA_LIST* __va_*", true),
            _ => ("_Bool", true),
        };
        let is_glibc = target.triple.contains("-linux-gnu");
        let needs_no_library = is_glibc || target.triple.contains("-none");
        if is_listed(names, name) || is_listed(LIBRARY_GUARDS, name) {
            true
        } else if is_compilers_own && needs_no_library && !self.is_cpp_form {
            false
        } else if self.is_cpp_form && is_listed(CPP_LIBRARY, name) {
            true
        } else if is_glibc {
            name.starts_with('_') && is_listed(GLIBC, name)
        } else if let [b'_', b'_' | b'A'..=b'Z', ..] = name.as_bytes() {
            // Other libraries may use any name that the standard reserves for them.
            !is_listed(PROJECT_NAMES, name)
        } else {
            matches!(name, "NULL" | "offsetof")
                || (target.is_windows() && is_listed(WINDOWS_NAMES, name))
        }
    }
}

const STDINT_NAMES: &str = "\
    INT*_MIN INT*_MAX INT*_WIDTH UINT*_MAX UINT*_WIDTH PTRDIFF_WIDTH SIZE_WIDTH RSIZE_MAX \
    SIG_ATOMIC_* WCHAR_* WINT_*";
const STDDEF_NAMES: &str = "\
    _*SIZE_T _*SIZE_T_ _SIZE_T_* __SIZE_T__ _SIZET_ __size_t* ___int_* _*PTRDIFF_T _*PTRDIFF_T_ \
    _PTRDIFF_T_* _*WCHAR_T _*WCHAR_T_ _WCHAR_T_* __WCHAR_T__ __wchar_t__ __INT_WCHAR_T_H _T_* \
    _BSD_* __DEFINED_* _GXX_NULLPTR_T unreachable";
const LIMITS_NAMES: &str = "\
    *_MAX *_MIN *_WIDTH MAX_CANON MAX_INPUT PIPE_BUF PAGESIZE PAGE_SIZE NZERO LONG_BIT WORD_BIT \
    FILESIZEBITS PTHREAD_* NL_* BITINT_MAXWIDTH _POSIX* _XOPEN*";
const GLIBC: &str = "\
    __GLIBC* __GNU_LIBRARY__ __GNUC_PREREQ __glibc_* __USE_* __KERNEL_STRICT_NAMES __WORDSIZE* \
    __TIMESIZE __SYSCALL_WORDSIZE _*_SOURCE _POSIX_* _XOPEN_* _LARGEFILE* _BITS_* __*_TYPE \
    __*_defined __FD_SETSIZE __attr* __fortif* __extern_* __always_inline __BEGIN_DECLS \
    __END_DECLS __THROW* __NTH* __LEAF* __P __PMT __CONCAT __STRING __ASMNAME* __REDIRECT* \
    __LDBL_* __LDOUBLE_* __HAVE_* __STDC_* __WCHAR_* __*INT64_C __bos* __ptr_t __wur __flexarr \
    __nonnull __returns_nonnull __restrict_arr __errordecl __warnattr __va_arg_pack* __stub_* \
    __PRI*_PREFIX __INO_T_* __OFF_T_* __RLIM_T_* __STATFS_* __KERNEL_OLD_* __SC_THREAD_* \
    __NO_LONG_DOUBLE_MATH";
const LIBRARY_GUARDS: &str = "\
    _STDINT_H* _STDDEF_H* _STDARG_H _STDBOOL_H _STDALIGN_H _STDC_PREDEF_H __STD*_H __STDDEF_H__ \
    _INC__MINGW_H _GCC_* _LIBC_* _LIMITS_H* _INTTYPES_H* _FEATURES_H _SYS_CDEFS_H* _SYS_SIZE_T_H \
    _MACHINE_*_H_ _LINUX_LIMITS_H _ANSI_STDDEF_H";
/// Reserved names that belong to the build or to a project all the same.
const PROJECT_NAMES: &str = "\
    _*_H _*_H_ _*_H__ _*_HPP _*_HPP_ _*_HPP__ _*_INCLUDED _*_INCLUDED_ _*_INCLUDED__ __KERNEL__ \
    _KERNEL __ASSEMBLY__ _DEBUG _UNICODE _WINDLL _USRDLL _LIB _FILE_OFFSET_BITS _TIME_BITS __I __O \
    __IO __IM __OM __IOM __*_PRESENT __*_REV __CORE_* __CMSIS_* __NVIC_* __CHECK_DEVICE_DEFINES \
    __Vendor_*";

const CPP_LIBRARY: &str = "\
    _GLIBCXX* __GLIBCXX* __glibcxx* _LIBCPP_* _PSTL_* _GTHREAD_* __N __NO_CTYPE __cpp_lib_* \
    NOMINMAX WIDL_* finitef isnanf";
const WINDOWS_NAMES: &str = "\
    DUMMYSTRUCTNAME* DUMMYUNIONNAME* MINGW_* UNALIGNED USE___UUIDOF errno _crt_* _inline _threadid";

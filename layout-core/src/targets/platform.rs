//! Operating systems and C libraries: their usual compiler, integer typedefs and macros.

use crate::decl::{IntRank, Scalar, Sign};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compiler {
    Gcc,
    Clang,
    Msvc,
}

/// The systems that have layout rules of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Os {
    Aix,
    Apple,
    Fuchsia,
    /// MSVC and MinGW.
    Windows,
    /// It has MinGW's C ABI, but is not Windows to rustc.
    Uefi,
    Other,
}

/// What the C library makes of `int_fast8_t`, `int_fast16_t` and `int_fast32_t`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FastInts {
    /// Each is as wide as its name says.
    Exact,
    Int,
    /// `signed char`, `int` and `int`.
    CharThenInt,
    /// `signed char`, then the width of a pointer.
    CharThenWord,
    Unknown,
}

pub struct Platform {
    pub os: Os,
    pub compiler: Compiler,
    pub fast_ints: FastInts,
    /// `int32_t` is `long` although `int` is as wide.
    pub int32_is_long: bool,
    pub wint_t: Scalar,
    /// `max_align_t` comes from the compiler's `stddef.h`, or has the same members.
    pub compilers_max_align_t: bool,
    /// Whether the compiler has `__float128` on x86 processors.
    pub x86_has_float128: bool,
    /// Whether the C++ compiler defines `_GNU_SOURCE`.
    pub cpp_is_gnu_source: bool,
    pub macros: &'static [&'static str],
}

const INT: Scalar = Scalar::Int(IntRank::Int, Sign::Signed);
const UNSIGNED_INT: Scalar = Scalar::Int(IntRank::Int, Sign::Unsigned);

const ELF: &str = "__ELF__";
const UNIX: &str = "__unix__ __unix unix";
const LINUX: &str = "__linux__ __linux linux";

pub const GLIBC: Platform = Platform {
    os: Os::Other,
    compiler: Compiler::Gcc,
    fast_ints: FastInts::CharThenWord,
    int32_is_long: false,
    wint_t: UNSIGNED_INT,
    compilers_max_align_t: true,
    x86_has_float128: true,
    cpp_is_gnu_source: true,
    macros: &[ELF, UNIX, LINUX, "__gnu_linux__"],
};

pub const MUSL: Platform = Platform {
    fast_ints: FastInts::CharThenInt,
    compilers_max_align_t: false,
    macros: &[ELF, UNIX, LINUX],
    ..GLIBC
};

pub const NEWLIB: Platform = Platform {
    fast_ints: FastInts::Int,
    int32_is_long: true,
    cpp_is_gnu_source: false,
    macros: &[ELF],
    ..GLIBC
};

pub const ANDROID: Platform = Platform {
    compiler: Compiler::Clang,
    macros: &[ELF, UNIX, LINUX, "__ANDROID__"],
    ..GLIBC
};

pub const OHOS: Platform = Platform {
    compiler: Compiler::Clang,
    macros: &[ELF, UNIX, LINUX, "__OHOS__ __OHOS_FAMILY__"],
    ..MUSL
};

/// No system, and whichever C library the user brings.
pub const BARE: Platform = Platform {
    compiler: Compiler::Clang,
    fast_ints: FastInts::Unknown,
    wint_t: INT,
    x86_has_float128: false,
    cpp_is_gnu_source: false,
    macros: &[ELF],
    ..GLIBC
};

/// As `BARE`, where the processor's ABI makes `wint_t` unsigned.
pub const BARE_UNSIGNED_WINT: Platform = Platform {
    wint_t: UNSIGNED_INT,
    ..BARE
};

/// No system and no C library: the headers are Clang's.
pub const FREESTANDING: Platform = Platform {
    fast_ints: FastInts::Exact,
    macros: &[],
    ..BARE
};

/// avr-gcc sets the ABI. Clang 19 aligns `short` to 2, which neither it nor rustc does.
pub const AVR_LIBC: Platform = Platform {
    compiler: Compiler::Gcc,
    fast_ints: FastInts::Exact,
    ..BARE
};

/// A system whose headers are not at hand.
const HOSTED: Platform = Platform {
    compilers_max_align_t: false,
    ..BARE
};

pub const WASI: Platform = Platform {
    macros: &["__wasi__"],
    ..FREESTANDING
};

pub const EMSCRIPTEN: Platform = Platform {
    macros: &[UNIX, "__EMSCRIPTEN__"],
    ..HOSTED
};

pub const FREEBSD: Platform = Platform {
    fast_ints: FastInts::Int,
    x86_has_float128: true,
    macros: &[ELF, UNIX, "__FreeBSD__=14"],
    ..HOSTED
};

pub const NETBSD: Platform = Platform {
    x86_has_float128: true,
    macros: &[ELF, "__unix__ __NetBSD__"],
    ..HOSTED
};

const SUN: &str = "__sun__ __sun sun __SVR4 __svr4__ __EXTENSIONS__ _LARGEFILE_SOURCE \
                   _LARGEFILE64_SOURCE";

pub const SOLARIS: Platform = Platform {
    fast_ints: FastInts::CharThenInt,
    x86_has_float128: true,
    macros: &[ELF, UNIX, SUN],
    ..HOSTED
};

pub const ILLUMOS: Platform = Platform {
    macros: &[ELF, UNIX, SUN, "__illumos__"],
    ..SOLARIS
};

pub const FUCHSIA: Platform = Platform {
    os: Os::Fuchsia,
    wint_t: UNSIGNED_INT,
    cpp_is_gnu_source: true,
    macros: &[ELF, "__Fuchsia__"],
    ..HOSTED
};

pub const REDOX: Platform = Platform {
    macros: &[ELF, UNIX, "__redox__"],
    ..HOSTED
};

pub const AIX: Platform = Platform {
    os: Os::Aix,
    macros: &[
        UNIX,
        "_AIX _AIX32 _AIX41 _AIX43 _AIX50 _AIX51 _AIX52 _AIX53 _AIX61 _AIX71 _AIX72 _IBMR2 _POWER \
         _LONG_LONG __64BIT__ __TOS_AIX__ __HOS_AIX__ __THW_BIG_ENDIAN__ __THW_PPC__ __POWERPC__ \
         __powerpc __PPC __ppc__",
    ],
    ..HOSTED
};

pub const APPLE: Platform = Platform {
    os: Os::Apple,
    fast_ints: FastInts::Exact,
    macros: &["__APPLE__ __MACH__ __APPLE_CC__=6000 __BLOCKS__ TARGET_OS_MAC"],
    ..BARE
};

const MINGW_MACROS: &str =
    "_WIN32 WIN32 __WIN32 __WIN32__ WINNT __WINNT __WINNT__ __MINGW32__ __MSVCRT__";

pub const MINGW: Platform = Platform {
    os: Os::Windows,
    fast_ints: FastInts::Exact,
    wint_t: Scalar::Int(IntRank::Short, Sign::Unsigned),
    cpp_is_gnu_source: false,
    macros: &[MINGW_MACROS, "_INTEGRAL_MAX_BITS=64"],
    ..GLIBC
};

pub const LLVM_MINGW: Platform = Platform {
    compiler: Compiler::Clang,
    macros: &[MINGW_MACROS],
    ..MINGW
};

/// The `cc` crate builds C for UEFI with Clang's MinGW targets.
pub const UEFI: Platform = Platform {
    os: Os::Uefi,
    ..LLVM_MINGW
};

pub const MSVC: Platform = Platform {
    compiler: Compiler::Msvc,
    fast_ints: FastInts::CharThenInt,
    x86_has_float128: false,
    macros: &["_WIN32 _INTEGRAL_MAX_BITS=64"],
    ..MINGW
};

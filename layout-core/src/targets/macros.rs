//! The macros that a target's compiler predefines, as far as a header may test them.

use super::{Arch, Compiler, Endian, Os, Target, cpu};
use crate::decl::{IntRank, Scalar, Sign};
use crate::source::Language;

const GCC: &str = "__GNUC__=12 __GNUC_MINOR__=2 __GNUC_PATCHLEVEL__=0 __GXX_ABI_VERSION=1017 \
                   __FLOAT_WORD_ORDER__=__BYTE_ORDER__";
const CLANG: &str = "__clang__ __llvm__ __clang_major__=19 __clang_minor__=1 \
                     __clang_patchlevel__=7 __GNUC__=4 __GNUC_MINOR__=2 __GNUC_PATCHLEVEL__=1 \
                     __GXX_ABI_VERSION=1002";
const GNU: &str = "__STDC__ __STDC_HOSTED__ __STDC_UTF_16__ __STDC_UTF_32__ \
                   __CHAR_BIT__=8 __ORDER_LITTLE_ENDIAN__=1234 __ORDER_BIG_ENDIAN__=4321 \
                   __ORDER_PDP_ENDIAN__=3412 __SIZEOF_FLOAT__=4 __FLT_RADIX__=2 \
                   __FLT_MANT_DIG__=24 __ATOMIC_RELAXED=0 __ATOMIC_CONSUME=1 __ATOMIC_ACQUIRE=2 \
                   __ATOMIC_RELEASE=3 __ATOMIC_ACQ_REL=4 __ATOMIC_SEQ_CST=5";
const GNU_CPP: &str = "__cplusplus=201703L __GXX_EXPERIMENTAL_CXX0X__ __GXX_RTTI __GXX_WEAK__ \
                       __EXCEPTIONS __cpp_constexpr=201603L __cpp_static_assert=201411L \
                       __cpp_inline_variables=201606L \
                       __cpp_if_constexpr=201606L __cpp_deduction_guides=201703L \
                       __cpp_noexcept_function_type=201510L";
const MSVC: &str = "_MSC_VER=1933 _MSC_FULL_VER=193300000 _MSC_BUILD _MSC_EXTENSIONS _MT \
                    __STDC_HOSTED__";
/// MSVC reports C++98 in `__cplusplus` unless an option tells it otherwise.
const MSVC_CPP: &str = "__cplusplus=199711L _MSVC_LANG=201402L _NATIVE_WCHAR_T_DEFINED \
                        _WCHAR_T_DEFINED __BOOL_DEFINED _CPPRTTI __cpp_constexpr=201304L \
                        _NATIVE_NULLPTR_SUPPORTED __cpp_static_assert=200410L";
const CPP_14: &str = "__cpp_alias_templates=200704L __cpp_attributes=200809L \
                      __cpp_decltype=200707L __cpp_initializer_lists=200806L \
                      __cpp_lambdas=200907L __cpp_nsdmi=200809L __cpp_rtti=199711L \
                      __cpp_exceptions=199711L __cpp_rvalue_references=200610L \
                      __cpp_variadic_templates=200704L";

/// The stems of `__X_TYPE__` and `__X_MAX__`. Each also has an unsigned form, `__UX_…`.
const STDINT_STEMS: &str = "INT8 INT16 INT32 INT64 INT_LEAST8 INT_LEAST16 INT_LEAST32 INT_LEAST64 \
                            INT_FAST8 INT_FAST16 INT_FAST32 INT_FAST64 INTMAX INTPTR";

impl Target {
    /// The compiler's predefined macros, as `#define` lines.
    pub fn predefined_macros(&self, language: Language) -> String {
        let mut macros = Macros {
            target: self,
            text: String::new(),
        };
        macros.system();
        macros.language(language);
        if self.compiler != Compiler::Msvc {
            macros.gnu_compiler();
            macros.byte_order();
            macros.data_model();
            macros.floats();
            macros.integers();
            if self.is_windows() {
                macros.mingw();
            }
        }
        macros.text
    }
}

struct Macros<'a> {
    target: &'a Target,
    text: String,
}

impl Macros<'_> {
    fn define(&mut self, name: &str, value: &str) {
        for part in ["#define ", name, " ", value, "\n"] {
            self.text.push_str(part);
        }
    }

    fn number(&mut self, name: &str, value: u8) {
        self.define(name, &value.to_string());
    }

    /// Defines each `NAME` or `NAME=VALUE` of a list.
    fn list(&mut self, list: &str) {
        for item in list.split(' ') {
            let (name, value) = item.split_once('=').unwrap_or((item, "1"));
            self.define(name, value);
        }
    }

    fn list_if(&mut self, condition: bool, list: &str) {
        if condition {
            self.list(list);
        }
    }

    fn system(&mut self) {
        let target = self.target;
        for list in target.platform.macros {
            self.list(list);
        }
        for list in target.cpu_macros {
            self.list(list);
        }
        self.list_if(target.is_windows() && target.abi.pointer == 8, "_WIN64");
        if target.os == Os::Apple {
            self.apple_conditionals();
        }
    }

    /// Sets to 0 those that the target's row has not set to 1.
    fn apple_conditionals(&mut self) {
        for name in cpu::APPLE_CONDITIONALS.split(' ') {
            if !self.text.contains(&format!(" {name} ")) {
                self.define(name, "0");
            }
        }
    }

    fn language(&mut self, language: Language) {
        let target = self.target;
        let is_cpp = language == Language::Cpp;
        self.list_if(is_cpp, CPP_14);
        if target.compiler == Compiler::Msvc {
            self.list(MSVC);
            self.list_if(is_cpp, MSVC_CPP);
        } else if is_cpp {
            self.list(GNU_CPP);
            self.define("__GNUG__", "__GNUC__");
            let is_unsigned = matches!(target.wchar_t, Scalar::Int(_, Sign::Unsigned));
            self.list_if(
                is_unsigned && target.compiler == Compiler::Gcc,
                "__WCHAR_UNSIGNED__",
            );
            self.list_if(
                target.platform.cpp_is_gnu_source || target.arch == Arch::Wasm32,
                "_GNU_SOURCE",
            );
        } else {
            self.list("__STDC_VERSION__=201710L __GNUC_STDC_INLINE__");
        }
    }

    fn gnu_compiler(&mut self) {
        let target = self.target;
        self.list(GNU);
        self.list(if target.compiler == Compiler::Gcc {
            GCC
        } else {
            CLANG
        });
        self.list(target.abi.macros);
        let has_underscore =
            target.os == Os::Apple || target.is_windows() && target.arch == Arch::X86;
        self.define(
            "__USER_LABEL_PREFIX__",
            if has_underscore { "_" } else { "" },
        );
        if matches!(target.arch, Arch::Arm | Arch::Aarch64) {
            let enum_size = if target.abi.short_enums { 1 } else { 4 };
            self.number("__ARM_SIZEOF_MINIMAL_ENUM", enum_size);
            self.number("__ARM_SIZEOF_WCHAR_T", 4);
            self.list_if(
                target.arch == Arch::Arm && target.compiler == Compiler::Clang,
                "__arm",
            );
        }
    }

    fn byte_order(&mut self) {
        let target = self.target;
        let order = match target.endian {
            Endian::Little => "LITTLE",
            Endian::Big => "BIG",
        };
        let is_power = matches!(target.arch, Arch::PowerPc | Arch::PowerPc64);
        self.define("__BYTE_ORDER__", &format!("__ORDER_{order}_ENDIAN__"));
        self.list_if(is_power, &format!("_{order}_ENDIAN"));
        let is_clang = target.compiler == Compiler::Clang;
        self.list_if(is_power || is_clang, &format!("__{order}_ENDIAN__"));
    }

    fn data_model(&mut self) {
        let target = self.target;
        let abi = target.abi;
        let is_clang = target.compiler == Compiler::Clang;
        self.list_if(abi.long == 8, "__LP64__ _LP64");
        // GCC says so on x86 only.
        let is_x86 = matches!(target.arch, Arch::X86 | Arch::X86_64);
        self.list_if(abi.pointer == 4 && (is_clang || is_x86), "__ILP32__ _ILP32");
        self.list_if(abi.char_sign == Sign::Unsigned, "__CHAR_UNSIGNED__");
        self.list_if(abi.has_int128, "__SIZEOF_INT128__=16");
        self.number("__SIZEOF_POINTER__", abi.pointer);
        self.number("__BIGGEST_ALIGNMENT__", abi.biggest_align);
        if is_clang {
            self.number("__POINTER_WIDTH__", abi.pointer * 8);
            self.define(
                "__BITINT_MAXWIDTH__",
                if is_x86 { "8388608" } else { "128" },
            );
        }
    }

    fn floats(&mut self) {
        let target = self.target;
        let abi = target.abi;
        self.number("__SIZEOF_DOUBLE__", abi.double);
        self.number("__SIZEOF_LONG_DOUBLE__", abi.long_double.0);
        self.number("__DBL_MANT_DIG__", if abi.double == 8 { 53 } else { 24 });
        self.number("__LDBL_MANT_DIG__", abi.long_double_digits);
        let uses_x87 = target.arch == Arch::X86 && !target.cpu_macros.contains(&cpu::SSE2);
        self.number("__FLT_EVAL_METHOD__", if uses_x87 { 2 } else { 0 });
        if target.compiler == Compiler::Gcc && matches!(target.arch, Arch::X86 | Arch::X86_64) {
            self.number("__SIZEOF_FLOAT80__", abi.long_double.0);
        }
        if target.has_gnu_float128() {
            self.list_if(target.arch != Arch::Wasm32, "__SIZEOF_FLOAT128__=16");
            let is_clang_unix = target.compiler == Compiler::Clang && !target.is_windows();
            self.list_if(
                is_clang_unix || target.arch == Arch::PowerPc64,
                "__FLOAT128__",
            );
        }
    }

    fn integers(&mut self) {
        for (stem, size_stem, rank) in [
            ("SCHAR", "", IntRank::Char),
            ("SHRT", "SHORT", IntRank::Short),
            ("INT", "INT", IntRank::Int),
            ("LONG", "LONG", IntRank::Long),
            ("LONG_LONG", "LONG_LONG", IntRank::LongLong),
        ] {
            self.limits(stem, rank, Sign::Signed);
            if rank != IntRank::Char {
                self.number(
                    &format!("__SIZEOF_{size_stem}__"),
                    self.target.int_size(rank),
                );
            }
        }
        for stem in ["SIZE", "PTRDIFF", "WCHAR", "WINT"] {
            if let Some((rank, sign)) = self.typedef(stem) {
                self.limits(stem, rank, sign);
                let is_clang = self.target.compiler == Compiler::Clang;
                if is_clang && stem.starts_with('W') && sign == Sign::Unsigned {
                    self.define(&format!("__{stem}_UNSIGNED__"), "1");
                }
                self.number(&format!("__SIZEOF_{stem}_T__"), self.target.int_size(rank));
            }
        }
        self.typedef("CHAR16");
        self.typedef("CHAR32");
        for stem in STDINT_STEMS.split(' ') {
            for stem in [stem, &format!("U{stem}")] {
                if let Some((rank, sign)) = self.typedef(stem) {
                    self.limits(stem, rank, sign);
                }
            }
        }
    }

    /// Defines `__STEM_TYPE__`, and returns that type.
    fn typedef(&mut self, stem: &str) -> Option<(IntRank, Sign)> {
        let mut name = stem.to_ascii_lowercase() + "_t";
        if self.target.compiler == Compiler::Clang {
            // Clang's macros take no notice of the C library.
            name = name.replace("fast", "least");
        }
        let Scalar::Int(rank, sign) = self.target.standard_typedef(&name)? else {
            return None;
        };
        self.define(&format!("__{stem}_TYPE__"), &rank.spelling(sign));
        Some((rank, sign))
    }

    /// Defines `__STEM_MAX__` and `__STEM_WIDTH__`.
    fn limits(&mut self, stem: &str, rank: IntRank, sign: Sign) {
        let size = self.target.int_size(rank);
        let max = u64::MAX >> (64 - size * 8 + u8::from(sign == Sign::Signed));
        let stays_unsigned = sign == Sign::Unsigned && size >= self.target.abi.int;
        let unsigned = if stays_unsigned { "U" } else { "" };
        let long = match rank {
            IntRank::Long => "L",
            IntRank::LongLong => "LL",
            _ => "",
        };
        self.define(
            &format!("__{stem}_MAX__"),
            &format!("{max}{unsigned}{long}"),
        );
        match (stem, self.target.compiler) {
            ("LONG_LONG", Compiler::Clang) => self.number("__LLONG_WIDTH__", size * 8),
            ("SCHAR", Compiler::Clang) | ("INT8" | "INT16" | "INT32" | "INT64", _) => {}
            _ if stem.starts_with('U') => {}
            _ => self.number(&format!("__{stem}_WIDTH__"), size * 8),
        }
    }

    fn mingw(&mut self) {
        let target = self.target;
        self.list_if(
            target.abi.pointer == 8,
            "WIN64 __WIN64 __WIN64__ __MINGW64__ __SEH__",
        );
        self.list_if(target.arch == Arch::X86, "_X86_");
        self.define("__declspec(x)", "__attribute__((x))");
        for convention in ["cdecl", "stdcall", "fastcall", "thiscall"] {
            let attribute = format!("__attribute__((__{convention}__))");
            self.define(&format!("_{convention}"), &attribute);
            self.define(&format!("__{convention}"), &attribute);
        }
    }
}

//! Predefined macros against the compiler of every target.
//!
//! A macro that clayout defines must have the compiler's value. One that it leaves out must make a
//! condition undecidable, unless it is listed here as having no bearing on layout.

use std::collections::BTreeMap;

use clayout_compiler_tests::toolchain::{Toolchain, parse_defines};
use clayout_compiler_tests::{matches_any, selected_targets};
use clayout_core::preprocess::preprocess;
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::{Compiler, Target};

type Macros = BTreeMap<String, String>;

/// Other spellings of keywords and built-in functions, fixed-point limits, code generation, and
/// options for system headers.
const NO_BEARING: &str = "_Bool bool __bool pixel __pixel *vector __float128 __block __nonnull \
    __null* __strong __weak __unsafe_unretained __private_extern__ __seg_* *_pascal __bcopy \
    __BUILTIN_* __INT*_C __UINT*_C __*_FBIT__ __*_IBIT__ __*ACCUM_EPSILON__ __*ACCUM_MAX__ \
    __*ACCUM_MIN__ __*FRACT_EPSILON__ __*FRACT_MAX__ __*FRACT_MIN__ __FPCLASS_* __OPENCL_* \
    __SIZE_FMT* __clang_* __OBJC_* __CONSTANT_CFSTRINGS__ __DYNAMIC__ __HAVE_* __PRAGMA_* \
    __NO_MATH_INLINES __LAHF_SAHF__ __CRC32__ __core2* __RECIP* __RSQRTE* __QUAD_MEMORY_ATOMIC__ \
    __APPLE_ALTIVEC__ __VEC_ELEMENT_REG_ORDER__ __STRUCT_PARM_ALIGN__ __SIZEOF_IEEE128__ \
    __USES_INITFINI__ __KPRINTF_ATTRIBUTE__ __FreeBSD_cc_version __Fuchsia_API_level__ \
    __OHOS_Major__ __STDC_MB_MIGHT_NEQ_WC__ __GLIBCXX_* __LIBC_* __C99FEATURES__ _XOPEN_SOURCE \
    _FILE_OFFSET_BITS _STDC_PREDEF_H _WCHAR_T";

/// For some targets, the macros on which the compiler at hand cannot speak for the platform's.
const NOT_COMPARABLE: &[(&str, &str)] = &[
    // Releases of one major version differ, and Clang computes one macro instead of listing it.
    (
        "*",
        "__GNUC_MINOR__ __GNUC_PATCHLEVEL__ __FLT_EVAL_METHOD__",
    ),
    // Debian has no GCC for the processor.
    (
        "loongarch64-*gnu loongarch64-*musl",
        "__GNU* __GXX_ABI_VERSION __clang* __llvm__ __CLANG_* __MEMORY_SCOPE_* __FLOAT_WORD_ORDER__ \
      __LITTLE_ENDIAN__ __INT_FAST* __UINT_FAST* __gnu_linux__ __BITINT_* __*_UNSIGNED__ __*_WIDTH__",
    ),
    // Debian's avr-gcc is version 5.
    (
        "avr-none",
        "__GNUC__ __GXX_ABI_VERSION __STDC_VERSION__ __*_WIDTH__ __FLASH __MEMX __WITH_AVRLIBC__ __USING_*",
    ),
    // Only their own builds of the compiler know these systems.
    ("*-redox *-illumos", "__redox__ __illumos__ __unix* unix"),
    // Clang gives it 16 bits here, which no `uint_least32_t` has.
    ("msp430-*", "__CHAR32_TYPE__"),
    // It is `long` here, which is as wide.
    ("nvptx64-*", "__*T64_TYPE__"),
];

/// The macros that clang-cl has from MSVC.
const MSVC_OWN: &str = "_M_IX86 _M_X64 _M_A* _MSC_* _MSVC_LANG _WIN* _INTEGRAL_* _NATIVE_* \
    _WCHAR_T_DEFINED _CPPRTTI __BOOL_DEFINED";

fn is_comparable(target: &Target, name: &str) -> bool {
    let is_excepted = |(triples, names): &(&str, &str)| {
        matches_any(triples, target.triple) && matches_any(names, name)
    };
    match target.compiler {
        Compiler::Msvc => matches_any(MSVC_OWN, name),
        Compiler::Gcc | Compiler::Clang => !NOT_COMPARABLE.iter().any(is_excepted),
    }
}

/// A body in a form that does not depend on how it is spelled.
fn normal_form(macros: &Macros, body: &str) -> String {
    if let Some(alias) = macros.get(body).filter(|alias| *alias != body) {
        return normal_form(macros, alias);
    }
    let digits = body.trim_end_matches(['U', 'L']);
    let number = match (digits.strip_prefix("0x"), digits.as_bytes()) {
        (Some(hex), _) => u64::from_str_radix(hex, 16).ok(),
        (_, [b'\'', character, b'\'']) => Some(u64::from(*character)),
        _ => digits.parse().ok(),
    };
    if let Some(number) = number {
        return format!("{number}{}", if body.contains('U') { "U" } else { "" });
    }
    let mut words: Vec<_> = body.split(' ').filter(|word| *word != "int").collect();
    words.sort_unstable();
    words.join(" ")
}

fn wrong_values(target: &Target, ours: &Macros, theirs: &Macros) -> Vec<String> {
    let mut faults = Vec::new();
    for (name, body) in ours {
        let their_body = theirs.get(name);
        let agrees =
            their_body.is_some_and(|their| normal_form(theirs, their) == normal_form(ours, body));
        let is_function_like = name.contains('(');
        if !agrees && !is_function_like && is_comparable(target, name) {
            faults.push(format!("{name} is {their_body:?}, not {body}"));
        }
    }
    faults
}

/// Those of the compiler's macros that the preprocessor takes, without doubt, to be undefined.
fn taken_for_undefined(target: &Target, language: Language, theirs: &Macros) -> Vec<String> {
    let names = theirs.keys().map(|name| name.split('(').next().unwrap());
    let text = names
        .map(|name| format!("#ifndef {name}\n{name}\n#endif\n"))
        .collect();
    let source = Source::new(Input::Inline(text), language);
    let output = preprocess(&source, target, &mut FileLog::default()).unwrap();
    let certain = output.tokens.iter().filter(|token| token.doubt.is_none());
    certain
        .map(|token| output.symbols.text(token.text).to_owned())
        .filter(|name| !name.is_empty())
        .collect()
}

#[test]
#[ignore = "needs clang-19 and the cross GCCs"]
fn predefined_macros_agree_with_the_compiler_of_every_target() {
    let mut faults: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for target in selected_targets() {
        let toolchain = Toolchain::best(&target);
        for language in [Language::C, Language::Cpp] {
            if language == Language::Cpp && !toolchain.has_cpp() {
                continue;
            }
            let ours = parse_defines(&target.predefined_macros(language));
            let theirs = toolchain.macros(language);
            let mut found = wrong_values(&target, &ours, &theirs);
            for name in taken_for_undefined(&target, language, &theirs) {
                let is_builtin = theirs
                    .get(&name)
                    .is_some_and(|body| body.starts_with("__builtin_"));
                let has_bearing = !is_builtin && !matches_any(NO_BEARING, &name);
                if has_bearing && is_comparable(&target, &name) {
                    found.push(format!("{name} is missing"));
                }
            }
            for fault in found {
                faults.entry(fault).or_default().push(target.triple);
            }
        }
    }
    for (fault, triples) in &faults {
        println!("{fault}: {} and {} more", triples[0], triples.len() - 1);
    }
    assert!(faults.is_empty());
}

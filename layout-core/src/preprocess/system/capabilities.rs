//! The macros that a compiler works out, and its answers to `__has_attribute` and the like.

use crate::preprocess::context::Context;
use crate::preprocess::word_list::is_listed;
use crate::targets::Compiler;

const EVERYWHERE: &str = "\
    __LINE__ __FILE__ __COUNTER__ __DATE__ __TIME__ __TIMESTAMP__ __has_include";
const IN_GCC_AND_CLANG: &str = "\
    __INCLUDE_LEVEL__ __BASE_FILE__ __FILE_NAME__ __has_include_next __has_attribute __has_builtin \
    __has_c_attribute";
const IN_CLANG: &str = "\
    __has_feature __has_extension __has_declspec_attribute __has_warning __has_embed \
    __has_constexpr_builtin __is_identifier __is_target_arch __is_target_vendor __is_target_os \
    __is_target_environment __building_module";

/// What GCC and Clang have had for many releases, on every target.
const ATTRIBUTES: &str = "\
    aligned packed may_alias mode vector_size transparent_union unused used deprecated visibility \
    noreturn nothrow const pure malloc format format_arg nonnull returns_nonnull returns_twice \
    warn_unused_result always_inline noinline gnu_inline cold hot weak alias section constructor \
    destructor cleanup sentinel alloc_size alloc_align assume_aligned flatten fallthrough warning \
    error";
/// What Clang has had for many releases, and GCC has not taken up.
const CLANG_ATTRIBUTES: &str = "\
    availability type_visibility enum_extensibility overloadable diagnose_if enable_if noescape \
    ext_vector_type annotate analyzer_noreturn internal_linkage nodebug swift_name";
const BUILTINS: &str = "\
    __builtin_offsetof __builtin_expect __builtin_unreachable __builtin_trap __builtin_constant_p \
    __builtin_bswap16 __builtin_bswap32 __builtin_bswap64 __builtin_clz __builtin_clzl \
    __builtin_clzll __builtin_ctz __builtin_ctzl __builtin_ctzll __builtin_popcount \
    __builtin_popcountl __builtin_popcountll __builtin_prefetch __builtin_memcpy __builtin_memset \
    __builtin_add_overflow __builtin_sub_overflow __builtin_mul_overflow __builtin_assume_aligned \
    __builtin_object_size __builtin_alloca";
const C_FEATURES: &str = "c_alignas c_alignof c_atomic c_static_assert c_generic_selections";
const CPP_FEATURES: &str = "\
    cxx_alignas cxx_alignof cxx_attributes cxx_constexpr cxx_decltype cxx_defaulted_functions \
    cxx_deleted_functions cxx_noexcept cxx_nullptr cxx_override_control cxx_rvalue_references \
    cxx_static_assert cxx_strong_enums cxx_unrestricted_unions cxx_variadic_templates";

/// The names of the target's computed macros.
pub fn computed_macros(cx: &Context) -> Vec<&'static str> {
    let compiler = cx.target.compiler;
    let mut names = Vec::new();
    for (list, is_present) in [
        (EVERYWHERE, true),
        (IN_GCC_AND_CLANG, compiler != Compiler::Msvc),
        (IN_CLANG, compiler == Compiler::Clang),
        (
            "__has_cpp_attribute",
            cx.is_cpp() || compiler == Compiler::Gcc,
        ),
    ] {
        if is_present {
            names.extend(list.split(' '));
        }
    }
    names
}

/// The value of `operator(operand)`, if it is the same for every version and flag.
pub fn sure_answer(operator: &str, operand: &str, cx: &Context) -> Option<u32> {
    let bare = match operand.strip_prefix("__") {
        Some(rest) => rest.strip_suffix("__").unwrap_or(operand),
        None => operand,
    };
    let is_cpp = cx.is_cpp();
    let is_msvc = cx.target.compiler == Compiler::Msvc;
    match (operator, bare) {
        ("__has_attribute", _) if is_listed(ATTRIBUTES, bare) => Some(1),
        ("__has_attribute", _) if is_listed(CLANG_ATTRIBUTES, bare) => {
            Some(u32::from(cx.target.compiler == Compiler::Clang))
        }
        ("__has_builtin", _) if is_listed(BUILTINS, operand) => Some(1),
        ("__has_feature", _) if is_listed(C_FEATURES, bare) => Some(u32::from(!is_cpp)),
        ("__has_extension", _) if is_listed(C_FEATURES, bare) => Some(1),
        ("__has_feature", _) if is_listed(CPP_FEATURES, bare) => Some(u32::from(is_cpp)),
        ("__has_extension", _) if is_cpp && is_listed(CPP_FEATURES, bare) => Some(1),
        ("__has_cpp_attribute", _) if is_cpp => match bare {
            "no_unique_address" if is_msvc => Some(0),
            "no_unique_address" => Some(201803),
            "msvc::no_unique_address" => Some(if is_msvc { 201803 } else { 0 }),
            "noreturn" => Some(200809),
            "deprecated" => Some(201309),
            "fallthrough" | "maybe_unused" if !is_msvc => Some(201603),
            "nodiscard" if !is_msvc => Some(201907),
            "gnu::packed" | "gnu::aligned" => Some(u32::from(!is_msvc)),
            _ => None,
        },
        _ => None,
    }
}

//! Attributes that are known to leave layouts alone. Any other that is not modelled is refused.

use std::sync::LazyLock;

use crate::token::Symbols;

/// GNU, standard and `__declspec` names alike.
const HARMLESS: &str = "\
    abi_tag access acquire_capability acquired_after acquired_before alias align_value alloc_align \
    alloc_size allocate allocator always_inline analyzer_noreturn annotate appdomain artificial \
    assume assume_aligned availability btf_decl_tag btf_type_tag callback capability \
    carries_dependency cf_consumed cf_returns_not_retained cf_returns_retained cleanup code_seg \
    cold common const constructor consumable counted_by counted_by_or_null deprecated \
    designated_init destructor diagnose_if disable_tail_calls dllexport dllimport enable_if \
    enum_extensibility error exclude_from_explicit_instantiation exclusive_locks_required \
    export_name externally_visible fallthrough fd_arg fd_arg_read fd_arg_write flag_enum flatten \
    force_align_arg_pointer forceinline format format_arg gnu_inline guarded_by hot ifunc \
    import_module import_name init_priority internal_linkage intrin_type intrinsic jitintrinsic \
    leaf lifetimebound likely lockable locks_excluded long_call longcall malloc may_alias \
    maybe_unused min_vector_width minsize naked no_address_safety_analysis no_destroy no_icf \
    no_init_all no_instrument_function no_profile_instrument_function no_randomize_layout \
    no_reorder no_sanitize no_sanitize_address no_sanitize_memory no_sanitize_thread \
    no_sanitize_undefined no_split_stack no_stack_protector no_thread_safety_analysis noalias \
    nocf_check noclone nocommon nodebug noderef nodiscard noescape noinit noinline noipa nomerge \
    nonnull nonstring noplt nothrow novtable ns_consumed ns_returns_retained \
    null_terminated_string_arg objc_boxable objc_bridge objc_bridge_mutable optimize optnone \
    overloadable ownership_holds ownership_returns ownership_takes patchable_function_entry \
    persistent preferred_name preserve_access_index process pt_guarded_by pure reinitializes \
    release_capability reproducible requires_capability restrict retain returns_nonnull \
    returns_twice safebuffers scoped_lockable section selectany sentinel short_call simd sized_by \
    sized_by_or_null spectre stack_protect standalone_debug strict_flex_array swift_attr \
    swift_name swift_newtype swift_private swift_wrapper symver tainted_args target target_clones \
    thread tls_model trivial_abi type_visibility unavailable uninitialized unlikely unsequenced \
    unused used uuid visibility warn_if_not_aligned warn_unused warn_unused_result warning weak \
    weak_import weakref zero_call_used_regs Owner Pointer suppress";

pub fn is_harmless(name: &str) -> bool {
    static NAMES: LazyLock<Symbols> = LazyLock::new(|| {
        let mut names = Symbols::default();
        for name in HARMLESS.split(' ') {
            names.intern(name);
        }
        names
    });
    NAMES.find(name).is_some()
}

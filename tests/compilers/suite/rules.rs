//! One test for each odd rule. A layout is written `size/align member@bit …`.
//!
//! With `CLAYOUT_ASK_COMPILERS=1`, each expectation is also put to the target's compiler.

use clayout_compiler_tests::records::{Declaration, lay_out, measure, members_of, read};
use clayout_compiler_tests::toolchain::Toolchain;
use clayout_core::targets::Target;
use clayout_test_support::setting;

const GCC: &str = "x86_64-unknown-linux-gnu";
const GCC_X86: &str = "i686-unknown-linux-gnu";
const GCC_ARM: &str = "armv7-unknown-linux-gnueabihf";
const GCC_AARCH64: &str = "aarch64-unknown-linux-gnu";
const GCC_BARE_ARM: &str = "thumbv7em-none-eabihf";
const GCC_AVR: &str = "avr-none";
const MINGW: &str = "x86_64-pc-windows-gnu";
const CLANG: &str = "x86_64-unknown-freebsd";
const CLANG_X86: &str = "i686-unknown-freebsd";
const CLANG_MINGW: &str = "x86_64-pc-windows-gnullvm";
const APPLE: &str = "aarch64-apple-darwin";
const AIX: &str = "powerpc64-ibm-aix";
const MSVC: &str = "x86_64-pc-windows-msvc";
const MSVC_X86: &str = "i686-pc-windows-msvc";
const MSVC_ARM64: &str = "aarch64-pc-windows-msvc";

/// Checks the layout of `struct s` on each target.
#[track_caller]
fn check(text: &str, expected: &[(&str, &str)]) {
    check_without_compiler(text, expected);
    if setting("CLAYOUT_ASK_COMPILERS", 0) == 0 {
        return;
    }
    for (triple, layout) in expected {
        let target = Target::find(triple).unwrap();
        let name = "struct s".to_owned();
        let members = members_of(&read(text, &target), &name);
        let declaration = Declaration {
            name,
            text: text.to_owned(),
            members,
        };
        assert_eq!(
            measure(&Toolchain::best(&target), &[declaration]),
            [*layout],
            "the compiler of {triple}"
        );
    }
}

/// For the rules of MSVC itself that clang-cl does not share, and C that only older compilers take.
#[track_caller]
fn check_without_compiler(text: &str, expected: &[(&str, &str)]) {
    for (triple, layout) in expected {
        let catalog = read(text, &Target::find(triple).unwrap());
        assert_eq!(lay_out(&catalog, "struct s"), *layout, "{triple}");
    }
}

#[test]
fn bit_fields_of_different_sizes_share_bytes_only_in_system_v() {
    check(
        "struct s { char a:3; int b:7; short c:9; };",
        &[
            (GCC, "4/4 a@0 b@3 c@16"),
            (APPLE, "4/4 a@0 b@3 c@16"),
            (MSVC, "12/4 a@0 b@32 c@64"),
            (MINGW, "12/4 a@0 b@32 c@64"),
            (GCC_AVR, "3/1 a@0 b@3 c@10"),
        ],
    );
}

#[test]
fn unnamed_bit_fields_align_the_record_on_arm_and_aix() {
    check(
        "struct s { char a; int :0; char b; };",
        &[
            (GCC, "5/1 a@0 b@32"),
            (APPLE, "5/1 a@0 b@32"),
            (GCC_ARM, "8/4 a@0 b@32"),
            (GCC_AARCH64, "8/4 a@0 b@32"),
            (AIX, "8/4 a@0 b@32"),
            (MSVC, "2/1 a@0 b@8"),
            (GCC_AVR, "2/1 a@0 b@8"),
        ],
    );
}

#[test]
fn zero_width_bit_fields_ignore_packing() {
    check(
        "#pragma pack(2)\nstruct s { char a; long long :0; char b; } __attribute__((packed));",
        &[
            (GCC, "9/1 a@0 b@64"),
            (CLANG, "9/1 a@0 b@64"),
            (GCC_X86, "5/1 a@0 b@32"),
            (GCC_ARM, "16/8 a@0 b@64"),
            (AIX, "9/1 a@0 b@64"),
        ],
    );
}

#[test]
fn pragma_pack_hides_packed() {
    check(
        "#pragma pack(2)\nstruct s { char a; int b:5; } __attribute__((packed));",
        &[(GCC, "2/2 a@0 b@8"), (CLANG, "2/2 a@0 b@8")],
    );
}

#[test]
fn packing_beats_an_aligned_member_except_with_msvc() {
    check(
        "#pragma pack(2)\nstruct s { char a; _Alignas(16) char b; };",
        &[
            (GCC, "4/2 a@0 b@16"),
            (CLANG, "4/2 a@0 b@16"),
            (MSVC, "32/16 a@0 b@128"),
        ],
    );
}

#[test]
fn packed_beats_an_aligned_type_but_not_an_aligned_member() {
    let text = "typedef int wide __attribute__((aligned(16)));
        struct s { char a; wide b; int c __attribute__((aligned(2))); } __attribute__((packed));";
    check(
        text,
        &[
            (GCC, "10/2 a@0 b@8 c@48"),
            (CLANG, "10/2 a@0 b@8 c@48"),
            (MSVC, "32/16 a@0 b@128 c@160"),
        ],
    );
}

#[test]
fn a_typedef_lowers_alignment_except_on_windows() {
    let text =
        "typedef long long loose __attribute__((aligned(2))); struct s { char a; loose b; };";
    check(
        text,
        &[
            (GCC, "10/2 a@0 b@16"),
            (CLANG, "10/2 a@0 b@16"),
            (MINGW, "10/2 a@0 b@16"),
            (CLANG_MINGW, "16/8 a@0 b@64"),
            (MSVC, "16/8 a@0 b@64"),
        ],
    );
}

#[test]
fn gcc_cannot_lower_the_alignment_of_a_record_that_is_defined_later() {
    let text = "typedef struct t loose __attribute__((aligned(2))); struct t { long n; };
        struct s { char a; loose b; };";
    check(text, &[(GCC, "16/8 a@0 b@64"), (CLANG, "10/2 a@0 b@16")]);
}

#[test]
fn gcc_drops_the_alignment_of_a_qualified_typedef_from_an_array() {
    let text =
        "typedef const int loose __attribute__((aligned(2))); struct s { char a; loose b[2]; };";
    check(text, &[(GCC, "12/4 a@0 b@32"), (CLANG, "10/2 a@0 b@16")]);
}

#[test]
fn a_bit_field_as_wide_as_an_integer_is_aligned_as_one() {
    let text = "typedef int loose __attribute__((aligned(1))); struct s { loose a:16; char b; };";
    check(text, &[(GCC, "4/2 a@0 b@16"), (CLANG, "3/1 a@0 b@16")]);
}

#[test]
fn gcc_moves_every_bit_field_of_an_over_aligned_type() {
    let text = "typedef int wide __attribute__((aligned(8))); struct s { char a; wide b:3; };";
    check(text, &[(GCC, "16/8 a@0 b@64"), (CLANG, "8/8 a@0 b@8")]);
}

#[test]
fn a_bit_field_of_a_hugely_aligned_type_is_aligned_from_a_base() {
    let text = "typedef int huge __attribute__((aligned(64))); struct s { char a[17]; huge b:3; };";
    check(
        text,
        &[(GCC, "128/64 a@0 b@640"), (CLANG, "128/64 a@0 b@512")],
    );
}

#[test]
fn alignof_and_gnu_alignof_differ_on_x86() {
    let text = "struct s { char a[_Alignof(double)]; char b[__alignof__(double)]; char c; };";
    check(
        text,
        &[
            (GCC_X86, "13/1 a@0 b@32 c@96"),
            (CLANG_X86, "13/1 a@0 b@32 c@96"),
            (MSVC_X86, "17/1 a@0 b@64 c@128"),
        ],
    );
}

#[test]
fn a_small_record_is_narrowed_like_an_integer() {
    let text = "struct counter { _Atomic long long n; }; struct s { int a; struct counter b; };";
    check(
        text,
        &[(GCC_X86, "12/4 a@0 b@32"), (CLANG_X86, "16/8 a@0 b@64")],
    );
}

#[test]
fn only_clang_pads_an_atomic_record() {
    let text = "struct rgb { char c[3]; }; struct s { char a; _Atomic struct rgb b; };";
    check(text, &[(GCC, "4/1 a@0 b@8"), (CLANG, "8/4 a@0 b@32")]);
}

#[test]
fn a_vector_is_aligned_to_its_size_up_to_a_limit() {
    let text =
        "typedef float lanes __attribute__((vector_size(32))); struct s { char a; lanes b; };";
    check(
        text,
        &[
            (GCC, "64/32 a@0 b@256"),
            (CLANG, "64/32 a@0 b@256"),
            (GCC_ARM, "40/8 a@0 b@64"),
            (APPLE, "48/16 a@0 b@128"),
        ],
    );
}

#[test]
fn gcc_reports_less_for_a_wide_vector_than_it_aligns_it_to() {
    let text = "typedef float lanes __attribute__((vector_size(32))); struct s { char a[_Alignof(lanes)]; };";
    check(text, &[(GCC, "16/1 a@0"), (CLANG, "32/1 a@0")]);
}

#[test]
fn gcc_does_not_align_an_array_of_atomics() {
    let text = "struct pair { int x, y; }; struct s { char a; _Atomic struct pair b[2]; };";
    check(text, &[(GCC, "20/4 a@0 b@32"), (CLANG, "24/8 a@0 b@64")]);
}

#[test]
fn complex_and_va_list() {
    let text = "struct s { char a; _Complex double b; __builtin_va_list c; };";
    check(
        text,
        &[
            (GCC, "48/8 a@0 b@64 c@192"),
            (GCC_X86, "24/4 a@0 b@32 c@160"),
            (GCC_AARCH64, "56/8 a@0 b@64 c@192"),
            (APPLE, "32/8 a@0 b@64 c@192"),
        ],
    );
}

#[test]
fn a_wide_bit_int_is_aligned_by_the_processor() {
    check(
        "struct s { char a; _BitInt(65) b; };",
        &[
            (CLANG, "24/8 a@0 b@64"),
            (CLANG_X86, "16/4 a@0 b@32"),
            (APPLE, "32/16 a@0 b@128"),
        ],
    );
}

#[test]
fn enums_are_short_on_bare_metal_arm() {
    let text = "enum small { A = 255 }; enum signed_small { B = -1, C = 128 };
        struct s { enum small a; enum signed_small b; };";
    check(
        text,
        &[
            (GCC_BARE_ARM, "4/2 a@0 b@16"),
            (GCC_ARM, "8/4 a@0 b@32"),
            (GCC_AVR, "4/1 a@0 b@16"),
        ],
    );
}

#[test]
fn enums_outgrow_int_except_with_msvc() {
    let text = "enum big { A = -1, B = 0x80000000 }; struct s { char a; enum big b; };";
    check(
        text,
        &[
            (GCC, "16/8 a@0 b@64"),
            (GCC_X86, "12/4 a@0 b@32"),
            (MINGW, "16/8 a@0 b@64"),
            (MSVC, "8/4 a@0 b@32"),
        ],
    );
}

#[test]
fn aligned_on_an_enum() {
    let text = "enum e { A } __attribute__((aligned(16))); struct s { char a; enum e b; };";
    check(text, &[(GCC, "8/4 a@0 b@32"), (CLANG, "32/16 a@0 b@128")]);
    let text = "enum e { A } __attribute__((aligned(2))); struct s { char a; enum e b; };";
    check(
        text,
        &[
            (GCC, "8/4 a@0 b@32"),
            (CLANG, "6/2 a@0 b@16"),
            (MSVC, "6/2 a@0 b@16"),
        ],
    );
}

#[test]
fn ms_struct_and_gcc_struct_are_heeded_by_some() {
    let members = "struct s { char a:2; int b:2; }";
    let (shared, apart) = ("4/4 a@0 b@2", "8/4 a@0 b@32");
    check(
        &format!("{members} __attribute__((ms_struct));"),
        &[(GCC, apart), (GCC_AARCH64, shared), (APPLE, apart)],
    );
    check(
        &format!("{members} __attribute__((gcc_struct));"),
        &[(MINGW, shared), (CLANG_MINGW, apart)],
    );
}

#[test]
fn only_gcc_packs_bit_fields_for_mingw() {
    check(
        "struct s { char a; int b:9; } __attribute__((packed));",
        &[(MINGW, "5/1 a@0 b@8"), (CLANG_MINGW, "8/4 a@0 b@32")],
    );
}

#[test]
fn clang_can_step_back_into_a_packed_unit() {
    let start = "#pragma pack(2)\nstruct s { char a; int b:4; int :0;";
    check(
        &format!("{start} char c; }};"),
        &[(CLANG_MINGW, "8/4 a@0 b@16 c@32")],
    );
    check(&format!("{start} }};"), &[(CLANG_MINGW, "8/4 a@0 b@16")]);
}

#[test]
fn aix_rounds_the_size_after_a_leading_double() {
    check("struct s { double a; int b; };", &[(AIX, "16/4 a@0 b@64")]);
    check("struct s { int a; double b; };", &[(AIX, "12/4 a@0 b@32")]);
    check(
        "union u { int i; double d[1]; }; struct s { union u a; char b; };",
        &[(AIX, "16/4 a@0 b@64")],
    );
}

#[test]
fn aix_keeps_small_bit_fields_in_an_int() {
    check("struct s { char a:6; char b:6; };", &[(AIX, "4/4 a@0 b@6")]);
}

#[test]
fn msvc_gives_an_empty_record_a_size() {
    check(
        "struct s { double a[0]; };",
        &[(GCC, "0/8 a@0"), (CLANG, "0/8 a@0"), (MSVC, "4/8 a@0")],
    );
    check_without_compiler(
        "union u { short a[]; }; struct s { union u a; char b; };",
        &[(MSVC, "4/2 a@0 b@16")],
    );
}

#[test]
fn bit_fields_do_not_align_a_union_with_msvc() {
    let text = "union u { long long x:3; }; struct s { char a; union u b; };";
    check(
        text,
        &[
            (MSVC, "9/1 a@0 b@8"),
            (CLANG_MINGW, "9/1 a@0 b@8"),
            (MINGW, "16/8 a@0 b@64"),
        ],
    );
}

#[test]
fn msvc_packing_depends_on_the_processor() {
    let text = "#pragma pack(8)\nstruct s { short a; __declspec(align(64)) short b:4; };";
    check_without_compiler(
        text,
        &[(MSVC, "72/64 a@0 b@512"), (MSVC_X86, "128/64 a@0 b@512")],
    );
    let text = "struct s { short a; __declspec(align(64)) short b:4; };";
    check_without_compiler(
        text,
        &[(MSVC, "128/64 a@0 b@512"), (MSVC_ARM64, "72/64 a@0 b@512")],
    );
}

#[test]
fn gnu_attributes_bring_the_rules_of_clang_cl() {
    let outer = "\n#pragma pack(1)\nstruct s { char a; struct inner b; };";
    let text = format!("struct __declspec(align(2)) inner {{ double d; }};{outer}");
    check_without_compiler(&text, &[(MSVC, "10/2 a@0 b@16")]);
    let text = format!("struct __attribute__((aligned(2))) inner {{ double d; }};{outer}");
    check(&text, &[(MSVC, "16/8 a@0 b@64")]);
}

#[test]
fn an_array_of_over_aligned_elements() {
    let text =
        "typedef short five[5] __attribute__((aligned(8))); struct s { five a[3]; char b; };";
    check_without_compiler(text, &[(CLANG, "40/8 a@0 b@256")]);
    let text = "typedef __declspec(align(8)) short five[5]; struct s { five a[3]; char b; };";
    check_without_compiler(text, &[(MSVC, "32/8 a@0 b@240")]);
}

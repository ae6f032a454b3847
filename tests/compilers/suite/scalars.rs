//! The table of scalars and standard typedefs, against compilers and C libraries.

use clayout_compiler_tests::selected_targets;
use clayout_compiler_tests::toolchain::{Question, Toolchain};
use clayout_core::decl::{IntRank, Scalar, Sign};
use clayout_core::engine::TypeLayout;
use clayout_core::source::Language;
use clayout_core::targets::{Compiler, Endian, Target};

/// Constant expressions, each with the value that clayout gives it.
#[derive(Default)]
struct Claims(Vec<(String, u64)>);

impl Claims {
    fn value(&mut self, expression: &str, value: impl Into<u64>) {
        self.0.push((expression.to_owned(), value.into()));
    }

    fn layout(&mut self, ty: &str, layout: TypeLayout) {
        self.value(&format!("sizeof({ty})"), layout.size.0);
        self.value(&format!("_Alignof({ty})"), layout.alignof_operator.0);
        self.value(&format!("__alignof__({ty})"), layout.preferred_align.0);
    }

    fn integer(&mut self, target: &Target, ty: &str, scalar: Scalar) {
        self.layout(ty, target.scalar(scalar).unwrap());
        self.value(
            &format!("({ty})-1 < 0"),
            matches!(scalar, Scalar::Int(_, Sign::Signed)),
        );
    }

    fn faults(self, toolchain: &Toolchain, source: &str) -> Vec<String> {
        let questions: Vec<_> = self
            .0
            .iter()
            .map(|claim| Question::Value(claim.0.clone()))
            .collect();
        let answers = toolchain.ask(source, Language::C, &questions);
        let triple = toolchain.target.triple;
        (self.0.iter().zip(answers))
            .filter(|(claim, answer)| claim.1 != *answer)
            .map(|((what, ours), answer)| format!("{triple}: {what} is {answer}, not {ours}"))
            .collect()
    }
}

fn scalar_claims(toolchain: &Toolchain) -> Claims {
    let target = &toolchain.target;
    let is_gcc = toolchain.compiler == Compiler::Gcc;
    let signed = |rank| Scalar::Int(rank, Sign::Signed);
    let mut claims = Claims::default();
    for (ty, scalar) in [
        ("_Bool", Scalar::Bool),
        ("short", signed(IntRank::Short)),
        ("int", signed(IntRank::Int)),
        ("long", signed(IntRank::Long)),
        ("long long", signed(IntRank::LongLong)),
        ("__int128", signed(IntRank::Int128)),
        ("float", Scalar::Float),
        ("double", Scalar::Double),
        ("long double", Scalar::LongDouble),
    ] {
        if let Some(layout) = target.scalar(scalar) {
            claims.layout(ty, layout);
        }
    }
    if let Some(layout) = target
        .scalar(Scalar::Quad)
        .filter(|_| !toolchain.is_stand_in())
    {
        claims.layout(if is_gcc { "_Float128" } else { "__float128" }, layout);
    }
    if let Some(layout) = target.scalar(Scalar::Half).filter(|_| !is_gcc) {
        claims.layout("__fp16", layout);
    }
    if let Some(layout) = target.max_align_t() {
        claims.layout("max_align_t", layout);
    }
    claims.layout("void *", target.pointer);
    claims.integer(target, "wchar_t", target.wchar_t);
    claims.integer(target, "size_t", target.size_t);
    claims.value("(char)-1 < 0", target.char_sign == Sign::Signed);
    claims.value("__BYTE_ORDER__ == 4321", target.endian == Endian::Big);
    claims.value("_Alignof(struct biggest)", target.biggest_align.0);
    claims
}

#[test]
#[ignore = "needs clang-19 and the cross GCCs"]
fn scalars_agree_with_the_compiler_of_every_target() {
    let source = "#include <stddef.h>\nstruct biggest { char c __attribute__((aligned)); };";
    let mut faults = Vec::new();
    for target in selected_targets() {
        let mut toolchain = Toolchain::best(&target);
        toolchain.command.push("-ffreestanding".to_owned());
        faults.extend(scalar_claims(&toolchain).faults(&toolchain, source));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A target, and the option that finds its C library where the compiler does not by itself.
const LIBRARIES: &[(&str, &str)] = &[
    ("aarch64-unknown-linux-gnu", ""),
    ("armv7-unknown-linux-gnueabihf", ""),
    ("i686-unknown-linux-gnu", ""),
    ("x86_64-unknown-linux-gnu", ""),
    (
        "x86_64-unknown-linux-musl",
        "-I/usr/include/x86_64-linux-musl",
    ),
    ("i686-pc-windows-gnu", ""),
    ("x86_64-pc-windows-gnu", ""),
    ("thumbv7em-none-eabihf", "-I/usr/include/newlib"),
    ("avr-none", "-I/usr/lib/avr/include"),
    ("wasm32-wasip1", "-I/usr/include/wasm32-wasi"),
    ("wasm32-unknown-unknown", "-ffreestanding"),
];

#[test]
#[ignore = "needs clang-19, the cross GCCs and their C libraries"]
fn standard_typedefs_agree_with_the_c_libraries() {
    let mut names = vec!["intptr_t".to_owned(), "intmax_t".to_owned()];
    for kind in ["", "_least", "_fast"] {
        names.extend([8, 16, 32, 64].map(|width| format!("int{kind}{width}_t")));
    }
    let mut faults = Vec::new();
    for (triple, option) in LIBRARIES {
        let target = Target::find(triple).unwrap();
        let mut toolchain = Toolchain::best(&target);
        toolchain
            .command
            .extend(option.split_whitespace().map(str::to_owned));
        let mut claims = Claims::default();
        for name in names
            .iter()
            .flat_map(|name| [name.clone(), format!("u{name}")])
        {
            claims.integer(&target, &name, target.standard_typedef(&name).unwrap());
        }
        if let Some(layout) = target.max_align_t() {
            claims.layout("max_align_t", layout);
        }
        faults.extend(claims.faults(&toolchain, "#include <stddef.h>\n#include <stdint.h>"));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

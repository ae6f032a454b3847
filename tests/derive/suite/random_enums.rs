//! `LAYOUT` places an enum's fields by the Rust Reference. For seeded random enums, each must be
//! where it is in a real value.

use std::fmt::Write;

use clayout_test_support::process::succeed;
use clayout_test_support::{Package, Random};

const ENUMS: usize = 80;
const TYPES: [&str; 10] = [
    "u8", "i16", "u32", "f32", "u64", "u128", "usize", "[u8; 3]", "[u64; 0]", "()",
];
const REPRS: [&str; 9] = [
    "C",
    "C, u8",
    "C, i16",
    "C, u64",
    "u8",
    "u16",
    "i32",
    "usize",
    "u8, align(8)",
];

const PRELUDE: &str = "
#![allow(dead_code)]
use clayout::CLayout;

fn offset<T, F>(value: &T, field: &F) -> usize {
    (field as *const F).addr() - (value as *const T).addr()
}

fn compare<T: CLayout>(offsets: &[usize]) {
    let layout = T::LAYOUT;
    let placed: Vec<usize> = layout.fields().iter().map(|field| field.offset()).collect();
    assert_eq!(placed, offsets, \"{layout}\");
    assert_eq!((layout.size(), layout.align()), (size_of::<T>(), align_of::<T>()));
    let in_a_field = |byte| layout.fields().iter().any(|it| (it.offset()..it.offset() + it.size()).contains(&byte));
    let in_a_hole = |byte| layout.holes().any(|it| (it.offset()..it.offset() + it.size()).contains(&byte));
    let tag_size = (0..layout.size()).take_while(|&byte| !in_a_field(byte) && !in_a_hole(byte)).count();
    assert!(tag_size.is_power_of_two(), \"{layout}\");
    assert!((tag_size..layout.size()).all(|byte| in_a_field(byte) != in_a_hole(byte)), \"{layout}\");
}
";

/// A block that declares an enum, and compares its layout with a value of each variant.
fn random_enum(random: &mut Random) -> String {
    let (mut variants, mut measure) = (String::new(), String::new());
    for variant in 0..=random.below(4) {
        let count = random.index(4) + usize::from(variant == 0);
        let types: Vec<&str> = (0..count).map(|_| *random.pick(&TYPES)).collect();
        let names: Vec<String> = (0..count).map(|index| format!("f{index}")).collect();
        let offsets: String = names
            .iter()
            .map(|name| format!("offsets.push(offset(&value, {name}));"))
            .collect();
        let (names, defaults) = (names.join(","), "Default::default(),".repeat(count));
        write!(variants, "V{variant}({}),", types.join(",")).unwrap();
        write!(measure, "let value = E::V{variant}({defaults}); if let E::V{variant}({names}) = &value {{ {offsets} }}").unwrap();
    }
    let repr = random.pick(&REPRS);
    format!(
        "{{ #[derive(CLayout)] #[repr({repr})] enum E {{ {variants} }}
            let mut offsets = Vec::new(); {measure} compare::<E>(&offsets); }}\n"
    )
}

#[test]
fn fields_are_where_real_values_have_them() {
    let mut random = Random::new(1);
    let blocks: String = (0..ENUMS).map(|_| random_enum(&mut random)).collect();
    let package = Package::new("random_enums").with_file(
        "src/main.rs",
        &format!("{PRELUDE} fn main() {{ {blocks} }}"),
    );
    succeed(package.command().args(["run", "--quiet"]));
}

//! Rewrites `recorded/` with random declarations and what real compilers make of them.
//!
//! `cargo run -p clayout-compiler-tests --example record`

#[path = "../suite/random_records/generator/mod.rs"]
mod generator;

use std::fs;
use std::path::Path;

use clayout_compiler_tests::records::{Constructs, measure};
use clayout_compiler_tests::toolchain::Toolchain;
use clayout_core::targets::Target;
use clayout_test_support::Random;

/// One target for each set of rules.
const TRIPLES: &[&str] = &[
    "aarch64-apple-darwin",
    "aarch64-pc-windows-msvc",
    "avr-none",
    "i686-linux-android",
    "i686-pc-windows-msvc",
    "i686-unknown-linux-gnu",
    "powerpc64-ibm-aix",
    "s390x-unknown-linux-gnu",
    "thumbv7em-none-eabihf",
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-gnullvm",
    "x86_64-unknown-linux-gnu",
];

fn main() -> std::io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("recorded");
    for triple in TRIPLES {
        let toolchain = Toolchain::best(&Target::find(triple).expect("a supported target"));
        let declarations =
            generator::generate(Random::named(0, triple), &Constructs::of(&toolchain), 50);
        let command = toolchain.command.join(" ");
        let mut text =
            format!("/* Written by the `record` example, with the answers of `{command}`. */\n");
        for (declaration, layout) in declarations.iter().zip(measure(&toolchain, &declarations)) {
            text += &format!("{}\n// {}: {layout}\n", declaration.text, declaration.name);
        }
        fs::write(folder.join(format!("{triple}.h")), text)?;
    }
    Ok(())
}

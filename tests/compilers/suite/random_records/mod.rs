//! Random C records against real compilers.
//!
//! `CLAYOUT_RECORDS` sets the number of records per target, `CLAYOUT_SEED` the seed, and
//! `CLAYOUT_TARGETS` a part of the triples to test.

mod generator;

use clayout_compiler_tests::records::{Constructs, disagreements};
use clayout_compiler_tests::selected_targets;
use clayout_compiler_tests::toolchain::Toolchain;
use clayout_test_support::{Random, setting};

fn agree_with(toolchains: impl Iterator<Item = Toolchain>) {
    let (count, seed) = (setting("CLAYOUT_RECORDS", 1000), setting("CLAYOUT_SEED", 1));
    let (mut targets, mut faults) = (0, 0);
    for toolchain in toolchains {
        let random = Random::named(seed, toolchain.target.triple);
        let declarations = generator::generate(random, &Constructs::of(&toolchain), count);
        let reports = disagreements(&toolchain, &declarations);
        if let Some(first) = reports.first() {
            println!("{first}\n  and {} more", reports.len() - 1);
        }
        targets += 1;
        faults += reports.len();
    }
    println!("{count} records on each of {targets} targets: {faults} disagreements");
    assert!(
        targets > 0,
        "`CLAYOUT_TARGETS` selects no target of this compiler"
    );
    assert_eq!(faults, 0);
}

#[test]
#[ignore = "needs clang-19"]
fn random_records_agree_with_clang() {
    agree_with(selected_targets().iter().map(Toolchain::clang));
}

#[test]
#[ignore = "needs the cross GCCs"]
fn random_records_agree_with_gcc() {
    agree_with(selected_targets().iter().filter_map(Toolchain::gcc));
}

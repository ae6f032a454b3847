//! A probe takes only a compiler for the machine that is being built for.

use clayout_core::probe_file::ProbeFile;
use clayout_core::targets::{Os, Target};
use clayout_test_support::setting;

use crate::support::assert_mentions;
use crate::support::describe::outline;
use crate::support::script::Script;
use crate::support::toolchain::{AARCH64, MINGW, THUMB, Toolchain, X86_64, host};

/// `cc` is kept from adding the flags that choose a target, as when it knows of none.
fn script(triple: &'static str, toolchain: Toolchain) -> Script {
    Script::with(Toolchain {
        triple,
        ..toolchain
    })
    .env("CRATE_CC_NO_DEFAULTS", "1")
    .file("a.h", "struct slot { long serial; };")
}

#[test]
fn the_hosts_compiler_is_refused_for_another_system() {
    for (triple, variable) in [
        ("x86_64-pc-windows-msvc", "`CC_x86_64_pc_windows_msvc`"),
        ("x86_64-unknown-freebsd", "`CC_x86_64_unknown_freebsd`"),
        ("x86_64-unknown-uefi", "`CC_x86_64_unknown_uefi`"),
        ("powerpc64-ibm-aix", "`CC_powerpc64_ibm_aix`"),
        ("thumbv8m.main-none-eabi", "`CC_thumbv8m_main_none_eabi`"),
    ] {
        if triple != host().triple {
            let error = script(triple, host()).error("header=a.h run");
            let headline = format!("is not one for {triple}: ");
            assert_mentions(&error, &[&headline, variable, ".trust_compiler()"]);
        }
    }
}

#[test]
fn a_trusted_compiler_is_not_tested() {
    let script = script("powerpc64-ibm-aix", host());
    let ProbeFile::Measured(file) = script.probe_file("header=a.h trust_compiler") else {
        panic!("nothing was measured");
    };
    assert!(file.is_compiler_trusted);
    assert_eq!(outline(&file.catalog, "slot"), "{serial@0 i8} 8");
}

#[test]
fn on_docs_rs_the_wrong_compiler_leaves_mirrors_unchecked() {
    let script = script("powerpc64-ibm-aix", host()).env("DOCS_RS", "1");
    let ProbeFile::Unchecked(why) = script.probe_file("header=a.h") else {
        panic!("the host was measured");
    };
    assert_mentions(&why, &["is not one for powerpc64-ibm-aix"]);
}

#[test]
#[ignore = "needs cross GCCs"]
fn bare_metal_takes_any_compiler_for_its_processor_and_data_model() {
    for (triple, toolchain) in [
        ("x86_64-unknown-none", X86_64),
        ("aarch64-unknown-none", AARCH64),
    ] {
        let catalog = script(triple, toolchain).catalog("header=a.h");
        assert_eq!(outline(&catalog, "slot"), "{serial@0 i8} 8");
    }
    for (triple, toolchain, flag, difference) in [
        ("aarch64-unknown-none", X86_64, "-O0", "builds for x86-64"),
        ("x86_64-unknown-none", MINGW, "-O0", "a `long` of 4 bytes"),
        (
            "x86_64-unknown-none",
            X86_64,
            "-mx32",
            "pointers of 32 bits",
        ),
        (THUMB.triple, THUMB, "-mbig-endian", "is big-endian"),
        ("x86_64-pc-windows-msvc", MINGW, "-O0", "Windows with MinGW"),
    ] {
        let error = script(triple, toolchain).error(&format!("header=a.h flag={flag} run"));
        assert_mentions(&error, &[difference]);
    }
}

/// `CLAYOUT_EVERY=1` takes the whole table.
#[test]
#[ignore = "needs clang-19"]
fn clang_is_accepted_for_each_target_that_it_is_told_of() {
    let mut failures = Vec::new();
    for target in Target::all()
        .iter()
        .step_by(setting("CLAYOUT_EVERY", 13) as usize)
    {
        let toolchain = Toolchain {
            triple: target.triple,
            c: "clang-19",
            cpp: "clang-19",
        };
        let script = Script::with(toolchain).file("a.h", "struct slot { long serial; };");
        // For Apple's systems, `cc` would look for Xcode before it chose the flags.
        let clang_triple = target.triple.replace("-sim", "-simulator");
        let failure = match target.os {
            Os::Apple => (script.env("CRATE_CC_NO_DEFAULTS", "1"))
                .failure(&format!("flag=--target={clang_triple} header=a.h run")),
            _ => script.failure("header=a.h run"),
        };
        // NVPTX's assembler is NVIDIA's own. It is missed only after the compiler was accepted.
        failures.extend(failure.filter(|message| !message.contains("'ptxas'")));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

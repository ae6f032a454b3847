//! Tells the derive which target is being built. A proc macro runs on the host and cannot ask.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let from_cargo = |name| env::var(name).map_err(io::Error::other);
    let triple = from_cargo("TARGET")?;
    let pointer_width = from_cargo("CARGO_CFG_TARGET_POINTER_WIDTH")?;
    let endian = from_cargo("CARGO_CFG_TARGET_ENDIAN")?;

    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-env=CLAYOUT_TARGET={triple}");
    println!("cargo::rustc-check-cfg=cfg(load_store_atomics, values(any()))");
    for width in load_store_atomics(&triple) {
        println!("cargo::rustc-cfg=load_store_atomics={width:?}");
    }

    let forwarder = format!(
        "#[doc(hidden)]
        #[macro_export]
        macro_rules! __clayout_with_target {{
            ($item:tt) => {{
                $crate::__private::expand! {{ $crate {triple:?} {pointer_width:?} {endian:?} $item }}
            }};
            (check $request:tt $($item:tt)*) => {{
                #[$crate::__private::checked($crate {triple:?} {pointer_width:?} {endian:?} $request)]
                #[cfg_attr(all(doc, not(doctest)), __clayout_holds = \"rustdoc\")]
                $($item)*
            }};
        }}
        pub use __clayout_with_target as with_target;"
    );
    fs::write(
        Path::new(&from_cargo("OUT_DIR")?).join("with_target.rs"),
        forwarder,
    )
}

/// The widths of atomics on the targets that can load and store them but have no compare-and-swap.
/// No stable `cfg` tells.
pub(crate) fn load_store_atomics(triple: &str) -> &'static [&'static str] {
    let processor = triple.split('-').next().unwrap_or(triple);
    match processor {
        "avr" => &["8", "16", "ptr"],
        "bpfeb" | "bpfel" => &["64", "ptr"],
        "riscv64im" => &["8", "16", "32", "64", "ptr"],
        "thumbv6m" | "xtensa" => &["8", "16", "32", "ptr"],
        _ if processor.starts_with("riscv32e") || processor.starts_with("riscv32i") => {
            &["8", "16", "32", "ptr"]
        }
        _ => &[],
    }
}

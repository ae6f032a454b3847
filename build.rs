//! Tells the derive which target is being built. A proc macro runs on the host and cannot ask.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let from_cargo = |name| env::var(name).map_err(io::Error::other);
    let triple = from_cargo("TARGET")?;
    let pointer_width = from_cargo("CARGO_CFG_TARGET_POINTER_WIDTH")?;
    let endian = from_cargo("CARGO_CFG_TARGET_ENDIAN")?;

    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-env=CLAYOUT_TARGET={triple}");
    // These have atomic loads and stores but no compare-and-swap, which no stable `cfg` tells.
    println!("cargo::rustc-check-cfg=cfg(load_store_atomics)");
    if triple.starts_with("thumbv6m-") || triple.starts_with("riscv32i") {
        println!("cargo::rustc-cfg=load_store_atomics");
    }

    let forwarder = format!(
        "#[doc(hidden)]
        #[macro_export]
        macro_rules! __clayout_with_target {{
            ($item:tt) => {{
                $crate::__private::expand! {{ $crate {triple:?} {pointer_width:?} {endian:?} $item }}
            }};
        }}
        pub use __clayout_with_target as with_target;"
    );
    fs::write(
        Path::new(&from_cargo("OUT_DIR")?).join("with_target.rs"),
        forwarder,
    )
}

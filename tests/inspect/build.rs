//! Gives the example its default target, as the root package's build script does.

fn main() {
    let target = std::env::var("TARGET").expect("Cargo sets TARGET");
    println!("cargo:rustc-env=CLAYOUT_TARGET={target}");
    println!("cargo:rerun-if-changed=build.rs");
}

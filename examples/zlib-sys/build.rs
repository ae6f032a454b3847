fn main() {
    println!("cargo:rustc-link-lib=z");
    clayout_build::Probe::new("zlib").header("zlib.h").run();
}

fn main() {
    println!("cargo:rustc-link-lib=z");
    clayout_build::Probe::new("zlib")
        .define("ZLIB_CONST", None)
        .header("zlib.h")
        .run();
}

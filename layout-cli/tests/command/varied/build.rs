fn main() {
    let bindings = "pub const GENERATED_RIGHT: i32 = 1;\npub const GENERATED_WRONG: i32 = 3;\n";
    std::fs::write(std::env::var("OUT_DIR").unwrap() + "/bindings.rs", bindings).unwrap();
    let dir = std::env::var("CARGO_MANIFEST_DIR").unwrap();
    println!("cargo:include={dir}/include");
    println!("cargo:rustc-cfg=from_script");
    println!("cargo:rerun-if-changed=build.rs");
}

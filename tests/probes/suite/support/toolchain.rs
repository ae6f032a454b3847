//! Targets, and the compilers that build for them.

use std::process::Command;
use std::sync::LazyLock;

#[derive(Clone, Copy)]
pub struct Toolchain {
    pub triple: &'static str,
    /// Each is a program and its arguments.
    pub c: &'static str,
    pub cpp: &'static str,
}

pub static HOST_TRIPLE: LazyLock<String> = LazyLock::new(|| {
    let version = super::stdout(Command::new("rustc").arg("-vV"));
    let host = version.lines().find_map(|line| line.strip_prefix("host: "));
    host.unwrap().to_owned()
});

pub fn host() -> Toolchain {
    Toolchain {
        triple: &HOST_TRIPLE,
        c: "cc",
        cpp: "c++",
    }
}

macro_rules! gcc {
    ($triple:literal, $prefix:literal) => {
        Toolchain {
            triple: $triple,
            c: concat!($prefix, "-gcc"),
            cpp: concat!($prefix, "-g++"),
        }
    };
}

macro_rules! clang {
    ($triple:literal, $driver:literal) => {
        Toolchain {
            triple: $triple,
            c: concat!($driver, " --target=", $triple),
            cpp: concat!($driver, " --target=", $triple),
        }
    };
}

pub const X86_64: Toolchain = gcc!("x86_64-unknown-linux-gnu", "x86_64-linux-gnu");
pub const I686: Toolchain = gcc!("i686-unknown-linux-gnu", "i686-linux-gnu");
pub const AARCH64: Toolchain = gcc!("aarch64-unknown-linux-gnu", "aarch64-linux-gnu");
pub const ARMV7: Toolchain = gcc!("armv7-unknown-linux-gnueabihf", "arm-linux-gnueabihf");
pub const POWERPC: Toolchain = gcc!("powerpc-unknown-linux-gnu", "powerpc-linux-gnu");
pub const THUMB: Toolchain = gcc!("thumbv7em-none-eabihf", "arm-none-eabi");
pub const MINGW: Toolchain = gcc!("x86_64-pc-windows-gnu", "x86_64-w64-mingw32");

pub const CLANG_LINUX: Toolchain = clang!("x86_64-unknown-linux-gnu", "clang-19");
pub const CLANG_S390X: Toolchain = clang!("s390x-unknown-linux-gnu", "clang-19");
pub const MACOS: Toolchain = clang!("aarch64-apple-darwin", "clang-19");
pub const WASM: Toolchain = clang!("wasm32-unknown-unknown", "clang-19");
pub const MSVC: Toolchain = clang!("x86_64-pc-windows-msvc", "clang-cl-19");
pub const MSVC_I686: Toolchain = clang!("i686-pc-windows-msvc", "clang-cl-19");

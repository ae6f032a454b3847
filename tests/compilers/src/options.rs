//! The driver and options that build C for each Rust target, after those of the `cc` crate.

use crate::matches_any;

/// The first entry whose pattern matches.
fn first_match(table: &[(&str, &'static str)], triple: &str) -> Option<&'static str> {
    table
        .iter()
        .find(|entry| matches_any(entry.0, triple))
        .map(|entry| entry.1)
}

/// Debian's cross compilers. One for glibc also serves musl, with `-mmusl`.
const GCC_DRIVERS: &[(&str, &str)] = &[
    ("i686-*windows-gnu", "i686-w64-mingw32-gcc"),
    ("x86_64-*windows-gnu", "x86_64-w64-mingw32-gcc"),
    ("*-none-eabi", "arm-none-eabi-gcc"),
    ("*-none-eabihf", "arm-none-eabi-gcc"),
    ("arm*", "arm-linux-gnueabihf-gcc"),
    ("thumb*", "arm-linux-gnueabihf-gcc"),
    ("aarch64-*", "aarch64-linux-gnu-gcc"),
    ("avr-none", "avr-gcc"),
    ("i586-*", "i686-linux-gnu-gcc"),
    ("i686-*", "i686-linux-gnu-gcc"),
    ("powerpc-*", "powerpc-linux-gnu-gcc"),
    ("powerpc64-*", "powerpc64-linux-gnu-gcc"),
    ("powerpc64le-*", "powerpc64le-linux-gnu-gcc"),
    ("riscv64*", "riscv64-linux-gnu-gcc"),
    ("s390x-*", "s390x-linux-gnu-gcc"),
    ("sparc64-*", "sparc64-linux-gnu-gcc"),
    ("x86_64-*gnux32", "x86_64-linux-gnu-gcc -mx32"),
    ("x86_64-*", "x86_64-linux-gnu-gcc"),
];

/// Where Clang does not know Rust's name for a target.
const CLANG_TRIPLES: &[(&str, &str)] = &[
    ("aarch64-apple-ios-sim", "aarch64-apple-ios-simulator"),
    ("aarch64-apple-tvos-sim", "aarch64-apple-tvos-simulator"),
    ("aarch64-apple-visionos", "aarch64-apple-xros"),
    ("aarch64-apple-visionos-sim", "aarch64-apple-xros-simulator"),
    (
        "aarch64-apple-watchos-sim",
        "aarch64-apple-watchos-simulator",
    ),
    ("x86_64-apple-ios", "x86_64-apple-ios-simulator"),
    ("aarch64-unknown-none*", "aarch64-none-elf"),
    ("aarch64-unknown-freebsd", "aarch64-unknown-freebsd14"),
    ("i686-unknown-freebsd", "i686-unknown-freebsd14"),
    ("x86_64-unknown-freebsd", "x86_64-unknown-freebsd14"),
    ("aarch64-*uefi", "aarch64-windows-gnu"),
    ("i686-*uefi", "i686-windows-gnu"),
    ("x86_64-*uefi", "x86_64-windows-gnu"),
    ("aarch64-*gnullvm", "aarch64-windows-gnu"),
    ("i686-*gnullvm", "i686-windows-gnu"),
    ("x86_64-*gnullvm", "x86_64-windows-gnu"),
    ("thumbv7neon-*androideabi", "armv7-linux-androideabi"),
    ("thumbv7neon-*gnueabihf", "armv7-linux-gnueabihf"),
    ("thumbv7neon-*musleabihf", "armv7-linux-musleabihf"),
    ("loongarch64-unknown-none*", "loongarch64-none-elf"),
    ("powerpc64-ibm-aix", "powerpc64-ibm-aix7.2"),
    ("riscv32*", "riscv32-none-elf"),
    ("riscv64*elf", "riscv64-none-elf"),
    ("riscv64*gnu", "riscv64-linux-gnu"),
    ("riscv64*musl", "riscv64-linux-musl"),
    ("s390x-unknown-none-softfloat", "s390x-none-elf"),
    ("wasm32v1-none", "wasm32-unknown-unknown"),
    ("wasm32-wasip1-threads", "wasm32-wasip1"),
    ("x86_64-fortanix-unknown-sgx", "x86_64-none-elf"),
    ("x86_64-unknown-none", "x86_64-none-elf"),
    ("x86_64-unknown-illumos", "x86_64-pc-solaris"),
    ("x86_64-unknown-linux-gnuasan", "x86_64-linux-gnu"),
];

/// The processor model, for both compilers.
const PROCESSORS: &[(&str, &str)] = &[
    ("aarch64-*softfloat", "-march=armv8-a+nofp -mabi=aapcs-soft"),
    ("arm-linux-androideabi", "-march=armv5te -marm"),
    ("arm-*", "-march=armv6 -marm"),
    ("armv5te-*", "-march=armv5te -marm"),
    ("armv7-linux-androideabi", "-march=armv7-a -mthumb"),
    ("armv7-*", "-march=armv7-a -marm"),
    ("armv7a-*", "-march=armv7-a -marm"),
    ("armv7r-*", "-march=armv7-r -marm"),
    ("armv8r-*", "-march=armv8-r -marm"),
    ("thumbv6m-*", "-march=armv6s-m -mthumb"),
    ("thumbv7a-*", "-march=armv7-a -mthumb"),
    ("thumbv7neon-*", "-march=armv7-a -mthumb"),
    ("thumbv7r-*", "-march=armv7-r -mthumb"),
    ("thumbv7em-*", "-march=armv7e-m -mthumb"),
    ("thumbv7m-*", "-march=armv7-m -mthumb"),
    ("thumbv8m.base-*", "-march=armv8-m.base -mthumb"),
    ("thumbv8m.main-*", "-march=armv8-m.main -mthumb"),
    ("thumbv8r-*", "-march=armv8-r -mthumb"),
    ("i586-*", "-march=pentium"),
    ("loongarch64-*softfloat", "-mabi=lp64s -mfpu=none"),
    ("powerpc64-*musl", "-mabi=elfv2 -mlong-double-64"),
    ("powerpc64le-*musl", "-mlong-double-64"),
    ("riscv32i-*", "-march=rv32i"),
    ("riscv32im-*", "-march=rv32im"),
    ("riscv32ima-*", "-march=rv32ima"),
    ("riscv32imac-*", "-march=rv32imac"),
    ("riscv32imafc-*", "-march=rv32imafc -mabi=ilp32f"),
    ("riscv32imc-*", "-march=rv32imc"),
    ("riscv64im-*", "-march=rv64im"),
    ("riscv64imac-*", "-march=rv64imac"),
    ("riscv64*", "-march=rv64gc -mabi=lp64d"),
];

const ARM_FLOATS: &[(&str, &str)] = &[
    ("arm-linux-androideabi", "-mfloat-abi=soft"),
    ("*androideabi", "-mfloat-abi=softfp"),
    ("arm-*hf", "-mfloat-abi=hard -mfpu=vfp"),
    ("thumbv7em-*hf", "-mfloat-abi=hard -mfpu=fpv4-sp-d16"),
    ("thumbv8m.main-*hf", "-mfloat-abi=hard -mfpu=fpv5-sp-d16"),
    ("thumbv7neon-*", "-mfloat-abi=hard -mfpu=neon"),
    ("*eabihf", "-mfloat-abi=hard -mfpu=vfpv3-d16"),
    ("*eabi", "-mfloat-abi=soft"),
];

fn with_processor(mut command: String, triple: &str) -> Vec<String> {
    for table in [PROCESSORS, ARM_FLOATS] {
        command = format!("{command} {}", first_match(table, triple).unwrap_or(""));
    }
    command.split_whitespace().map(str::to_owned).collect()
}

pub fn gcc_command(triple: &str) -> Option<Vec<String>> {
    let driver = first_match(GCC_DRIVERS, triple)?;
    let libc = if triple.contains("musl") {
        "-mmusl"
    } else {
        ""
    };
    Some(with_processor(format!("{driver} {libc}"), triple))
}

pub fn clang_command(triple: &str) -> Vec<String> {
    let name = first_match(CLANG_TRIPLES, triple).unwrap_or(triple);
    // The platform's compiler has short enums on bare-metal ARM, and Clang must be told.
    let enums = if triple.contains("-none-eabi") {
        "-fshort-enums"
    } else {
        ""
    };
    with_processor(
        format!("clang-19 --target={name} {enums} -Wno-incompatible-ms-struct"),
        triple,
    )
}

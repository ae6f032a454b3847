//! Confirms that the compiler builds for the same machine as rustc.
//!
//! With no compiler for the target, `cc` falls back on the host's, whose numbers would let a wrong
//! mirror pass. rustc's side is known by its `cfg` values, and the compiler's by its own macros,
//! so this works for targets that clayout has no description of.

use super::predefined::Predefined;
use crate::cargo::RustTarget;

/// A name for messages, the values of rustc's `cfg` that mean it, and the macros that do. Both
/// lists are separated by spaces. A compiler belongs to the first row with one of its macros.
type Row = (&'static str, &'static str, &'static str);

/// By `target_arch`. Where a row has two widths, the size of a pointer tells them apart.
#[rustfmt::skip]
const PROCESSORS: &[Row] = &[
    ("ARM64EC", "arm64ec", "__arm64ec__ _M_ARM64EC"),
    ("AArch64", "aarch64", "__aarch64__ _M_ARM64"),
    ("32-bit ARM", "arm", "__arm__ _M_ARM"),
    ("x86-64", "x86_64", "__x86_64__ _M_X64"),
    ("32-bit x86", "x86", "__i386__ _M_IX86"),
    ("64-bit MIPS", "mips64 mips64r6", "__mips64"),
    ("32-bit MIPS", "mips mips32r6", "__mips__"),
    ("PowerPC", "powerpc powerpc64", "__powerpc__ __powerpc64__ __ppc__ _ARCH_PPC"),
    ("RISC-V", "riscv32 riscv64", "__riscv"),
    ("LoongArch", "loongarch32 loongarch64", "__loongarch__"),
    ("SPARC", "sparc sparc64", "__sparc__"),
    ("WebAssembly", "wasm32 wasm64", "__wasm__"),
    ("s390x", "s390x", "__s390x__"),
    ("AVR", "avr", "__AVR__"),
    ("MSP430", "msp430", "__MSP430__"),
    ("m68k", "m68k", "__m68k__"),
    ("C-SKY", "csky", "__csky__"),
    ("Hexagon", "hexagon", "__hexagon__"),
    ("Xtensa", "xtensa", "__xtensa__ __XTENSA__"),
    ("BPF", "bpf", "__bpf__ __BPF__"),
    ("NVPTX", "nvptx64", "__NVPTX__ __nvptx__"),
    ("AMDGPU", "amdgpu", "__AMDGPU__ __AMDGCN__"),
];

/// By `target_os`, or by `target_os-target_env` where the C ABI depends on both.
#[rustfmt::skip]
const SYSTEMS: &[Row] = &[
    ("Android", "android", "__ANDROID__"),
    ("OpenHarmony", "linux-ohos", "__OHOS__"),
    ("Emscripten", "emscripten", "__EMSCRIPTEN__"),
    ("Linux", "linux", "__linux__"),
    ("Cygwin", "cygwin", "__CYGWIN__"),
    ("Windows with MinGW", "windows-gnu uefi", "__MINGW32__"),
    ("Windows with MSVC", "windows-msvc uefi", "_WIN32"),
    ("UEFI", "uefi", "__UEFI__"),
    ("Apple's systems", "macos ios tvos watchos visionos", "__APPLE__"),
    ("DragonFly", "dragonfly", "__DragonFly__"),
    ("FreeBSD", "freebsd", "__FreeBSD__"),
    ("NetBSD", "netbsd", "__NetBSD__"),
    ("OpenBSD", "openbsd", "__OpenBSD__"),
    ("Solaris or illumos", "solaris illumos", "__sun"),
    ("AIX", "aix", "_AIX"),
    ("Fuchsia", "fuchsia", "__Fuchsia__"),
    ("Haiku", "haiku", "__HAIKU__"),
    ("GNU Hurd", "hurd", "__gnu_hurd__"),
    ("QNX", "nto qnx", "__QNX__ __QNXNTO__"),
    ("WASI", "wasi", "__wasi__"),
];

/// The values of `target_os` that mean no system, so that any compiler for the processor will do.
const BARE_METAL: [&str; 4] = ["none", "unknown", "cuda", "amdhsa"];

/// These are built with a compiler for Linux or OpenHarmony.
const BUILT_AS_LINUX: [&str; 2] = ["l4re", "teeos"];

/// The macros that `difference` reads.
pub fn macros() -> String {
    let rows = PROCESSORS.iter().chain(SYSTEMS);
    let names: Vec<_> = rows.map(|row| row.2).collect();
    names.join(" ") + " __SIZEOF_POINTER__ __SIZEOF_LONG__ __BYTE_ORDER__ _WIN64"
}

/// How the compiler's machine differs from the target, as the end of a sentence on the compiler.
pub fn difference(target: &RustTarget, compiler: &Predefined) -> Option<String> {
    let of_compiler = |rows: &'static [Row]| rows.iter().find(|row| compiler.has_any(row.2));
    let processor = of_compiler(PROCESSORS);
    if !fits(PROCESSORS, processor, &target.arch) {
        let name = processor.map_or("another processor", |row| row.0);
        return Some(format!("builds for {name}"));
    }

    let (os, system) = (target.os.as_str(), of_compiler(SYSTEMS));
    let with_env = format!("{os}-{}", target.env);
    let is_listed = SYSTEMS.iter().any(|row| means(row, &with_env));
    let is_excused =
        BARE_METAL.contains(&os) || BUILT_AS_LINUX.contains(&os) && compiler.has_any("__linux__");
    if !is_excused && !fits(SYSTEMS, system, if is_listed { &with_env } else { os }) {
        let name = system.map_or("another system, or none", |row| row.0);
        return Some(format!("builds for {name}"));
    }

    // MSVC has no macros for these. It is little-endian, and its `long` has 4 bytes.
    let msvc_pointer = if compiler.has_any("_WIN64") { 8 } else { 4 };
    let pointer = compiler.number("__SIZEOF_POINTER__");
    let pointer_bits = pointer.unwrap_or(msvc_pointer) * 8;
    if pointer_bits.to_string() != target.pointer_width {
        return Some(format!("has pointers of {pointer_bits} bits"));
    }
    let long = compiler.number("__SIZEOF_LONG__").unwrap_or(4);
    if pointer_bits == 64 && (long == 4) != matches!(os, "windows" | "uefi") {
        return Some(format!("has a `long` of {long} bytes"));
    }
    let endian = match compiler.number("__BYTE_ORDER__") {
        Some(4321) => "big",
        _ => "little",
    };
    (endian != target.endian).then(|| format!("is {endian}-endian"))
}

/// A value of `cfg` that no row has fits a compiler that no row has either.
fn fits(rows: &[Row], of_compiler: Option<&Row>, value: &str) -> bool {
    match of_compiler {
        Some(row) => means(row, value),
        None => !rows.iter().any(|row| means(row, value)),
    }
}

fn means(row: &Row, value: &str) -> bool {
    row.1.split(' ').any(|listed| listed == value)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINUX: &str = "__x86_64__ __linux__ __SIZEOF_POINTER__=8 __SIZEOF_LONG__=8";
    const CL: &str = "_M_X64 _WIN32 _WIN64";
    const NEWLIB: &str = "__arm__ __SIZEOF_POINTER__=4 __BYTE_ORDER__=1234";

    #[test]
    fn each_part_of_a_machine_is_compared() {
        for (compiler, target, expected) in [
            (LINUX, "x86_64 linux musl 64 little", ""),
            (LINUX, "x86_64 none  64 little", ""),
            (LINUX, "aarch64 none  64 little", "builds for x86-64"),
            (LINUX, "novel none  64 little", "builds for x86-64"),
            (LINUX, "x86_64 linux ohos 64 little", "builds for Linux"),
            (LINUX, "x86_64 uefi  64 little", "builds for Linux"),
            (LINUX, "x86_64 redox relibc 64 little", "builds for Linux"),
            (
                LINUX,
                "x86_64 linux gnu 32 little",
                "has pointers of 64 bits",
            ),
            (CL, "x86_64 windows msvc 64 little", ""),
            (CL, "x86_64 uefi  64 little", ""),
            (
                CL,
                "x86_64 windows gnu 64 little",
                "builds for Windows with MSVC",
            ),
            (CL, "x86_64 none  64 little", "has a `long` of 4 bytes"),
            (NEWLIB, "arm nuttx  32 little", ""),
            (NEWLIB, "arm none  32 big", "is little-endian"),
            (
                NEWLIB,
                "arm linux gnu 32 little",
                "builds for another system, or none",
            ),
        ] {
            let mut values = target.split(' ').map(str::to_owned);
            let mut next = || values.next().unwrap();
            let rust = RustTarget {
                arch: next(),
                os: next(),
                env: next(),
                pointer_width: next(),
                endian: next(),
            };
            let found = difference(&rust, &Predefined::of(compiler));
            assert_eq!(found.unwrap_or_default(), expected, "{target}");
        }
    }
}

//! Which of Rust's ABI strings give a C function's calling convention on a target.
//!
//! This follows rustc's `AbiMap`. It goes by the target's name, since a probe also serves targets
//! that are not in the table.

use clayout_core::catalog::{Arity, Convention, Signature};

/// Without `-unwind`, which changes no convention. The usual one is first.
pub fn rust_abis(signature: &Signature, triple: &str) -> Vec<&'static str> {
    let arch = triple.split('-').next().unwrap_or(triple);
    let is_x86 = matches!(arch, "i386" | "i586" | "i686");
    let is_x86_64 = arch.starts_with("x86_64");
    let is_arm =
        (arch.starts_with("arm") && !arch.starts_with("arm64")) || arch.starts_with("thumb");
    let is_hard_float = is_arm && triple.ends_with("hf");
    let is_windows = ["-windows", "-uefi", "-cygwin"]
        .iter()
        .any(|system| triple.contains(system));
    let system_is_stdcall = is_x86 && is_windows && signature.arity != Arity::Variadic;
    let candidates: &[(&str, bool)] = match signature.convention {
        Convention::C => &[
            ("C", true),
            ("cdecl", true),
            ("system", !system_is_stdcall),
            ("win64", is_x86_64 && is_windows),
            ("sysv64", is_x86_64 && !is_windows),
            ("aapcs", is_arm && !is_hard_float),
            ("efiapi", !is_hard_float && (is_windows || !is_x86_64)),
            ("stdcall", is_windows && !is_x86),
            ("fastcall", is_windows && !is_x86),
        ],
        Convention::Stdcall => &[("system", system_is_stdcall), ("stdcall", true)],
        Convention::Fastcall => &[("fastcall", true)],
        Convention::Thiscall => &[("thiscall", true)],
        Convention::Vectorcall => &[("vectorcall", true)],
        Convention::Win64 => &[("win64", true), ("efiapi", true)],
        Convention::SysV64 => &[("sysv64", true)],
        Convention::Aapcs => &[("aapcs", true), ("efiapi", true)],
        Convention::Other => &[],
    };
    let applying = candidates.iter().filter(|(_, applies)| *applies);
    applying.map(|(abi, _)| *abi).collect()
}

pub fn without_unwind(abi: &str) -> &str {
    abi.strip_suffix("-unwind").unwrap_or(abi)
}

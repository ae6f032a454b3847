//! Calling conventions, and the symbols that functions and variables get.

use super::{Arch, Compiler, Os, Target};
use crate::decl::{Convention, LinkName};
use crate::units::Bytes;

impl Target {
    /// What an attribute such as `stdcall` selects here. `None` if it is no calling convention.
    ///
    /// `pcs` is given as its argument, and `regparm` only if it asks for some registers.
    pub fn convention(&self, attribute: &str) -> Option<Convention> {
        let (is_x86, is_x86_64) = (self.arch == Arch::X86, self.arch == Arch::X86_64);
        let (is_gcc, is_aarch64) = (self.compiler == Compiler::Gcc, self.arch == Arch::Aarch64);
        let is_hard_float = self.triple.ends_with("hf");
        let (convention, applies) = match attribute {
            "cdecl" => (Convention::C, true),
            "stdcall" => (Convention::Stdcall, is_x86),
            "fastcall" => (Convention::Fastcall, is_x86),
            "thiscall" => (Convention::Thiscall, is_x86),
            "vectorcall" => (Convention::Vectorcall, (is_x86 || is_x86_64) && !is_gcc),
            "ms_abi" if is_aarch64 => (Convention::Other, !is_gcc && !self.is_windows()),
            "ms_abi" => (Convention::Win64, is_x86_64 && !self.is_windows()),
            "sysv_abi" => (Convention::SysV64, is_x86_64 && self.is_windows()),
            "aapcs" => (Convention::Aapcs, self.arch == Arch::Arm && is_hard_float),
            "aapcs-vfp" => (Convention::Other, self.arch == Arch::Arm && !is_hard_float),
            "regparm" => (Convention::Other, is_x86),
            "sseregparm" => (Convention::Other, is_x86 && is_gcc),
            "pascal" => (Convention::Other, is_x86 && !is_gcc),
            "regcall" | "intel_ocl_bicc" => (Convention::Other, (is_x86 || is_x86_64) && !is_gcc),
            "preserve_all" | "preserve_most" | "preserve_none" | "swiftcall" | "swiftasynccall" => {
                (Convention::Other, !is_gcc)
            }
            "interrupt" | "aarch64_vector_pcs" | "aarch64_sve_pcs" | "riscv_vector_cc" => {
                (Convention::Other, true)
            }
            _ => return None,
        };
        Some(if applies { convention } else { Convention::C })
    }

    /// The symbol as it stands in an object file.
    ///
    /// `argument_bytes` is `Catalog::argument_bytes`. A variable has `Convention::C`, and then
    /// that number is not used.
    pub fn symbol(&self, name: &LinkName, convention: Convention, argument_bytes: Bytes) -> String {
        let text = &name.text;
        let is_x86_windows = self.arch == Arch::X86 && self.is_windows();
        match convention {
            _ if name.is_verbatim => text.clone(),
            Convention::Stdcall if is_x86_windows => format!("_{text}@{argument_bytes}"),
            Convention::Fastcall if is_x86_windows => format!("@{text}@{argument_bytes}"),
            Convention::Vectorcall => format!("{text}@@{argument_bytes}"),
            _ if self.prefixes_symbols() => format!("_{text}"),
            _ => text.clone(),
        }
    }

    /// Whether the symbol of a C name starts with an extra `_`.
    pub fn prefixes_symbols(&self) -> bool {
        self.os == Os::Apple || self.arch == Arch::X86 && self.is_windows()
    }

    /// Whether a `va_list` parameter is a pointer to one, as any array parameter is.
    pub(crate) fn va_list_is_array(&self) -> bool {
        self.va_list().size > self.pointer.size && self.arch != Arch::Aarch64
    }
}

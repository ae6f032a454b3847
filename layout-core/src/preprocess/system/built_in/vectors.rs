//! The vector types of `immintrin.h` and `arm_neon.h`.

use std::fmt::Write;

use super::{Group, Writer};
use crate::targets::{Arch, Compiler};

impl Writer<'_> {
    /// MSVC has unions of its own, which are not verified.
    pub(super) fn vectors(&mut self, header: &str) {
        let is_neon = header == "arm_neon.h";
        if header.starts_with("arm_") {
            self.line("#include <stdint.h>");
        }
        let has_vectors = is_neon || header.ends_with("intrin.h");
        if self.target.compiler == Compiler::Msvc || !has_vectors || !self.is_new(Group::Vectors) {
            return;
        }
        match is_neon {
            true => self.neon_vectors(),
            false => self.x86_vectors(),
        }
    }

    fn x86_vectors(&mut self) {
        self.size_t();
        self.vector("int", "__m64", 8);
        for bytes in [16, 32, 64] {
            for (element, suffix) in [("float", ""), ("double", "d"), ("long long", "i")] {
                self.vector(element, &format!("__m{}{suffix}", bytes * 8), bytes);
            }
        }
    }

    fn neon_vectors(&mut self) {
        let mut elements = vec![("float".to_owned(), "float", 4)];
        if self.target.arch == Arch::Aarch64 {
            elements.push(("double".to_owned(), "float", 8));
        }
        for (ty, size) in [("char", 1), ("short", 2), ("int", 4), ("long long", 8)] {
            elements.push((format!("signed {ty}"), "int", size));
            elements.push((format!("unsigned {ty}"), "uint", size));
        }
        self.line("typedef float float32_t;");
        for (element, family, size) in elements {
            for bytes in [8, 16] {
                let stem = format!("{family}{}x{}", size * 8, bytes / size);
                self.vector(&element, &format!("{stem}_t"), bytes);
                for count in 2..=4 {
                    let name = format!("{stem}x{count}_t");
                    _ = writeln!(
                        self.text,
                        "typedef struct {name} {{ {stem}_t val[{count}]; }} {name};"
                    );
                }
            }
        }
    }

    fn vector(&mut self, element: &str, name: &str, bytes: u32) {
        let is_x86 = matches!(self.target.arch, Arch::X86 | Arch::X86_64);
        let aligned = match is_x86 && self.target.compiler == Compiler::Clang {
            true => format!(", __aligned__({bytes})"),
            false => String::new(),
        };
        _ = writeln!(
            self.text,
            "typedef {element} {name} __attribute__((__vector_size__({bytes}){aligned}));"
        );
    }
}

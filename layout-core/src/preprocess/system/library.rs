//! The standard headers of a target, and which names each of them may define.

use super::standard_names::{Definitions, HeaderSet, Supplier, Suppliers, is_cpp_header};
use crate::preprocess::word_list::is_listed;
use crate::source::Language;
use crate::targets::{Arch, Compiler, Os, Target};

/// The headers that a compiler has without a C library. They are built in whole.
const FREESTANDING: &str = "\
    float.h inttypes.h iso646.h limits.h stdalign.h stdarg.h stdbool.h stddef.h stdint.h \
    stdnoreturn.h";
/// The other headers that every library is taken to have.
const EVERYWHERE: &str = "\
    assert.h complex.h ctype.h errno.h fenv.h locale.h math.h setjmp.h signal.h stdatomic.h \
    stdio.h stdlib.h string.h tgmath.h threads.h time.h uchar.h wchar.h wctype.h sys/types.h \
    unistd.h";
const IN_MSVC: &str =
    "direct.h fcntl.h intrin.h io.h malloc.h memory.h process.h search.h sys/stat.h";
/// In C++ these lead to much of the C++ library.
const WRAPPED_IN_CPP: &str = "complex.h math.h stdatomic.h stdlib.h tgmath.h";
const X86_HEADERS: &str = "*mmintrin.h x86intrin.h mm_malloc.h cpuid.h cet.h";
const ARM_HEADERS: &str = "arm_neon.h arm_acle.h";

/// glibc and newlib define these only under `_GNU_SOURCE`.
const IMPLIED_BY_GNU_SOURCE: &str =
    "_LARGEFILE64_SOURCE _XOPEN_SOURCE _XOPEN_SOURCE_EXTENDED __USE_GNU";

/// What Microsoft, AIX and Solaris document beyond the libraries that the list was made from.
const DOCUMENTED_ELSEWHERE: &str =
    "min max environ sys_errlist sys_nerr TRUE FALSE NBBY BUFSIZ RSIZE_MAX";
/// Reserved names that belong to the build or to a project all the same.
const PROJECT_NAMES: &str = "\
    _*_H _*_H_ _*_H__ _*_HPP _*_HPP_ _*_HPP__ _*_INCLUDED _*_INCLUDED_ _*_INCLUDED__ __KERNEL__ \
    _KERNEL __ASSEMBLY__ _DEBUG _UNICODE _WINDLL _USRDLL _LIB _FILE_OFFSET_BITS _TIME_BITS __I __O \
    __IO __IM __OM __IOM __*_PRESENT __*_REV __CORE_* __CMSIS_* __NVIC_* __CHECK_DEVICE_DEFINES \
    __Vendor_* __PACKED* __ALIGNED __ASM __INLINE __STATIC_*INLINE __NO_RETURN \
    __USED __WEAK __RESTRICT __UNALIGNED_UINT* __COMPILER_BARRIER";

/// The target's C library, as far as it is known.
#[derive(Clone, Copy, PartialEq)]
pub enum Library {
    /// The list of names was made from its headers.
    Listed(Supplier),
    Microsoft,
    /// A system with POSIX's headers.
    OtherUnix,
    /// Whichever the user brings, if any.
    Bare,
}

impl Library {
    pub fn of(target: &Target) -> Library {
        let has = |part| target.triple.contains(part);
        Library::Listed(match target.os {
            _ if target.compiler == Compiler::Msvc => return Library::Microsoft,
            Os::Windows => Supplier::Mingw,
            Os::Apple => Supplier::Apple,
            _ if has("-linux-gnu") => Supplier::Glibc,
            _ if has("-linux-musl") => Supplier::Musl,
            _ if has("-none-eabi") => Supplier::Newlib,
            _ if has("avr-") => Supplier::AvrLibc,
            _ if has("-wasi") => Supplier::Wasi,
            _ if has("-freebsd") => Supplier::FreeBsd,
            _ if has("-netbsd") => Supplier::NetBsd,
            _ if has("-none")
                || has("-uefi")
                || has("-unknown-unknown")
                || has("-cuda")
                || has("-sgx") =>
            {
                return Library::Bare;
            }
            _ => return Library::OtherUnix,
        })
    }

    fn has(self, name: &str, set: HeaderSet) -> bool {
        match self {
            _ if is_listed(FREESTANDING, name) || is_listed(EVERYWHERE, name) => true,
            Library::Listed(supplier) => {
                Definitions::of(name).is_in(Suppliers::COMPILER.and(supplier), set)
            }
            Library::Microsoft => is_listed(IN_MSVC, name),
            Library::OtherUnix => set.meets(HeaderSet::of_c_library()),
            Library::Bare => false,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// All that the standard says it declares is built in.
    Freestanding,
    /// Its vector or atomic types are built in.
    CompilerOwned,
    /// It stays unread, but for the common types.
    Hosted,
}

/// A header of C, C++, POSIX or the compiler, or one that the target's C library adds.
#[derive(Clone)]
pub struct StandardHeader {
    pub name: String,
    pub kind: Kind,
    /// `stdint.h` for `<cstdint>`.
    pub c_form: Option<String>,
    library: Library,
    suppliers: Suppliers,
    set: HeaderSet,
}

impl StandardHeader {
    pub fn find(name: &str, target: &Target, language: Language) -> Option<StandardHeader> {
        let (library, is_cpp) = (Library::of(target), language == Language::Cpp);
        let is_x86 = matches!(target.arch, Arch::X86 | Arch::X86_64);
        let is_arm = matches!(target.arch, Arch::Arm | Arch::Aarch64);
        let mut c_form = None;
        let (kind, set) = if is_cpp && is_cpp_header(name) {
            c_form = name.strip_prefix('c').map(|stem| format!("{stem}.h"));
            c_form = c_form.filter(|it| HeaderSet::of(it).is_some());
            match c_form
                .as_ref()
                .is_some_and(|it| is_listed(FREESTANDING, it))
            {
                // The C++ library's configuration asks the C library for its version.
                true => (Kind::Freestanding, HeaderSet::of("features.h")?),
                false => (Kind::Hosted, HeaderSet::of("iostream")?),
            }
        } else if is_x86 && is_listed(X86_HEADERS, name) {
            (
                Kind::CompilerOwned,
                HeaderSet::of_all("immintrin.h stdlib.h errno.h malloc.h")?,
            )
        } else if is_listed("sanitizer/*san_interface.h", name) {
            (
                Kind::CompilerOwned,
                HeaderSet::of_all("sanitizer/asan_interface.h stddef.h stdint.h")?,
            )
        } else if is_arm && is_listed(ARM_HEADERS, name) {
            (Kind::CompilerOwned, HeaderSet::of("arm_neon.h")?)
        } else {
            let mut set =
                HeaderSet::of(name).filter(|set| name.contains('.') && library.has(name, *set))?;
            if is_cpp {
                let also = if is_listed(WRAPPED_IN_CPP, name)
                    || (target.is_windows() && is_listed("assert.h locale.h", name))
                {
                    "iostream"
                } else {
                    "features.h"
                };
                set = set.and(HeaderSet::of(also)?);
            }
            match name {
                "stdatomic.h" => (Kind::CompilerOwned, set),
                _ if is_listed(FREESTANDING, name) => (Kind::Freestanding, set),
                _ => (Kind::Hosted, set),
            }
        };
        // Every header of MinGW's may lead to this one.
        let set = if target.is_windows() {
            set.and(HeaderSet::of("stddef.h")?)
        } else {
            set
        };
        let suppliers = match library {
            Library::Listed(supplier) => Suppliers::COMPILER.and(supplier),
            Library::Microsoft => Suppliers::COMPILER
                .and(Supplier::Mingw)
                .and(Supplier::Function),
            Library::OtherUnix | Library::Bare => Suppliers::ALL.without(Supplier::CppLibrary),
        };
        let name = name.to_owned();
        Some(StandardHeader {
            name,
            kind,
            c_form,
            library,
            suppliers,
            set,
        })
    }

    /// Whether `#include "name"` more likely means this than a file of the project that is missing.
    pub fn is_well_known(&self) -> bool {
        let name = self.name.as_str();
        self.kind != Kind::Hosted
            || is_listed(EVERYWHERE, name)
            || is_listed("pthread.h fcntl.h strings.h", name)
            || name.contains('/')
            || self.c_form.is_some()
    }

    /// Notes that the C library's header of this name is read, so that only the compiler's is not.
    pub fn leave_out_library(&mut self) {
        (self.suppliers, self.library) = (Suppliers::COMPILER, Library::Listed(Supplier::Compiler));
    }

    /// Whether this header leaves `name` undefined unless `_GNU_SOURCE` is defined.
    pub fn needs_gnu_source_for(&self, name: &str) -> bool {
        matches!(
            self.library,
            Library::Listed(Supplier::Glibc | Supplier::Newlib)
        ) && is_listed(IMPLIED_BY_GNU_SOURCE, name)
    }

    /// Whether a real library is known to define `name` in this header, and may not mean by it what
    /// an earlier macro with the `plain_text` does. Without one, `name` is an ordinary identifier.
    pub fn redefines(&self, name: &str, plain_text: Option<&str>) -> bool {
        let mut suppliers = self.suppliers.without(Supplier::Function);
        let definitions = Definitions::of(name);
        if !definitions.is_in(suppliers, self.set) {
            return false;
        }
        suppliers = match plain_text {
            Some(text) => suppliers
                .except(&[name, "?"].concat())
                .except(&[name, "=", text].concat()),
            None => suppliers.except(&[name, "("].concat()),
        };
        // MinGW stands in for Microsoft's library, but adds this to it.
        definitions.is_in(suppliers, self.set)
            && !(self.library == Library::Microsoft && name == "PATH_MAX")
    }

    /// Whether the library may declare a function, variable, type or enumerator of that name.
    pub fn may_declare(&self, name: &str) -> bool {
        self.kind == Kind::Hosted && self.suppliers.except(name) != self.suppliers
    }

    pub fn may_define(&self, name: &str, definitions: Definitions, language: Language) -> bool {
        // A C++ library wraps the C headers too. It shares its threads' settings with MinGW.
        let cpp_library = Suppliers::NONE.and(Supplier::CppLibrary);
        if language == Language::Cpp
            && (definitions.is_in(cpp_library, HeaderSet::ALL) || name.starts_with("_GTHREAD_"))
        {
            return true;
        }
        let is_hosted = self.kind == Kind::Hosted;
        let set = match self.library {
            Library::Listed(_) => return definitions.is_in(self.suppliers, self.set),
            Library::Bare | Library::OtherUnix
                if is_listed("stddef.h stdarg.h stdbool.h stdalign.h", &self.name) =>
            {
                return definitions.is_in(Suppliers::COMPILER, self.set);
            }
            // It is not known which of its headers include which.
            Library::OtherUnix if is_hosted => self.set.and(HeaderSet::of_c_library()),
            _ => self.set,
        };
        let is_reserved = matches!(name.as_bytes(), [b'_', b'_' | b'A'..=b'Z', ..]);
        let is_foreign = self.library == Library::Microsoft && is_foreign_to_microsoft(name);
        definitions.is_in(self.suppliers, set)
            || (is_reserved && !is_listed(PROJECT_NAMES, name) && !is_foreign)
            || (is_hosted && is_listed(DOCUMENTED_ELSEWHERE, name))
    }
}

/// Whether some target has a standard header of this name.
pub fn is_standard_anywhere(name: &str) -> bool {
    HeaderSet::of(name).is_some() || is_cpp_header(name)
}

/// Whether a reserved name is a Unix feature macro, or is spelled as only compilers' macros are.
fn is_foreign_to_microsoft(name: &str) -> bool {
    is_listed("_*_SOURCE _LFS64_LARGEFILE __*__", name)
        && !is_listed("__STDC* __GOT_* __F*W__ __CRT* __SAL* __cpp_*", name)
}

//! The system types of the C libraries whose real headers they were verified against.
//!
//! Each library's are written in C, in the files beside this one. A file has a section for each group
//! of types, which a macro that starts with `__clayout_` turns on.

use std::fmt::Write;

use super::{Group, Library, Supplier, Writer};
use crate::preprocess::word_list::is_listed;
use crate::targets::{Arch, Endian, Target};

/// Each section, and the headers that bring it. The first three hold no record. The scalars come
/// with any header, since no other library would choose their names.
const SECTIONS: [(&str, &str); 18] = [
    ("scalars", "*"),
    (
        "identifiers",
        "sys/* netinet/* arpa/inet.h net/if.h netdb.h stdlib.h unistd.h fcntl.h signal.h dirent.h pthread.h semaphore.h",
    ),
    (
        "short_names",
        "sys/types.h sys/param.h sys/socket.h netinet/* arpa/inet.h net/if.h netdb.h",
    ),
    (
        "time",
        "time.h signal.h pthread.h sched.h semaphore.h netinet/* netdb.h arpa/inet.h sys/time.h sys/types.h sys/select.h sys/socket.h sys/stat.h sys/resource.h sys/param.h",
    ),
    ("calendar", "time.h pthread.h"),
    (
        "vectors",
        "sys/uio.h sys/socket.h netinet/* arpa/inet.h netdb.h",
    ),
    (
        "sockets",
        "sys/socket.h sys/un.h netinet/* arpa/inet.h net/if.h netdb.h",
    ),
    ("internet", "netinet/in.h arpa/inet.h netdb.h"),
    ("unix_sockets", "sys/un.h"),
    ("hosts", "netdb.h"),
    ("poll", "poll.h sys/poll.h"),
    ("directories", "dirent.h"),
    ("conversions", "iconv.h"),
    ("threads", "pthread.h sys/types.h"),
    ("semaphores", "semaphore.h"),
    ("terminals", "termios.h"),
    ("jumps", "setjmp.h"),
    ("kernel", "linux/types.h asm/byteorder.h"),
];

/// Some of the headers in which glibc includes `features.h`.
const HEADERS_WITH_FEATURES: &str = "\
    assert.h ctype.h endian.h errno.h fcntl.h features.h math.h pthread.h signal.h stdio.h stdlib.h \
    string.h time.h unistd.h sys/cdefs.h sys/param.h sys/socket.h sys/stat.h sys/time.h sys/types.h";

/// Whether `_FILE_OFFSET_BITS` and `_TIME_BITS` are 64.
#[derive(Clone, Copy, Default)]
pub struct WideTypes {
    pub offsets: bool,
    pub time: bool,
}

/// Which of those two macros change a type of the target.
pub fn follows_feature_macros(target: &Target) -> WideTypes {
    let library = Library::of(target);
    let is_narrow_glibc = library == Library::Listed(Supplier::Glibc)
        && target.pointer.size.0 == 4
        && target.arch != Arch::X86_64;
    WideTypes {
        offsets: is_narrow_glibc || library == Library::Listed(Supplier::Mingw),
        time: is_narrow_glibc,
    }
}

impl Writer<'_> {
    fn library_files(&self) -> &'static [&'static str] {
        const POSIX: &str = include_str!("posix.h");
        match self.library() {
            Some(Supplier::Glibc | Supplier::Musl) => &[POSIX, include_str!("linux.h")],
            Some(Supplier::Apple) if !self.target.triple.ends_with("-darwin") => &[],
            Some(Supplier::Apple | Supplier::FreeBsd) => &[POSIX, include_str!("bsd.h")],
            Some(Supplier::Mingw) => &[include_str!("mingw.h")],
            Some(Supplier::Newlib) => &[include_str!("newlib.h")],
            _ => &[],
        }
    }

    pub(super) fn has_library_time(&self) -> bool {
        self.library_files().len() > 1
            || (self.library() == Some(Supplier::Mingw) && self.target.pointer.size.0 == 8)
    }

    /// From a layout pragma on, the records stay undeclared: it is not known which header brings the
    /// real ones first.
    pub(super) fn library_types(&mut self, header: &str, wide: WideTypes) {
        self.library_macros(header);
        let is_musl = self.library() == Some(Supplier::Musl);
        let mut switches = vec![
            ("musl", is_musl),
            ("offset_64", wide.offsets),
            ("time_64", wide.time),
        ];
        let mut has_new = false;
        for (index, (section, headers)) in SECTIONS.into_iter().enumerate() {
            let is_on = is_listed(headers, header)
                && self.is_new(Group::Library(index))
                && (!self.declared.has_met_pragma || index < 3);
            has_new |= is_on;
            switches.push((section, is_on));
        }
        if !has_new || self.library_files().is_empty() {
            return;
        }
        for (name, is_on) in switches {
            _ = writeln!(self.text, "#define __clayout_{name} {}", u8::from(is_on));
        }
        for file in self.library_files() {
            self.line(file);
        }
    }

    /// Macros whose values do not depend on feature macros, and which other headers often need.
    fn library_macros(&mut self, header: &str) {
        if !matches!(self.library(), Some(Supplier::Glibc | Supplier::Musl)) {
            return;
        }
        if self.library() == Some(Supplier::Glibc) && is_listed(HEADERS_WITH_FEATURES, header) {
            self.line(include_str!("glibc_macros.h"));
        }
        if header == "asm/byteorder.h" {
            self.define(&[match self.target.endian {
                Endian::Little => "__LITTLE_ENDIAN_BITFIELD",
                Endian::Big => "__BIG_ENDIAN_BITFIELD",
            }]);
        }
        if is_listed("linux/types.h asm/byteorder.h", header) {
            self.define(&[
                "__bitwise",
                "__aligned_u64 __u64 __attribute__((__aligned__(8)))",
                "__aligned_be64 __be64 __attribute__((__aligned__(8)))",
                "__aligned_le64 __le64 __attribute__((__aligned__(8)))",
            ]);
        } else if is_listed("endian.h sys/param.h", header) {
            self.define(&[
                "__LITTLE_ENDIAN 1234",
                "__BIG_ENDIAN 4321",
                "__PDP_ENDIAN 3412",
                "__BYTE_ORDER __BYTE_ORDER__",
            ]);
        }
    }
}

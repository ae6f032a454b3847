//! The crates, their pinned versions, and what is expected of each.

pub struct Trial {
    pub package: &'static str,
    pub version: &'static str,
    pub target: Target,
    /// For `--settings`, one after another.
    pub settings: &'static [&'static str],
    pub accounts: &'static [&'static str],
    /// Otherwise only the differences in structs, unions and enums need an account.
    pub accounts_for_every_kind: bool,
    pub least_namesakes: usize,
    pub least_percent_alone: usize,
}

pub struct Target {
    pub triple: &'static str,
    pub compiler: &'static str,
}

const LIBC_SETTINGS: &str = include_str!("../settings/libc.toml");
const LIBC_ACCOUNTS: &str = include_str!("../accounts/libc.txt");

pub const LIBC: Trial = Trial {
    package: "libc",
    version: "0.2.192",
    target: Target {
        triple: "x86_64-unknown-linux-gnu",
        compiler: "x86_64-linux-gnu-gcc",
    },
    settings: &[LIBC_SETTINGS],
    accounts: &[LIBC_ACCOUNTS, include_str!("../accounts/libc-x86_64.txt")],
    accounts_for_every_kind: true,
    least_namesakes: 4000,
    least_percent_alone: 95,
};

pub const LIBC_I686: Trial = Trial {
    target: Target {
        triple: "i686-unknown-linux-gnu",
        compiler: "i686-linux-gnu-gcc",
    },
    settings: &[LIBC_SETTINGS, include_str!("../settings/libc-i686.toml")],
    accounts: &[LIBC_ACCOUNTS, include_str!("../accounts/libc-i686.txt")],
    ..LIBC
};

pub const LIBZ: Trial = Trial {
    package: "libz-sys",
    version: "1.1.33",
    settings: &[include_str!("../settings/libz-sys.toml")],
    accounts: &[include_str!("../accounts/libz-sys.txt")],
    least_namesakes: 100,
    least_percent_alone: 90,
    ..LIBC
};

pub const CURL: Trial = Trial {
    package: "curl-sys",
    version: "0.4.91",
    settings: &[include_str!("../settings/curl-sys.toml")],
    accounts: &[include_str!("../accounts/curl-sys.txt")],
    least_namesakes: 600,
    ..LIBC
};

pub const LIBGIT2: Trial = Trial {
    package: "libgit2-sys",
    version: "0.19.0",
    settings: &[include_str!("../settings/libgit2-sys.toml")],
    accounts: &[include_str!("../accounts/libgit2-sys.txt")],
    least_namesakes: 1300,
    ..LIBC
};

pub const WINAPI: Trial = Trial {
    package: "winapi",
    version: "0.3.9",
    target: Target {
        triple: "x86_64-pc-windows-gnu",
        compiler: "x86_64-w64-mingw32-gcc",
    },
    settings: &[include_str!("../settings/winapi.toml")],
    accounts: &[include_str!("../accounts/winapi.txt")],
    accounts_for_every_kind: false,
    least_namesakes: 20_000,
    least_percent_alone: 90,
};

// The next three declare their functions through macros, and need the system's headers.

pub const BZIP2: Trial = Trial {
    package: "bzip2-sys",
    version: "0.1.13",
    settings: &[include_str!("../settings/bzip2-sys.toml")],
    accounts: &[],
    least_namesakes: 20,
    ..LIBC
};

pub const X11: Trial = Trial {
    package: "x11",
    version: "2.21.0",
    settings: &[include_str!("../settings/x11.toml")],
    accounts: &[include_str!("../accounts/x11.txt")],
    least_namesakes: 2000,
    ..LIBC
};

pub const OPENSSL: Trial = Trial {
    package: "openssl-sys",
    version: "0.9.119",
    settings: &[include_str!("../settings/openssl-sys.toml")],
    accounts: &[include_str!("../accounts/openssl-sys.txt")],
    least_namesakes: 2500,
    ..LIBC
};

//! Mirrors of the system's `elf.h` and `sqlite3.h`, which are read as they are installed.

use std::{env, fs, process};

use clayout_test_support::Package;
use clayout_test_support::files::snapshot_repository;

const MIRRORS: &str = include_str!("../real/mirrors.rs");

/// What is replaced, by what, and what the one error must then say.
const MISTAKES: [(&str, &str, &str); 15] = [
    (
        "pub e_type: u16,\n    pub e_machine: u16,",
        "pub e_machine: u16,\n    pub e_type: u16,",
        "`Elf64_Ehdr::e_machine` has offset 16",
    ),
    (
        "e_flags: u32",
        "e_flags: i32",
        "`Elf64_Ehdr::e_flags` differs in kind",
    ),
    (
        "pub e_shstrndx: u16,",
        "",
        "no field for C's `Elf64_Half e_shstrndx`",
    ),
    (
        "pub st_info: u8,\n    pub st_other: u8,",
        "pub st_other: u8,\n    pub st_info: u8,",
        "`Elf64_Sym::st_other` has offset 4",
    ),
    (
        "st_size: u64",
        "st_size: i64",
        "`Elf64_Sym::st_size` differs in kind",
    ),
    (
        "pub st_other: u8,",
        "",
        "no field for C's `unsigned char st_other`",
    ),
    (
        "pub d_tag: i64,\n    pub d_un: DynValue,",
        "pub d_un: DynValue,\n    pub d_tag: i64,",
        "`Elf64_Dyn::d_un` has offset 0",
    ),
    (
        "d_tag: i64",
        "d_tag: u64",
        "`Elf64_Dyn::d_tag` differs in kind",
    ),
    ("pub d_un: DynValue,", "", "d_un` (offset 8, size 8)"),
    (
        "pub xDlError: Method,\n    pub xDlSym: Method,",
        "pub xDlSym: Method,\n    pub xDlError: Method,",
        "`sqlite3_vfs::xDlSym` has offset",
    ),
    (
        "mxPathname: c_int",
        "mxPathname: c_uint",
        "`sqlite3_vfs::mxPathname` differs in kind",
    ),
    ("pub xNextSystemCall: Method,", "", "xNextSystemCall"),
    (
        "pub need_to_free_idx_str: c_int,\n    pub order_by_consumed: c_int,",
        "pub order_by_consumed: c_int,\n    pub need_to_free_idx_str: c_int,",
        "`Sqlite3IndexInfo::order_by_consumed` has offset",
    ),
    (
        "estimated_rows: i64",
        "estimated_rows: u64",
        "`Sqlite3IndexInfo::estimated_rows` differs in kind",
    ),
    (
        "pub idx_flags: c_int,",
        "",
        "no field for C's `int idxFlags`",
    ),
];

fn passes_and_names_each_mistake(package: &Package) {
    package.write("src/lib.rs", MIRRORS);
    package.cargo(&["check"]).assert_clean();
    for (right, wrong, error) in MISTAKES {
        assert_eq!(MIRRORS.matches(right).count(), 1, "{right}");
        package.write("src/lib.rs", &MIRRORS.replace(right, wrong));
        package
            .cargo(&["check"])
            .assert_error(&[error, "declared at /usr/include/"]);
    }
}

#[test]
#[ignore = "needs the headers of glibc and SQLite"]
fn mirrors_pass_and_each_mistake_is_named() {
    passes_and_names_each_mistake(&Package::new("real_headers"));
}

/// The repository is a new one with the files as they are now, committed or not.
#[test]
#[ignore = "needs git, and the headers of glibc and SQLite"]
fn a_crate_that_depends_on_a_git_url_does_the_same() {
    let scratch = env::temp_dir().join(format!("clayout-git-{}", process::id()));
    let url = snapshot_repository(&scratch.join("clayout"));
    let dependency = format!("clayout = {{ git = '{url}' }}");
    let package = Package::create(
        scratch.join("user"),
        "from_git",
        &dependency,
        "edition = '2024'",
    );
    package.write("src/lib.rs", MIRRORS);
    let mut fetch = package.command();
    assert!(
        fetch
            .arg("fetch")
            .env("CARGO_NET_OFFLINE", "false")
            .status()
            .unwrap()
            .success()
    );
    passes_and_names_each_mistake(&package);
    fs::remove_dir_all(scratch).unwrap();
}

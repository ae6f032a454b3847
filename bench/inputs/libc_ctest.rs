//! The build script that has ctest check the items of libc that `agreed.txt` names.

use std::collections::HashSet;
use std::path::PathBuf;
use std::{env, fs};

/// Structs that C names by a typedef, besides those that end in `_t`.
const TYPEDEFS: [&str; 4] = ["Dl_info", "fd_set", "FILE", "DIR"];

/// ctest cannot compare these: handles, flexible arrays, and names that C spells otherwise.
const SKIPPED: &str = "DIR FILE af_alg_iv bcm_msg_head fsconfig_command gnu_basename pid_type
    ptrace_peeksiginfo_args ptrace_rseq_configuration sigval timex timezone";

fn main() {
    let agreed: &str = fs::read_to_string("../agreed.txt").unwrap().leak();
    let agreed: &HashSet<&str> = Box::leak(Box::new(agreed.lines().collect()));
    let skips = move |kind: &str, name: &str| {
        !agreed.contains(&*format!("{kind} {name}"))
            || SKIPPED.split_whitespace().any(|it| it == name)
    };
    let typedef = |name: &str| {
        let is_typedef =
            name.ends_with("_t") || name.starts_with("Elf") || TYPEDEFS.contains(&name);
        is_typedef.then(|| name.to_owned())
    };
    let mut generator = ctest::TestGenerator::new();
    generator
        .edition(2024)
        .include(".")
        .define("_GNU_SOURCE", None)
        .header("libc.h")
        // Or each field that is of another type in C, but of the same layout, needs a skip.
        .flag("-w")
        .skip_private(true)
        .skip_alias(move |it| skips("alias", it.ident()))
        .skip_const(move |it| skips("constant", it.ident()))
        .skip_fn(move |it| skips("function", it.ident()))
        .skip_static(move |it| skips("static", it.ident()))
        .skip_struct(move |it| skips("struct", it.ident()))
        .skip_union(move |it| skips("union", it.ident()))
        .rename_type(|name| match name {
            "Ioctl" => Some("unsigned long".to_owned()),
            "fsconfig_command" => Some("enum fsconfig_command".to_owned()),
            _ => None,
        })
        .rename_struct_ty(move |name| {
            (name == "sigval")
                .then(|| "union sigval".to_owned())
                .or(typedef(name))
        })
        .rename_union_ty(typedef)
        .rename_struct_field(|_, field| (field.ident() == "type_").then(|| "type".to_owned()));
    let root = PathBuf::from(env::var("LIBC_MANIFEST").unwrap()).with_file_name("src/lib.rs");
    ctest::generate_test(&mut generator, root, "all.rs").unwrap();
}

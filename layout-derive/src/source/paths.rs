//! Paths in attributes.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use proc_macro2::Span;
use syn::Result;

use super::Dependencies;
use crate::errors::error;

/// Without Cargo, rustc's working directory stands in.
pub fn manifest_dir() -> PathBuf {
    let dir = Path::new(".").join(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    // `include_bytes!` would look for a relative path beside the source file.
    std::path::absolute(&dir).unwrap_or(dir)
}

/// Replaces `$NAME` and `${NAME}`. A `$` that starts no name stands for itself.
pub fn expand(written: &str, span: Span, dependencies: &mut Dependencies) -> Result<PathBuf> {
    let mut path = OsString::new();
    let mut rest = written;
    while let Some((before, after)) = rest.split_once('$') {
        path.push(before);
        let name;
        (name, rest) = match after
            .strip_prefix('{')
            .and_then(|braced| braced.split_once('}'))
        {
            Some(split) => split,
            None => after.split_at(
                after
                    .find(|c: char| !c.is_ascii_alphanumeric() && c != '_')
                    .unwrap_or(after.len()),
            ),
        };
        if name.is_empty() {
            path.push("$");
            continue;
        }
        let Some(value) = env::var_os(name) else {
            let hint = if name == "OUT_DIR" {
                "Cargo sets it only for a package with a build script"
            } else {
                "a build script can set it with `cargo::rustc-env`"
            };
            return Err(error(
                span,
                format!("the variable `{name}` in `{written}` is not set\n{hint}"),
            ));
        };
        path.push(value);
        dependencies.variables.push(name.to_owned());
    }
    path.push(rest);
    Ok(path.into())
}

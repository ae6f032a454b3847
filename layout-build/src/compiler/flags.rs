//! The flags that would break a probe or hide its numbers. None of them changes a layout.

use std::ffi::{OsStr, OsString};

use super::{AccessControl, Dialect, Vendor};

/// A trailing `*` stands for any rest.
const OBSTACLES: &[&str] = &[
    // These reject the probe's extensions, or hide errors that it has to see all of.
    "-Werror*",
    "-pedantic*",
    "--pedantic*",
    "-Wfatal-errors",
    "-fmax-errors=*",
    "-fdiagnostics-*",
    "-fmessage-length=*",
    // These change what `-E` prints.
    "-P",
    "-C",
    "-CC",
    "-fdirectives-only",
    "-fmodules",
    // These leave no data in the object file, or need link-time optimisation.
    "-S",
    "-fsyntax-only",
    "-emit-llvm",
    "-fembed-bitcode*",
    "-fwhole-program*",
    "-fvirtual-function-elimination",
    // These write other files, perhaps over the user's.
    "-save-temps*",
    "-Wp,-M*",
];

/// To MSVC, `-MD` and `-MT` choose a runtime library instead.
const GNU_OBSTACLES: &[&str] = &["-M*"];

const MSVC_OBSTACLES: &[&str] = &["-WX", "-we*", "-EP", "-Zs", "-Zi", "-ZI", "-Za", "-Y*"];

/// Obstacles whose value is the next argument.
const WITH_VALUE: [&str; 4] = ["-MF", "-MT", "-MQ", "-MJ"];

/// Options that pass the next argument on.
const FORWARDERS: [&str; 2] = ["-Xclang", "-Xpreprocessor"];

pub fn without_obstacles<'a>(
    mut args: impl Iterator<Item = &'a OsStr>,
    is_like_msvc: bool,
) -> Vec<OsString> {
    let mut kept: Vec<OsString> = Vec::new();
    while let Some(arg) = args.next() {
        let text = arg.to_string_lossy();
        if !is_obstacle(&text, is_like_msvc) {
            kept.push(arg.to_owned());
        } else if WITH_VALUE.contains(&&*text) {
            args.next();
        } else {
            kept.pop_if(|last| FORWARDERS.iter().any(|forwarder| last == forwarder));
        }
    }
    kept
}

fn is_obstacle(arg: &str, is_like_msvc: bool) -> bool {
    if !is_like_msvc {
        return matches(OBSTACLES, arg) || matches(GNU_OBSTACLES, arg);
    }
    // A path can start with a slash too, but then it has another.
    let dashed = match arg.strip_prefix('/') {
        Some(option) if !option.contains('/') => &format!("-{option}"),
        _ => arg,
    };
    let dashed = dashed.strip_prefix("-clang:").unwrap_or(dashed);
    matches(OBSTACLES, dashed) || matches(MSVC_OBSTACLES, dashed)
}

fn matches(patterns: &[&str], arg: &str) -> bool {
    patterns
        .iter()
        .any(|pattern| match pattern.strip_suffix('*') {
            Some(start) => arg.starts_with(start),
            None => arg == *pattern,
        })
}

/// These come last, so they win over `CFLAGS`.
pub fn overrides(dialect: &Dialect, is_like_msvc: bool, access: AccessControl) -> Vec<OsString> {
    // A section for each answer would pass COFF's limit on sections.
    let mut flags = vec!["-fno-lto", "-g0", "-fno-data-sections"];
    match dialect.vendor {
        Vendor::Msvc => return vec!["-GL-".into(), "-Gw-".into()],
        Vendor::Gcc => flags.push("-ftrack-macro-expansion=0"),
        Vendor::Clang => flags.extend(["-ferror-limit=0", "-fno-sanitize=cfi"]),
    }
    if access == AccessControl::Unchecked {
        flags.push("-fno-access-control");
    }
    let prefix = if is_like_msvc { "-clang:" } else { "" };
    let prefixed = |flag| format!("{prefix}{flag}").into();
    flags.into_iter().map(prefixed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(args: &str, is_like_msvc: bool) -> OsString {
        without_obstacles(args.split(' ').map(OsStr::new), is_like_msvc).join(OsStr::new(" "))
    }

    #[test]
    fn an_obstacle_goes_with_its_value_or_forwarder() {
        let args = "-O2 -MD -MF a.d -Xclang -Werror=vla -fpack-struct -MT a.o -P -DP";
        assert_eq!(kept(args, false), "-O2 -fpack-struct -DP");
    }

    #[test]
    fn msvc_keeps_its_runtime_and_packing_and_paths() {
        let args = "-MT /WX /Zp2 /we4820 -I /web/include /clang:-Werror";
        assert_eq!(kept(args, true), "-MT /Zp2 -I /web/include");
    }
}

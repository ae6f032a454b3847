//! Packs the sources of the three crates behind the macro into the command.
//!
//! `check` has to build them with the user's compiler, and an installed command has neither a
//! checkout nor a registry copy to take them from. Each crate says where Cargo put it, so this
//! works alike from a checkout, a Git URL and a package.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use toml::{Table, Value};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each crate's name, its folder in the checkout, and where its sources are now.
const CRATES: [(&str, &str, &str); 3] = [
    ("clayout", ".", clayout::SOURCE_DIR),
    ("clayout-core", "layout-core", clayout_core::SOURCE_DIR),
    (
        "clayout-derive",
        "layout-derive",
        clayout_derive::source_dir!(),
    ),
];

fn main() -> Result<()> {
    let mut files = String::new();
    for (_, folder, dir) in CRATES {
        let dir = Path::new(dir);
        let manifest = manifest_for_building(&dir.join("Cargo.toml"), folder)?;
        writeln!(files, "(\"{folder}/Cargo.toml\", {manifest:?}),")?;
        // The facade's documentation is in `docs`.
        for part in ["build.rs", "src", "docs"] {
            if dir.join(part).exists() {
                println!("cargo::rerun-if-changed={}", dir.join(part).display());
                list(&dir.join(part), &format!("{folder}/{part}"), &mut files)?;
            }
        }
    }
    let out = Path::new(&env::var("OUT_DIR")?).join("sources.rs");
    fs::write(out, format!("&[\n{files}]"))?;
    println!("cargo::rustc-env=HOST_TRIPLE={}", env::var("TARGET")?);
    // It ends the error for what cannot be compared, and no other.
    let ending = clayout::__private::boundary::UNCHECKED;
    println!("cargo::rustc-env=UNCHECKED_ENDING={ending}");
    Ok(())
}

fn list(path: &Path, name: &str, files: &mut String) -> Result<()> {
    if path.is_dir() {
        let mut entries = fs::read_dir(path)?.collect::<std::io::Result<Vec<_>>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let name = format!("{name}/{}", entry.file_name().display());
            list(&entry.path(), &name, files)?;
        }
    } else if let Ok(text) = fs::read_to_string(path) {
        writeln!(files, "({name:?}, {text:?}),")?;
    }
    Ok(())
}

/// The manifest without what only tests need, and with paths to the other two crates.
fn manifest_for_building(path: &Path, folder: &str) -> Result<String> {
    println!("cargo::rerun-if-changed={}", path.display());
    let mut manifest: Table = fs::read_to_string(path)?.parse()?;
    for key in ["dev-dependencies", "example", "test", "bench"] {
        manifest.remove(key);
    }
    // A checkout's crates inherit from the workspace. A package's have had that resolved.
    if let Some(Value::Table(workspace)) = manifest.get_mut("workspace") {
        workspace.remove("members");
    }
    let root = if folder == "." { "." } else { ".." };
    for (name, folder, _) in CRATES {
        let dependency = manifest.get_mut("dependencies");
        if let Some(Value::Table(dependency)) = dependency.and_then(|all| all.get_mut(name))
            && !dependency.contains_key("workspace")
        {
            dependency.insert("path".into(), format!("{root}/{folder}").into());
        }
    }
    Ok(manifest.to_string())
}

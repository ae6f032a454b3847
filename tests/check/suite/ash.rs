//! ash's `vk` module, with its files inlined under one `check`, against Vulkan's headers of the same
//! version. No C compiler takes part.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use clayout_test_support::Package;
use clayout_test_support::files::{read, write};
use clayout_test_support::process::stdout;
use quote::ToTokens;
use syn::{Expr, Fields, ImplItem, Item, parse_quote};

/// The second carries the headers.
const CRATES: &str = "ash = { version = '=0.38.0', default-features = false }
    vk-mem = { version = '=0.4.0', default-features = false }";

/// Macros make the handles, so they are foreign types. `native` is bindgen's, and has no prefix.
const OPTIONS: &str = r##"
    c = "#define VK_ENABLE_BETA_EXTENSIONS\n#include <vulkan/vulkan.h>", include = "include",
    c_prefix = "Vk", allow(opaque), item(platform_types, rust_only)"##;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Struct,
    Newtype,
    NewtypeConstant,
    Constant,
    Alias,
}

/// Where Cargo has unpacked ash, and the headers.
fn download() -> (PathBuf, PathBuf) {
    let package = Package::with_dependencies("ash_download", CRATES, "edition = '2024'")
        .with_file("src/lib.rs", "");
    let metadata = stdout(
        package
            .command()
            .env_remove("CARGO_NET_OFFLINE")
            .args(["metadata", "--format-version=1"]),
    );
    let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();
    let folder = |name: &str| {
        let mut packages = metadata["packages"].as_array().unwrap().iter();
        let manifest = &packages.find(|it| it["name"] == name).unwrap()["manifest_path"];
        Path::new(manifest.as_str().unwrap()).with_file_name("")
    };
    (
        folder("ash"),
        folder("vk-mem").join("vendor/Vulkan-Headers/include"),
    )
}

fn copy(from: &Path, to: &Path) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => write(&to.join(entry.file_name()), fs::read(entry.path()).unwrap()),
        }
    }
}

fn inlined(source: &Path) -> Vec<Item> {
    let mut items = syn::parse_file(&read(&source.join("vk.rs"))).unwrap().items;
    for item in &mut items {
        if let Item::Mod(module) = item {
            let file =
                syn::parse_file(&read(&source.join(format!("vk/{}.rs", module.ident)))).unwrap();
            (module.content, module.semi) = (Some((Default::default(), file.items)), None);
        }
    }
    items
}

/// Plants a mistake in a binding, and tells whether it could.
type Plant<'a> = &'a mut dyn FnMut() -> bool;

/// Calls `visit` with each binding of ash's own.
fn each_binding(modules: &mut [Item], visit: &mut dyn FnMut(Kind, String, Plant<'_>)) {
    let own = modules.iter_mut().filter_map(|item| match item {
        Item::Mod(module) if module.ident != "native" && module.ident != "platform_types" => {
            module.content.as_mut()
        }
        _ => None,
    });
    for item in own.flat_map(|(_, items)| items) {
        match item {
            Item::Struct(record) => match &mut record.fields {
                Fields::Named(fields) => visit(Kind::Struct, record.ident.to_string(), &mut || {
                    let count = fields
                        .named
                        .iter()
                        .filter(|it| it.ident.as_ref().unwrap() != "_marker")
                        .count();
                    if count > 1 {
                        let last = fields.named[count - 1].clone();
                        fields.named[count - 1] =
                            std::mem::replace(&mut fields.named[count - 2], last);
                    }
                    count > 1
                }),
                _ => visit(Kind::Newtype, record.ident.to_string(), &mut || false),
            },
            Item::Union(union) => visit(Kind::Struct, union.ident.to_string(), &mut || false),
            Item::Type(alias) => visit(Kind::Alias, alias.ident.to_string(), &mut || false),
            // ash shortens `_EXTENSION_NAME` to `_NAME`, so each of these needs a `rename`.
            Item::Const(constant) if constant.ident.to_string().ends_with("_NAME") => {}
            Item::Const(constant) => {
                visit(Kind::Constant, constant.ident.to_string(), &mut || false)
            }
            Item::Impl(block) if block.trait_.is_none() => {
                let owner = block.self_ty.to_token_stream().into_iter().last().unwrap();
                for member in &mut block.items {
                    if let ImplItem::Const(constant) = member {
                        visit(
                            Kind::NewtypeConstant,
                            format!("{owner}::{}", constant.ident),
                            &mut || {
                                let Expr::Call(call) = &mut constant.expr else {
                                    return false;
                                };
                                let value = &call.args[0];
                                call.args[0] = parse_quote!((#value) ^ 0x2000_0000);
                                true
                            },
                        );
                    }
                }
            }
            _ => {}
        }
    }
}

/// The first line of each error, by the item that it is about.
fn errors(
    package: &Package,
    root: &str,
    modules: &[Item],
    options: &str,
) -> HashMap<String, String> {
    // An item to a line, since every error quotes its line.
    let text = quote::quote!(#(#modules)*)
        .to_string()
        .replace(" pub ", "\npub ");
    let module = format!("#[clayout::check({options})] #[macro_use] pub mod vk {{ {text} }}");
    package.write(
        "src/lib.rs",
        &root.replace("#[macro_use]\npub mod vk;", &module),
    );
    let outcome = package.cargo(&["check"]);
    let mut errors = HashMap::new();
    for error in outcome.diagnostics.iter().filter(|it| it.is_error) {
        // A missing type is named with the prefix, and then as it is written.
        let position =
            if error.headline().contains("` or `") && error.headline().contains("declares no") {
                3
            } else {
                1
            };
        let name = error
            .headline()
            .split('`')
            .nth(position)
            .unwrap_or_else(|| panic!("{}", error.message));
        errors.insert(name.to_owned(), error.headline().to_owned());
        // A type's error names the field.
        if let Some((owner, field)) = name.split_once("::")
            && field.contains(char::is_lowercase)
        {
            errors.insert(owner.to_owned(), error.headline().to_owned());
        }
    }
    assert!(!errors.is_empty(), "{}", outcome.messages);
    errors
}

/// The constants of a newtype that C lacks are not compared, and share its error.
fn error_of<'a>(errors: &'a HashMap<String, String>, name: &str) -> Option<&'a String> {
    let of_owner = || {
        errors
            .get(name.split_once("::")?.0)
            .filter(|it| it.contains("declares no type"))
    };
    errors.get(name).or_else(of_owner)
}

#[test]
#[ignore = "downloads ash and Vulkan's headers"]
fn nearly_all_passes_and_planted_mistakes_are_named() {
    let (ash, headers) = download();
    let package = Package::with_manifest("ash_trial", "edition = '2021'");
    copy(&ash.join("src"), &package.dir.join("src"));
    copy(&headers, &package.dir.join("include"));
    let root = format!("#![allow(warnings)]\n{}", package.read("src/lib.rs"));
    let mut modules = inlined(&ash.join("src"));

    // The window systems' headers need those of the systems themselves.
    let mut unread = HashSet::new();
    for entry in fs::read_dir(headers.join("vulkan"))
        .unwrap()
        .map(Result::unwrap)
    {
        let name = entry.file_name().into_string().unwrap();
        if name.starts_with("vulkan_")
            && name.ends_with(".h")
            && name != "vulkan_core.h"
            && name != "vulkan_beta.h"
        {
            let text = read(&entry.path());
            let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
            unread.extend(words.map(|word| {
                word.trim_start_matches("Vk")
                    .trim_start_matches("VK_")
                    .to_owned()
            }));
        }
    }

    let shares = |modules: &mut [Item], options: &str| {
        let found = errors(&package, &root, modules, options);
        let mut tallies: HashMap<Kind, (usize, usize)> = HashMap::new();
        each_binding(modules, &mut |kind, name, _| {
            let error = error_of(&found, &name);
            let is_missing = error.is_some_and(|it| it.contains("declares no"));
            if !(is_missing && unread.contains(name.split("::").next().unwrap())) {
                let (passed, all) = tallies.entry(kind).or_default();
                (*passed, *all) = (*passed + usize::from(error.is_none()), *all + 1);
                error.inspect(|error| println!("  {error}"));
            }
        });
        println!("passed, of all: {tallies:?}");
        assert!(
            tallies.len() == 5
                && tallies
                    .values()
                    .all(|(passed, all)| passed * 100 >= all * 95)
        );
        found
    };
    let found = shares(&mut modules, OPTIONS);

    let (mut changed, mut planted) = (modules.clone(), Vec::new());
    each_binding(&mut changed, &mut |_, name, plant| {
        if error_of(&found, &name).is_none() && plant() {
            planted.push(name);
        }
    });
    let found = errors(&package, &root, &changed, OPTIONS);
    let missed: Vec<_> = planted
        .iter()
        .filter(|name| !found.contains_key(*name))
        .collect();
    println!("{} mistakes planted", planted.len());
    assert!(missed.is_empty() && planted.len() > 3000, "{missed:?}");

    shares(
        &mut modules,
        &format!("{OPTIONS}, portable(\"i686-pc-windows-msvc\")"),
    );
}

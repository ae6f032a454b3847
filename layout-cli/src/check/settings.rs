//! What to check against: the package's or a file's settings, with the command line's added.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::Package;
use clap::ValueEnum;
use serde::Deserialize;
use serde_json::Value;

use crate::arguments::{Check, Waiver};

/// An item's options, as in `#[c_layout(…)]`.
type ItemOptions = BTreeMap<String, Value>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    #[serde(alias = "header")]
    pub headers: Vec<PathBuf>,
    pub include: Vec<PathBuf>,
    pub define: Vec<String>,
    pub undef: Vec<String>,
    pkg_config: Vec<String>,
    pub no_compiler: bool,
    pub cpp: bool,
    c_prefix: Option<String>,
    allow: Vec<Waiver>,
    #[serde(alias = "target")]
    pub targets: Vec<String>,
    pub features: Vec<String>,
    pub all_features: bool,
    pub no_default_features: bool,
    /// By name or glob.
    item: BTreeMap<String, ItemOptions>,
}

/// Whether `allow` applies. A check without it shows what it lets pass.
#[derive(Clone, Copy, PartialEq)]
pub enum Allowances {
    Apply,
    Omit,
}

impl Settings {
    pub fn read(arguments: &Check, package: &Package) -> Result<Settings> {
        let mut settings: Settings = match (&arguments.settings, package.metadata.get("clayout")) {
            (Some(file), _) => toml::from_str(&fs_err::read_to_string(file)?)
                .with_context(|| format!("cannot read the settings in {}", file.display()))?,
            (None, Some(table)) => {
                Settings::deserialize(table).context("cannot read `[package.metadata.clayout]`")?
            }
            (None, None) => Settings::default(),
        };
        let package_dir = package.manifest_path.with_file_name("");
        let package_dir = package_dir.as_std_path();
        for dir in &mut settings.include {
            *dir = package_dir.join(&dir);
        }
        settings.add(arguments)?;
        ensure!(
            !settings.headers.is_empty(),
            "no header was named\n\
             help: pass `--header FILE`, or set `headers` in `[package.metadata.clayout]`"
        );
        for header in &mut settings.headers {
            *header = path_if_file(package_dir, header)?;
        }
        for dir in &settings.include {
            ensure!(dir.is_dir(), "there is no directory {}", dir.display());
        }
        settings.ask_pkg_config()?;
        Ok(settings)
    }

    fn add(&mut self, arguments: &Check) -> Result<()> {
        let (preprocessor, cargo) = (&arguments.preprocessor, &arguments.cargo);
        for header in &arguments.headers {
            self.headers.push(path_if_file(Path::new(""), header)?);
        }
        // The command line's directories are searched first.
        for (index, dir) in preprocessor.include.iter().enumerate() {
            self.include.insert(index, path::absolute(dir)?);
        }
        self.define.extend_from_slice(&preprocessor.define);
        self.undef.extend_from_slice(&preprocessor.undef);
        self.pkg_config.extend_from_slice(&arguments.pkg_config);
        self.allow.extend_from_slice(&arguments.allow);
        self.no_compiler |= arguments.no_compiler;
        self.cpp |= arguments.cpp;
        self.c_prefix = arguments.c_prefix.clone().or(self.c_prefix.take());
        if !cargo.targets.is_empty() {
            self.targets.clone_from(&cargo.targets);
        }
        let features = cargo.features.iter().flat_map(|it| it.split([',', ' ']));
        let features = features.filter(|feature| !feature.is_empty());
        self.features.extend(features.map(str::to_owned));
        self.all_features |= cargo.all_features;
        self.no_default_features |= cargo.no_default_features;
        Ok(())
    }

    fn ask_pkg_config(&mut self) -> Result<()> {
        for name in &self.pkg_config {
            let library = pkg_config::Config::new()
                .cargo_metadata(false)
                .env_metadata(false)
                .print_system_cflags(self.no_compiler)
                .probe(name)
                .with_context(|| format!("pkg-config does not find `{name}`"))?;
            self.include.extend(library.include_paths);
            let defines = library.defines.into_iter().collect::<BTreeMap<_, _>>();
            self.define.extend(defines.into_iter().map(|it| match it {
                (name, Some(value)) => format!("{name}={value}"),
                (name, None) => name,
            }));
        }
        Ok(())
    }

    pub fn has_allowances(&self) -> bool {
        !self.allow.is_empty() || self.item.values().any(|it| it.contains_key("allow"))
    }

    /// The options of `#[clayout::check(…)]` other than its source.
    pub fn attribute_options(&self, allowances: Allowances) -> Result<Vec<String>> {
        let mut options = Vec::new();
        options.extend(self.c_prefix.iter().map(|it| format!("c_prefix = {it:?}")));
        if allowances == Allowances::Apply {
            let names = self.allow.iter().filter_map(Waiver::to_possible_value);
            options.extend(names.map(|name| format!("allow({})", name.get_name())));
        }
        for (pattern, item) in &self.item {
            let own = spell_options(item.iter(), allowances)
                .with_context(|| format!("cannot read the settings of the item `{pattern}`"))?;
            if !own.is_empty() {
                options.push(format!("item({pattern:?}, {own})"));
            }
        }
        Ok(options)
    }
}

/// A header that is no file in `dir` is left for the include path to find.
fn path_if_file(dir: &Path, header: &Path) -> Result<PathBuf> {
    let path = dir.join(header);
    if path.is_file() {
        Ok(path::absolute(path)?)
    } else {
        Ok(header.to_owned())
    }
}

/// The macro judges the options. This only turns TOML's syntax into an attribute's.
fn spell_options<'a>(
    options: impl Iterator<Item = (&'a String, &'a Value)>,
    allowances: Allowances,
) -> Result<String> {
    let mut spelled = Vec::new();
    for (key, value) in options {
        let key = key.replace('-', "_");
        match value {
            _ if key == "allow" && allowances == Allowances::Omit => {}
            Value::Bool(false) => {}
            Value::Bool(true) => spelled.push(key),
            Value::String(ty) if key == "as" => spelled.push(format!("as = {ty}")),
            Value::String(text) => spelled.push(format!("{key} = {text:?}")),
            Value::Number(number) => spelled.push(format!("{key} = {number}")),
            Value::Array(words) => {
                let words: Option<Vec<&str>> = words.iter().map(Value::as_str).collect();
                let words = words.with_context(|| format!("`{key}` must list strings"))?;
                spelled.push(format!("{key}({})", words.join(", ")));
            }
            Value::Object(parts) => {
                for (name, part) in parts {
                    let part = part.as_object();
                    let part = part.with_context(|| format!("`{key}.{name}` must be a table"))?;
                    let own = spell_options(part.iter(), allowances)?;
                    spelled.extend((!own.is_empty()).then(|| format!("{key}({name}, {own})")));
                }
            }
            Value::Null => bail!("`{key}` has no value"),
        }
    }
    Ok(spelled.join(", "))
}

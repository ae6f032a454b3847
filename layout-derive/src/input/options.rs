//! What each option of `#[c_layout(…)]` means.
//!
//! A place that takes options names its keys. One with keys of its own, which fill no `Options`,
//! calls `entry::read_entries` and passes the other entries on to `OptionReader::entry`.

use clayout_core::source::{Language, MacroOption};
use proc_macro2::{Span, TokenStream};
use syn::ext::IdentExt;
use syn::{Result, Token};

use super::entry::{Entry, c_path, covered, entries, facade_path, read_entries, run, rust_type};
use super::{FieldOptions, FieldRole, Options, SourceOption, Ty, Written};
use crate::errors::{Errors, error};
use crate::names::did_you_mean;

pub const TYPE_KEYS: &[&str] = &[
    "size",
    "align",
    "no_padding",
    "c",
    "cpp",
    "header",
    "include",
    "define",
    "undef",
    "probe",
    "rust_only",
    "rename",
    "c_prefix",
    "wrappers",
    "ignore",
    "prefix",
    "portable",
    "strict",
    "allow",
    "instance",
    "field",
    "crate",
];
pub const FIELD_KEYS: &[&str] = &[
    "offset",
    "rename",
    "covers",
    "part_of",
    "padding",
    "as",
    "vptr",
    "base",
    "extends",
    "layout_only",
    "allow",
];

/// Reads the options of an item, or of one instance of a type.
pub struct OptionReader<'a> {
    pub options: Options,
    /// The contents of each `instance(…)`, which are read once the type's own options are known.
    pub instances: Vec<(Span, TokenStream)>,
    /// The keys that this place takes.
    keys: &'a [&'static str],
    /// The names of the fields, variants or arguments, for `field(…)`.
    field_names: &'a [&'a str],
    /// Keys that may be given once, and have been.
    seen: Vec<String>,
}

impl<'a> OptionReader<'a> {
    /// What is read is laid over `inherited`, which has one `FieldOptions` for each of `field_names`.
    pub fn new(inherited: Options, keys: &'a [&'static str], field_names: &'a [&'a str]) -> Self {
        OptionReader {
            options: inherited,
            instances: Vec::new(),
            keys,
            field_names,
            seen: Vec::new(),
        }
    }

    /// Reads the contents of one `c_layout(…)`.
    pub fn read(&mut self, tokens: TokenStream, errors: &mut Errors) {
        read_entries(tokens, errors, &mut |entry, errors| {
            self.entry(entry, errors)
        });
    }

    /// Reads `Type, options…` and returns the type.
    pub fn read_instance(&mut self, tokens: TokenStream, errors: &mut Errors) -> Option<Ty> {
        let mut ty = None;
        run(tokens, errors, &mut |input, errors| {
            ty = Some(rust_type(input)?);
            if !input.is_empty() {
                input.parse::<Token![,]>()?;
            }
            entries(
                input,
                errors,
                &mut |entry, errors| match entry.key.as_str() {
                    "instance" | "crate" => {
                        Err(entry.error("belongs on the type, not in an `instance`"))
                    }
                    _ => self.entry(entry, errors),
                },
            )
        });
        ty
    }

    pub fn entry(&mut self, entry: &Entry<'_>, errors: &mut Errors) -> Result<()> {
        if !self.keys.contains(&entry.key.as_str()) {
            return Err(misplaced(entry, self.keys));
        }
        self.refuse_repeat(entry)?;
        let options = &mut self.options;
        let source = |value| {
            Some(Written {
                value,
                span: entry.span,
            })
        };
        match entry.key.as_str() {
            "size" => options.size = Some(entry.pin()?),
            "align" => options.align = Some(entry.pin()?),
            "no_padding" => options.no_padding = Some(entry.flag()?),
            "c" => options.source = source(SourceOption::Inline(Language::C, entry.text()?.value)),
            "cpp" => {
                options.source = source(SourceOption::Inline(Language::Cpp, entry.text()?.value))
            }
            "header" => options.source = Some(entry.text_as(SourceOption::Header)?),
            "probe" => options.source = Some(entry.text_as(SourceOption::Probe)?),
            "rust_only" => {
                options.source = Some(Written {
                    value: SourceOption::RustOnly,
                    span: entry.flag()?,
                })
            }
            "include" => options.includes.push(entry.text()?),
            "define" => options.macros.push(entry.text_as(MacroOption::Define)?),
            "undef" => options.macros.push(entry.text_as(MacroOption::Undefine)?),
            "rename" => options.rename = Some(entry.text()?),
            "ignore" => entry.list("A, b", &mut |input| {
                c_path(input).map(|path| options.ignored.push(path))
            })?,
            "c_prefix" => options.c_prefix = Some(c_prefix(entry)?),
            "wrappers" => entry.list("RW, RO", &mut |input| {
                let path = input.call(syn::Path::parse_mod_style)?;
                let name = path.segments.last().map(|last| &last.ident);
                options.wrappers.extend(name.map(|name| Written {
                    value: name.unraw().to_string(),
                    span: name.span(),
                }));
                Ok(())
            })?,
            "prefix" => options.prefix = Some(entry.flag()?),
            "portable" => options.portable = Some(entry.targets()?),
            "strict" => options.strict = Some(entry.flag()?),
            "allow" => {
                options.allow = Some(entry.span);
                options.waivers.read(entry)?;
            }
            "instance" => self
                .instances
                .push((entry.span, entry.contents("Type<u32>")?)),
            "field" => self.field(entry, errors)?,
            "crate" => {
                entry.equals("path")?;
                facade_path(entry.input)?;
            }
            _ => return Err(misplaced(entry, self.keys)),
        }
        Ok(())
    }

    fn refuse_repeat(&mut self, entry: &Entry<'_>) -> Result<()> {
        const SOURCES: [&str; 5] = ["c", "cpp", "header", "probe", "rust_only"];
        const REPEATABLE: &[&str] = &[
            "wrappers", "allow", "include", "define", "undef", "ignore", "instance", "field",
        ];
        let key = entry.key.as_str();
        if REPEATABLE.contains(&key) {
            return Ok(());
        }
        for earlier in &self.seen {
            if earlier == key {
                return Err(entry.error("is given twice"));
            }
            if SOURCES.contains(&key) && SOURCES.contains(&earlier.as_str()) {
                return Err(entry.error(&format!(
                    "and `{earlier}` both name a source; a type has at most one"
                )));
            }
        }
        self.seen.push(entry.key.clone());
        Ok(())
    }

    fn field(&mut self, entry: &Entry<'_>, errors: &mut Errors) -> Result<()> {
        run(
            entry.contents("name, rename = \"c_name\"")?,
            errors,
            &mut |input, errors| {
                let name = c_path(input)?;
                let Some(index) = self
                    .field_names
                    .iter()
                    .position(|field| *field == name.value)
                else {
                    let hint = did_you_mean(&name.value, &mut self.field_names.iter().copied());
                    return Err(error(
                        name.span,
                        format!("there is no field or variant `{}`{hint}", name.value),
                    ));
                };
                input.parse::<Token![,]>()?;
                entries(input, errors, &mut |entry, _| {
                    field_entry(&mut self.options.fields[index], FIELD_KEYS, entry)
                })
            },
        );
        Ok(())
    }
}

/// The error for a key that is not among `keys`, the ones that this place takes.
pub fn misplaced(entry: &Entry<'_>, keys: &[&'static str]) -> syn::Error {
    let key = entry.key.as_str();
    let listed = || format!("\nthe options here are `{}`", keys.join("`, `"));
    if keys == TYPE_KEYS && FIELD_KEYS.contains(&key) {
        return entry.error("belongs on a field, or in `field(name, …)`");
    }
    if keys == FIELD_KEYS && TYPE_KEYS.contains(&key) {
        return entry.error("belongs on the type, not on a field");
    }
    if TYPE_KEYS.contains(&key) || FIELD_KEYS.contains(&key) {
        return entry.error(&format!("does not apply here{}", listed()));
    }
    let mut hint = did_you_mean(key, &mut keys.iter().copied());
    if hint.is_empty() {
        hint = listed();
    }
    entry.error(&format!("is not a `c_layout` option{hint}"))
}

/// Reads the contents of one `c_layout(…)` on a field, a variant or an argument, which takes `keys`.
fn c_prefix(entry: &Entry<'_>) -> Result<Written<String>> {
    let prefix = entry.text()?;
    let is_name = prefix
        .value
        .chars()
        .all(|c| c.is_alphanumeric() || c == '_');
    if !is_name || prefix.value.is_empty() || prefix.value.starts_with(char::is_numeric) {
        return Err(error(
            prefix.span,
            "`c_prefix` must be the start of a C name, such as \"Vk\"".to_owned(),
        ));
    }
    Ok(prefix)
}

pub fn read_field(
    options: &mut FieldOptions,
    keys: &[&'static str],
    tokens: TokenStream,
    errors: &mut Errors,
) {
    read_entries(tokens, errors, &mut |entry, _| {
        field_entry(options, keys, entry)
    });
}

pub fn field_entry(
    options: &mut FieldOptions,
    keys: &[&'static str],
    entry: &Entry<'_>,
) -> Result<()> {
    if !keys.contains(&entry.key.as_str()) {
        return Err(misplaced(entry, keys));
    }
    let flag = |value| entry.flag().map(|span| Written { value, span });
    let mut role = None;
    let is_repeat = match entry.key.as_str() {
        "offset" => options.offset.is_some(),
        "as" => options.stated_type.is_some(),
        "extends" => options.extends.is_some(),
        "layout_only" => options.layout_only.is_some(),
        key => matches!(&options.role, Some(role) if role.value.key() == key),
    };
    match entry.key.as_str() {
        _ if is_repeat => return Err(entry.error("is given twice")),
        "offset" => options.offset = Some(entry.pin()?),
        "as" => {
            entry.equals("Type")?;
            options.stated_type = Some(rust_type(entry.input)?);
        }
        "rename" => options.renames.push(entry.text()?),
        "covers" => entry.list("a, b = 0..7", &mut |input| {
            covered(input).map(|one| options.covers.push(one))
        })?,
        "extends" => options.extends = Some(entry.flag()?),
        "layout_only" => options.layout_only = Some(entry.flag()?),
        "allow" => {
            options.allow = Some(entry.span);
            options.waivers.read(entry)?;
        }
        "part_of" => role = Some(entry.text_as(FieldRole::PartOf)?),
        "base" => role = Some(entry.text_as(FieldRole::Base)?),
        "padding" => role = Some(flag(FieldRole::Padding)?),
        "vptr" => role = Some(flag(FieldRole::Vptr)?),
        _ => return Err(misplaced(entry, keys)),
    }
    match (role, &options.role) {
        (Some(_), Some(earlier)) => {
            return Err(entry.error(&format!(
                "cannot be combined with `{}`",
                earlier.value.key()
            )));
        }
        (Some(role), None) => options.role = Some(role),
        (None, _) => {}
    }
    Ok(())
}

//! Plants mistakes in the items that pass. Each goes into a twin of its item, in a module at the
//! end of its file, so that one run tries them all and none disturbs another.

use std::collections::{BTreeMap, HashMap};

use clayout_test_support::files::{read, write};
use clayout_test_support::setting;
use quote::{ToTokens, quote};
use syn::{Attribute, Field, FnArg, ForeignItemFn, ItemConst, ItemStruct, Type, parse_quote};

use crate::accounts::Accounts;
use crate::definitions::{self, Definition};
use crate::scratch::{Item, Scratch, Verdict};

const MODULE_PREFIX: &str = "planted_";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mistake {
    Swap,
    /// Of a field, or of the last argument.
    Drop,
    Sign,
    /// For a field or a result.
    Float,
    /// Of a field or an argument.
    Narrow,
    Value,
}

const MISTAKES: [Mistake; 6] = [
    Mistake::Swap,
    Mistake::Drop,
    Mistake::Sign,
    Mistake::Float,
    Mistake::Narrow,
    Mistake::Value,
];

/// Spellings of four-byte integers.
const SIGNED: [&str; 6] = ["i32", "c_int", "__s32", "pid_t", "INT", "LONG"];
const UNSIGNED: [&str; 8] = [
    "u32", "c_uint", "__u32", "uInt", "uid_t", "UINT", "ULONG", "DWORD",
];

pub struct Twin {
    name: String,
    mistake: Mistake,
    /// Those that were changed. The error must name one.
    fields: Vec<String>,
    file: String,
    line: usize,
}

pub fn is_twin(item: &Item) -> bool {
    item.name
        .split("::")
        .any(|scope| scope.starts_with(MODULE_PREFIX))
}

/// In the items that pass with no option, and in those that the settings have options for.
pub fn plant(scratch: &Scratch, items: &[Item], accounts: &Accounts) -> Vec<Twin> {
    let options = |item: &Item| scratch.settings.get("item")?.get(item.own_name());
    let mut by_file = BTreeMap::<&str, Vec<&Item>>::new();
    for item in items.iter().filter(|it| {
        it.verdict == Verdict::Ok || options(it).is_some_and(|it| it.get("field").is_some())
    }) {
        if !accounts
            .differences
            .iter()
            .any(|it| it.item == item.own_name())
        {
            by_file.entry(&item.file).or_default().push(item);
        }
    }
    // Errors take rustc much longer than items that pass, so CI takes a sample.
    let stride = setting("CLAYOUT_PLANT_EVERY", 1) as usize;
    let (mut twins, mut module_count) = (Vec::new(), 0);
    for (file, items) in by_file {
        let path = scratch.dir.join(file);
        let mut source = read(&path) + "\n";
        let (definitions, mut line) = (definitions::all_in(&source), source.lines().count());
        // A struct has a module to itself, since another's twin would stand in for what it holds.
        let mut modules = BTreeMap::<_, Vec<_>>::new();
        for (item, mistake) in items
            .iter()
            .step_by(stride)
            .flat_map(|item| MISTAKES.map(|mistake| (item, mistake)))
        {
            let name = item.own_name();
            let has_options =
                |field: &str| options(item).is_some_and(|it| it["field"].get(field).is_some());
            let (owner, twin) = match definitions.get(&(name.to_owned(), item.line)).cloned() {
                Some(Definition::Struct(it)) => {
                    (name, in_struct(it, mistake, accounts, has_options))
                }
                Some(Definition::Function(it)) => {
                    ("", in_function(it, mistake).map(|it| (it, Vec::new())))
                }
                Some(Definition::Constant(it)) => {
                    ("", in_constant(it, mistake).map(|it| (it, Vec::new())))
                }
                None => continue,
            };
            if let Some((text, fields)) = twin {
                modules
                    .entry((owner, mistake))
                    .or_default()
                    .push((name, text, fields));
            }
        }
        for ((_, mistake), members) in modules {
            module_count += 1;
            source += &format!("mod {MODULE_PREFIX}{module_count} {{ use super::*;");
            for (name, text, fields) in members {
                line += 1;
                source += &format!(" {text}\n");
                twins.push(Twin {
                    name: name.to_owned(),
                    mistake,
                    fields,
                    file: file.to_owned(),
                    line,
                });
            }
            source += "} ";
        }
        write(&path, source);
    }
    twins
}

/// Each mistake must be reported at its file and line, unless the accounts explain why not.
pub fn count_named(
    twins: &[Twin],
    items: &[Item],
    accounts: &Accounts,
    problems: &mut Vec<String>,
) -> usize {
    let by_place: HashMap<_, _> = items.iter().map(|it| ((&it.file, it.line), it)).collect();
    let mut named = 0;
    for twin @ Twin {
        name,
        mistake,
        fields,
        file,
        line,
    } in twins
    {
        let item = by_place.get(&(file, *line));
        let path = format!("{name}::{}", fields.first().map_or("", String::as_str));
        if item.is_some_and(|it| {
            it.verdict == Verdict::Differs && !it.waived && twin.is_named_in(&it.message)
        }) {
            named += 1;
        } else if *mistake != Mistake::Swap || !accounts.unseen_swaps.contains(&path) {
            problems.push(format!(
                "{mistake:?} at {path} in {file}:{line} is not named: {item:?}"
            ));
        }
    }
    named
}

impl Twin {
    fn is_named_in(&self, message: &str) -> bool {
        let folded = |name: &str| name.replace('_', "").to_lowercase();
        let names_it = |headline: &str| {
            let mut words = headline.split(|c: char| !c.is_alphanumeric() && c != '_');
            let names_part = match self.mistake {
                _ if self.fields.is_empty() => true,
                // All that is left to name is the C member, which may be called otherwise.
                Mistake::Drop => headline.contains(" no field for C's"),
                _ => words.any(|word| self.fields.iter().any(|it| folded(it) == folded(word))),
            };
            names_part && headline.contains(&format!("`{}", self.name))
        };
        message
            .split("\n\n")
            .filter_map(|error| error.lines().next())
            .any(names_it)
    }
}

fn in_constant(ItemConst { ident, ty, .. }: ItemConst, mistake: Mistake) -> Option<String> {
    let can_take = mistake == Mistake::Value && is_signed(&ty).is_some();
    can_take.then(|| quote!(pub const #ident: #ty = super::#ident ^ 1;).to_string())
}

fn in_function(mut function: ForeignItemFn, mistake: Mistake) -> Option<String> {
    let signature = &mut function.sig;
    match mistake {
        Mistake::Drop if signature.inputs.len() > 1 && signature.variadic.is_none() => {
            drop(signature.inputs.pop())
        }
        Mistake::Float
            if !signature
                .output
                .to_token_stream()
                .to_string()
                .contains("float") =>
        {
            signature.output = parse_quote!(-> f32);
        }
        Mistake::Narrow => {
            let mut types = signature
                .inputs
                .iter_mut()
                .filter_map(|argument| match argument {
                    FnArg::Typed(argument) => Some(&mut argument.ty),
                    FnArg::Receiver(_) => None,
                });
            **types.find(|ty| is_signed(ty).is_some())? = parse_quote!(i16);
        }
        _ => return None,
    }
    keep_attributes(&mut function.attrs, "link_name");
    Some(quote!(extern "C" { #function }).to_string())
}

/// The twin's text, and the fields that were changed.
fn in_struct(
    mut item: ItemStruct,
    mistake: Mistake,
    accounts: &Accounts,
    has_options: impl Fn(&str) -> bool,
) -> Option<(String, Vec<String>)> {
    let mut fields: Vec<Field> = item.fields.iter().cloned().collect();
    let is_free = |field: &Field| is_plain(field) && !has_options(&name(field));
    let can_take = |index: &usize| {
        let field = &fields[*index];
        let path = format!("{}::{}", item.ident, name(field));
        is_free(field)
            && match mistake {
                Mistake::Swap => fields.get(index + 1).is_some_and(is_free),
                Mistake::Drop => fields.len() > 1,
                Mistake::Sign if accounts.either_sign.iter().any(|(f, _)| *f == path) => false,
                Mistake::Sign | Mistake::Float | Mistake::Narrow => is_signed(&field.ty).is_some(),
                Mistake::Value => false,
            }
    };
    let places: Vec<usize> = (0..fields.len()).filter(can_take).collect();
    // Spreads the mistakes over first, middle and last fields, the same way in every run.
    let seed = item
        .ident
        .to_string()
        .bytes()
        .map(usize::from)
        .sum::<usize>()
        + mistake as usize;
    let index = *places.get(seed % places.len().max(1))?;
    let mut names = vec![name(&fields[index])];
    match (mistake, is_signed(&fields[index].ty)) {
        (Mistake::Swap, _) => {
            fields.swap(index, index + 1);
            names.push(name(&fields[index]));
        }
        (Mistake::Drop, _) => drop(fields.remove(index)),
        (Mistake::Float, _) => fields[index].ty = parse_quote!(f32),
        (Mistake::Sign, Some(true)) => fields[index].ty = parse_quote!(u32),
        (Mistake::Sign, _) => fields[index].ty = parse_quote!(i32),
        (_, Some(true)) => fields[index].ty = parse_quote!(i16),
        (_, _) => fields[index].ty = parse_quote!(u16),
    }
    for field in &mut fields {
        field
            .attrs
            .retain(|attribute| attribute.path().is_ident("cfg"));
    }
    keep_attributes(&mut item.attrs, "repr");
    let ItemStruct { attrs, ident, .. } = item;
    Some((
        quote!(#[repr(C)] #(#attrs)* pub struct #ident { #(#fields),* }).to_string(),
        names,
    ))
}

/// The others may be ones that only the crate's own macros understand.
fn keep_attributes(attributes: &mut Vec<Attribute>, word: &str) {
    attributes.retain(|it| {
        !it.path().is_ident("doc")
            && it
                .to_token_stream()
                .to_string()
                .contains(&format!("{word} "))
    });
}

/// Whether a change to it is sure to be a mistake: it is always there, takes space, and is no filler.
fn is_plain(field: &Field) -> bool {
    let name = name(field);
    let is_filler = |word| name.to_lowercase().contains(word);
    !name.starts_with('_')
        && !field.ty.to_token_stream().to_string().ends_with("; 0]")
        && !["reserved", "rsv", "pad", "spare", "unused"]
            .into_iter()
            .any(is_filler)
        && !field.attrs.iter().any(|attr| attr.path().is_ident("cfg"))
}

fn name(field: &Field) -> String {
    field.ident.to_token_stream().to_string()
}

/// `None` unless it is a four-byte integer.
fn is_signed(ty: &Type) -> Option<bool> {
    let Type::Path(path) = ty else {
        return None;
    };
    let spelling = path.path.segments.last()?.ident.to_string();
    let is_signed = SIGNED.contains(&&*spelling);
    (is_signed || UNSIGNED.contains(&&*spelling)).then_some(is_signed)
}

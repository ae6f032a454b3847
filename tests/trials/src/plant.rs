//! Plants mistakes in the mirrors that pass. Each goes into a twin of its struct, in a scope of
//! its own, so that one build tries them all and none disturbs another.

use quote::{ToTokens, quote};
use syn::{Data, Field, parse_quote};

use crate::Result;
use crate::accounts::Accounts;
use crate::mirror::Mirror;
use crate::scratch::Scratch;
use crate::trial::none_of;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    Swap,
    Drop,
    Sign,
    Float,
    Narrow,
}

const MISTAKES: [Mistake; 5] = [
    Mistake::Swap,
    Mistake::Drop,
    Mistake::Sign,
    Mistake::Float,
    Mistake::Narrow,
];

/// Spellings of four-byte integers.
const SIGNED: [&str; 6] = ["i32", "c_int", "__s32", "pid_t", "INT", "LONG"];
const UNSIGNED: [&str; 8] = [
    "u32", "c_uint", "__u32", "uInt", "uid_t", "UINT", "ULONG", "DWORD",
];

struct Twin<'a> {
    mirror: &'a Mirror,
    mistake: Mistake,
    /// Those that were changed. The error must name one.
    fields: Vec<String>,
    /// One line.
    text: String,
}

/// Returns how many mistakes are named, if the accounts explain the rest.
pub fn run(
    scratch: &Scratch,
    mirrors: &[Mirror],
    passing: &[usize],
    accounts: &Accounts,
) -> Result<usize> {
    let mut twins = Vec::new();
    for &index in passing {
        let twin = |&mistake| twin(&mirrors[index], mistake, accounts);
        twins.extend(MISTAKES.iter().filter_map(twin));
    }
    let additions: Vec<(&str, &str)> = twins
        .iter()
        .map(|twin| (twin.mirror.file.as_str(), twin.text.as_str()))
        .collect();
    let errors = scratch.check(mirrors, &additions)?;

    let (mut named, mut missed) = (0, Vec::new());
    for same_file in twins.chunk_by(|a, b| a.mirror.file == b.mirror.file) {
        let file = &same_file[0].mirror.file;
        let first_line = scratch.sources[file].matches('\n').count() + 2;
        for (twin, line) in same_file.iter().zip(first_line..) {
            let own = errors.iter().filter(|e| e.line == line && e.file == *file);
            let headlines: Vec<&str> = own.map(|error| error.headline()).collect();
            let (mistake, path) = (
                twin.mistake,
                format!("{}::{}", twin.mirror.name, twin.fields[0]),
            );
            if headlines.iter().any(|headline| twin.is_named_in(headline)) {
                named += 1;
            } else if mistake == Mistake::Swap && accounts.unseen_swaps.contains(&path) {
                println!("      a swap at {path} cannot be seen");
            } else {
                missed.push(format!("{mistake:?} at {path}: {headlines:?}"));
            }
        }
    }
    none_of("planted mistakes are not named", missed)?;
    Ok(named)
}

impl Twin<'_> {
    fn is_named_in(&self, headline: &str) -> bool {
        let folded = |name: &str| name.replace('_', "").to_lowercase();
        let mut words = headline.split(|c: char| !c.is_alphanumeric() && c != '_');
        let name = &self.mirror.name;
        if self.mistake == Mistake::Drop {
            // All that is left to name is the C member, which may be called otherwise.
            return headline.contains(&format!("`{name}"))
                && headline.contains(" no field for C's");
        }
        headline.contains(&format!("`{name}::"))
            && words.any(|word| self.fields.iter().any(|name| folded(name) == folded(word)))
    }
}

fn twin<'a>(mirror: &'a Mirror, mistake: Mistake, accounts: &Accounts) -> Option<Twin<'a>> {
    let Data::Struct(data) = &mirror.definition.data else {
        return None;
    };
    let mut fields: Vec<Field> = data.fields.iter().cloned().collect();
    let can_take = |index: &usize| {
        let field = &fields[*index];
        let path = format!("{}::{}", mirror.name, name(field));
        is_plain(mirror, field)
            && match mistake {
                Mistake::Swap => fields.get(index + 1).is_some_and(|f| is_plain(mirror, f)),
                Mistake::Drop => fields.len() > 1,
                Mistake::Sign if accounts.either_sign.iter().any(|(f, _)| *f == path) => false,
                Mistake::Sign | Mistake::Float | Mistake::Narrow => is_signed(field).is_some(),
            }
    };
    let places: Vec<usize> = (0..fields.len()).filter(can_take).collect();
    // Spreads the mistakes over first, middle and last fields, the same way in every run.
    let seed = mirror.name.bytes().map(usize::from).sum::<usize>() + mistake as usize;
    let index = *places.get(seed % places.len().max(1))?;
    let mut names = vec![name(&fields[index])];
    match (mistake, is_signed(&fields[index])) {
        (Mistake::Swap, _) => {
            fields.swap(index, index + 1);
            names.push(name(&fields[index]));
        }
        (Mistake::Drop, _) => drop(fields.remove(index)),
        (Mistake::Float, _) => fields[index].ty = parse_quote!(f32),
        (Mistake::Sign, Some(true)) => fields[index].ty = parse_quote!(u32),
        (Mistake::Sign, _) => fields[index].ty = parse_quote!(i32),
        (Mistake::Narrow, Some(true)) => fields[index].ty = parse_quote!(i16),
        (Mistake::Narrow, _) => fields[index].ty = parse_quote!(u16),
    }
    Some(Twin {
        mirror,
        mistake,
        fields: names,
        text: written(mirror, fields),
    })
}

/// Without the attributes that only the crate's own macros understand.
fn written(mirror: &Mirror, mut fields: Vec<Field>) -> String {
    for field in &mut fields {
        field.attrs.retain(|attr| attr.path().is_ident("cfg"));
    }
    let mut reprs = mirror.definition.attrs.clone();
    reprs.retain(|attr| {
        !attr.path().is_ident("doc") && attr.to_token_stream().to_string().contains("repr")
    });
    let ident = &mirror.definition.ident;
    format!(
        "\n#[allow(unused, deprecated)] const _: () = {{ #[derive(clayout::CLayout)] #[repr(C)] {}{} }};",
        mirror.attributes(),
        quote!(#(#reprs)* struct #ident { #(#fields),* })
    )
}

/// Whether a change to it is sure to be a mistake: it is always there, takes space, and is no
/// filler or waiver.
fn is_plain(mirror: &Mirror, field: &Field) -> bool {
    let name = name(field);
    let is_filler = |word| name.to_lowercase().contains(word);
    !name.starts_with('_')
        && !field.ty.to_token_stream().to_string().ends_with("; 0]")
        && !["reserved", "rsv", "pad", "spare", "unused"]
            .into_iter()
            .any(is_filler)
        && !field.attrs.iter().any(|attr| attr.path().is_ident("cfg"))
        && mirror
            .settings
            .iter()
            .all(|setting| setting.field.as_ref() != Some(&name))
}

fn name(field: &Field) -> String {
    field.ident.to_token_stream().to_string()
}

/// `None` unless it is a four-byte integer.
fn is_signed(field: &Field) -> Option<bool> {
    let syn::Type::Path(path) = &field.ty else {
        return None;
    };
    let spelling = path.path.segments.last()?.ident.to_string();
    let is_signed = SIGNED.contains(&&*spelling);
    (is_signed || UNSIGNED.contains(&&*spelling)).then_some(is_signed)
}

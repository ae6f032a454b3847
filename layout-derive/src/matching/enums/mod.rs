//! The rules for an enum: each variant has an enumerator's value, and each C value has a variant.

mod unmatched;

use clayout_core::catalog::{CTypeId, Enumerator, Kind};
use proc_macro2::Span;
use syn::Result;

use crate::errors::{Errors, error};
use crate::input::FieldOptions;
use crate::matching::context::{Context, NamedType};
use crate::matching::rule::{Note, Rule};
use crate::names::{Index, did_you_mean, fold, is_negation, words};

pub fn rules(context: &Context<'_>, found: &NamedType<'_>, ty: CTypeId) -> Result<Vec<Rule>> {
    let item = context.item;
    let subject = context.in_c(&found.spelling());
    let Kind::Enum(id) = context.catalog().ty(ty).kind else {
        let message = format!(
            "`{}` is an enum, but {subject} is not\ndeclared at {}; name the enum with `#[c_layout(rename = \"enum …\")]`",
            item.name, found.position
        );
        return Err(error(item.ident.span(), message));
    };
    let enumerators = &context.catalog().enumeration(id).enumerators;
    let pairs = pair(context, subject, &found.name, enumerators)?
        .into_iter()
        .enumerate();
    let rule = |(variant, pair): (usize, Option<usize>)| {
        Some(variant_rule(context, variant, &enumerators[pair?]))
    };
    Ok(pairs.filter_map(rule).collect())
}

pub fn variant_rule(context: &Context<'_>, variant: usize, enumerator: &Enumerator) -> Rule {
    Rule::Variant {
        variant,
        enumerator: enumerator.name.clone(),
        value: enumerator.value,
        note: Note::new(context.in_c(&enumerator.name), &enumerator.position),
    }
}

/// The index of each variant's enumerator. `None` for one that C lacks, if that is waived.
pub fn pair<'a>(
    context: &Context<'a>,
    subject: String,
    name: &str,
    enumerators: &'a [Enumerator],
) -> Result<Vec<Option<usize>>> {
    let mut matcher = Matcher::new(context, subject, name, enumerators);
    matcher.ignore();
    let mut pairs = vec![None; context.item.variants.len()];
    for pass in [
        Matcher::by_name,
        Matcher::without_prefix,
        Matcher::by_suffix,
    ] {
        // `Found` is `X_FOUND` only once `NotFound` has taken `R_NOT_FOUND`.
        let mut has_paired = true;
        while std::mem::take(&mut has_paired) {
            for (variant, pair) in pairs.iter_mut().enumerate() {
                if pair.is_none()
                    && let [only] = pass(&matcher, variant)[..]
                {
                    matcher.is_taken[only] = true;
                    *pair = Some(only);
                    has_paired = true;
                }
            }
        }
    }
    matcher.report(&pairs);
    matcher.errors.finish().map(|()| pairs)
}

struct Matcher<'a> {
    context: Context<'a>,
    subject: String,
    enumerators: &'a [Enumerator],
    /// How many leading words all enumerators share.
    prefix_words: usize,
    whole_names: Index,
    short_names: Index,
    suffixes: Index,
    is_taken: Vec<bool>,
    errors: Errors,
}

impl<'a> Matcher<'a> {
    fn new(
        context: &Context<'a>,
        subject: String,
        name: &str,
        enumerators: &'a [Enumerator],
    ) -> Matcher<'a> {
        let is_ignored = |enumerator: &&Enumerator| {
            context
                .options
                .ignored
                .iter()
                .any(|name| name.value == enumerator.name)
        };
        let type_names = [name, &context.item.name];
        let mut matcher = Matcher {
            context: *context,
            subject,
            enumerators,
            prefix_words: common_prefix(
                &mut enumerators
                    .iter()
                    .filter(|enumerator| !is_ignored(enumerator)),
                &type_names,
            ),
            whole_names: Index::default(),
            short_names: Index::default(),
            suffixes: Index::default(),
            is_taken: vec![false; enumerators.len()],
            errors: Errors::default(),
        };
        for (index, enumerator) in enumerators.iter().enumerate() {
            matcher.whole_names.insert(&enumerator.name, index);
            let words = words(&enumerator.name);
            matcher
                .short_names
                .insert(&matcher.short_name(index), index);
            for start in 1..words.len() {
                // `Ready` is not `ST_NOT_READY`.
                if start > matcher.prefix_words && negates(&words, start - 1, &type_names) {
                    break;
                }
                matcher.suffixes.insert(&words[start..].concat(), index);
            }
        }
        matcher
    }

    /// As a variant would be named: `TopLeft` for `ANCHOR_TOP_LEFT`.
    fn short_name(&self, enumerator: usize) -> String {
        let mut name = String::new();
        for word in words(&self.enumerators[enumerator].name)
            .into_iter()
            .skip(self.prefix_words)
        {
            let mut letters = word.chars();
            name.extend(letters.next().map(|first| first.to_ascii_uppercase()));
            name += &letters.as_str().to_ascii_lowercase();
        }
        name
    }

    fn options(&self, variant: usize) -> &'a FieldOptions {
        &self.context.options.fields[self.context.item.fields.len() + variant]
    }

    fn exactly(&self, name: &str) -> Option<usize> {
        self.whole_names
            .get(name)
            .iter()
            .copied()
            .find(|&index| self.enumerators[index].name == name)
    }

    fn no_such_enumerator(&mut self, name: &str, span: Span) {
        let hint = did_you_mean(
            name,
            &mut self
                .enumerators
                .iter()
                .map(|enumerator| enumerator.name.as_str()),
        );
        self.errors.add(
            span,
            format!(
                "{} has no enumerator `{name}` on {}{hint}",
                self.subject, self.context.triple
            ),
        );
    }

    fn ignore(&mut self) {
        for name in &self.context.options.ignored {
            match self.exactly(&name.value) {
                Some(index) => self.is_taken[index] = true,
                None if self.context.options.portable.is_some() => {}
                None => self.no_such_enumerator(&name.value, name.span),
            }
        }
    }

    fn free(&self, index: &Index, variant: usize) -> Vec<usize> {
        if !self.options(variant).renames.is_empty() {
            return Vec::new();
        }
        let name = &self.context.item.variants[variant].name;
        let mut free = index.get(name).to_vec();
        free.retain(|&found| !self.is_taken[found]);
        // Only the underscores tell `V1_10` from `V11_0`.
        let has_its_words = |&found: &usize| {
            let (own, theirs) = (words(name), words(&self.enumerators[found].name));
            let mut pairs = own.iter().rev().zip(theirs.iter().rev());
            pairs.all(|(own, theirs)| own.eq_ignore_ascii_case(theirs))
        };
        if free.len() > 1 && free.iter().any(has_its_words) {
            free.retain(has_its_words);
        }
        free
    }

    fn by_name(&self, variant: usize) -> Vec<usize> {
        match &self.options(variant).renames[..] {
            [] => self
                .exactly(&self.context.item.variants[variant].name)
                .map_or_else(
                    || self.free(&self.whole_names, variant),
                    |exact| vec![exact],
                ),
            renames => renames
                .iter()
                .filter_map(|name| self.exactly(&name.value))
                .collect(),
        }
    }

    fn without_prefix(&self, variant: usize) -> Vec<usize> {
        self.free(&self.short_names, variant)
    }

    fn by_suffix(&self, variant: usize) -> Vec<usize> {
        self.free(&self.suffixes, variant)
    }
}

/// How many leading words the names share, while each keeps at least one. A last word that negates
/// is not counted, unless it ends `ERR_NO`, or is also the first and comes from one of the type's names.
fn common_prefix(enumerators: &mut dyn Iterator<Item = &Enumerator>, type_names: &[&str]) -> usize {
    let Some(first) = enumerators.next().map(|first| words(&first.name)) else {
        return 0;
    };
    let mut shared = first.len().saturating_sub(1);
    for enumerator in enumerators {
        let own = words(&enumerator.name);
        shared = first
            .iter()
            .zip(&own)
            .take(shared.min(own.len().saturating_sub(1)))
            .take_while(|(a, b)| a == b)
            .count();
    }
    while let [.., last] = first[..shared]
        && negates(&first, shared - 1, type_names)
        && fold(&first[shared.saturating_sub(2)..shared].concat()) != "errno"
        && !(shared == 1
            && !last.eq_ignore_ascii_case("not")
            && type_names.iter().any(|name| abbreviates(last, name)))
    {
        shared -= 1;
    }
    shared
}

/// Whether the word at `index` negates those after it. `NO` does not before a number, as in
/// `PORT_NO_1`, and none does that is part of the type's name, as in `SEQ_NO_FIRST` of `seq_no`.
fn negates(name: &[&str], index: usize, type_names: &[&str]) -> bool {
    if !is_negation(name[index]) {
        return false;
    }
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    if name[index].eq_ignore_ascii_case("no") && name.get(index + 1).is_some_and(is_number) {
        return false;
    }
    let Some(before) = index.checked_sub(1) else {
        return true;
    };
    let pair = fold(&name[before..=index].concat());
    !type_names.iter().any(|name| {
        let words = words(name);
        let mut runs = words.windows(1).chain(words.windows(2));
        runs.any(|run| fold(&run.concat()) == pair)
    })
}

/// Whether `short` starts a word of `name`, or is made of its initials: `NO` for `node_option`.
fn abbreviates(short: &str, name: &str) -> bool {
    let (short, words) = (fold(short), words(name));
    let initials: String = words
        .iter()
        .filter_map(|word| word.chars().next())
        .collect();
    fold(&initials) == short || words.iter().any(|word| fold(word).starts_with(&short))
}

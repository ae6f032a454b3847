//! The errors for variants and enumerators that found no partner.

use clayout_core::catalog::Enumerator;

use super::Matcher;
use crate::errors::listed;
use crate::input::Waiver;
use crate::names::{fold, nearest};

impl Matcher<'_> {
    pub(super) fn report(&mut self, pairs: &[Option<usize>]) {
        // Two names for one value need one variant.
        let mut values: Vec<i128> = pairs
            .iter()
            .flatten()
            .map(|&index| self.enumerators[index].value)
            .collect();
        values.sort_unstable();
        let mut left: Vec<usize> = (0..self.enumerators.len())
            .filter(|&index| {
                !self.is_taken[index]
                    && values
                        .binary_search(&self.enumerators[index].value)
                        .is_err()
            })
            .collect();
        for (variant, _) in pairs.iter().enumerate().filter(|(_, pair)| pair.is_none()) {
            let blamed = self.unmatched_variant(variant, &left);
            left.retain(|index| !blamed.contains(index));
        }
        if let Some(&first) = left.first() {
            self.without_variant(first, &left);
        }
    }

    /// Returns the enumerators that the error accounts for.
    fn unmatched_variant(&mut self, index: usize, left: &[usize]) -> Vec<usize> {
        let (item, triple) = (self.context.item, self.context.triple);
        let variant = &item.variants[index];
        let mut candidates = self.by_name(index);
        if candidates.is_empty() {
            candidates = self.by_suffix(index);
        }
        let waivers = self
            .context
            .options
            .waivers
            .union(self.options(index).waivers);
        if candidates.is_empty() && waivers.allows(Waiver::Missing) {
            return candidates;
        }
        let names: Vec<String> = candidates
            .iter()
            .map(|&index| self.enumerators[index].name.clone())
            .collect();
        let mut message = format!(
            "`{}::{}` has no namesake in {} on {triple}",
            item.name, variant.name, self.subject
        );
        if let Some(first) = names.first() {
            message = format!(
                "`{}` is ambiguous in {}: it may be any of {}\nchoose one, as with `#[c_layout(rename = \"{first}\")]`",
                variant.name,
                self.subject,
                listed(&names)
            );
        } else if let Some(rename) = self.options(index).renames.first() {
            self.no_such_enumerator(&rename.value, rename.span);
            return left
                .iter()
                .copied()
                .filter(|&near| {
                    nearest(
                        &rename.value,
                        &mut [&*self.enumerators[near].name].into_iter(),
                    )
                    .is_some()
                })
                .collect();
        } else {
            let short_names: Vec<String> =
                left.iter().map(|&index| self.short_name(index)).collect();
            let near = nearest(&variant.name, &mut short_names.iter().map(String::as_str));
            let position = short_names
                .iter()
                .position(|name| near.is_some_and(|near| fold(near) == fold(name)));
            if let Some(near) = position
                .or((left.len() == 1).then_some(0))
                .map(|position| left[position])
            {
                let Enumerator { name, position, .. } = &self.enumerators[near];
                message += &format!(
                    ", and `{name}` has no variant\ndeclared at {position}; did you mean `{name}`? Rename the variant, or mark it `#[c_layout(rename = \"{name}\")]`"
                );
                candidates.push(near);
            } else {
                message += "\nremove it, or name its enumerator with `#[c_layout(rename = \"…\")]`";
            }
        }
        self.errors.add(variant.ident.span(), message);
        candidates
    }

    fn without_variant(&mut self, first: usize, left: &[usize]) {
        let item = self.context.item;
        let names: Vec<String> = left
            .iter()
            .map(|&index| self.enumerators[index].name.clone())
            .collect();
        let Enumerator {
            value, position, ..
        } = &self.enumerators[first];
        let message = format!(
            "`{}` has no variant for {}'s {} (value {value}{}) on {}\n\
             declared at {position}; add `{} = {value}`, since receiving a value without a variant is undefined behaviour\n\
             if C never passes it, mark the type `#[c_layout(ignore({}))]`",
            item.name,
            self.context.library.language_name(),
            listed(&names),
            if left.len() > 1 { " and others" } else { "" },
            self.context.triple,
            self.short_name(first),
            names.join(", "),
        );
        self.errors.add(item.ident.span(), message);
    }
}

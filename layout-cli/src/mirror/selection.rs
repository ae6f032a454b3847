//! Finds the items that the user named.

use clayout_core::catalog::{Constant, Linkage, MacroMeaning, NameId};
use clayout_core::error::{Error, Result};
use clayout_core::source::matches_glob;

use super::Writer;

impl Writer<'_> {
    /// Returns why some could not be written.
    pub fn write_named(&mut self, patterns: &[String]) -> Vec<Error> {
        let mut refusals = Vec::new();
        for pattern in patterns {
            let names = match pattern.contains('*') {
                true => self.names_like(pattern),
                false => vec![pattern.clone()],
            };
            if names.is_empty() {
                refusals.push(self.not_found(pattern));
            }
            for name in names {
                let refusal = self.write_all_called(&name).err();
                refusals.extend(refusal.map(|why| why.within(&format!("no binding for `{name}`"))));
            }
        }
        refusals
    }

    /// A pattern passes over what no binding could stand for, such as an include guard.
    fn names_like(&self, pattern: &str) -> Vec<String> {
        let catalog = self.catalog;
        let is_bindable = |name: &&str| {
            catalog
                .macro_named(name)
                .is_some_and(|it| match it.meaning {
                    _ if it.position.is_none() => false,
                    MacroMeaning::Constant(value) => value != Constant::Pointer,
                    MacroMeaning::Name(other) => !catalog.functions_named(&other).is_empty(),
                    _ => false,
                })
        };
        let matches = |name: &&str| matches_glob(pattern, name);
        let types = catalog.names.iter().map(|it| it.text.as_str());
        let functions = catalog
            .functions
            .iter()
            .filter(|it| it.linkage != Linkage::Static);
        let enumerators = catalog.enums.iter().flat_map(|it| &it.enumerators);
        let declared = types
            .chain(functions.map(|it| it.name.as_str()))
            .chain(catalog.variables.iter().map(|it| it.name.as_str()))
            .chain(enumerators.map(|it| it.name.as_str()));
        let macros = catalog
            .macro_names()
            .into_iter()
            .filter(matches)
            .filter(is_bindable);
        let mut names: Vec<String> = declared
            .filter(matches)
            .chain(macros)
            .map(str::to_owned)
            .collect();
        names.sort();
        names.dedup();
        names
    }

    /// `stat` is both a struct and a function.
    fn write_all_called(&mut self, name: &str) -> Result<()> {
        let catalog = self.catalog;
        let types = catalog.lookup(name);
        for found in &types {
            let index = catalog.names.iter().position(|it| std::ptr::eq(it, *found));
            self.write_type(NameId(index.unwrap_or_default() as u32))?;
        }
        match self.write_value(name)? || !types.is_empty() {
            true => Ok(()),
            false => Err(self.not_found(name)),
        }
    }

    fn not_found(&self, name: &str) -> Error {
        let message = format!("the header declares nothing called `{name}`");
        match self.catalog.skipped.first() {
            Some(cause) => cause.within(&format!("{message}, but a declaration could not be read")),
            None => Error::new(message),
        }
    }
}

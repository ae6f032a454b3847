//! Lets `portable` see through a module's aliases and constants.

use clayout_core::catalog::Meaning;
use clayout_core::targets::Target;
use clayout_core::units::Bytes;
use quote::ToTokens;
use syn::Type;

use super::c_side::Declarations;
use super::checker::Checker;
use super::definitions::Speller;
use super::members::Scope;
use crate::input::binding::{Alias, Binding, BindingKind, Constant, Static};
use crate::input::{self, Item, Spelled, SpelledOut, Ty};
use crate::matching::candidates;
use crate::source::Library;

impl Checker<'_> {
    pub fn spell_out_fields(&self, item: &mut Item, scope: &Scope, c: &Declarations) {
        let (Ok(here), false) = (self.request.target.known(), c.elsewhere.is_empty()) else {
            return;
        };
        for field in &mut item.fields {
            let Ok(written) = input::parse::<Type>(&field.ty.tokens) else {
                continue;
            };
            let on = |target: &Target, library: &Library| {
                let mut ty = written.clone();
                self.with_speller(scope, target, library, &mut |mut it| {
                    it.spell_out(&mut ty, scope)
                });
                Ty::new(&ty)
            };
            let ty = on(&here, &c.library);
            let (mut lengths, mut in_place) = (Vec::new(), written.clone());
            if !self.has_size_of(&written, scope) {
                self.with_speller(scope, &here, &c.library, &mut |it| {
                    it.spell_out_in_place(&mut in_place, scope)
                });
            } else if let Some((length, element)) = as_array(&ty) {
                // A target that gets no length here is refused.
                lengths.push((here.triple, length));
                for (target, library) in &c.elsewhere {
                    let there = as_array(&on(target, library)).filter(|there| there.1 == element);
                    lengths.extend(there.map(|(length, _)| (target.triple, length)));
                }
            } else if ty.element() != input::Element::Pointer {
                continue;
            }
            let in_place = in_place.into_token_stream();
            field.ty.spelled_out = Some(Box::new(SpelledOut {
                ty,
                in_place,
                lengths,
            }));
        }
    }

    /// Whether a length in `ty` depends on a size.
    fn has_size_of(&self, ty: &Type, scope: &Scope) -> bool {
        self.request.target.known().is_ok_and(|here| {
            let mut speller = self.definitions.on(&here, &|_| None);
            speller.spell_out(&mut ty.clone(), scope);
            speller.has_met_size_of
        })
    }

    /// The binding as it is compared on `target`.
    pub fn spelled_out(
        &self,
        binding: &Binding,
        scope: &Scope,
        target: &Target,
        library: &Library,
    ) -> Binding {
        let mut binding = binding.clone();
        let values = match &mut binding.kind {
            BindingKind::Function(function) => function
                .arguments
                .iter_mut()
                .chain([&mut function.result])
                .collect(),
            BindingKind::Static(Static { value, .. })
            | BindingKind::Constant(Constant { value, .. })
            | BindingKind::Alias(Alias { value, .. }) => vec![value],
        };
        for value in values {
            self.with_speller(scope, target, library, &mut |it| {
                it.spell_out_in_place(&mut value.ty, scope)
            });
        }
        binding
    }

    fn with_speller(
        &self,
        scope: &Scope,
        target: &Target,
        library: &Library,
        work: &mut dyn FnMut(Speller<'_>),
    ) {
        let size_in_c = |name: &str| -> Option<Bytes> {
            let c_name = self.definitions.is_plain_mirror(name).then(|| {
                let prefix = scope.options.c_prefix.as_ref().map_or("", |it| &it.value);
                [prefix, name].concat()
            })?;
            let mut sizes =
                candidates(library, &c_name)
                    .into_iter()
                    .map(|found| match found.meaning {
                        Meaning::Type(ty) => Some(library.catalog.ty(ty).size),
                        _ => None,
                    });
            let first = sizes.next()??;
            sizes.all(|other| other == Some(first)).then_some(first)
        };
        work(self.definitions.on(target, &size_in_c));
    }
}

/// Its length, and the text of its element.
fn as_array(ty: &Ty) -> Option<(u64, String)> {
    match &ty.spelled {
        Spelled::Array { element, length } => {
            Some((input::evaluate(length)?, element.tokens.to_string()))
        }
        _ => None,
    }
}

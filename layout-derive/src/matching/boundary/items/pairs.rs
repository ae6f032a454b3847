//! The distinct pairs of a Rust type and a C type in one scope.
//!
//! A large binding has thousands of arguments but few pairs, and rustc compares each pair once.

use std::collections::HashMap;
use std::sync::Arc;

use clayout_core::catalog::{CTypeId, Parameter, Signature};
use clayout_core::targets::Target;
use proc_macro2::TokenStream;
use quote::ToTokens;

use super::Side;
use crate::input::binding::{Binding, Value};
use crate::input::{Layers, Text};
use crate::matching::boundary::comparison::{Role, Usage, Wanted};
use crate::matching::boundary::deep_type::{DeepType, Descent};
use crate::matching::hints;
use crate::source::Library;

#[derive(Clone, Copy)]
pub struct PairId(pub usize);

pub struct Pair {
    pub rust: Layers,
    pub wrappers: Vec<Text>,
    pub wanted: Wanted,
    pub elsewhere: Option<Target>,
    pub lints: Vec<TokenStream>,
}

#[derive(Default)]
pub struct Pairs {
    pub list: Vec<Pair>,
    ids: HashMap<Key, PairId>,
    libraries: Vec<Arc<Library>>,
}

/// How C uses the type.
#[derive(Clone, Copy)]
pub enum CUse<'a> {
    Stored(CTypeId),
    /// Of a static that is not `mut`.
    Immutable(CTypeId),
    Argument(&'a Parameter),
    Result(&'a Signature),
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    rust: String,
    /// Items of one scope may have sources of their own, and ids count within one.
    library: usize,
    c: CKey,
    usage: Usage,
    is_layout_only: bool,
}

#[derive(PartialEq, Eq, Hash)]
enum CKey {
    Stored(CTypeId),
    Immutable(CTypeId),
    Argument(CTypeId, Option<u64>),
    Result(CTypeId, bool),
}

impl Pairs {
    pub(super) fn intern(
        &mut self,
        binding: &Binding,
        value: &Value,
        c: CUse<'_>,
        side: &Side<'_>,
        role: Role,
        is_from_c: bool,
    ) -> PairId {
        let written = value.stated_type.as_ref().unwrap_or(&value.ty);
        let (ty, c_key) = match c {
            CUse::Stored(ty) => (ty, CKey::Stored(ty)),
            CUse::Immutable(ty) => (ty, CKey::Immutable(ty)),
            CUse::Argument(it) => (it.ty, CKey::Argument(it.ty, it.declared_length)),
            CUse::Result(it) => (it.result, CKey::Result(it.result, it.is_noreturn)),
        };
        let usage = Usage {
            role,
            is_from_c,
            waivers: value.waivers,
        };
        let mut rust = written.to_token_stream().to_string();
        for wrapper in &binding.wrappers {
            rust = [&rust, ";", &wrapper.value].concat();
        }
        let key = Key {
            rust,
            library: self.library_index(side.library),
            c: c_key,
            usage,
            is_layout_only: value.layout_only.is_some(),
        };
        if let Some(&id) = self.ids.get(&key) {
            return id;
        }
        let catalog = &side.library.catalog;
        let mut descent = Descent::new(catalog, side.triple);
        let mut deep = match c {
            _ if key.is_layout_only => DeepType::Size(catalog.ty(ty).size),
            CUse::Stored(ty) | CUse::Immutable(ty) => descent.stored(ty),
            CUse::Argument(parameter) => descent.argument(parameter),
            CUse::Result(signature) => descent.result(signature),
        };
        if let CUse::Immutable(_) = c {
            deep = DeepType::Immutable(Box::new(deep), catalog.ty(ty).is_const);
        }
        let id = PairId(self.list.len());
        self.list.push(Pair {
            rust: Layers::new(written),
            wrappers: binding.wrappers.clone(),
            wanted: Wanted {
                ty: deep,
                usage,
                fix: hints::matching_type(catalog, ty),
            },
            elsewhere: side.elsewhere.copied(),
            lints: binding.lints.clone(),
        });
        self.ids.insert(key, id);
        id
    }

    fn library_index(&mut self, library: &Arc<Library>) -> usize {
        let known = self
            .libraries
            .iter()
            .position(|it| Arc::ptr_eq(it, library));
        known.unwrap_or_else(|| {
            self.libraries.push(library.clone());
            self.libraries.len() - 1
        })
    }
}

//! The constants that check functions, statics, constants and aliases.
//!
//! None of them names a foreign function or static: they repeat its types. A mention, even in a
//! closure that is never called, can make the linker ask for the symbol.

use clayout_core::catalog::Constant;
use clayout_core::decl::Sign;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};

use super::{blaming, rust_type, texts, verdict};
use crate::emit::{evaluated, rules, shape, verbatim};
use crate::input::binding::{self, Binding, BindingKind, SymbolName, Value};
use crate::input::{Ty, Waiver, standing_alone};
use crate::matching::boundary::{Check, PairId, Pairs, Site};

/// One constant for each pair, in the block that holds the items that use them.
pub fn pairs(pairs: &Pairs) -> TokenStream {
    let mut code = super::imports();
    for (index, pair) in pairs.list.iter().enumerate() {
        code.extend(pair.lints.iter().cloned());
        code.extend([
            verbatim(&format!(
                "const {}:&__boundary::Verdict=",
                name(PairId(index))
            )),
            verdict(
                &pair.rust,
                &pair.wrappers,
                &pair.wanted,
                pair.elsewhere.as_ref(),
            ),
            quote!(;),
        ]);
    }
    code
}

fn name(pair: PairId) -> String {
    format!("__CLAYOUT_PAIR_{}", pair.0)
}

/// A constant of its own, so that its failure hides no other item's. `checks` has one for each target.
pub fn item(binding: &Binding, checks: &[Check]) -> TokenStream {
    let mut statements = TokenStream::new();
    for value in values(binding) {
        statements.extend(stated_type(binding, value));
    }
    for check in checks {
        if let (Some((right, site)), Some(computed)) = (&check.symbol, computed_symbol(binding)) {
            let mut arguments = computed.clone();
            arguments.extend(verbatim(&format!(",&{right:?}{}", texts(site))));
            statements.extend(blaming("__clayout_symbol", arguments, site));
        }
        for (pair, site) in &check.uses {
            let arguments = verbatim(&(name(*pair) + &texts(site)));
            statements.extend(blaming("__clayout_require", arguments, site));
        }
        if let (Some((c, site)), BindingKind::Constant(rust)) = (&check.constant, &binding.kind) {
            statements.extend(constant(rust, c, check, site));
        }
    }
    let mut code: TokenStream = binding.lints.iter().cloned().collect();
    code.extend(evaluated(&statements));
    code
}

fn values(binding: &Binding) -> Vec<&Value> {
    match &binding.kind {
        BindingKind::Function(it) => it.arguments.iter().chain([&it.result]).collect(),
        BindingKind::Static(binding::Static { value, .. })
        | BindingKind::Constant(binding::Constant { value, .. })
        | BindingKind::Alias(binding::Alias { value, .. }) => vec![value],
    }
}

fn computed_symbol(binding: &Binding) -> Option<&TokenStream> {
    let (BindingKind::Function(binding::Function { symbol, .. })
    | BindingKind::Static(binding::Static { symbol, .. })) = &binding.kind
    else {
        return None;
    };
    match &symbol.name {
        SymbolName::Computed(call) => Some(call),
        SymbolName::Known(_) => None,
    }
}

/// Verifies that the type after `as` has the layout of the value's own.
fn stated_type(binding: &Binding, value: &Value) -> Option<TokenStream> {
    let stated = Ty::new(value.stated_type.as_ref()?);
    let own = standing_alone(&value.ty.to_token_stream());
    let (shape, text) = (standing_alone(&shape::spelled(&stated)), &stated.text);
    let name = match &value.name {
        Some(argument) => format!("{}({argument})", binding.name),
        None => binding.name.clone(),
    };
    Some(
        quote_spanned!(value.span=> let _ = __clayout::verify_stated::<#own>(#shape, #name, #text);),
    )
}

fn constant(rust: &binding::Constant, c: &Constant, check: &Check, site: &Site) -> TokenStream {
    let (ty, path) = (standing_alone(&rust.value.ty.to_token_stream()), &rust.path);
    let mut arguments = quote!(__boundary::Look::<#ty>::READER.pick(&#path).__clayout_value(),);
    arguments.extend(match &check.elsewhere {
        Some(target) => {
            let abi = verbatim(&rules::abi(target));
            let ty = rust_type::leaf(&Ty::new(&rust.value.ty));
            quote!(__clayout::Some((&#abi, #ty)))
        }
        None => verbatim("__boundary::None"),
    });
    let c = match c {
        Constant::Integer { value, size, sign } => format!(
            "Integer({value},__boundary::Width{{bits:{},is_signed:{}}})",
            size.bits(),
            *sign == Sign::Signed
        ),
        Constant::Float { value, size } => {
            format!(
                "Float(__boundary::f64::from_bits({}),{size})",
                value.to_bits()
            )
        }
        Constant::String(bytes) => format!("Bytes(b\"{}\")", bytes.escape_ascii()),
        Constant::Pointer => "Unreadable".to_owned(),
    };
    let may_be_opaque = rust.value.waivers.allows(Waiver::Opaque);
    arguments.extend(verbatim(&format!(
        ",__boundary::Value::{c},{may_be_opaque}{}",
        texts(site)
    )));
    blaming("__clayout_constant", arguments, site)
}

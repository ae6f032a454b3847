//! Makes rustc underline the field at fault.
//!
//! A failure passes through one call for each field, which spans just that field's name, and the
//! culprit's call panics. None runs for a type that passes, but rustc has to check them all. So a
//! field gets no call if it can only be at fault where a name such as `u32` has another meaning.

use clayout_core::decl::Sign;
use clayout_core::targets::{RustAbi, RustScalar};
use clayout_core::units::Bytes;
use proc_macro2::{Delimiter, Group, Ident, Literal, Punct, Spacing, Span, TokenStream, TokenTree};
use quote::quote;

use super::generics::Concrete;
use super::layout::is_declared;
use crate::input::{Element, Form, Item, Spelled, Ty, evaluate};
use crate::matching::{Expected, ExpectedKind, Rule, Scalar};
use crate::plan::Checks;

/// Statements that end in a panic, given a failure in `__clayout_failure`.
pub fn calls(item: &Item, concrete: &Concrete<'_>, checks: &Checks) -> TokenStream {
    // Nested calls are the cheapest for rustc to check, but it recurses into them.
    const MAX_NESTING: usize = 32;
    let cleared = cleared(item, concrete, checks);
    let mut suspects: Vec<(usize, Span)> = Vec::new();
    for (index, field) in item.fields.iter().enumerate() {
        if cleared.get(index) != Some(&true) {
            suspects.push((index + 1, field.span));
        }
    }
    for (index, variant) in item.variants.iter().enumerate() {
        suspects.push((item.fields.len() + index + 1, variant.ident.span()));
    }
    suspects.push((0, item.ident.span()));
    let mut statements = TokenStream::new();
    for suspects in suspects.chunks(MAX_NESTING) {
        let mut calls = vec![TokenTree::from(Ident::new(
            "__clayout_failure",
            Span::call_site(),
        ))];
        for &(suspect, span) in suspects {
            calls.push(Punct::new(',', Spacing::Alone).into());
            calls.push(Literal::usize_suffixed(suspect).into());
            let mut arguments = Group::new(Delimiter::Parenthesis, TokenStream::from_iter(calls));
            arguments.set_span(span);
            calls = vec![Ident::new("__clayout_blame", span).into(), arguments.into()];
        }
        let calls = TokenStream::from_iter(calls);
        statements.extend(quote!(let __clayout_failure = #calls;));
    }
    statements
}

/// For the leading fields, whether each is right as it is spelled, provided that those before it are.
fn cleared(item: &Item, concrete: &Concrete<'_>, checks: &Checks) -> Vec<bool> {
    let (Some(abi), [members @ .., Rule::Whole { .. }]) = (&checks.abi, &checks.rules[..]) else {
        return Vec::new();
    };
    let options = concrete.options;
    if !is_declared(item)
        || item.form == Form::Union
        || item.repr.packed.is_some()
        || options.no_padding.is_some()
        || !checks.elsewhere.is_empty()
    {
        return Vec::new();
    }
    let (mut cleared, mut end) = (Vec::new(), Some(0u64));
    for rule in members {
        let Rule::Member {
            field,
            offset,
            expected,
            ..
        } = rule
        else {
            return Vec::new();
        };
        if *field != cleared.len() {
            return Vec::new();
        }
        let options = &options.fields[*field];
        let align = align_if_right(&item.fields[*field].ty, expected, abi);
        cleared.push(
            options.offset.is_none()
                && options.stated_type.is_none()
                && align
                    .zip(end)
                    .is_some_and(|(align, end)| end.next_multiple_of(align.0) == offset.0),
        );
        let has_one_size = !matches!(expected.kind, ExpectedKind::OneOf(_));
        end = has_one_size.then_some(offset.0 + expected.size.0);
    }
    cleared
}

/// The alignment of `ty`, if it is spelled in Rust's own primitives and has the size and kind expected.
fn align_if_right(ty: &Ty, expected: &Expected, abi: &RustAbi) -> Option<Bytes> {
    match (&ty.spelled, &expected.kind) {
        (Spelled::Array { element, length }, ExpectedKind::Array(c_length, c_element))
            if evaluate(length) == Some(*c_length) =>
        {
            align_if_right(element, c_element, abi)
        }
        (Spelled::Named(..), ExpectedKind::Scalar(c_kind)) if ty.is_primitive() => {
            let (scalar, kind) = match ty.element() {
                // Crates do declare their own `c_long`, and sometimes wrongly.
                Element::Named(name, _) if name.starts_with("c_") => return None,
                Element::Named(_, Some(scalar)) => (scalar, kind(scalar)?),
                _ => return None,
            };
            let footprint = abi.footprint(scalar);
            (kind == *c_kind && footprint.size == expected.size).then_some(footprint.align)
        }
        _ => None,
    }
}

fn kind(scalar: RustScalar) -> Option<Scalar> {
    match scalar {
        RustScalar::Int(Sign::Signed, _) => Some(Scalar::Signed),
        RustScalar::Int(Sign::Unsigned, _) => Some(Scalar::Unsigned),
        RustScalar::Float(_) => Some(Scalar::Float),
        RustScalar::Bool => Some(Scalar::Bool),
        _ => None,
    }
}

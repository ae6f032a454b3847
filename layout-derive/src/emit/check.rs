//! The constant whose evaluation is the check.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::code::Code;
use super::generics::{Concrete, Pinned, substitute};
use super::packed::Run;
use super::prediction::predict;
use super::{blame, layout, rules, shape, verbatim};
use crate::errors::rustdoc_hint;
use crate::host::{Host, host};
use crate::input::{Form, Item, Pin};
use crate::matching::{Expected, ExpectedKind, Rule};
use crate::packed;
use crate::plan::Checks;

/// Statements that panic if the check fails.
pub fn check(item: &Item, concrete: &Concrete<'_>, plan: &Checks) -> TokenStream {
    let mut statements = named_for_rules(item, concrete, &plan.rules);
    for (index, field) in item.fields.iter().enumerate() {
        if let Some((stated, tokens)) = concrete.stated_type(index) {
            let (ty, shape) = (
                concrete.field_type(index),
                shape::projected(stated, &tokens),
            );
            let call = shape::verified(
                item,
                field,
                &ty,
                &concrete.options.fields[index],
                stated,
                &shape,
            );
            statements.extend(quote!(let _ = #call;));
        }
    }
    let prediction = predict(item, concrete, plan);
    let mut verdict = verdict(item, concrete, plan, prediction.question);
    if let Some(hint) = rustdoc_hint().filter(|_| !plan.rules.is_empty()) {
        verdict = quote!(__clayout::with_line(#verdict, #hint));
    }
    statements.extend(blame::calls(item, &prediction.cleared, &verdict));
    statements
}

/// Without instances, only the fields that all instances share can be checked.
pub fn check_generic(item: &Item) -> TokenStream {
    let mut statements = TokenStream::new();
    for (field, options) in item.fields.iter().zip(&item.options.fields) {
        if shape::differs_by_instance(item, field, options) {
            continue;
        }
        let shape = match &options.stated_type {
            Some(stated) => shape::verified(
                item,
                field,
                &field.ty.tokens,
                options,
                stated,
                &shape::spelled(stated),
            ),
            None => shape::spelled(&field.ty),
        };
        if options.layout_only.is_none() && !field.ty.is_primitive() {
            let (name, text) = (format!("{}::{}", item.name, field.name), &field.ty.text);
            statements.extend(
                quote_spanned!(field.span=> __clayout::verify_ffi_safe(#shape, #name, #text);),
            );
        } else if options.stated_type.is_some() {
            statements.extend(quote!(let _ = #shape;));
        }
    }
    evaluated(&substitute(item, &statements, None))
}

/// `cargo doc` skips a plain `const _`, but evaluates the length of an array type, which costs more.
pub fn evaluated(statements: &TokenStream) -> TokenStream {
    match host() {
        Host::Rustc => quote!(const _: () = { #statements };),
        Host::Rustdoc | Host::Other => quote!(const _: [(); { #statements 0 }] = [];),
    }
}

/// An expression that gives the first failure, if there is one.
fn verdict(
    item: &Item,
    concrete: &Concrete<'_>,
    plan: &Checks,
    question: Option<Code>,
) -> TokenStream {
    let (ffi, own) = (
        ffi_rules(item, concrete, &plan.rules),
        own_rules(concrete, &|_| true),
    );
    let (ty, has_fast_path) = (
        &concrete.ty,
        layout::is_declared(item) && plan.elsewhere.is_empty(),
    );
    if has_fast_path
        && ffi.is_empty()
        && own.is_empty()
        && let Some(call) = packed_call(ty, &plan.rules, question)
    {
        return call;
    }
    let here = verbatim(&(ffi + &rules::list(item, &plan.rules)));
    if has_fast_path {
        return quote!(__clayout::check_declared::<#ty>(&[#here #own]));
    }
    let layout = layout::layout_value(item, concrete);
    if plan.elsewhere.is_empty() {
        return quote!(__clayout::check(&#layout, &[#here #own]));
    }
    let (count, fixed) = (item.fields.len(), own_rules(concrete, &|pin| pin.is_fixed));
    let mut others = TokenStream::new();
    for (target, rules) in &plan.elsewhere {
        let (abi, rules) = (
            verbatim(&rules::abi(target)),
            verbatim(&rules::list(item, rules)),
        );
        others.extend(quote!(__clayout::Elsewhere(#abi, &[#rules #fixed]),));
    }
    quote!(__clayout::check_portable::<#count>(&#layout, &[#here #own], &[#others]))
}

fn packed_call(ty: &TokenStream, rules: &[Rule], question: Option<Code>) -> Option<TokenStream> {
    let [
        members @ ..,
        Rule::Whole {
            size,
            align,
            may_be_less: false,
            size_may_be_more: false,
            align_may_be_more: false,
            note,
        },
    ] = rules
    else {
        return None;
    };
    let run = Run::leading(members);
    let count = run.members.len();
    if run.first_field != 0 || count != members.len() {
        return None;
    }
    let (notes, note) = (&run.notes, rules::note_text(note));
    let rest = format!(",{notes:?},{size}u64,{align}u64,{note:?}");
    Some(match (question, packed::member_bytes(&run.members)) {
        (Some(mut arguments), Some(bytes)) => {
            arguments.text(&format!("b\"{}\"{rest}", bytes.escape_ascii()));
            let arguments = arguments.finish();
            quote!(__clayout::check_predicted::<#ty>(#arguments))
        }
        _ => {
            let members = verbatim(&format!("{:?}{rest}", run.members));
            quote!(__clayout::check_packed::<#ty, #count>(#members))
        }
    })
}

/// A field whose kind is compared needs no such rule: no unsafe kind matches any C type.
fn ffi_rules(item: &Item, concrete: &Concrete<'_>, rules: &[Rule]) -> String {
    let mut needs_rule: Vec<bool> = item
        .fields
        .iter()
        .map(|field| !field.ty.is_primitive())
        .collect();
    for rule in rules {
        if let Rule::Member {
            field, expected, ..
        } = rule
            && compares_kind(expected)
        {
            needs_rule[*field] = false;
        }
    }
    let mut code = String::new();
    for (index, options) in concrete
        .options
        .fields
        .iter()
        .enumerate()
        .take(item.fields.len())
    {
        if needs_rule[index] && options.layout_only.is_none() {
            code += &format!("__clayout::Rule::FfiSafe({index}),");
        }
    }
    code
}

fn compares_kind(expected: &Expected) -> bool {
    match &expected.kind {
        ExpectedKind::Anything => false,
        ExpectedKind::Array(_, element) => compares_kind(element),
        ExpectedKind::AnyOf(choices) | ExpectedKind::OneOf(choices) => {
            choices.iter().all(compares_kind)
        }
        ExpectedKind::Scalar(_)
        | ExpectedKind::StoredEnum(..)
        | ExpectedKind::Uniform(_)
        | ExpectedKind::Enum(_)
        | ExpectedKind::Record(_) => true,
    }
}

/// The pins that `applies`, and `no_padding`.
fn own_rules(concrete: &Concrete<'_>, applies: &dyn Fn(&Pin) -> bool) -> TokenStream {
    let mut code = TokenStream::new();
    for (pinned, pin, value) in concrete.pins() {
        if applies(pin) {
            code.extend(match pinned {
                Pinned::Offset(index) => quote!(__clayout::Rule::OffsetPin(#index, #value),),
                Pinned::Size => quote!(__clayout::Rule::SizePin(#value),),
                Pinned::Align => quote!(__clayout::Rule::AlignPin(#value),),
            });
        }
    }
    if concrete.options.no_padding.is_some() {
        code.extend(quote!(__clayout::Rule::NoPadding,));
    }
    code
}

/// An enum without fields that has the same discriminants, and so can be cast to read them.
fn tag_enum(item: &Item, concrete: &Concrete<'_>, rules: &[Rule]) -> TokenStream {
    if rules.is_empty() {
        return TokenStream::new();
    }
    let mut variants = TokenStream::new();
    for variant in &item.variants {
        let name = verbatim(&format!("r#{}", variant.name));
        let value = variant
            .discriminant
            .as_ref()
            .map(|value| concrete.resolve(&quote!(= #value)));
        variants.extend(quote!(#name #value,));
    }
    let (alias, integer) = (verbatim(rules::ENUM_ALIAS), item.repr.integer_name.iter());
    quote!(#(#[repr(#integer)])* enum #alias { #variants })
}

/// Items that give names to what the rules need of the user's tokens.
fn named_for_rules(item: &Item, concrete: &Concrete<'_>, rules: &[Rule]) -> TokenStream {
    let mut code = TokenStream::new();
    if item.form == Form::Enum && !rules::can_cast(item) {
        code.extend(tag_enum(item, concrete, rules));
    } else if item.form == Form::Enum {
        let (alias, ty) = (verbatim(rules::ENUM_ALIAS), &concrete.ty);
        code.extend(quote!(type #alias = #ty;));
    }
    for rule in rules {
        if let Rule::Overlay { field, .. } = rule
            && let Some(arm) = item.fields[*field].ty.argument_of("__BindgenUnionField")
        {
            let (name, shape) = (
                verbatim(&rules::overlay_constant(*field)),
                concrete.resolve(&shape::spelled(arm)),
            );
            code.extend(quote!(const #name: __clayout::ShapeRef = #shape;));
        }
    }
    code
}

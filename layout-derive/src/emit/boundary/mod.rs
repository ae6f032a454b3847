//! The code for what `strict` and `check` compare beyond a layout.

mod c_type;
#[cfg(feature = "check")]
mod items;
mod newtype;
mod rust_type;

#[cfg(feature = "check")]
pub use items::{item, pairs};
pub use newtype::impls;

use clayout_core::targets::Target;
use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::quote;

use super::generics::Concrete;
use super::verbatim;
use crate::input::{self, Item, Layers, Text};
use crate::matching::boundary::{Site, StrictField, Wanted};

/// The names that the code of this module uses. Once in each block.
pub fn imports() -> TokenStream {
    verbatim(
        "use __clayout::{Opaque as _, boundary::{self as __boundary, fallbacks::*, \
         constant as __clayout_constant, require as __clayout_require, symbol as __clayout_symbol}};",
    )
}

/// The constant that compares the pointees and callbacks of a `strict` type, on each target.
pub fn strict_fields(
    item: &Item,
    concrete: &Concrete<'_>,
    fields: &[(Option<Target>, StrictField)],
) -> TokenStream {
    let mut statements = TokenStream::new();
    for (elsewhere, field) in fields {
        let verdict = verdict(
            &field_layers(item, concrete, field.field, elsewhere.is_some()),
            &concrete.options.wrappers,
            &field.wanted,
            elsewhere.as_ref(),
        );
        statements.extend(required(&verdict, &field.site));
    }
    if statements.is_empty() {
        return statements;
    }
    let imports = imports();
    super::evaluated(&quote!(#imports #statements))
}

/// Lets a type without a C repr stand behind a pointer for the incomplete `c_name`, and for no other.
pub fn undefined_in_c(item: &Item, c_name: &str) -> TokenStream {
    let mut code = super::generics::impl_header(item, &quote!(__clayout::Shaped), &[]);
    code.extend(verbatim(&format!(
        "{{type Derived=__clayout::NotDerived;const SHAPE:__clayout::ShapeRef=\
         &__clayout::boundary::RustType::undefined_in_c::<Self>({c_name:?});}}"
    )));
    code
}

fn field_layers(item: &Item, concrete: &Concrete<'_>, index: usize, is_elsewhere: bool) -> Layers {
    let arm = item.fields[index].ty.argument_of("__BindgenUnionField");
    let tokens = match (concrete.stated_type(index), arm) {
        (Some((_, stated)), _) => stated,
        (None, Some(arm)) => concrete.resolve(&arm.tokens),
        (None, None) => match &item.fields[index].ty.spelled_out {
            Some(spelled_out) if is_elsewhere => concrete.resolve(&spelled_out.in_place),
            _ => concrete.field_type(index),
        },
    };
    Layers::new(&input::parse(&tokens).expect("a field's type has been parsed before"))
}

/// An expression of type `&Verdict`.
fn verdict(
    rust: &Layers,
    wrappers: &[Text],
    wanted: &Wanted,
    elsewhere: Option<&Target>,
) -> TokenStream {
    let rust = rust_type::rust_type(rust, Some(&wanted.ty), wrappers);
    let wanted = verbatim(&c_type::wanted(wanted, elsewhere));
    quote!(&__boundary::compare(&#rust, #wanted))
}

fn required(verdict: &TokenStream, site: &Site) -> TokenStream {
    let mut arguments = verdict.clone();
    arguments.extend(verbatim(&texts(site)));
    blaming("__clayout_require", arguments, site)
}

/// The last arguments of a call that may fail, with the comma before them. An array would cost rustc more.
fn texts(site: &Site) -> String {
    format!(",{:?},{:?},{:?}", site.subject, site.c_subject, site.place)
}

/// A statement whose call spans just the site, which rustc underlines if the call panics.
fn blaming(function: &str, arguments: TokenStream, site: &Site) -> TokenStream {
    let mut arguments = Group::new(Delimiter::Parenthesis, arguments);
    arguments.set_span(site.span);
    let mut call = TokenStream::from_iter([
        TokenTree::from(Ident::new(function, site.span)),
        arguments.into(),
    ]);
    call.extend(quote!(;));
    call
}

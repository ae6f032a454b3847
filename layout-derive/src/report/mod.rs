//! The padding report. It is a macro of its own under `#[cfg(doc)]`, so only rustdoc pays for it.
//!
//! The report is the documentation of an empty `impl`, which shows on the type's page and adds no
//! item. What the macro knows goes in as HTML. What only rustc knows goes into the `where` clause of
//! a second empty `impl`, from which a script completes the table and draws the diagram.

mod c_side;
mod comparison;
mod evaluated;
mod html;
#[cfg(feature = "check")]
mod module;
mod sheet;
mod spelled;
mod summary;
mod table;

use clayout_core::targets::Endian;
use proc_macro2::TokenStream;
use quote::quote;
use syn::Result;

use crate::build_target::BuildTarget;
use crate::emit::{Concrete, watch};
use crate::input::Item;
use crate::source::Dependencies;
use html::Html;
#[cfg(feature = "check")]
pub use module::{ModuleSummary, RankedType, Tally, WaiverLine, Waste};
use sheet::Sheet;
pub use sheet::is_shown;

const STYLE: &str = include_str!("assets/report.css");
const SCRIPTS: [&str; 2] = [
    include_str!("assets/diagram.js"),
    include_str!("assets/report.js"),
];

pub fn items(item: &Item, target: &BuildTarget) -> Result<TokenStream> {
    let mut dependencies = Dependencies::default();
    let mut numbers = TokenStream::new();
    let mut html = Html::default();
    html.raw("# Memory layout\n\n<div class=\"clayout\"><style>")
        .asset(STYLE)
        .raw("</style>");
    if item.is_generic() {
        html.raw("<p>").code(&item.name).raw(
            " is generic, so its layout is per instance: each has its own <code>LAYOUT</code>.</p>",
        );
    }
    let concretes = Concrete::all(item);
    for concrete in &concretes {
        let sheet = Sheet::new(item, concrete, target, &mut dependencies)?;
        write_sheet(&mut html, &sheet, &mut dependencies);
        numbers.extend(evaluated::numbers(&sheet, concrete));
    }
    if !concretes.is_empty() {
        html.raw("<script>{")
            .asset(SCRIPTS[0])
            .asset(SCRIPTS[1])
            .raw("}</script>");
    }
    html.raw("</div>");
    let report = documented_impl(item, &html.0, &TokenStream::new());
    let watched = watch(&dependencies);
    Ok(quote!(#report #numbers const _: () = { #watched };))
}

fn write_sheet(html: &mut Html, sheet: &Sheet<'_>, dependencies: &mut Dependencies) {
    let endian = match sheet.target.endian {
        Endian::Big => "big",
        Endian::Little => "little",
    };
    html.raw("<div class=\"cl-sheet\"")
        .data("form", sheet.form_name())
        .data("pointer-bits", &sheet.target.pointer_width.to_string())
        .data("endian", endian)
        .raw(">");
    if sheet.item.is_generic() {
        html.raw("<p class=\"cl-instance\">")
            .code(sheet.name)
            .raw("</p>");
    }
    summary::write(html, sheet);
    table::write(html, sheet);
    comparison::write(html, sheet, dependencies);
    html.raw("</div>");
}

/// An inherent `impl` without items.
fn documented_impl(item: &Item, doc: &str, predicates: &TokenStream) -> TokenStream {
    let header = item.generics.impl_header(&TokenStream::new(), &item.ident);
    quote!(#[doc = #doc] #header #predicates {})
}

//! Brings rustc's numbers to the page. rustdoc prints the value of no constant, but it does print
//! the length of an array type; and it prints the names of a function pointer's parameters.

use proc_macro2::TokenStream;
use quote::quote;

use super::c_side::Mirrors;
use super::sheet::{Line, Sheet};
use super::{documented_impl, table};
use crate::emit::{Concrete, layout_value, verbatim};

/// An `impl` with one predicate for the type, and one for each of the sheet's lines.
pub fn numbers(sheet: &Sheet<'_>, concrete: &Concrete<'_>, index: usize) -> TokenStream {
    let layout = format!("__CLAYOUT_{index}");
    let mut predicates = format!(
        "fn(size: [(); {layout}.size()], align: [(); {layout}.align()], padding: [(); {layout}.padding()]): __clayout::Sized,"
    );
    for (position, line) in sheet.lines.iter().enumerate() {
        let name = parameter_prefix(line);
        predicates += "fn(";
        for number in wanted(line) {
            predicates += &format!(
                "{name}_{number}: [(); __clayout::field_{number}(&{layout}, {position})],"
            );
        }
        predicates += "): __clayout::Sized,";
    }
    let class = if table::has_unknowns(sheet) {
        "cl-numbers"
    } else {
        "cl-numbers cl-spare"
    };
    let doc = format!(
        "<p class=\"{class}\">The array lengths above are rustc’s own numbers for the memory layout, in bytes.</p>"
    );
    let (name, value) = (verbatim(&layout), layout_value(sheet.item, concrete));
    let numbers = documented_impl(sheet.item, &doc, &verbatim(&predicates));
    quote!(const #name: __clayout::Layout = #value; #numbers)
}

/// Each has a function in the facade. What the check proves need not be asked again.
fn wanted(line: &Line<'_>) -> Vec<&'static str> {
    let mut wanted = match line.mirrored.proven {
        Some(_) => vec!["align"],
        None => vec!["offset", "size", "align"],
    };
    let compares_kind = matches!(
        line.mirrored.what,
        Mirrors::Member | Mirrors::Union | Mirrors::Base | Mirrors::TablePointer
    );
    if compares_kind
        && line
            .options
            .is_some_and(|options| options.layout_only.is_none())
    {
        wanted.push("opaque");
    }
    wanted
}

fn parameter_prefix(line: &Line<'_>) -> String {
    match line.label.as_bytes() {
        [b'0'..=b'9', ..] => format!("field_{}", line.label),
        _ => line.label.replace(' ', "_"),
    }
}

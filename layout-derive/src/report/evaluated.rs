//! Brings rustc's numbers to the page. rustdoc prints the value of no constant, but it does print
//! the length of an array type; and it prints the names of a function pointer's parameters.

use clayout_core::targets::Target;
use proc_macro2::TokenStream;
use quote::quote;

use super::c_side::Mirrors;
use super::sheet::{Line, Sheet};
use super::{comparison, documented_impl};
use crate::emit::{Concrete, abi, layout_value, verbatim};

/// The sheet's own numbers and, if wanted, those on other targets, each in an `impl`.
pub fn numbers(sheet: &Sheet<'_>, concrete: &Concrete<'_>) -> TokenStream {
    let layout = layout_value(sheet.item, concrete);
    let class = if sheet.is_proven() {
        "cl-numbers cl-spare"
    } else {
        "cl-numbers"
    };
    let mut code = numbers_impl(
        sheet,
        class,
        "for the memory layout, in bytes",
        &here(sheet),
    );
    if comparison::is_evaluated(sheet) {
        code.extend(elsewhere(sheet));
    }
    // By reference, or rustc validates every field again for each number.
    quote!(const _: () = { const __CLAYOUT: &__clayout::Layout = &#layout; #code };)
}

fn numbers_impl(sheet: &Sheet<'_>, class: &str, purpose: &str, predicates: &str) -> TokenStream {
    let doc = format!(
        "<p class=\"{class}\">The array lengths above are rustc’s own numbers {purpose}.</p>"
    );
    documented_impl(sheet.item, &doc, &verbatim(predicates))
}

/// One predicate for the type, and one for each line.
fn here(sheet: &Sheet<'_>) -> String {
    let mut predicates = "fn(size: [(); __CLAYOUT.size()], align: [(); __CLAYOUT.align()], \
        padding: [(); __CLAYOUT.padding()]): __clayout::Sized,"
        .to_owned();
    for (position, line) in sheet.rows() {
        let name = parameter_prefix(line);
        predicates += "fn(";
        for number in wanted(line) {
            predicates += &format!(
                "{name}_{number}: [(); __clayout::field_{number}(__CLAYOUT, {position})],"
            );
        }
        predicates += "): __clayout::Sized,";
    }
    predicates
}

/// One predicate for each target, with a length for each row of the comparison.
fn elsewhere(sheet: &Sheet<'_>) -> TokenStream {
    let rows = 2 + sheet.item.fields.len();
    let (mut constants, mut predicates) = (String::new(), String::new());
    for (column, (_, triple)) in comparison::TARGETS.iter().enumerate() {
        let abi = abi(&Target::find(triple).expect("the compared targets are in the table"));
        constants += &format!(
            "const __CLAYOUT_{column}: [__clayout::usize; {rows}] = {abi}.compared(__CLAYOUT);"
        );
        predicates += &format!("fn({}: (", triple.replace('-', "_"));
        for row in 0..rows {
            predicates += &format!("[(); __CLAYOUT_{column}[{row}]],");
        }
        predicates += ")): __clayout::Sized,";
    }
    let purpose = "for other targets: size, alignment and offsets, or zeros where unknown";
    let mut code = verbatim(&constants);
    code.extend(numbers_impl(
        sheet,
        "cl-elsewhere cl-spare",
        purpose,
        &predicates,
    ));
    code
}

/// Each has a function in the facade. What the check proves need not be asked again.
fn wanted(line: &Line<'_>) -> &'static [&'static str] {
    let compares_kind = !matches!(
        line.mirrored.what,
        Mirrors::Nothing | Mirrors::Filler | Mirrors::Part | Mirrors::Several
    ) && !matches!(line.options, Some(options) if options.layout_only.is_some());
    match (line.mirrored.proven, compares_kind) {
        (Some(_), true) => &["align", "opaque"],
        (Some(_), false) => &["align"],
        (None, true) => &["offset", "size", "align", "opaque"],
        (None, false) => &["offset", "size", "align"],
    }
}

fn parameter_prefix(line: &Line<'_>) -> String {
    match line.label.as_bytes() {
        [b'0'..=b'9', ..] => format!("field_{}", line.label),
        _ => line.label.replace("::", "_").replace(' ', "_"),
    }
}

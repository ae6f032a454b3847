//! The totals, what the type was checked against, and what was waived.

use clayout_core::targets::Target;

use super::c_side::{CSide, Mirrors};
use super::html::Html;
use super::sheet::{Line, Sheet};
use crate::input::{FieldOptions, Text};
use crate::source::{Origin, OriginKind, Provenance};

pub fn write(html: &mut Html, sheet: &Sheet<'_>) {
    totals(html, sheet);
    html.raw("<ul class=\"cl-checks\"><li>");
    source(html, sheet);
    html.raw("</li>");
    list(html, "Also checked", &own_checks(sheet));
    list(html, "Waived", &waivers(sheet));
    size_only(html, sheet);
    html.raw("</ul>");
}

fn totals(html: &mut Html, sheet: &Sheet<'_>) {
    let padding = sheet.padding();
    let percent = match (padding, sheet.size) {
        (Some(padding), Some(size)) => {
            let size = u128::from(size.0.max(1));
            let tenths = (u128::from(padding.0) * 2000 + size) / (2 * size);
            format!("{}.{}", tenths / 10, tenths % 10).replace(".0", "")
        }
        _ => "?".to_owned(),
    };
    html.raw("<p class=\"cl-totals\"><span>Size ")
        .slot("b", "size", sheet.size)
        .raw(",</span> <span>alignment ")
        .slot("b", "align", sheet.align)
        .raw(",</span> <span>padding ")
        .slot("b", "padding", padding)
        .raw(" (<span data-slot=\"percent\">")
        .raw(&percent)
        .raw("</span>%),</span> <span>in bytes on ")
        .code(&sheet.target.triple)
        .raw("</span></p>");
}

fn source(html: &mut Html, sheet: &Sheet<'_>) {
    let (Some(origin), Some(c)) = (&sheet.origin, &sheet.c) else {
        html.raw("<b>Unchecked</b> against C: ");
        match &sheet.origin {
            Some(origin) => {
                description(html, origin).raw(" was not available when these docs were built");
                if let OriginKind::Absent(Some(why)) = &origin.kind {
                    html.raw(", because ").text(why);
                }
                html.raw(".")
            }
            None => html.raw("it names no C source."),
        };
        return;
    };
    html.raw("<b>Checked</b> against ")
        .raw(sheet.language)
        .raw("’s ")
        .code(&c.name)
        .raw(" in ");
    description(html, origin);
    if let OriginKind::Probe(library) = &origin.kind
        && let Provenance::MeasuredBy {
            compiler,
            is_trusted,
        } = &library.provenance
    {
        html.raw(", as measured by ").text(compiler);
        if *is_trusted {
            html.raw(" (<b>not confirmed</b> to build for this target: the probe calls ")
                .code("trust_compiler()")
                .raw(")");
        }
    }
    html.raw(match c.whole {
        Some(_) => ".",
        None => ", which declares it but gives it no layout.",
    });
}

/// An origin's description has at most one name, in backticks.
pub fn description<'h>(html: &'h mut Html, origin: &Origin) -> &'h mut Html {
    match origin.description.split_once('`') {
        Some((words, name)) => html
            .text(words)
            .code(name.strip_suffix('`').unwrap_or(name)),
        None => html.text(&origin.description),
    }
}

/// A titled list inside the summary, left out if it has no entries.
fn list(html: &mut Html, title: &str, entries: &Html) {
    if !entries.0.is_empty() {
        html.raw("<li><b>")
            .raw(title)
            .raw(":</b><ul>")
            .raw(&entries.0)
            .raw("</ul></li>");
    }
}

/// The labels of the fields that `applies` to.
fn labels(sheet: &Sheet<'_>, applies: fn(&Line<'_>) -> bool) -> String {
    let mut labels = Html::default();
    for line in &sheet.lines {
        if applies(line) {
            let separator = if labels.0.is_empty() { "" } else { ", " };
            line.write_label(labels.raw(separator));
        }
    }
    labels.0
}

/// An entry that ends in `labels`, unless there are none.
fn entry(entries: &mut Html, words: &str, labels: &str) {
    if !labels.is_empty() {
        entries.raw("<li>").raw(words).raw(labels).raw("</li>");
    }
}

fn joined(names: &[Text]) -> String {
    let mut list = Html::default();
    for (position, name) in names.iter().enumerate() {
        list.raw(if position > 0 { ", " } else { "" })
            .code(&name.value);
    }
    list.0
}

fn own_checks(sheet: &Sheet<'_>) -> Html {
    let options = sheet.options;
    let mut entries = Html::default();
    let pinned = match (&options.size, &options.align) {
        (Some(_), Some(_)) => "size and alignment",
        (Some(_), None) => "size",
        (None, Some(_)) => "alignment",
        (None, None) => "",
    };
    entry(&mut entries, "the pinned ", pinned);
    let pinned = labels(sheet, |line| {
        line.options.is_some_and(|it| it.offset.is_some())
    });
    entry(&mut entries, "the pinned offset of ", &pinned);
    if options.no_padding.is_some() {
        entries.raw("<li><code>no_padding</code>: every byte belongs to a field</li>");
    }
    if let Some(portable) = &options.portable {
        let triples = match &portable.value[..] {
            [] => Target::TIER_1.join(", "),
            named => joined(named),
        };
        entry(
            &mut entries,
            "<code>portable</code>: the checks also hold on ",
            &triples,
        );
    }
    entries
}

fn waivers(sheet: &Sheet<'_>) -> Html {
    let options = sheet.options;
    let mut entries = Html::default();
    entry(
        &mut entries,
        "<code>ignore</code>: leaves out ",
        &joined(&options.ignored),
    );
    if let Some(CSide {
        whole: Some(whole), ..
    }) = &sheet.c
    {
        if options.prefix.is_some() {
            let words = "<code>prefix</code>: it may stop short of the declared size, ";
            entry(&mut entries, words, &whole.size.to_string());
        }
        if options.align.is_some() && sheet.align.is_none_or(|align| align > whole.align) {
            let words = "<code>align</code>: the pin may exceed the declared alignment, ";
            entry(&mut entries, words, &whole.align.to_string());
        }
    }
    field_waivers(&mut entries, sheet);
    entries
}

fn field_waivers(entries: &mut Html, sheet: &Sheet<'_>) {
    let fields = labels(sheet, |line| {
        line.options.is_some_and(|it| it.layout_only.is_some())
    });
    entry(
        entries,
        "<code>layout_only</code>: the kind and FFI safety of ",
        &fields,
    );
    let fields = labels(sheet, |line| line.mirrored.what == Mirrors::Part);
    entry(entries, "<code>part_of</code>: the kind of ", &fields);
    // The kind of a bit-field is always free. bindgen's opaque blob covers its whole record.
    let fields = labels(sheet, |line| {
        line.mirrored.covered.iter().any(|it| !it.is_bit_field)
    });
    entry(
        entries,
        "<code>covers</code>: the kinds of the members held by ",
        &fields,
    );
    let fields = labels(sheet, |line| {
        line.options.is_some_and(|it| it.extends.is_some())
    });
    entry(
        entries,
        "<code>extends</code>: the declared length of ",
        &fields,
    );
    let fields = labels(sheet, |line| line.options.is_some_and(|it| it.is_wrapped));
    let words = format!(
        "<code>wrappers</code>: {} taken for the type inside, in ",
        joined(&sheet.options.wrappers)
    );
    entry(entries, &words, &fields);
    for line in &sheet.lines {
        if let Some(FieldOptions {
            stated_type: Some(stated),
            is_wrapped: false,
            ..
        }) = line.options
        {
            line.write_label(entries.raw("<li><code>as</code>: "));
            match line.ty {
                Some(_) => entries.raw(" is taken for ").code(&stated.text),
                None => entries.raw(" is taken for another type"),
            };
            entries.raw("</li>");
        }
    }
}

/// The script adds the fields whose types are opaque.
fn size_only(html: &mut Html, sheet: &Sheet<'_>) {
    let labels = labels(sheet, |line| line.mirrored.is_size_only);
    if !labels.is_empty() {
        html.raw("<li class=\"cl-size-only\"><b>Compared by size only:</b> ")
            .raw(&labels)
            .raw(".</li>");
    }
}

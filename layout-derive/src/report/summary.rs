//! The totals, what the type was checked against, and what was waived.

use clayout_core::target::Target;

use super::c_side::Mirrors;
use super::html::Html;
use super::sheet::{Line, Sheet};
use crate::input::FieldOptions;
use crate::source::{Origin, OriginKind};

pub fn write(html: &mut Html, sheet: &Sheet<'_>) {
    totals(html, sheet);
    html.raw("<ul class=\"cl-checks\"><li>");
    source(html, sheet);
    html.raw("</li>");
    own_checks(html, sheet);
    waivers(html, sheet);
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
                description(html, origin).raw(" was not available when these docs were built.")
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
        && let Some(compiler) = &library.compiler
    {
        html.raw(", as measured by ").text(compiler);
    }
    html.raw(match c.whole {
        Some(_) => ".",
        None => ", which declares it but gives it no layout.",
    });
}

/// An origin's description has at most one name, in backticks.
fn description<'h>(html: &'h mut Html, origin: &Origin) -> &'h mut Html {
    match origin.description.split_once('`') {
        Some((words, name)) => html
            .text(words)
            .code(name.strip_suffix('`').unwrap_or(name)),
        None => html.text(&origin.description),
    }
}

/// A sentence that lists things, and is left out if there are none.
struct List<'h> {
    html: &'h mut Html,
    title: &'static str,
    is_open: bool,
}

impl<'h> List<'h> {
    fn new(html: &'h mut Html, title: &'static str) -> List<'h> {
        List {
            html,
            title,
            is_open: false,
        }
    }

    fn entry(&mut self) -> &mut Html {
        if std::mem::replace(&mut self.is_open, true) {
            return self.html.raw("; ");
        }
        self.html.raw("<li><b>").raw(self.title).raw(":</b> ")
    }

    /// One entry for all the fields that `applies` to.
    fn fields(&mut self, words: &str, sheet: &Sheet<'_>, applies: fn(&FieldOptions) -> bool) {
        let mut is_first = true;
        for line in &sheet.lines {
            if line.options.is_some_and(applies) {
                if std::mem::take(&mut is_first) {
                    self.entry().raw(words);
                } else {
                    self.html.raw(", ");
                }
                line.write_label(self.html);
            }
        }
    }

    fn close(self) {
        self.html.raw(if self.is_open { ".</li>" } else { "" });
    }
}

fn own_checks(html: &mut Html, sheet: &Sheet<'_>) {
    let options = sheet.options;
    let mut list = List::new(html, "Also checked");
    if options.size.is_some() {
        list.entry().raw("the pinned size");
    }
    if options.align.is_some() {
        list.entry().raw("the pinned alignment");
    }
    list.fields("the pinned offset of ", sheet, |it| it.offset.is_some());
    if options.no_padding.is_some() {
        list.entry()
            .raw("that every byte belongs to a field (<code>no_padding</code>)");
    }
    if let Some(portable) = &options.portable {
        let named: Vec<&str> = portable.value.iter().map(|it| it.value.as_str()).collect();
        let triples = if named.is_empty() {
            Target::TIER_1
        } else {
            &named
        };
        list.entry()
            .raw("that it is <code>portable</code> to ")
            .text(&triples.join(", "));
    }
    list.close();
}

fn waivers(html: &mut Html, sheet: &Sheet<'_>) {
    let options = sheet.options;
    let mut list = List::new(html, "Waived");
    if !options.ignored.is_empty() {
        let names: Vec<&str> = options.ignored.iter().map(|it| it.value.as_str()).collect();
        list.entry()
            .code(&names.join(", "))
            .raw(", left out (<code>ignore</code>)");
    }
    if let Some(whole) = sheet.c.as_ref().and_then(|c| c.whole) {
        if options.prefix.is_some() {
            list.entry()
                .raw("the rest of C’s ")
                .number(Some(whole.size));
            list.html.raw(" bytes (<code>prefix</code>)");
        }
        if options.align.is_some() && sheet.align.is_none_or(|align| align > whole.align) {
            list.entry()
                .raw("C’s alignment of ")
                .number(Some(whole.align));
            list.html
                .raw(", which the pinned <code>align</code> may exceed");
        }
    }
    list.fields(
        "kind and FFI safety (<code>layout_only</code>) of ",
        sheet,
        |it| it.layout_only.is_some(),
    );
    for line in &sheet.lines {
        if let Some(stated) = line.options.and_then(|it| it.stated_type.as_ref()) {
            line.write_label(list.entry());
            list.html.raw(" is taken <code>as</code> ");
            match line.ty {
                Some(_) => list.html.code(&stated.text),
                None => list.html.raw("another type"),
            };
        }
        if let Some(words) = unchecked_kind(line) {
            line.write_label(list.entry());
            list.html.raw(words);
        }
    }
    list.close();
}

/// Why only the place of a field's bytes is checked. The kind of a bit-field is always free.
fn unchecked_kind(line: &Line<'_>) -> Option<&'static str> {
    if line.mirrored.what == Mirrors::Part {
        return Some(" is <code>part_of</code> a member, whose kind is not compared");
    }
    let covers_whole_members = line.mirrored.covered.iter().any(|it| !it.is_bit_field);
    covers_whole_members
        .then_some(" <code>covers</code> whole members, whose kinds are not compared")
}

/// The script adds the fields whose types are opaque.
fn size_only(html: &mut Html, sheet: &Sheet<'_>) {
    let mut labels = Html::default();
    for line in &sheet.lines {
        if line.mirrored.is_size_only {
            let separator = if labels.0.is_empty() { "" } else { ", " };
            line.write_label(labels.raw(separator));
        }
    }
    html.raw("<li class=\"cl-size-only\"")
        .raw(if labels.0.is_empty() { " hidden" } else { "" })
        .raw("><b>Compared by size only:</b> <span>")
        .raw(&labels.0)
        .raw("</span>.</li>");
}

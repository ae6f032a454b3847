//! The table of fields and holes, and the advice below it.

use clayout_core::field_order::{Footprint, Reordering};
use clayout_core::targets::Endian;
use clayout_core::units::Bytes;

use super::c_side::{Covered, Mirrors};
use super::html::Html;
use super::sheet::{Line, Sheet, is_shown};
use super::spelled::Extent;

pub fn write(html: &mut Html, sheet: &Sheet<'_>) {
    html.raw("<div class=\"cl-scroll\"><table class=\"cl-fields\"><thead><tr>")
        .raw("<th>Offset</th><th>Size</th><th>Field</th><th>Rust type</th>");
    if sheet.c.is_some() {
        html.raw("<th>")
            .raw(sheet.language)
            .raw(" declaration</th>");
    }
    html.raw("</tr></thead><tbody>");
    let holes = sheet.holes().0;
    let mut holes = &holes[..];
    let rows = sheet.rows();
    for index in 0..=rows.len() {
        while let [(lines_before, extent), rest @ ..] = holes
            && *lines_before == index
        {
            hole(html, sheet, *extent);
            holes = rest;
        }
        if let Some((_, line)) = rows.get(index) {
            field(html, sheet, line);
        }
    }
    variants(html, sheet);
    html.raw("</tbody></table></div>");
    if !sheet.is_proven() {
        html.raw("<p class=\"cl-unconfirmed cl-note\">")
            .raw(if has_unknowns(sheet) {
                "Only rustc knows the numbers shown as “?”, and the holes beside them."
            } else {
                "These numbers assume that types such as <code>u32</code> have their usual meaning."
            })
            .raw(" The array lengths in the <code>where</code> clause below are rustc’s own.</p>");
    }
    advice(html, sheet);
}

fn has_unknowns(sheet: &Sheet<'_>) -> bool {
    let is_unknown = |line: &Line<'_>| line.offset.is_none() || line.size.is_none();
    sheet.size.is_none() || sheet.align.is_none() || sheet.lines.iter().any(is_unknown)
}

fn hole(html: &mut Html, sheet: &Sheet<'_>, Extent { offset, size }: Extent) {
    let is_tail = sheet.size == Some(Bytes(offset.0 + size.0));
    let what = if is_tail { "tail padding" } else { "hole" };
    let columns = 2 + usize::from(sheet.c.is_some());
    html.raw(&format!(
        "<tr class=\"cl-hole\"><td>{offset}</td><td>{size}</td><td colspan=\"{columns}\"><i>{what}</i></td></tr>"
    ));
}

/// The word by which the script draws a field, and the words that say so in the table.
fn role(sheet: &Sheet<'_>, line: &Line<'_>) -> (&'static str, &'static str) {
    match line.mirrored.what {
        _ if line.is_padding() => ("padding", "counts as padding"),
        Mirrors::Nothing if sheet.origin.is_none() && line.label.starts_with('_') => {
            ("filler", "filler")
        }
        Mirrors::Filler => ("filler", "filler"),
        Mirrors::TablePointer => ("vptr", "table pointer"),
        Mirrors::Base => ("base", "base class"),
        Mirrors::Union => ("union", "union"),
        Mirrors::Arm => ("union", "in a union"),
        Mirrors::Part => ("data", "part of"),
        Mirrors::Nothing | Mirrors::Member | Mirrors::Several => ("data", ""),
    }
}

fn field(html: &mut Html, sheet: &Sheet<'_>, line: &Line<'_>) {
    let (role, words) = role(sheet, line);
    let mirrored = &line.mirrored;
    html.raw("<tr class=\"cl-field\"").data("role", role);
    if let Some(spelled) = line.spelled {
        html.data("spelled", &format!("{} {}", spelled.size, spelled.align));
    }
    if let Some(base) = &mirrored.base {
        html.data("base", base);
    }
    if mirrored.is_size_only {
        html.data("size-only", "");
    }
    html.raw(">")
        .slot("td", "offset", line.offset)
        .slot("td", "size", line.size);
    line.write_label(html.raw("<td>"));
    html.raw("</td><td>");
    if let Some(ty) = line.ty {
        html.code(ty);
    }
    html.raw(if sheet.c.is_some() { "</td><td>" } else { " " });
    declaration(html, words, &mirrored.declaration, mirrored.base.as_deref());
    html.raw("</td></tr>");
    for member in &mirrored.covered {
        covered(html, sheet, line, member);
    }
}

fn declaration(html: &mut Html, words: &str, declaration: &str, base: Option<&str>) {
    if !words.is_empty() && !declaration.starts_with(words) {
        html.raw("<i>").raw(words).raw("</i> ");
    }
    if !declaration.is_empty() {
        html.code(declaration);
    }
    if let Some(base) = base {
        html.raw(" <i>from</i> ").code(base);
    }
}

fn covered(html: &mut Html, sheet: &Sheet<'_>, line: &Line<'_>, member: &Covered) {
    html.raw("<tr class=\"cl-inner\"");
    if member.is_bit_field {
        html.data("bits", &format!("{} {}", member.offset, member.size))
            .data("name", &member.name);
    }
    html.raw("><td>")
        .number(Some(member.offset.floor_bytes()))
        .raw("</td><td>");
    if member.is_bit_field {
        let unit = if member.size.0 == 1 { "bit" } else { "bits" };
        let range = bit_range(sheet, line, member).unwrap_or("?".to_owned());
        html.raw(&format!(
            "{} {unit}</td><td colspan=\"2\">↳ bits <span data-slot=\"bits\">{range}</span>",
            member.size
        ));
    } else {
        html.number(Some(member.size.ceil_bytes()))
            .raw("</td><td colspan=\"2\">↳ covered");
    }
    html.raw("</td><td>");
    declaration(html, "", &member.declaration, member.base.as_deref());
    html.raw("</td></tr>");
}

/// Counted from the field's least significant bit, as `covers` does.
fn bit_range(sheet: &Sheet<'_>, line: &Line<'_>, member: &Covered) -> Option<String> {
    let mut lowest = member.offset.0.checked_sub(line.offset?.bits().0)?;
    if sheet.target.endian == Endian::Big {
        lowest = line.size?.bits().0.checked_sub(lowest + member.size.0)?;
    }
    Some(format!("{lowest}..{}", lowest + member.size.0))
}

fn variants(html: &mut Html, sheet: &Sheet<'_>) {
    let Some(c) = &sheet.c else {
        return;
    };
    for (variant, enumerator) in sheet.item.variants.iter().zip(&c.enumerators) {
        if is_shown(variant.visibility) && !enumerator.is_empty() {
            html.raw("<tr class=\"cl-inner\"><td></td><td></td><td colspan=\"2\">↳ ")
                .code(&variant.name)
                .raw("</td><td>")
                .code(enumerator)
                .raw("</td></tr>");
        }
    }
}

fn advice(html: &mut Html, sheet: &Sheet<'_>) {
    let Some(better) = better_order(sheet).filter(|_| sheet.form_name() == "struct") else {
        return;
    };
    let mut separator = "<p class=\"cl-advice\">Reordering as ";
    for &index in &better.order {
        sheet.lines[index].write_label(html.raw(separator));
        separator = ", ";
    }
    html.raw(" ").raw(&better.outcome()).raw(".</p>");
}

fn better_order(sheet: &Sheet<'_>) -> Option<Reordering> {
    let mut fields = Vec::new();
    for line in &sheet.lines {
        let (size, align) = (line.size?, line.spelled?.align);
        fields.push(Footprint { size, align });
    }
    let (size, align) = (sheet.size?, sheet.align?);
    Reordering::find(&fields, Footprint { size, align })
}

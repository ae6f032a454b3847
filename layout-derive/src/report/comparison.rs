//! Size, alignment and offsets on other targets, with equal targets merged.

use clayout_core::targets::Target;
use clayout_core::units::Bytes;

use super::c_side::{CSide, Covered};
use super::html::Html;
use super::sheet::Sheet;
use super::spelled::{self, Extent, RustLayout};
use crate::input::{Element, Field, FieldOptions};
use crate::source::{Dependencies, OriginKind};

pub const TARGETS: [(&str, &str); 7] = [
    ("x86_64 Linux", "x86_64-unknown-linux-gnu"),
    ("i686 Linux", "i686-unknown-linux-gnu"),
    ("x86_64 Windows", "x86_64-pc-windows-msvc"),
    ("i686 Windows", "i686-pc-windows-msvc"),
    ("aarch64 macOS", "aarch64-apple-darwin"),
    ("armv7", "armv7-unknown-linux-gnueabihf"),
    ("wasm32", "wasm32-unknown-unknown"),
];

const RUST_ONLY: &str = "Rust only";
const UNKNOWN: &str = "<td>–</td>";

/// A nested type's layout elsewhere costs rustdoc seven constants for each field.
const MAX_EVALUATED_FIELDS: usize = 128;

/// The markup of one or more targets.
struct Column {
    names: String,
    sides: String,
    /// Size, alignment, and then each field with the bit-fields in it.
    cells: Vec<String>,
}

pub fn write(html: &mut Html, sheet: &Sheet<'_>, dependencies: &mut Dependencies) {
    let trusts_spelling = trusts_spelling(sheet);
    let is_evaluated = is_evaluated(sheet);
    let mut columns: Vec<Column> = Vec::new();
    let mut unknown = Vec::new();
    for (name, triple) in TARGETS {
        let names = format!("<span title=\"{triple}\">{name}</span>");
        if is_evaluated {
            let cells = vec![UNKNOWN.to_owned(); 2 + sheet.item.fields.len()];
            columns.push(Column {
                names,
                sides: RUST_ONLY.to_owned(),
                cells,
            });
        } else if let Some(column) = column(sheet, triple, trusts_spelling, dependencies) {
            merge(&mut columns, Column { names, ..column });
        } else {
            unknown.push(name);
        }
    }
    if columns.is_empty() {
        return;
    }
    html.raw("<div class=\"cl-targets\"")
        .raw(if is_evaluated { " hidden" } else { "" })
        .raw(if trusts_spelling { " data-spelled" } else { "" })
        .raw("><p class=\"cl-title\"><b>Size, alignment and offsets by target</b></p>");
    table(html, sheet, &columns);
    if !unknown.is_empty() {
        html.raw("<p class=\"cl-note\">Not known for ")
            .raw(&unknown.join(", "))
            .raw(".</p>");
    }
    html.raw("</div>");
}

fn merge(columns: &mut Vec<Column>, column: Column) {
    for other in columns.iter_mut() {
        if other.sides == column.sides && other.cells == column.cells {
            other.names += ", ";
            other.names += &column.names;
            return;
        }
    }
    columns.push(column);
}

/// Whether to ask rustc, which can follow nested types that derive `CLayout` as `portable` does.
/// The script then fills and merges the columns.
pub fn is_evaluated(sheet: &Sheet<'_>) -> bool {
    let may_be_known = |(field, options): (&Field, &FieldOptions)| {
        let ty = options.stated_type.as_ref().unwrap_or(&field.ty);
        ty.element() != Element::Unknown
    };
    sheet.origin.is_none()
        && sheet
            .item
            .fields
            .iter()
            .zip(&sheet.options.fields)
            .all(may_be_known)
        && !sheet.item.is_conditional
        && !(sheet.item.repr.is_transparent && sheet.lines.len() > 1)
        && sheet.lines.len() <= MAX_EVALUATED_FIELDS
        && sheet.lines.iter().any(|line| line.spelled.is_none())
}

/// Whether spelling settles every field, with nothing to show that it misleads.
fn trusts_spelling(sheet: &Sheet<'_>) -> bool {
    // A field may be less aligned than its `as` type.
    let here = sheet
        .target
        .known()
        .ok()
        .and_then(|target| spelled::layout(sheet.item, sheet.options, &target));
    let is_as_placed = |here: RustLayout| {
        here.fields
            .iter()
            .zip(&sheet.lines)
            .all(|(field, line)| Some(field.offset) == line.offset)
            && Some(here.whole.align) == sheet.align
    };
    let has_stated_type = sheet
        .options
        .fields
        .iter()
        .any(|field| field.stated_type.is_some());
    !sheet.item.is_conditional
        && (!has_stated_type || here.is_none_or(is_as_placed))
        && sheet
            .lines
            .iter()
            .all(|line| line.spelled.is_some_and(|it| Some(it.size) == line.size))
}

fn table(html: &mut Html, sheet: &Sheet<'_>, columns: &[Column]) {
    html.raw("<div class=\"cl-scroll\"><table><thead><tr><th></th>");
    for column in columns {
        html.raw("<th>")
            .raw(&column.names)
            .raw("<br><i>")
            .raw(&column.sides)
            .raw("</i></th>");
    }
    html.raw("</tr></thead><tbody>");
    let mut labels = vec!["Size".to_owned(), "Alignment".to_owned()];
    for line in &sheet.lines[..sheet.item.fields.len()] {
        let mut label = Html::default();
        line.write_label(&mut label);
        labels.push(label.0);
        for member in &line.mirrored.covered {
            if is_compared(member) {
                let mut label = Html::default();
                label.raw("↳ ").code(&member.name);
                labels.push(label.0);
            }
        }
    }
    for (row, label) in labels.iter().enumerate() {
        html.raw("<tr><th>").raw(label).raw("</th>");
        for column in columns {
            html.raw(&column.cells[row]);
        }
        html.raw("</tr>");
    }
    html.raw("</tbody></table></div>");
}

fn is_compared(member: &Covered) -> bool {
    member.is_bit_field && !member.name.is_empty()
}

fn column(
    sheet: &Sheet<'_>,
    triple: &str,
    trusts_spelling: bool,
    dependencies: &mut Dependencies,
) -> Option<Column> {
    let target = Target::find(triple).ok()?;
    let c = match &sheet.origin.as_ref().map(|origin| &origin.kind) {
        // A compiler's output holds only for the target that it was made for.
        Some(OriginKind::Declarations(source)) if !source.input.is_preprocessed() => {
            sheet.c_side(Some(&target), dependencies).map(|(c, _)| c)
        }
        _ => None,
    };
    let c = c.filter(|c| c.whole.is_some());
    let rust = spelled::layout(sheet.item, sheet.options, &target).filter(|_| trusts_spelling);
    let language = sheet.language;
    let sides = match (&c, &rust) {
        (Some(c), _) if c.members.len() < sheet.item.fields.len() => {
            format!("{language} has other members")
        }
        (Some(_), Some(_)) => format!("{language} and Rust"),
        (Some(_), None) => format!("{language} only"),
        (None, Some(_)) => RUST_ONLY.to_owned(),
        (None, None) => return None,
    };
    Some(Column {
        names: String::new(),
        sides,
        cells: cells(sheet, c.as_ref(), rust.as_ref()),
    })
}

fn cells(sheet: &Sheet<'_>, c: Option<&CSide>, rust: Option<&RustLayout>) -> Vec<String> {
    let (language, options) = (sheet.language, sheet.options);
    let (in_c, in_rust) = (c.and_then(|c| c.whole), rust.map(|rust| rust.whole));
    let is_waived = |c: Option<Bytes>, rust: Option<Bytes>, may_be_more: bool| {
        if rust < c {
            options.prefix.is_some()
        } else {
            may_be_more
        }
    };
    let sizes = (in_c.map(|it| it.size), in_rust.map(|it| it.size));
    let aligns = (in_c.map(|it| it.align), in_rust.map(|it| it.align));
    let mut cells = vec![
        cell(
            language,
            sizes,
            is_waived(sizes.0, sizes.1, sheet.may_outgrow_c()),
        ),
        cell(
            language,
            aligns,
            is_waived(aligns.0, aligns.1, options.align.is_some()),
        ),
    ];
    for (index, line) in sheet.lines[..sheet.item.fields.len()].iter().enumerate() {
        let there = c.and_then(|c| c.members.get(index));
        let in_rust = rust.map(|rust| rust.fields[index]);
        cells.push(match (there.map(|it| it.proven), in_rust) {
            // Filler and the like have no offset in C.
            (Some(None), Some(rust)) => format!("<td>Rust {}</td>", rust.offset),
            (proven, _) => field_cell(language, proven.flatten(), in_rust),
        });
        for (position, member) in line.mirrored.covered.iter().enumerate() {
            if is_compared(member) {
                let same = there.and_then(|it| it.covered.get(position));
                cells.push(bit_cell(same.filter(|it| it.name == member.name), in_rust));
            }
        }
    }
    cells
}

fn flagged(text: &str) -> String {
    format!("<td class=\"cl-differs\"><b>≠</b> {text}</td>")
}

fn cell(language: &str, numbers: (Option<Bytes>, Option<Bytes>), is_waived: bool) -> String {
    match numbers {
        (Some(c), Some(rust)) if c != rust => {
            let text = format!("{language} {c}, Rust {rust}");
            if is_waived {
                format!("<td>{text}</td>")
            } else {
                flagged(&text)
            }
        }
        (Some(number), _) | (_, Some(number)) => format!("<td>{number}</td>"),
        (None, None) => UNKNOWN.to_owned(),
    }
}

fn field_cell(language: &str, c: Option<Extent>, rust: Option<Extent>) -> String {
    if let (Some(c), Some(rust)) = (c, rust)
        && c.offset == rust.offset
        && c.size != rust.size
    {
        return flagged(&format!(
            "{} (size: {language} {}, Rust {})",
            c.offset, c.size, rust.size
        ));
    }
    cell(
        language,
        (c.map(|it| it.offset), rust.map(|it| it.offset)),
        false,
    )
}

fn bit_cell(member: Option<&Covered>, field: Option<Extent>) -> String {
    let Some(member) = member else {
        return UNKNOWN.to_owned();
    };
    let text = format!(
        "{}, bit {}",
        member.offset.floor_bytes(),
        member.offset.0 % 8
    );
    let lies_outside = |Extent { offset, size }| {
        member.offset < offset.bits() || member.offset + member.size > offset.bits() + size.bits()
    };
    if field.is_some_and(lies_outside) {
        return flagged(&format!("{text}, outside the field"));
    }
    format!("<td>{text}</td>")
}

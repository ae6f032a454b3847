//! Reads a report from HTML: rustdoc's, or a browser's after the script has run.

use clayout::Layout;

/// What follows each `start`, up to the next `end`.
pub fn parts<'a>(html: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let up_to_end = |rest: &'a str| rest.split(end).next().unwrap();
    html.split(start).skip(1).map(up_to_end).collect()
}

pub fn sheets(page: &str) -> Vec<&str> {
    parts(page, "<div class=\"cl-sheet\"", "<script>")
}

/// The text of a fragment that starts inside a tag.
pub fn text(fragment: &str) -> String {
    let pieces = fragment
        .split('<')
        .filter_map(|piece| piece.split_once('>'));
    let text: String = pieces.map(|(_, text)| text).collect();
    let entities = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&amp;", "&"),
    ];
    let decoded = entities.iter().fold(text, |text, (entity, character)| {
        text.replace(entity, character)
    });
    decoded.trim().to_owned()
}

/// The text of the first element of this class.
pub fn shown(html: &str, tag: &str, class: &str) -> Option<String> {
    let found = parts(
        html,
        &format!("<{tag} class=\"{class}\""),
        &format!("</{tag}>"),
    );
    found.into_iter().next().map(text)
}

pub fn cells(row: &str) -> Vec<String> {
    row.replace("<br>", "<br> / ")
        .split("<t")
        .skip(1)
        .map(text)
        .collect()
}

pub fn rows(sheet: &str, class: &str) -> Vec<Vec<String>> {
    parts(sheet, &format!("<tr class=\"{class}\""), "</tr>")
        .into_iter()
        .map(cells)
        .collect()
}

/// The comparison, a line for each row; nothing if it is absent or hidden.
pub fn comparison(page: &str) -> Vec<String> {
    let tables = parts(sheets(page)[0], "<div class=\"cl-targets\"", "</table>");
    let table = tables.into_iter().find(|rest| !rest.starts_with(" hidden"));
    let rows = parts(table.unwrap_or(""), "<tr>", "</tr>");
    rows.into_iter()
        .map(|row| cells(row).join(" | ").trim().to_owned())
        .collect()
}

/// Offsets and sizes, as text.
type Extents = Vec<[String; 2]>;

#[derive(Debug, PartialEq)]
pub struct Numbers {
    /// Size, alignment and padding.
    pub totals: Vec<String>,
    pub fields: Extents,
    pub holes: Extents,
}

impl Numbers {
    pub fn shown_in(sheet: &str) -> Numbers {
        let extents = |rows: Vec<Vec<String>>| {
            rows.into_iter()
                .map(|row| [row[0].clone(), row[1].clone()])
                .collect()
        };
        let mut fields = rows(sheet, "cl-field");
        fields.retain(|row| row[2] != "discriminant");
        Numbers {
            totals: parts(parts(sheet, "cl-totals", "</p>")[0], "<b", "</b>")
                .into_iter()
                .map(text)
                .collect(),
            fields: extents(fields),
            holes: extents(rows(sheet, "cl-hole")),
        }
    }

    pub fn of(layout: &Layout) -> Numbers {
        let extent = |offset: usize, size: usize| [offset.to_string(), size.to_string()];
        Numbers {
            totals: [layout.size(), layout.align(), layout.padding()]
                .map(|it| it.to_string())
                .into(),
            fields: layout
                .fields()
                .iter()
                .map(|it| extent(it.offset(), it.size()))
                .collect(),
            holes: layout
                .holes()
                .map(|it| extent(it.offset(), it.size()))
                .collect(),
        }
    }
}

/// Asserts that the page has the numbers of `layouts`, and the advice of their `Display`.
pub fn assert_shows(name: &str, page: &str, layouts: &[Layout]) {
    let sheets = sheets(page);
    assert_eq!(sheets.len(), layouts.len(), "{name}");
    for (sheet, layout) in sheets.into_iter().zip(layouts) {
        assert_eq!(Numbers::shown_in(sheet), Numbers::of(layout), "{name}");

        let display = layout.to_string();
        let mut advice = display
            .split_once("// reordering")
            .map(|(_, rest)| format!("Reordering{rest}."));
        for (row, field) in rows(sheet, "cl-field").iter().zip(layout.fields()) {
            if row[2].starts_with("private ") {
                advice = advice.map(|advice| advice.replace(field.name(), &row[2]));
            }
        }
        assert_eq!(shown(sheet, "p", "cl-advice"), advice, "{name}");
    }
}

//! What a page shows once its script has run.

use std::fs;
use std::path::Path;
use std::process::Command;

use clayout::Layout;

use crate::fixture::{self, KNOWN_TO_THE_MACRO, MISSPELLED, PARTLY_KNOWN};
use crate::markup::{assert_shows, comparison, parts, sheets, shown, text};
use clayout_test_support::process::succeed;

/// Chromium's sandbox does not start as root.
fn is_root() -> bool {
    cfg!(unix) && succeed(Command::new("id").arg("-u")).stdout == b"0\n"
}

pub fn rendered(name: &str) -> String {
    let test = std::thread::current().name().unwrap().replace(':', "");
    let profile = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("chromium")
        .join(test);
    let page = fixture::path(&format!("{name}.html"));
    let output = succeed(
        Command::new("chromium")
            .args([
                "--headless",
                "--dump-dom",
                "--disable-gpu",
                "--no-first-run",
            ])
            .args([
                "--disable-background-networking",
                "--disable-component-update",
            ])
            .args(["--disable-sync", "--disable-quic"])
            .args(is_root().then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.display()))
            .arg(format!("file://{}", page.display())),
    );
    fs::remove_dir_all(profile).unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn byte_diagram(sheet: &str) -> &str {
    parts(sheet, "data-unit=\"byte\"", "</figure>")
        .first()
        .unwrap_or(&"")
}

/// Each piece's tooltip ends in its size and offset. A long field has a piece in each row.
fn drawn_extents(diagram: &str) -> Vec<(usize, usize)> {
    let extent = |title: &str| match title.rsplit(' ').collect::<Vec<_>>()[..] {
        [offset, "at", _, size, ..] => (offset.parse().unwrap(), size.parse().unwrap()),
        _ => panic!("unexpected tooltip `{title}`"),
    };
    let mut extents: Vec<_> = parts(diagram, "title=\"", "\"")
        .into_iter()
        .map(extent)
        .collect();
    extents.sort_unstable();
    extents.dedup();
    extents
}

fn assert_drawn(name: &str, sheet: &str, layout: &Layout) {
    let mut expected: Vec<_> = layout
        .holes()
        .map(|hole| (hole.offset(), hole.size()))
        .collect();
    for field in layout.fields() {
        let is_padding = layout
            .holes()
            .any(|hole| (hole.offset()..hole.offset() + hole.size()).contains(&field.offset()));
        if field.size() > 0 && !is_padding {
            expected.push((field.offset(), field.size()));
        }
    }
    if name.contains("/enum.") {
        // The tag ends where the first hole or field starts.
        let end = expected.iter().map(|(offset, _)| *offset).min();
        expected.push((0, end.unwrap_or(layout.size())));
    }
    expected.sort_unstable();
    assert_eq!(drawn_extents(byte_diagram(sheet)), expected, "{name}");
}

#[test]
#[ignore = "needs chromium"]
fn tables_and_diagrams_have_the_numbers_of_layout() {
    for (name, layouts) in [KNOWN_TO_THE_MACRO, PARTLY_KNOWN, &[MISSPELLED]].concat() {
        let page = rendered(name);
        assert_shows(name, &page, layouts);
        for (sheet, layout) in sheets(&page).into_iter().zip(layouts) {
            assert_drawn(name, sheet, layout);
            assert!(!text(sheet).contains('?'), "{name}");
        }
    }
}

#[test]
#[ignore = "needs chromium"]
fn a_long_array_is_folded_with_its_cache_lines() {
    let page = rendered("unchecked/struct.Mebibyte");
    let diagram = byte_diagram(&page);
    assert!(diagram.matches("\"cl-row").count() <= 5);
    let marks: Vec<String> = parts(diagram, "cl-cache-line", "</div>")
        .into_iter()
        .map(text)
        .collect();
    assert_eq!(
        marks,
        [
            "16383 cache lines start in the fold below",
            "cache line at 1048576"
        ]
    );
}

#[test]
#[ignore = "needs chromium"]
fn arms_are_stacked_and_bit_fields_enlarged() {
    let union = rendered("checked/union.Value");
    assert_eq!(
        parts(&union, "class=\"cl-row", "class=\"cl-row")[0]
            .matches("cl-lane")
            .count(),
        3
    );

    let page = rendered("checked/struct.MixerSlot");
    let bits = parts(&page, "data-unit=\"bit\"", "</figure>")[0];
    assert_eq!(drawn_extents(bits), [(0, 1), (1, 5), (6, 10)]);
    assert!(bits.contains("left: 6.25%; width: 31.25%"));
}

#[test]
#[ignore = "needs chromium"]
fn rustc_tells_which_fields_are_opaque() {
    let size_only = |name| shown(&rendered(name), "li", "cl-size-only");
    assert_eq!(
        size_only("checked/struct.Event").unwrap(),
        "Compared by size only: handle."
    );
    assert_eq!(size_only("checked/struct.Stamp"), None);
}

#[test]
#[ignore = "needs chromium"]
fn the_comparison_follows_nested_types_but_never_guesses() {
    assert_eq!(
        comparison(&rendered("unchecked/struct.Outer")),
        [
            "| x86_64 Linux, aarch64 macOS / Rust only | i686 Linux, x86_64 Windows, i686 Windows, armv7, wasm32 / Rust only",
            "Size | 56 | 28",
            "Alignment | 8 | 4",
            "tag | 0 | 0",
            "inner | 8 | 4",
        ]
    );
    for name in ["unchecked/struct.Nested", MISSPELLED.0] {
        assert!(comparison(&rendered(name)).is_empty(), "{name}");
    }
}

//! The summary on a checked module's page.

use clayout::{CLayout, Layout};
use mirrors::module::ffi;

use crate::markup::{cells, parts, shown, text};
use crate::{browser, fixture};

const PAGE: &str = "module/ffi/index";

fn table(page: &str, class: &str) -> Vec<String> {
    let body = parts(
        parts(page, &format!("<table class=\"{class}\""), "</table>")[0],
        "<tbody",
        "</tbody>",
    )[0];
    parts(body, "<tr", "</tr>")
        .into_iter()
        .map(|row| cells(row).join(" | "))
        .collect()
}

fn list(page: &str, class: &str) -> Vec<String> {
    parts(
        parts(page, &format!("{class}\">"), "</ul>")[0],
        "<li",
        "</li>",
    )
    .into_iter()
    .map(text)
    .collect()
}

fn assert_summary(page: &str) {
    assert!(page.find("Its own docs come first").unwrap() < page.find("cl-module\"").unwrap());
    assert!(
        shown(page, "p", "cl-source")
            .unwrap()
            .starts_with("Checked against the inline source on ")
    );
    assert_eq!(
        table(page, "cl-tally"),
        [
            "Structs | 4 | 0 | 1",
            "Enums | 1 | 0 | 0",
            "Aliases | 0 | 1 | 0",
            "Constants | 1 | 1 | 0",
            "Functions | 2 | 0 | 0"
        ]
    );
    assert_eq!(
        shown(page, "p", "cl-pointers").unwrap(),
        "Pointers that pass through void: 3. Pointers to a type that is not checked here: 1."
    );
    assert_eq!(
        list(page, "cl-waivers"),
        [
            "The whole module: allow(mutability)",
            "NEWER_*: allow(missing)",
            "handler: skip, because it holds <b>numbers</b>   too",
            "Counters: rust_only",
            "on::with: layout_only",
        ]
    );
    assert_eq!(
        list(page, "cl-passed-over"),
        ["handler is skipped", "NEWER_LIMIT is missing from C"]
    );

    let row = |name, layout: Layout, saving: &str| {
        format!(
            "{name} | {} | {} | {saving}",
            layout.size(),
            layout.padding()
        )
    };
    assert_eq!(
        table(page, "cl-ranking"),
        [
            row(
                "inner::Loose",
                ffi::inner::Loose::LAYOUT,
                &align_of::<f64>().to_string()
            ),
            row("Tailed", ffi::Tailed::LAYOUT, ""),
            row("Tight", ffi::Tight::LAYOUT, ""),
            row("Mode", ffi::Mode::LAYOUT, ""),
        ]
    );
    let links = parts(
        parts(page, "<table class=\"cl-ranking\"", "</table>")[0],
        "href=\"",
        ".html\"",
    );
    assert_eq!(links.len(), 4);
    for link in links {
        assert!(
            fixture::page(&format!("module/ffi/{link}")).contains("cl-sheet"),
            "{link}"
        );
    }
}

#[test]
fn it_counts_items_lists_waivers_and_ranks_types() {
    assert_summary(&fixture::page(PAGE));
}

#[test]
#[ignore = "needs chromium"]
fn a_browser_shows_the_same() {
    assert_summary(&browser::rendered(PAGE));
}

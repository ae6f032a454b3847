//! What a page says with no script and no styles.

use std::fs;

use crate::fixture::{self, KNOWN_TO_THE_MACRO, PARTLY_KNOWN, page};
use crate::markup::{Numbers, assert_shows, comparison, parts, rows, sheets, shown, text};

fn assert_says(name: &str, sentences: &[&str]) {
    let said = text(parts(&page(name), "<div class=\"clayout\"", "<script>")[0]);
    for sentence in sentences {
        assert!(
            said.contains(sentence),
            "{name} lacks `{sentence}`:\n{said}"
        );
    }
}

#[test]
fn numbers_that_the_macro_knows_need_no_script() {
    for (name, layouts) in KNOWN_TO_THE_MACRO {
        assert_shows(name, &page(name), layouts);
    }
}

#[test]
fn any_other_number_is_a_question_mark() {
    for (name, layouts) in PARTLY_KNOWN {
        for (sheet, layout) in sheets(&page(name)).into_iter().zip(*layouts) {
            let (shown, truth) = (Numbers::shown_in(sheet), Numbers::of(layout));
            assert_eq!(shown.fields.len(), truth.fields.len(), "{name}");
            let flat = |it: &Numbers| [it.totals.clone(), it.fields.concat()].concat();
            for (shown, truth) in flat(&shown).into_iter().zip(flat(&truth)) {
                assert!(
                    shown == "?" || shown == truth,
                    "{name}: {shown} for {truth}"
                );
            }
            assert!(
                shown.holes.iter().all(|hole| truth.holes.contains(hole)),
                "{name}"
            );
        }
    }
}

#[test]
fn rustcs_numbers_are_legible_without_the_script() {
    let said = text(&page("unchecked/struct.Nested"));
    let offset = std::mem::offset_of!(mirrors::unchecked::Nested, stamp);
    assert!(said.contains("Only rustc knows the numbers shown as “?”"));
    assert!(said.contains(&format!(
        "stamp_offset: [(); {offset}], stamp_size: [(); 8]"
    )));
}

#[test]
fn the_report_follows_the_users_docs_and_adds_no_item() {
    let page = page("checked/struct.MixerSlot");
    assert!(page.rfind("One input of the mixer.").unwrap() < page.find("Memory layout").unwrap());
    let sidebar = parts(&page, "<nav class=\"sidebar\"", "</nav>")[0];
    let all_items = fs::read_to_string(fixture::path("all.html")).unwrap();
    for list in [sidebar, &all_items] {
        assert!(!list.contains("__") && !list.contains("Shaped"), "{list}");
    }
    assert!(!page.contains(fixture::package_dir().to_str().unwrap()));
}

#[test]
fn an_enum_shows_the_fields_of_its_variants() {
    assert_says(
        "checked/enum.Message",
        &["Move::angle", "double angle", "Key::0", "KIND_KEY = 2"],
    );
}

#[test]
fn wrappers_and_a_longer_array_are_listed_as_waivers() {
    assert_says(
        "checked/struct.Queue",
        &[
            "struct GxQueue",
            "extends: the declared length of slots",
            "wrappers: Volatile taken for the type inside, in head",
        ],
    );
}

#[test]
fn the_summary_names_what_was_checked() {
    assert_says(
        "checked/struct.Stamp",
        &[
            "Size 8, alignment 4, padding 2 (25%)",
            "Checked against C’s struct stamp in include/mixer.h.",
            "the pinned size",
            "the pinned offset of millis",
            "portable: the checks also hold on i686-unknown-linux-gnu",
        ],
    );
    assert_says(
        "unchecked/struct.Pair",
        &["(37.5%)", "Unchecked against C: it names no C source."],
    );
    assert_says(
        "checked/struct.Circle",
        &["C++’s struct Circle in the inline source"],
    );
}

#[test]
fn the_summary_names_every_waiver() {
    assert_says(
        "checked/struct.Waivers",
        &[
            "ignore: leaves out debug",
            "prefix: it may stop short of the declared size, 40",
            "align: the pin may exceed the declared alignment",
            "layout_only: the kind and FFI safety of raw",
            "part_of: the kind of low, high",
            "covers: the kinds of the members held by both",
            "as: status is taken for u32",
            "Compared by size only: when.",
        ],
    );
    assert!(!page("checked/struct.MixerSlot").contains("Waived"));
}

#[test]
fn a_generic_type_has_its_layout_per_instance() {
    assert_says(
        "unchecked/struct.Generic",
        &["Generic is generic, so its layout is per instance"],
    );
    assert_says(
        "checked/struct.Ring",
        &[
            "per instance",
            "Ring<u32, 4>",
            "struct ring32",
            "Ring<u8, 3>",
        ],
    );
}

#[test]
fn the_table_shows_what_each_field_mirrors() {
    let declarations = |name| -> Vec<String> {
        rows(&page(name), "cl-field")
            .into_iter()
            .map(|row| row[4].clone())
            .collect()
    };
    assert_eq!(
        declarations("checked/struct.Circle"),
        [
            "table pointer vptr from Shape",
            "void *owner from Shape",
            "base class Named",
            "float radius",
        ]
    );
    assert_eq!(
        declarations("checked/struct.Event")[3..5],
        ["in a union uint32_t code", "filler"]
    );
    assert_says(
        "checked/enum.Knob",
        &["LeftKNOB_LEFT = -1", "RightKNOB_RIGHT = 1"],
    );
}

#[test]
#[cfg(all(unix, target_endian = "little"))]
fn bit_fields_have_their_ranges() {
    let rows = rows(&page("checked/struct.MixerSlot"), "cl-inner");
    let rows: Vec<String> = rows.iter().map(|row| row[1..].join(" | ")).collect();
    assert_eq!(
        rows,
        [
            "1 bit | ↳ bits 0..1 | unsigned mute : 1",
            "5 bits | ↳ bits 1..6 | unsigned route : 5",
            "10 bits | ↳ bits 6..16 | unsigned level : 10",
        ]
    );
}

#[test]
fn c_text_stays_text() {
    let rows = rows(&page("checked/struct.Markup"), "cl-field");
    let markup = r#""</script><!-- `a` [b] *c* &amp; <b>""#;
    assert!(rows[0][3].contains(markup), "{rows:?}");
    assert!(rows[0][4].contains(markup), "{rows:?}");
    assert_eq!(rows[1][2..], ["länge", "i32", "int länge"]);
}

#[test]
fn names_that_rustdoc_hides_are_nowhere_in_the_page() {
    let session = page("checked/struct.Session");
    for name in ["secret", "hidden_state"] {
        assert!(!session.contains(name), "{name}");
    }
    assert!(session.contains("visible_bit"));
    assert!(!page("checked/enum.Knob").to_lowercase().contains("secret"));
}

#[test]
fn equal_targets_are_merged() {
    assert_eq!(
        comparison(&page("unchecked/struct.Wasteful")),
        [
            "| x86_64 Linux, aarch64 macOS / Rust only | i686 Linux, x86_64 Windows, i686 Windows, armv7, wasm32 / Rust only",
            "Size | 24 | 12",
            "Alignment | 8 | 4",
            "first | 0 | 0",
            "wide | 8 | 4",
            "last | 16 | 8",
        ]
    );
}

#[test]
#[cfg(not(windows))]
fn the_comparison_flags_where_rust_and_c_differ() {
    let page = page("checked/struct.Unportable");
    assert_eq!(
        comparison(&page),
        [
            "| x86_64 Linux, aarch64 macOS / C and Rust | i686 Linux, i686 Windows / C and Rust \
         | x86_64 Windows / C and Rust | armv7 / C has other members | wasm32 / Rust only",
            "Size | 16 | 8 | ≠ C 8, Rust 16 | ≠ C 12, Rust 8 | 8",
            "Alignment | 8 | 4 | ≠ C 4, Rust 8 | 4 | 4",
            "tag | 0 | 0 | 0 | 0 | 0",
            "wide | 8 | 4 | ≠ C 4, Rust 8 | 4 | 4",
        ]
    );
}

#[test]
fn other_targets_are_never_guessed() {
    for name in ["unchecked/struct.Nested", "unchecked/struct.Conditional"] {
        assert!(comparison(&page(name)).is_empty(), "{name}");
    }
    let event = page("checked/struct.Event");
    assert!(!comparison(&event)[0].contains("Rust"));
    assert_eq!(shown(&event, "p", "cl-advice"), None);
}

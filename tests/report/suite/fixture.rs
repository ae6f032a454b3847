//! The pages of this package's library, and the layouts that they must show.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Once;

use clayout::{CLayout, Layout};
use clayout_test_support::process::succeed;
use clayout_test_support::{cargo_in, target_dir};
use mirrors::{checked, documented, unchecked};

/// Each page whose numbers the macro knows, with the layout of each sheet on it.
pub const KNOWN_TO_THE_MACRO: &[(&str, &[Layout])] = &[
    ("checked/struct.MixerSlot", &[checked::MixerSlot::LAYOUT]),
    ("checked/struct.Stamp", &[checked::Stamp::LAYOUT]),
    ("checked/union.Value", &[checked::Value::LAYOUT]),
    ("checked/enum.Knob", &[checked::Knob::LAYOUT]),
    ("checked/enum.Message", &[checked::Message::LAYOUT]),
    ("checked/struct.Queue", &[checked::Queue::LAYOUT]),
    ("unchecked/enum.Token", &[unchecked::Token::LAYOUT]),
    ("checked/struct.Circle", &[checked::Circle::LAYOUT]),
    ("checked/struct.Session", &[checked::Session::LAYOUT]),
    ("checked/struct.Markup", &[checked::Markup::LAYOUT]),
    (
        "documented/struct.Documented",
        &[documented::Documented::LAYOUT],
    ),
    ("unchecked/struct.Wasteful", &[unchecked::Wasteful::LAYOUT]),
    ("unchecked/struct.Padded", &[unchecked::Padded::LAYOUT]),
    ("unchecked/struct.Pair", &[unchecked::Pair::LAYOUT]),
    ("unchecked/struct.Packed", &[unchecked::Packed::LAYOUT]),
    ("unchecked/struct.Empty", &[unchecked::Empty::LAYOUT]),
    ("unchecked/enum.Aligned", &[unchecked::Aligned::LAYOUT]),
    ("unchecked/struct.Mebibyte", &[unchecked::Mebibyte::LAYOUT]),
    (
        "unchecked/struct.Conditional",
        &[unchecked::Conditional::LAYOUT],
    ),
];

pub const PARTLY_KNOWN: &[(&str, &[Layout])] = &[
    ("checked/struct.Event", &[checked::Event::LAYOUT]),
    ("checked/struct.Waivers", &[checked::Waivers::LAYOUT]),
    (
        "checked/struct.Ring",
        &[
            checked::Ring::<u32, 4>::LAYOUT,
            checked::Ring::<u8, 3>::LAYOUT,
        ],
    ),
    ("unchecked/struct.Nested", &[unchecked::Nested::LAYOUT]),
    ("unchecked/struct.Outer", &[unchecked::Outer::LAYOUT]),
    ("unchecked/struct.Handle", &[unchecked::Handle::LAYOUT]),
    ("unchecked/union.Either", &[unchecked::Either::LAYOUT]),
    ("unchecked/enum.Plain", &[unchecked::Plain::LAYOUT]),
    ("unchecked/struct.Wide", &[unchecked::Wide::LAYOUT]),
];

pub const MISSPELLED: (&str, &[Layout]) = (
    "unchecked/misspelled/struct.Misspelled",
    &[unchecked::misspelled::Misspelled::LAYOUT],
);

pub fn package_dir() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn path(file: &str) -> PathBuf {
    static DOCUMENTED: Once = Once::new();
    DOCUMENTED.call_once(|| {
        succeed(cargo_in(package_dir()).args(["doc", "--no-deps"]));
    });
    target_dir().join("doc/mirrors").join(file)
}

/// A page as rustdoc wrote it.
pub fn page(name: &str) -> String {
    fs::read_to_string(path(&format!("{name}.html"))).unwrap()
}

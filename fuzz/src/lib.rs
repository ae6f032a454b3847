//! What the fuzz targets do with an input: source text, and a last byte that picks the options.

use std::fs;
use std::path::Path;

use clayout_core::catalog::{Catalog, Kind, Meaning};
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;
use clayout_core::token::TokenKind;

/// One for each engine and each of its variations.
const TRIPLES: [&str; 12] = [
    "x86_64-unknown-linux-gnu",
    "i686-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "i686-pc-windows-msvc",
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-gnullvm",
    "aarch64-apple-darwin",
    "thumbv7em-none-eabihf",
    "powerpc64-ibm-aix",
    "s390x-unknown-linux-gnu",
    "wasm32-unknown-unknown",
    "avr-none",
];
const AS_PREPROCESSED: u8 = 0x80;
const AS_CPP: u8 = 0x40;
const SCRATCH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/included");

/// Text after a form feed is saved as `a.h`, for the text before it to include.
pub fn preprocess(data: &[u8]) {
    let Some((&options, text)) = data.split_last() else {
        return;
    };
    let mut parts = text.splitn(2, |&byte| byte == b'\x0c');
    let language = match options & AS_CPP {
        0 => Language::C,
        _ => Language::Cpp,
    };
    let Some(mut source) = source(parts.next().unwrap(), options, language) else {
        return;
    };
    if let Some(included) = parts.next() {
        if may_leave_scratch(included) {
            return;
        }
        source.base = Path::new(SCRATCH).to_owned();
        fs::create_dir_all(&source.base).unwrap();
        fs::write(source.base.join("a.h"), included).unwrap();
    }
    let files = &mut FileLog::default();
    if let Ok(output) = clayout_core::preprocess::preprocess(&source, &target(options), files) {
        assert!(output.tokens.last().unwrap().kind == TokenKind::End);
        for token in &output.tokens {
            assert!((token.file as usize) < output.files.len());
            if let Some(doubt) = token.doubt {
                assert!((doubt.0 as usize) < output.doubts.len());
            }
        }
    }
}

/// Runs all of the core, and checks that each layout makes sense. Text after a form feed names an
/// instance of a template, as `rename` would.
pub fn lay_out(data: &[u8], language: Language) {
    let Some((&options, text)) = data.split_last() else {
        return;
    };
    let mut parts = text.splitn(2, |&byte| byte == b'\x0c');
    let Some(mut source) = source(parts.next().unwrap(), options, language) else {
        return;
    };
    let instance = parts.next().map(String::from_utf8_lossy);
    source.instances.extend(instance.map(String::from));
    let target = target(options);
    if let Ok(catalog) = clayout_core::read(&source, &target, &mut FileLog::default()) {
        check_layouts(&catalog, &target);
        catalog.macro_named("A");
    }
}

fn check_layouts(catalog: &Catalog, target: &Target) {
    for name in &catalog.names {
        let Meaning::Type(id) = name.meaning else {
            continue;
        };
        let shape = catalog.ty(id);
        assert!(shape.align.0.is_power_of_two(), "{}", name.text);
        assert!(shape.size <= target.max_object_size(), "{}", name.text);
        let Kind::Record(record) = shape.kind else {
            continue;
        };
        for slot in catalog.flatten(record).unwrap_or_default() {
            let end_bits = slot.offset.0 as u128 + slot.member.size.0 as u128;
            assert!(end_bits <= shape.size.0 as u128 * 8, "{}", name.text);
        }
    }
}

fn source(text: &[u8], options: u8, language: Language) -> Option<Source> {
    if may_leave_scratch(text) {
        return None;
    }
    let input = match options & AS_PREPROCESSED {
        0 => Input::Inline(String::from_utf8_lossy(text).into_owned()),
        _ => Input::Preprocessed(text.to_owned()),
    };
    Some(Source {
        base: Path::new(SCRATCH).join("absent"),
        ..Source::new(input, language)
    })
}

/// A result that depends on the machine's own files could not be repeated.
fn may_leave_scratch(text: &[u8]) -> bool {
    text.windows(2)
        .any(|pair| matches!(pair, [b'"' | b'<' | b'.', b'/']))
}

fn target(options: u8) -> Target {
    let index = usize::from(options & !(AS_PREPROCESSED | AS_CPP));
    Target::find(TRIPLES[index % TRIPLES.len()]).unwrap()
}

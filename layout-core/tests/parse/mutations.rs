//! Damaged input never makes the parser panic or hang.

use clayout_core::parse::parse;
use clayout_core::preprocess::preprocess;
use clayout_core::source::{FileLog, Input, Language, MacroOption, Source};
use clayout_core::targets::Target;
use clayout_core::token::{DoubtId, Token};
use clayout_core::{catalog, error::Error};
use clayout_test_support::Random;

use crate::support::{LINUX, MSVC};

/// A piece of `original`, with tokens dropped, added, replaced and put in doubt.
fn damaged(original: &[Token], random: &mut Random) -> Vec<Token> {
    let (end, body) = original.split_last().unwrap();
    let start = random.index(2) * random.index(body.len());
    let mut tokens = body[start..=start + random.index(body.len() - start)].to_vec();
    for _ in 0..random.index(tokens.len() / 8 + 1) {
        let (at, other) = (random.index(tokens.len()), body[random.index(body.len())]);
        match random.index(4) {
            0 => drop(tokens.remove(at)),
            1 => tokens.insert(at, other),
            2 => tokens[at] = other,
            _ => tokens[at..]
                .iter_mut()
                .take(6)
                .for_each(|token| token.doubt = Some(DoubtId(0))),
        }
    }
    tokens.push(*end);
    tokens
}

fn survives(text: &str, language: Language) {
    let mut source = Source::new(Input::Inline(text.into()), language);
    source
        .macros
        .push(MacroOption::Define("EXPECT(e, v)=typedef char t[e]".into()));
    let mut random = Random::new(1);
    for triple in [LINUX, MSVC] {
        let target = Target::find(triple).unwrap();
        let mut tokens = preprocess(&source, &target, &mut FileLog::default()).unwrap();
        tokens.doubts.push(Error::new("in doubt".into()));
        let original = tokens.tokens.clone();
        let mut faults = 0;
        for _ in 0..150 {
            tokens.tokens = damaged(&original, &mut random);
            let mut unit = parse(&tokens, language, &target).unwrap();
            faults += catalog::from_unit(&mut unit, &target).skipped.len();
        }
        assert!(faults > 0);
    }
}

#[test]
fn damaged_c() {
    survives(include_str!("inputs/declarations.h"), Language::C);
    survives(include_str!("inputs/expressions.h"), Language::C);
    survives(include_str!("inputs/attributes.h"), Language::C);
}

#[test]
fn damaged_cpp() {
    survives(include_str!("inputs/scopes.hpp"), Language::Cpp);
    survives(include_str!("inputs/members.hpp"), Language::Cpp);
}

#[test]
fn damaged_templates() {
    survives(include_str!("inputs/templates.hpp"), Language::Cpp);
}

//! The same tokens as the system's compiler gives.

use std::process::Command;

use clayout_core::source::{Input, Source};
use clayout_test_support::Random;

use crate::support::{Folder, output};

/// Both outputs pass through our lexer, so that spacing does not count.
#[track_caller]
fn assert_agrees(name: &str, text: &str) {
    let folder = Folder::with(&[(name, text)]);
    let mut command = Command::new("cc");
    command
        .current_dir(&folder.0)
        .args(["-E", "-P", "-w", name]);
    let done = command.output().expect("the system's C compiler, `cc`");
    assert!(
        done.status.success(),
        "{}",
        String::from_utf8_lossy(&done.stderr)
    );
    let source = folder.header(name);
    let theirs = output(&Source::new(
        Input::Preprocessed(done.stdout),
        source.language,
    ));
    let ours = output(&source);
    assert!(!theirs.is_empty());
    for (ours, theirs) in ours.split(" ; ").zip(theirs.split(" ; ")) {
        assert_eq!(ours, theirs);
    }
    assert_eq!(ours, theirs);
}

#[test]
fn expansion() {
    assert_agrees("expansion.h", include_str!("inputs/expansion.h"));
}

#[test]
fn conditions() {
    assert_agrees("conditions.h", include_str!("inputs/conditions.h"));
}

fn expression(random: &mut Random, depth: usize) -> String {
    if depth == 0 {
        let operands = "0 1 2 7 3u 0x80000000 0xffffffffffffffff 9223372036854775807 017L name";
        return random.word(operands).to_owned();
    }
    let [a, b, c] = [(); 3].map(|()| {
        let depth = random.index(depth);
        expression(random, depth)
    });
    match random.index(8) {
        0 => format!("{} {a}", random.word("- ~ ! +")),
        1 => format!("({a} ? {b} : {c})"),
        2 => format!(
            "({a} {} {})",
            random.word("/ % << >>"),
            random.word("1 3 5u 63")
        ),
        3 => format!("({a})"),
        _ => format!(
            "{a} {} {b}",
            random.word("* + - < > <= >= == != & ^ | && ||")
        ),
    }
}

/// Balanced text over the macros of `random_macros` and the words `extra`.
fn random_text(random: &mut Random, depth: usize, extra: &str) -> String {
    let items = (0..random.index(4)).map(|_| match random.index(if depth == 0 { 2 } else { 4 }) {
        0 => random.word("A B C F G H w 1 +").to_owned(),
        1 => random.word(extra).replace('~', " "),
        2 => format!("({})", random_text(random, depth - 1, extra)),
        _ => {
            let [a, b] = [(); 2].map(|()| random_text(random, depth - 1, extra));
            format!("{}({a}, {b})", random.word("A F G H"))
        }
    });
    items.collect::<Vec<_>>().join(" ")
}

#[test]
fn random_conditions() {
    let mut random = Random::new(1);
    let cases = (0..2000).map(|case| {
        let expression = expression(&mut random, 4);
        format!(
            "#if {expression}\nyes{case};\n#endif\n#if ({expression}) < 0\nless{case};\n#endif\n"
        )
    });
    assert_agrees("random.h", &cases.collect::<String>());
}

#[test]
fn random_macros() {
    let mut random = Random::new(2);
    let mut text = String::new();
    for _ in 0..400 {
        for name in ["A", "B", "C"] {
            text += &format!(
                "#undef {name}\n#define {name} {}\n",
                random_text(&mut random, 1, "v")
            );
        }
        for name in ["F", "G", "H"] {
            let body = random_text(
                &mut random,
                1,
                "__VA_ARGS__ __VA_ARGS__ #__VA_ARGS__ __VA_OPT__(B~F)",
            );
            text += &format!("#undef {name}\n#define {name}(...) {body}\n");
        }
        text += &format!("{} ;\n", random_text(&mut random, 2, "u"));
    }
    assert_agrees("random.h", &text);
}

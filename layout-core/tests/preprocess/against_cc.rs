//! The same tokens as the system's compiler gives.

use std::process::Command;

use clayout_core::source::{Input, Source};

use crate::support::{Folder, Random, output};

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

impl Random {
    fn expression(&mut self, depth: usize) -> String {
        if depth == 0 {
            let operands = "0 1 2 7 3u 0x80000000 0xffffffffffffffff 9223372036854775807 017L name";
            return self.pick(operands).to_owned();
        }
        let [a, b, c] = [(); 3].map(|()| {
            let depth = self.below(depth);
            self.expression(depth)
        });
        match self.below(8) {
            0 => format!("{} {a}", self.pick("- ~ ! +")),
            1 => format!("({a} ? {b} : {c})"),
            2 => format!(
                "({a} {} {})",
                self.pick("/ % << >>"),
                self.pick("1 3 5u 63")
            ),
            3 => format!("({a})"),
            _ => format!("{a} {} {b}", self.pick("* + - < > <= >= == != & ^ | && ||")),
        }
    }

    /// Balanced text over the macros of `random_macros` and the words `extra`.
    fn text(&mut self, depth: usize, extra: &str) -> String {
        let items = (0..self.below(4)).map(|_| match self.below(if depth == 0 { 2 } else { 4 }) {
            0 => self.pick("A B C F G H w 1 +").to_owned(),
            1 => self.pick(extra).replace('~', " "),
            2 => format!("({})", self.text(depth - 1, extra)),
            _ => {
                let [a, b] = [(); 2].map(|()| self.text(depth - 1, extra));
                format!("{}({a}, {b})", self.pick("A F G H"))
            }
        });
        items.collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn random_conditions() {
    let mut random = Random(1);
    let cases = (0..2000).map(|case| {
        let expression = random.expression(4);
        format!(
            "#if {expression}\nyes{case};\n#endif\n#if ({expression}) < 0\nless{case};\n#endif\n"
        )
    });
    assert_agrees("random.h", &cases.collect::<String>());
}

#[test]
fn random_macros() {
    let mut random = Random(2);
    let mut text = String::new();
    for _ in 0..400 {
        for name in ["A", "B", "C"] {
            text += &format!("#undef {name}\n#define {name} {}\n", random.text(1, "v"));
        }
        for name in ["F", "G", "H"] {
            let body = random.text(1, "__VA_ARGS__ __VA_ARGS__ #__VA_ARGS__ __VA_OPT__(B~F)");
            text += &format!("#undef {name}\n#define {name}(...) {body}\n");
        }
        text += &format!("{} ;\n", random.text(2, "u"));
    }
    assert_agrees("random.h", &text);
}

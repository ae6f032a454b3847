//! `cargo run -p clayout-comparison`: plants mistakes in lzma-sys one at a time, and prints which
//! tool finds which, as the table of `docs/comparison.md`.
//!
//! It downloads lzma-sys and ctest, and needs a C compiler. What each tool said is left in
//! `target/tmp/comparison`.

mod mistakes;
mod tools;

use std::thread;

use clayout_test_support::files::{self, scratch_root};

use mistakes::{MISTAKES, Mistake};
use tools::{Checker, Library, TOOLS, Tool};

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Named,
    /// The tool fails, but does not say which item is wrong.
    Unnamed,
    Missed,
}

impl Verdict {
    fn cell(self) -> &'static str {
        match self {
            Verdict::Named => "Yes",
            Verdict::Unnamed => "Yes, unnamed",
            Verdict::Missed => "**No**",
        }
    }
}

fn main() {
    let library = &Library::fetch();
    let columns = thread::scope(|scope| {
        let workers = TOOLS.map(|tool| scope.spawn(move || column(tool, library)));
        for mistake in MISTAKES {
            library.assert_compiles(&mistake.planted_in(&library.bindings));
        }
        workers.map(|worker| worker.join().unwrap())
    });
    print_row("Mistake", TOOLS.map(Tool::name));
    println!("{}|", "|---".repeat(TOOLS.len() + 1));
    for (index, mistake) in MISTAKES.iter().enumerate() {
        let cell = |column: &Vec<Verdict>| column[index].cell().to_owned();
        print_row(mistake.label, columns.each_ref().map(cell));
    }
    let totals = columns.map(|column| column.iter().filter(|&&it| it != Verdict::Missed).count());
    let label = format!("**Found, of {}**", MISTAKES.len());
    print_row(&label, totals.map(|total| format!("**{total}**")));
}

/// The tool's verdict on each mistake.
fn column(tool: Tool, library: &Library) -> Vec<Verdict> {
    let checker = Checker::new(tool, library);
    let (name, run) = (tool.name(), checker.run(&library.bindings));
    assert!(run.passed, "{name} rejects lzma-sys:\n{}", run.said);
    let numbered = MISTAKES.iter().enumerate();
    numbered
        .map(|(index, mistake)| verdict(&checker, library, mistake, index))
        .collect()
}

fn verdict(checker: &Checker, library: &Library, mistake: &Mistake, index: usize) -> Verdict {
    let run = checker.run(&mistake.planted_in(&library.bindings));
    let log = format!("comparison/{:02}-{}.txt", index + 1, checker.package_name());
    files::write(&scratch_root().join(log), &run.said);
    match (run.passed, run.said.contains(mistake.item)) {
        (true, _) => Verdict::Missed,
        (false, true) => Verdict::Named,
        (false, false) => Verdict::Unnamed,
    }
}

fn print_row(label: &str, cells: [String; TOOLS.len()]) {
    println!("| {label} | {} |", cells.join(" | "));
}

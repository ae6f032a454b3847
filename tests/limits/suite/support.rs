//! Compiles many mirrors with one run of rustc, and holds each to its verdict.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use cargo_metadata::diagnostic::DiagnosticLevel::Error;
use clayout_test_support::files::{make_empty, scratch_root};
use clayout_test_support::process::text;
use clayout_test_support::{Diagnostic, Package};

/// The limit on processor time is there to end a hang.
const CAPPED: &str = "ulimit -v 2097152 && ulimit -t 120 && exec \"$@\"";

pub const ONE_BYTE: &str = "struct t { unsigned char a; };";

/// The facade, built with the default profile.
static FACADE: LazyLock<PathBuf> = LazyLock::new(|| {
    let outcome = Package::new("limits")
        .with_file("src/lib.rs", "")
        .cargo(&["build"]);
    let facade = outcome.assert_passed().artifact("clayout").unwrap();
    facade.filenames[0].clone().into()
});

/// `pattern` once for each number from 1, with `@` for that number and `$` for the one before.
pub fn lines(count: usize, pattern: &str) -> String {
    let line = |number: usize| {
        let line = pattern.replace('@', &number.to_string());
        line.replace('$', &(number - 1).to_string()) + "\n"
    };
    (1..=count).map(line).collect()
}

#[derive(Clone, Copy)]
pub enum Language {
    C,
    Cpp,
}

struct Case {
    item: String,
    /// A part of its one error.
    error: Option<String>,
}

/// A crate with one mirror on each line.
pub struct Mirrors {
    folder: PathBuf,
    cases: Vec<Case>,
}

impl Mirrors {
    pub fn new(name: &str) -> Mirrors {
        let folder = scratch_root().join("limits").join(name);
        make_empty(&folder);
        Mirrors {
            folder,
            cases: Vec::new(),
        }
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder.join(name);
        fs::write(&path, contents).unwrap();
        path
    }

    /// Adds a mirror of the header's `t`, with `body` after its name.
    pub fn add(
        &mut self,
        language: Language,
        header: impl AsRef<[u8]>,
        body: &str,
        error: Option<&str>,
    ) {
        let line = self.cases.len() + 1;
        let name = match language {
            Language::C => format!("{line}.h"),
            Language::Cpp => format!("{line}.hpp"),
        };
        self.write(&name, header);
        let item = format!(
            "#[derive(clayout::CLayout)] #[c_layout(header = {name:?}, rename = \"t\")] \
             #[repr(C)] pub struct T{line} {body}"
        );
        let error = error.map(str::to_owned);
        self.cases.push(Case { item, error });
    }

    /// The header's `t` is read as `ONE_BYTE`.
    pub fn accepts(&mut self, language: Language, header: impl AsRef<[u8]>) {
        self.add(language, header, "{ pub a: u8 }", None);
    }

    pub fn refuses(&mut self, language: Language, header: impl AsRef<[u8]>, cause: &str) {
        self.add(language, header, "{ pub a: u8 }", Some(cause));
    }

    pub fn check(self) {
        let items: Vec<&str> = self.cases.iter().map(|case| case.item.as_str()).collect();
        self.write("lib.rs", items.join("\n"));
        let errors = self.errors();
        for (index, case) in self.cases.iter().enumerate() {
            let own = errors.iter().filter(|(line, _)| *line == index + 1);
            let own: Vec<&str> = own.map(|(_, message)| message.as_str()).collect();
            let is_right = match (&case.error, own.as_slice()) {
                (Some(cause), [message]) => message.contains(cause),
                (cause, messages) => cause.is_none() && messages.is_empty(),
            };
            let (folder, expected) = (self.folder.display(), &case.error);
            assert!(
                is_right,
                "in {folder}: {}\nexpected {expected:?}, got {own:#?}",
                case.item
            );
        }
        fs::remove_dir_all(&self.folder).unwrap();
    }

    /// Each with its line.
    fn errors(&self) -> Vec<(usize, String)> {
        let output = Command::new("sh")
            .args(["-c", CAPPED, "sh", "rustc", "lib.rs", "--edition=2024"])
            .args(["--crate-type=lib", "--emit=metadata", "--error-format=json"])
            .arg(format!("--extern=clayout={}", FACADE.display()))
            .arg(format!("-L{}", FACADE.parent().unwrap().display()))
            .current_dir(&self.folder)
            .env("CARGO_MANIFEST_DIR", &self.folder)
            .output()
            .unwrap();
        let mut errors = Vec::new();
        for line in text(&output.stderr).lines() {
            let Ok(said) = serde_json::from_str(line) else {
                continue;
            };
            match Diagnostic::of(&said) {
                Some(error) if error.is_error => errors.push((error.line, error.message)),
                Some(_) => {}
                None => assert!(
                    said.level != Error || said.message.starts_with("aborting due to"),
                    "{said}"
                ),
            }
        }
        let expected_status = Some(i32::from(!errors.is_empty()));
        assert_eq!(
            output.status.code(),
            expected_status,
            "{}",
            text(&output.stderr)
        );
        errors
    }
}

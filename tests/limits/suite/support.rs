//! Compiles many mirrors with one run of rustc, and holds each to its verdict.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

/// The limit on processor time is there to end a hang.
const CAPPED: &str = "ulimit -v 2097152 && ulimit -t 120 && exec \"$@\"";

pub const ONE_BYTE: &str = "struct t { unsigned char a; };";

/// The facade, built with the default profile.
static FACADE: LazyLock<PathBuf> = LazyLock::new(|| {
    let output = Command::new(env!("CARGO"))
        .args([
            "build",
            "-p",
            "clayout",
            "--offline",
            "--message-format=json",
        ])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", text(&output.stderr));
    let is_facade = |message: &Value| message["target"]["name"] == "clayout";
    let artifact = json_lines(&output.stdout).find(is_facade).unwrap();
    artifact["filenames"][0].as_str().unwrap().into()
});

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

fn json_lines(bytes: &[u8]) -> impl Iterator<Item = Value> {
    let lines = text(bytes).lines();
    lines.filter_map(|line| serde_json::from_str(line).ok())
}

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
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("limits");
        let folder = folder.join(name);
        fs::create_dir_all(&folder).unwrap();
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
            .arg(format!("-L{}", FACADE.with_file_name("deps").display()))
            .current_dir(&self.folder)
            .env("CARGO_MANIFEST_DIR", &self.folder)
            .output()
            .unwrap();
        let mut errors = Vec::new();
        for diagnostic in json_lines(&output.stderr) {
            let message = diagnostic["message"].as_str().unwrap();
            if diagnostic["level"] == "error" && !message.starts_with("aborting due to") {
                let line = diagnostic["spans"][0]["line_start"]
                    .as_u64()
                    .expect(message);
                errors.push((line as usize, message.to_owned()));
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

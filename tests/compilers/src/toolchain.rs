//! Running a real compiler. A missing or failing compiler is a panic, so a test never skips.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};

use clayout_core::source::Language;
use clayout_core::targets::{Arch, Compiler, Target};

use crate::{object, options};

#[derive(Debug)]
pub enum Question {
    /// An integer constant expression, such as `sizeof(struct s)`.
    Value(String),
    /// Where a bit-field of an aggregate starts, in the target's allocation order.
    FirstBit { ty: String, member: String },
}

#[derive(Clone)]
pub struct Toolchain {
    pub target: Target,
    pub compiler: Compiler,
    /// The program and its options.
    pub command: Vec<String>,
}

impl Toolchain {
    /// Clang 19. For a `-msvc` target it behaves as clang-cl does.
    pub fn clang(target: &Target) -> Toolchain {
        Toolchain {
            target: *target,
            compiler: Compiler::Clang,
            command: options::clang_command(target.triple),
        }
    }

    /// The cross GCC, where GCC is the platform's compiler and Debian has one.
    pub fn gcc(target: &Target) -> Option<Toolchain> {
        let command = options::gcc_command(target.triple)?;
        (target.compiler == Compiler::Gcc).then_some(Toolchain {
            target: *target,
            compiler: Compiler::Gcc,
            command,
        })
    }

    /// The platform's own compiler if it is at hand, and otherwise Clang.
    pub fn best(target: &Target) -> Toolchain {
        Toolchain::gcc(target).unwrap_or_else(|| Toolchain::clang(target))
    }

    /// Whether this is not the compiler that the target follows.
    pub fn is_stand_in(&self) -> bool {
        self.compiler != self.target.compiler
    }

    /// Of the GCCs, the suite needs C++ only from the host's and from MinGW's.
    pub fn has_cpp(&self) -> bool {
        self.compiler == Compiler::Clang || self.target.arch == Arch::X86_64
    }

    /// Compiles `source` with the questions appended, and returns an answer for each.
    pub fn ask(&self, source: &str, language: Language, questions: &[Question]) -> Vec<u64> {
        let source = format!("{source}{}", object::definitions(questions));
        let bytes = if self.target.arch == Arch::Nvptx64 {
            object::bytes_of_ptx(&self.text(&source, language, &["-S"]))
        } else {
            self.output(&source, language, &["-c"])
        };
        object::answers(&bytes, self.target.endian, questions)
    }

    /// The predefined macros: each name, with its parameters, and its body.
    pub fn macros(&self, language: Language) -> BTreeMap<String, String> {
        parse_defines(&self.text("", language, &["-E", "-dM"]))
    }

    /// What the compiler writes to its output file, as text.
    pub fn text(&self, source: &str, language: Language, options: &[&str]) -> String {
        String::from_utf8(self.output(source, language, options)).expect("UTF-8 output")
    }

    fn output(&self, source: &str, language: Language, options: &[&str]) -> Vec<u8> {
        let folder = scratch_folder();
        let input = folder.join(if language == Language::C {
            "input.c"
        } else {
            "input.cpp"
        });
        let output = folder.join("output");
        fs::write(&input, source).expect("a writable temporary folder");
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).args(options).arg("-w");
        run(command.arg(&input).arg("-o").arg(&output));
        let bytes = fs::read(&output).expect("the compiler's output");
        fs::remove_dir_all(folder).expect("a removable temporary folder");
        bytes
    }
}

/// Returns what the command prints.
pub fn run(command: &mut Command) -> String {
    let done = command
        .output()
        .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let errors = String::from_utf8_lossy(&done.stderr);
    let errors: Vec<&str> = errors.lines().take(30).collect();
    assert!(
        done.status.success(),
        "{command:?} failed:\n{}",
        errors.join("\n")
    );
    String::from_utf8_lossy(&done.stdout).into_owned()
}

/// A new folder. It is left in place if the compiler fails, for its input to be read.
pub fn scratch_folder() -> PathBuf {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let count = COUNT.fetch_add(1, Ordering::Relaxed);
    let folder =
        std::env::temp_dir().join(format!("clayout-compilers-{}-{count}", std::process::id()));
    fs::create_dir_all(&folder).expect("a writable temporary folder");
    folder
}

/// Reads `#define` lines.
pub fn parse_defines(text: &str) -> BTreeMap<String, String> {
    let lines = text
        .lines()
        .filter_map(|line| line.strip_prefix("#define "));
    lines
        .map(|line| line.split_once(' ').unwrap_or((line, "")))
        .map(|(name, body)| (name.to_owned(), body.trim().to_owned()))
        .collect()
}

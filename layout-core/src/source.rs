//! What to read, and what was read.

use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
}

impl Language {
    /// The language that a file's extension implies, in either case.
    pub fn of_path(path: &Path) -> Option<Language> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "h" | "c" | "i" => Some(Language::C),
            "hpp" | "hh" | "hxx" | "cpp" | "cc" | "ii" => Some(Language::Cpp),
            _ => None,
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Input {
    File(PathBuf),
    /// Declarations written in an attribute. Its `#include "…"` starts from `Source::base`.
    Inline(String),
    /// A compiler's `-E` output, with `-dD` if member macros are wanted. Nothing in it is
    /// expanded again. A `File` that ends in `.i` or `.ii` is read the same way.
    Preprocessed(Vec<u8>),
}

impl Input {
    pub fn is_preprocessed(&self) -> bool {
        match self {
            Input::File(path) => path
                .extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("i") || it.eq_ignore_ascii_case("ii")),
            Input::Inline(_) => false,
            Input::Preprocessed(_) => true,
        }
    }
}

/// `-D` and `-U`, applied in order.
#[derive(Clone, PartialEq)]
pub enum MacroOption {
    /// `A`, `A=1` or `F(x)=x`.
    Define(String),
    /// A name, or a glob with `*`.
    Undefine(String),
}

#[derive(Clone, PartialEq)]
pub struct Source {
    pub input: Input,
    pub language: Language,
    /// Relative paths start here, and positions are shown relative to it.
    pub base: PathBuf,
    pub include_dirs: Vec<PathBuf>,
    pub macros: Vec<MacroOption>,
    /// Template instances that are wanted by name, such as `List<short>`.
    pub instances: Vec<String>,
}

impl Source {
    /// A source with no options, based in the working directory.
    pub fn new(input: Input, language: Language) -> Source {
        Source {
            input,
            language,
            base: PathBuf::new(),
            include_dirs: Vec::new(),
            macros: Vec::new(),
            instances: Vec::new(),
        }
    }
}

/// The files that a result depends on, each listed once, joined to `Source::base`.
#[derive(Default)]
pub struct FileLog {
    pub read: Vec<PathBuf>,
    /// Places where an include was looked for in vain: a file that appears there changes the result.
    pub absent: Vec<PathBuf>,
}

/// Each `*` in `glob` stands for any text.
pub fn matches_glob(glob: &str, name: &str) -> bool {
    let Some((front, last)) = glob.rsplit_once('*') else {
        return glob == name;
    };
    let mut parts = front.split('*');
    let rest = name
        .strip_prefix(parts.next().unwrap_or_default())
        .and_then(|it| it.strip_suffix(last));
    rest.and_then(|rest| parts.try_fold(rest, |rest, part| Some(rest.split_once(part)?.1)))
        .is_some()
}

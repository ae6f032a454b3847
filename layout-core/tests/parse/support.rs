use clayout_core::catalog::{CType, Catalog, Kind, Meaning, Member};
use clayout_core::error::{Error, Result};
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;

pub const LINUX: &str = "x86_64-unknown-linux-gnu";
pub const MSVC: &str = "x86_64-pc-windows-msvc";

pub fn read(input: Input, language: Language, triple: &str) -> Result<Catalog> {
    let target = Target::find(triple).unwrap();
    clayout_core::read(
        &Source::new(input, language),
        &target,
        &mut FileLog::default(),
    )
}

/// A source that was read without a fault of the whole input.
pub struct Header {
    pub catalog: Catalog,
    text: String,
}

pub fn c(text: &str) -> Header {
    Header::new(text, Language::C, LINUX)
}

pub fn cpp(text: &str) -> Header {
    Header::new(text, Language::Cpp, LINUX)
}

impl Header {
    pub fn new(text: &str, language: Language, triple: &str) -> Header {
        Header::of(
            read(Input::Inline(text.into()), language, triple).unwrap(),
            text,
        )
    }

    pub fn of(catalog: Catalog, text: &str) -> Header {
        let text = text.chars().take(600).collect();
        Header { catalog, text }
    }

    #[track_caller]
    fn meaning(&self, name: &str) -> &Meaning {
        match self.catalog.lookup(name).first() {
            Some(found) => &found.meaning,
            None => panic!(
                "`{name}` is not listed in:\n{}\n{:?}",
                self.text, self.catalog.skipped
            ),
        }
    }

    #[track_caller]
    pub fn shape(&self, name: &str) -> &CType {
        match self.meaning(name) {
            Meaning::Type(id) => self.catalog.ty(*id),
            Meaning::Incomplete => panic!("`{name}` is incomplete in:\n{}", self.text),
            Meaning::Refused(error) => panic!("`{name}` is refused in:\n{}\n{error}", self.text),
        }
    }

    #[track_caller]
    pub fn size(&self, name: &str) -> u64 {
        self.shape(name).size.0
    }

    #[track_caller]
    pub fn members(&self, name: &str) -> &[Member] {
        match self.shape(name).kind {
            Kind::Record(id) => &self.catalog.record(id).members,
            kind => panic!("`{name}` is {kind:?}"),
        }
    }

    /// Asserts that `name` is refused, at a position, with `cause` in the first line.
    #[track_caller]
    pub fn refuses(&self, name: &str, cause: &str) -> &Error {
        let Meaning::Refused(error) = self.meaning(name) else {
            panic!("`{name}` is not refused in:\n{}", self.text);
        };
        assert!(
            error.message().contains(cause) && error.position().is_some(),
            "expected `{cause}` for:\n{}\n{error}",
            self.text
        );
        error
    }
}

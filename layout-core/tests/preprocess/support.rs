//! Running the preprocessor, and its output as text.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use clayout_core::error::{Error, Result};
use clayout_core::preprocess::preprocess;
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;
use clayout_core::token::{Token, Tokens};

pub const GCC: &str = "x86_64-unknown-linux-gnu";
pub const CLANG: &str = "aarch64-apple-darwin";
pub const MSVC: &str = "x86_64-pc-windows-msvc";

pub fn c(text: &str) -> Source {
    Source::new(Input::Inline(text.to_owned()), Language::C)
}

pub fn cpp(text: &str) -> Source {
    Source::new(Input::Inline(text.to_owned()), Language::Cpp)
}

pub fn try_read(source: &Source, triple: &str) -> Result<Tokens> {
    let target = Target::find(triple).unwrap();
    preprocess(source, &target, &mut FileLog::default())
}

#[track_caller]
pub fn read(source: &Source, triple: &str) -> Tokens {
    match try_read(source, triple) {
        Ok(tokens) => tokens,
        Err(error) => panic!("{error}"),
    }
}

#[track_caller]
pub fn refusal(source: &Source) -> Error {
    match try_read(source, GCC) {
        Ok(tokens) => panic!("accepted as: {:.200}", spelled(&tokens)),
        Err(error) => error,
    }
}

#[track_caller]
pub fn assert_refused(source: &Source, part: &str) {
    let error = refusal(source);
    assert!(error.message().contains(part), "no `{part}` in: {error}");
}

/// The tokens that no built-in header supplied, with their indices.
pub fn own_tokens(tokens: &Tokens) -> impl Iterator<Item = (usize, &Token)> {
    let all = &tokens.tokens[..tokens.tokens.len() - 1];
    all.iter().enumerate().filter(|(_, token)| {
        let file = &*tokens.files[token.file as usize];
        !file.starts_with('<') || matches!(file, "<inline>" | "<preprocessed>")
    })
}

/// Each unread header: the index of the next token, its name, and whether it is a standard one.
pub fn unread(tokens: &Tokens) -> Vec<(usize, &str, bool)> {
    let headers = tokens.unread_headers.iter();
    headers
        .map(|it| (it.next_token, it.name.as_str(), it.is_standard))
        .collect()
}

/// Those tokens between spaces, each one in doubt followed by `?`.
pub fn spelled(tokens: &Tokens) -> String {
    let words = own_tokens(tokens).map(|(_, token)| {
        let mark = if token.doubt.is_some() { "?" } else { "" };
        format!("{}{mark}", tokens.symbols.text(token.text))
    });
    words.collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn output(source: &Source) -> String {
    spelled(&read(source, GCC))
}

/// A scratch folder, removed when dropped.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn with<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Folder {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let count = COUNT.fetch_add(1, Ordering::Relaxed);
        let name = format!("preprocess-{}-{count}", std::process::id());
        let folder = Folder(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
        fs::create_dir_all(&folder.0).unwrap();
        for (name, contents) in files {
            folder.write(name, contents);
        }
        folder
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn header(&self, name: &str) -> Source {
        let language = Language::of_path(name.as_ref()).unwrap();
        self.base(Source::new(Input::File(name.into()), language))
    }

    pub fn base(&self, source: Source) -> Source {
        let base = self.0.clone();
        Source { base, ..source }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

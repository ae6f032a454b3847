//! The file system, asked once about each path.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::guard::Guard;
use crate::error::{Error, Result};
use crate::preprocess::context::Context;
use crate::preprocess::lex::{Lexer, Text};
use crate::preprocess::limits::INPUT_BYTES;
use crate::source::FileLog;
use crate::token::{Symbol, Symbols};

/// One file, however many paths lead to it.
#[derive(Clone, Copy)]
pub struct FileId(usize);

#[derive(Clone, Copy)]
pub enum Lookup {
    File(FileId),
    Directory,
    Absent,
}

pub struct Contents {
    pub text: Arc<Text>,
    pub was_entered: bool,
    /// See `Files::once_flag`.
    pub once_flag: Option<Symbol>,
    /// `None` until it is looked for.
    guard: Option<Option<Guard>>,
}

#[derive(Default)]
pub struct Store {
    pub log: FileLog,
    paths: Symbols,
    /// By the symbol in `paths`.
    lookups: Vec<Lookup>,
    real_paths: Symbols,
    /// By the symbol in `real_paths`.
    contents: Vec<Contents>,
    bytes_read: usize,
}

impl Store {
    pub fn contents(&mut self, file: FileId) -> &mut Contents {
        &mut self.contents[file.0]
    }

    pub fn guard(&mut self, file: FileId, cx: &mut Context) -> Option<Guard> {
        let Contents { guard, text, .. } = &mut self.contents[file.0];
        let lexer = Lexer::new(text.clone(), 0, cx.language);
        *guard.get_or_insert_with(|| Guard::find(lexer, &mut cx.out.symbols))
    }

    /// Counts `raw` towards the limit on input.
    pub fn admit(&mut self, raw: &[u8], name: &str) -> Result<Arc<Text>> {
        if raw.len() > INPUT_BYTES - self.bytes_read {
            let message = format!("with `{name}`, the input exceeds the limit of 64 MiB");
            return Err(Error::new(message));
        }
        self.bytes_read += raw.len();
        Ok(Arc::new(Text::new(raw, name)?))
    }

    /// Reads the file at `path`, if there is one. Errors call it `name`.
    pub fn look_up(&mut self, path: &Path, name: &str) -> Result<Lookup> {
        let key = path.to_string_lossy();
        if let Some(symbol) = self.paths.find(&key) {
            return Ok(self.lookups[symbol.0 as usize]);
        }
        let lookup = match fs::metadata(path) {
            Ok(metadata) if metadata.is_file() => Lookup::File(self.load(path, name)?),
            Ok(metadata) if metadata.is_dir() => Lookup::Directory,
            Ok(_) => return Err(Error::new(format!("`{name}` is not a regular file"))),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                self.log.absent.push(path.to_owned());
                Lookup::Absent
            }
            Err(error) => return Err(unreadable(name, &error)),
        };
        self.paths.intern(&key);
        self.lookups.push(lookup);
        Ok(lookup)
    }

    fn load(&mut self, path: &Path, name: &str) -> Result<FileId> {
        self.log.read.push(path.to_owned());
        let real_path: PathBuf =
            fs::canonicalize(path).map_err(|error| unreadable(name, &error))?;
        let key = real_path.to_string_lossy();
        if let Some(symbol) = self.real_paths.find(&key) {
            return Ok(FileId(symbol.0 as usize));
        }
        let raw = read_at_most(path, INPUT_BYTES + 1).map_err(|error| unreadable(name, &error))?;
        let text = self.admit(&raw, name)?;
        self.real_paths.intern(&key);
        self.contents.push(Contents {
            text,
            was_entered: false,
            once_flag: None,
            guard: None,
        });
        Ok(FileId(self.contents.len() - 1))
    }
}

fn read_at_most(path: &Path, bytes: usize) -> io::Result<Vec<u8>> {
    let mut raw = Vec::new();
    File::open(path)?.take(bytes as u64).read_to_end(&mut raw)?;
    Ok(raw)
}

fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::new(format!("cannot read `{name}`: {error}"))
}

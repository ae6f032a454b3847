//! The file system, asked once about each path.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::guard::Guard;
use super::lexer::Lexer;
use super::limits::INPUT_BYTES;
use super::text::Text;
use crate::error::{Error, Result};
use crate::source::{FileLog, Language};
use crate::token::Symbols;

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
    pub text: Rc<Text>,
    pub was_entered: bool,
    /// `None` until it is looked for.
    guard: Option<Option<Guard>>,
}

pub struct Files<'a> {
    log: &'a mut FileLog,
    paths: Symbols,
    /// By the symbol in `paths`.
    lookups: Vec<Lookup>,
    real_paths: Symbols,
    /// By the symbol in `real_paths`.
    contents: Vec<Contents>,
    bytes_read: usize,
}

impl<'a> Files<'a> {
    pub fn new(log: &'a mut FileLog) -> Files<'a> {
        Files {
            log,
            paths: Symbols::default(),
            lookups: Vec::new(),
            real_paths: Symbols::default(),
            contents: Vec::new(),
            bytes_read: 0,
        }
    }

    pub fn contents(&mut self, file: FileId) -> &mut Contents {
        &mut self.contents[file.0]
    }

    /// A name for the file that no identifier has.
    pub fn key(&self, file: FileId) -> String {
        format!("file {}", file.0)
    }

    pub fn guard(
        &mut self,
        file: FileId,
        language: Language,
        symbols: &mut Symbols,
    ) -> Option<Guard> {
        let contents = &mut self.contents[file.0];
        if contents.guard.is_none() {
            let lexer = Lexer::new(contents.text.clone(), 0, language);
            contents.guard = Some(Guard::find(lexer, symbols));
        }
        contents.guard.flatten()
    }

    /// Counts `raw` towards the limit on input.
    pub fn admit(&mut self, raw: &[u8], name: &str) -> Result<Rc<Text>> {
        self.count(raw.len() as u64, name)?;
        Ok(Rc::new(Text::new(raw, name)?))
    }

    fn count(&mut self, bytes: u64, name: &str) -> Result<()> {
        if bytes > (INPUT_BYTES - self.bytes_read) as u64 {
            let message = format!("with `{name}`, the input exceeds the limit of 64 MiB");
            return Err(Error::new(message));
        }
        self.bytes_read += bytes as usize;
        Ok(())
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

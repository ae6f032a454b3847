//! The files of the input: finding them, and the stack of those that are being read.

mod guard;
mod search;
mod store;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use search::{Found, HeaderName, Search};

use crate::error::{Error, Position, Result};
use crate::preprocess::context::Context;
use crate::preprocess::lex::{Lexeme, Lexer, Text, literal};
use crate::preprocess::limits;
use crate::source::{FileLog, Source};
use crate::token::Symbol;
use store::{FileId, Lookup, Store};

/// A file that is being read.
struct Frame {
    lexer: Lexer,
    origin: Origin,
    /// Where its `#include "…"` looks first.
    directory: PathBuf,
    /// The index of the include directory where its `#include_next` starts.
    next_include_dir: usize,
}

#[derive(Clone, Copy)]
enum Origin {
    File(FileId, Owner),
    BuiltIn,
    /// The predefined macros, or a `define` or `undef` option.
    Setting,
    Inline,
}

/// Whose file it is. The system's own may also have been included by a header that was not read.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Project,
    /// Linux's headers, which projects often copy.
    Kernel,
    /// A standard header of a real C library, or one that such a header includes.
    CLibrary,
}

pub struct Files {
    store: Store,
    base: PathBuf,
    include_dirs: Vec<PathBuf>,
    current: Frame,
    includers: Vec<Frame>,
    /// The file that a line marker names, by the symbol of its string.
    marked_files: Vec<Option<u32>>,
}

impl Files {
    pub fn new(source: &Source) -> Files {
        Files {
            store: Store::default(),
            base: source.base.clone(),
            include_dirs: source.include_dirs.clone(),
            current: Frame {
                lexer: Lexer::new(Arc::new(Text::empty()), 0, source.language),
                origin: Origin::Inline,
                directory: PathBuf::new(),
                next_include_dir: 0,
            },
            includers: Vec::new(),
            marked_files: Vec::new(),
        }
    }

    /// Frees the files' text, and returns which were looked for.
    pub fn close(&mut self) -> FileLog {
        std::mem::take(&mut self.store).log
    }

    pub fn lexer(&mut self) -> &mut Lexer {
        &mut self.current.lexer
    }

    pub fn depth(&self) -> usize {
        self.includers.len()
    }

    pub fn is_in_built_in(&self) -> bool {
        matches!(self.current.origin, Origin::BuiltIn)
    }

    pub fn owner(&self) -> Owner {
        match self.current.origin {
            Origin::File(_, owner) => owner,
            _ => Owner::Project,
        }
    }

    /// Whether the text being read belongs to the input proper, and not to the system or an option.
    pub fn is_in_own_text(&self) -> bool {
        matches!(
            self.current.origin,
            Origin::File(_, Owner::Project) | Origin::Inline
        )
    }

    pub fn current_file(&self) -> Option<FileId> {
        match self.current.origin {
            Origin::File(file, _) => Some(file),
            _ => None,
        }
    }

    pub fn rest_of_line(&mut self, cx: &mut Context) -> Result<Vec<Lexeme>> {
        let line = self.current.lexer.rest_of_line(&mut cx.out.symbols);
        cx.count_directive(line.len())?;
        Ok(line)
    }

    /// A path as positions show it.
    fn shown_path(&self, path: &Path) -> String {
        let relative = path.strip_prefix(&self.base).unwrap_or(path);
        relative.to_string_lossy().into_owned()
    }

    fn text_frame(
        &mut self,
        raw: &[u8],
        name: &str,
        origin: Origin,
        cx: &mut Context,
    ) -> Result<Frame> {
        let text = self.store.admit(raw, name)?;
        Ok(Frame {
            lexer: Lexer::new(text, cx.file_index(name), cx.language),
            origin,
            directory: self.base.clone(),
            next_include_dir: 0,
        })
    }

    fn file_frame(&mut self, found: &Found, cx: &mut Context) -> Frame {
        let name = cx.file_index(&self.shown_path(&found.path));
        let contents = self.store.contents(found.file);
        contents.was_entered = true;
        Frame {
            lexer: Lexer::new(contents.text.clone(), name, cx.language),
            origin: Origin::File(found.file, found.owner),
            directory: found.path.parent().unwrap_or(&found.path).to_owned(),
            next_include_dir: found.next_include_dir,
        }
    }

    /// Makes `raw` the outermost file.
    pub fn start_text(&mut self, raw: &[u8], name: &str, cx: &mut Context) -> Result<()> {
        self.current = self.text_frame(raw, name, Origin::Inline, cx)?;
        cx.move_to(self.current.lexer.file, 1);
        Ok(())
    }

    /// As `start_text`, for macros that hold whatever is included.
    pub fn start_setting(&mut self, text: &str, name: &str, cx: &mut Context) -> Result<()> {
        self.start_text(text.as_bytes(), name, cx)?;
        self.current.origin = Origin::Setting;
        Ok(())
    }

    /// Makes the file at `path` the outermost one.
    pub fn start_file(&mut self, path: &Path, cx: &mut Context) -> Result<()> {
        let path = self.base.join(path);
        let name = self.shown_path(&path);
        match self.store.look_up(&path, &name)? {
            Lookup::File(file) => {
                let next_include_dir = 0;
                self.current = self.file_frame(
                    &Found {
                        file,
                        owner: Owner::Project,
                        path,
                        next_include_dir,
                    },
                    cx,
                );
                Ok(())
            }
            Lookup::Directory => Err(Error::new(format!("`{name}` is a directory"))),
            Lookup::Absent => Err(Error::new(format!("cannot find the header `{name}`"))
                .with_help(&format!("there is no file at {}", path.display()))),
        }
    }

    pub fn enter_file(&mut self, found: &Found, cx: &mut Context) -> Result<()> {
        let contents = self.store.contents(found.file);
        if contents.was_entered {
            cx.count_repeated(contents.text.bytes.len() + found.path.as_os_str().len())?;
        }
        let frame = self.file_frame(found, cx);
        self.enter(frame, cx)
    }

    pub fn enter_built_in(&mut self, text: &str, name: &str, cx: &mut Context) -> Result<()> {
        let frame = self.text_frame(text.as_bytes(), name, Origin::BuiltIn, cx)?;
        cx.mark_built_in(frame.lexer.file);
        self.enter(frame, cx)
    }

    fn enter(&mut self, frame: Frame, cx: &mut Context) -> Result<()> {
        if self.includers.len() == limits::INCLUDE_DEPTH {
            let (name, most) = (
                &cx.out.files[frame.lexer.file as usize],
                self.includers.len(),
            );
            let message = format!("includes nest deeper than the limit of {most}, at `{name}`");
            let help = "a header that includes itself needs an include guard";
            return Err(cx.fatal(message).with_help(help));
        }
        self.includers
            .push(std::mem::replace(&mut self.current, frame));
        Ok(())
    }

    /// Returns to the file that included this one, if any did.
    pub fn leave(&mut self) -> bool {
        self.includers
            .pop()
            .map(|includer| self.current = includer)
            .is_some()
    }

    /// At the end of a file, fails if a comment is open, or else the `#if` at `open_conditional`.
    pub fn check_all_closed(
        &self,
        open_conditional: Option<&Position>,
        cx: &mut Context,
    ) -> Result<()> {
        let lexer = &self.current.lexer;
        let (what, position) = match (lexer.unclosed, open_conditional) {
            (Some((what, line)), _) => (what, cx.out.position_of(lexer.file, line)),
            (None, Some(position)) => ("`#if`", position.clone()),
            (None, None) => return Ok(()),
        };
        Err(cx.stop(Error::new(format!("this {what} is never closed")).at(&position)))
    }

    /// The nameless macro that `#pragma once` defines in `file`. As a macro, it follows branches
    /// in doubt with no code of its own.
    pub fn once_flag(&mut self, file: FileId, cx: &mut Context) -> Symbol {
        let flag = &mut self.store.contents(file).once_flag;
        *flag.get_or_insert_with(|| cx.out.symbols.anonymous())
    }

    /// The include guard of a file that was read before.
    pub fn guard_of_earlier(&mut self, file: FileId, cx: &mut Context) -> Option<Symbol> {
        if !self.store.contents(file).was_entered {
            return None;
        }
        Some(self.store.guard(file, cx)?.name)
    }

    /// Whether the test of `name` that was just read opens an include guard of this file.
    pub fn is_at_guard(&mut self, name: Symbol, cx: &mut Context) -> bool {
        let Some(file) = self.current_file() else {
            return false;
        };
        let lexer = &self.current.lexer;
        self.store
            .guard(file, cx)
            .is_some_and(|guard| guard.test_end == lexer.at)
            || (guard::is_named_like_guard(cx.text(name), &cx.out.files[lexer.file as usize])
                && guard::opens_guarded_part(lexer.clone(), name, &mut cx.out.symbols))
    }

    /// Gives the current file the name in a line marker's string literal.
    pub fn rename_current(&mut self, literal: Symbol, cx: &mut Context) {
        let index = literal.0 as usize;
        if self.marked_files.len() <= index {
            self.marked_files.resize(index + 1, None);
        }
        let file = self.marked_files[index].unwrap_or_else(|| {
            let path = literal::unquote(cx.text(literal));
            let file = cx.file_index(&self.shown_path(path.as_ref()));
            // What GCC and Clang call the source of their predefined macros.
            if path == "<built-in>" {
                cx.mark_built_in(file);
            }
            file
        });
        (self.marked_files[index], self.current.lexer.file) = (Some(file), file);
    }
}

//! The stack of files that are being read.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::conditional::Fork;
use super::files::FileId;
use super::lexer::Lexer;
use super::text::Text;
use super::{Preprocessor, limits};
use crate::error::{Error, Position, Result};
use crate::token::{DoubtId, Symbol};

pub struct Frame {
    pub lexer: Lexer,
    /// `None` for inline text and built-in headers.
    pub file: Option<FileId>,
    pub is_built_in: bool,
    /// Where its `#include "…"` looks first.
    pub directory: PathBuf,
    /// The index of the include directory where its `#include_next` starts.
    pub next_include_dir: usize,
    /// How many conditionals were open when it was entered.
    pub outer_conditionals: usize,
    /// Its include guard, if an unread header is only assumed not to define that.
    pub assumed_guard: Option<(Symbol, DoubtId)>,
    /// Set if a compiler may skip the whole file, for its `#pragma once`.
    pub fork: Option<Fork>,
}

impl Frame {
    pub fn new(lexer: Lexer, directory: PathBuf) -> Frame {
        Frame {
            lexer,
            file: None,
            is_built_in: false,
            directory,
            next_include_dir: 0,
            outer_conditionals: 0,
            assumed_guard: None,
            fork: None,
        }
    }
}

impl Preprocessor<'_> {
    /// A path as positions show it.
    pub(super) fn shown_path(&self, path: &Path) -> String {
        let relative = path.strip_prefix(&self.source.base).unwrap_or(path);
        relative.to_string_lossy().into_owned()
    }

    pub(super) fn file_index(&mut self, name: &str) -> u32 {
        let index = self.file_names.intern(name).0;
        if index as usize == self.out.files.len() {
            self.out.files.push(name.into());
        }
        index
    }

    pub(super) fn text_frame(&mut self, text: Rc<Text>, name: &str) -> Frame {
        let lexer = Lexer::new(text, self.file_index(name), self.source.language);
        Frame::new(lexer, self.source.base.clone())
    }

    pub(super) fn file_frame(&mut self, file: FileId, path: &Path) -> Frame {
        let contents = self.files.contents(file);
        contents.was_entered = true;
        let text = contents.text.clone();
        let mut frame = self.text_frame(text, &self.shown_path(path));
        frame.file = Some(file);
        frame.directory = path.parent().unwrap_or(path).to_owned();
        frame
    }

    /// Makes `raw` the outermost file.
    pub(super) fn start_text(&mut self, raw: &[u8], name: &str) -> Result<()> {
        let text = self.files.admit(raw, name)?;
        self.frame = self.text_frame(text, name);
        Ok(())
    }

    pub(super) fn enter(&mut self, mut frame: Frame) -> Result<()> {
        if self.includers.len() == limits::INCLUDE_DEPTH {
            let (name, most) = (
                &self.out.files[frame.lexer.file as usize],
                limits::INCLUDE_DEPTH,
            );
            let error = self.fatal(format!(
                "includes nest deeper than the limit of {most}, at `{name}`"
            ));
            return Err(error.with_help("a header that includes itself needs an include guard"));
        }
        frame.outer_conditionals = self.conditionals.len();
        self.includers
            .push(std::mem::replace(&mut self.frame, frame));
        Ok(())
    }

    /// Returns to the file that included this one, if any did.
    pub(super) fn leave_file(&mut self) -> Result<bool> {
        let open = self.conditionals[self.frame.outer_conditionals..].last();
        self.check_all_closed(open.map(|it| it.position.clone()).as_ref())?;
        if let Some(mut fork) = self.frame.fork.take() {
            self.end_branch(&mut fork);
            self.join_branches(fork, false)?;
        }
        let Some(includer) = self.includers.pop() else {
            return Ok(false);
        };
        self.frame = includer;
        Ok(true)
    }

    /// At the end of a file, fails if a comment is open, or else the `#if` at `open_conditional`.
    pub(super) fn check_all_closed(&mut self, open_conditional: Option<&Position>) -> Result<()> {
        let (what, position) = match (self.frame.lexer.unclosed, open_conditional) {
            (Some((what, line)), _) => (
                what,
                Position {
                    line,
                    ..self.position()
                },
            ),
            (None, Some(position)) => ("`#if`", position.clone()),
            (None, None) => return Ok(()),
        };
        self.stopped = true;
        Err(Error::new(format!("this {what} is never closed")).at(&position))
    }
}

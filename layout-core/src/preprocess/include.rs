//! `#include`: finding a header among the files, the built-in ones, or not at all.

use std::path::{Path, PathBuf};

use super::condition::Verdict;
use super::definition::{Form, Macro};
use super::files::{FileId, Lookup};
use super::lexer::{self, Lexeme};
use super::table::{Entry, Presence};
use super::{Preprocessor, builtin, builtin_text, limits};
use crate::error::{Error, Result};
use crate::targets::Compiler;
use crate::token::Symbol;

/// With its quotes or angle brackets.
struct HeaderName(String);

impl HeaderName {
    fn path(&self) -> &str {
        &self.0[1..self.0.len() - 1]
    }

    fn is_quoted(&self) -> bool {
        self.0.starts_with('"')
    }
}

enum Search {
    Found {
        file: FileId,
        path: PathBuf,
        next_include_dir: usize,
    },
    Missing {
        met_directory: bool,
    },
}

impl Preprocessor<'_> {
    pub(super) fn open_main_file(&mut self, path: &Path) -> Result<()> {
        let path = self.source.base.join(path);
        let name = self.shown_path(&path);
        match self.files.look_up(&path, &name)? {
            Lookup::File(file) => {
                self.frame = self.file_frame(file, &path);
                Ok(())
            }
            Lookup::Directory => Err(Error::new(format!("`{name}` is a directory"))),
            Lookup::Absent => Err(Error::new(format!("cannot find the header `{name}`"))
                .with_help(&format!("there is no file at {}", path.display()))),
        }
    }

    pub(super) fn include(&mut self, is_next: bool) -> Result<()> {
        let written = self.frame.lexer.header_name();
        let line = self.rest_of_line()?;
        self.count_repeated(limits::BYTES_PER_INCLUDE)?;
        let spelling = match written {
            Some(spelling) => Some(spelling),
            None => self.computed_header_name(line.clone())?,
        };
        let Some(spelling) = spelling else {
            self.pass_over(&lexer::spell(&line, &self.out.symbols));
            return Ok(());
        };
        let header = self.header_name(spelling)?;
        if self.in_arguments {
            let message = format!("`#include {}` stands in a macro's arguments", header.0);
            return Err(self.fatal(message));
        }
        match self.search(&header, is_next)? {
            Search::Found {
                file,
                path,
                next_include_dir,
            } => self.include_file(file, &path, next_include_dir),
            Search::Missing { met_directory } => self.include_missing(&header, met_directory),
        }
    }

    /// `None` if the name depends on a macro that we cannot be sure of.
    fn computed_header_name(&mut self, tokens: Vec<Lexeme>) -> Result<Option<String>> {
        let mut tokens = self.expand_alone(tokens)?;
        let is_unknown = tokens[0].is_name() && self.cause_of_doubt(tokens[0].text).is_some();
        if is_unknown || lexer::doubt_in(&tokens).is_some() {
            return Ok(None);
        }
        tokens.pop();
        Ok(Some(lexer::spell(&tokens, &self.out.symbols)))
    }

    fn header_name(&self, spelling: String) -> Result<HeaderName> {
        match spelling.as_bytes() {
            [b'<', _, .., b'>'] | [b'"', _, .., b'"'] => Ok(HeaderName(spelling)),
            _ => Err(self.error(format!(
                "expected \"a header\" or <a header>, found `{spelling}`"
            ))),
        }
    }

    fn search(&mut self, header: &HeaderName, is_next: bool) -> Result<Search> {
        let mut candidates: Vec<(PathBuf, usize)> = Vec::new();
        if Path::new(header.path()).is_absolute() {
            candidates.push((header.path().into(), 0));
        } else {
            self.list_candidates(header, is_next, &mut candidates);
        }
        let mut met_directory = false;
        for (path, next_include_dir) in candidates {
            match self.files.look_up(&path, header.path()) {
                Ok(Lookup::File(file)) => {
                    return Ok(Search::Found {
                        file,
                        path,
                        next_include_dir,
                    });
                }
                Ok(Lookup::Directory) => met_directory = true,
                Ok(Lookup::Absent) => {}
                Err(error) => {
                    self.stopped = true;
                    return Err(error.at(&self.position()));
                }
            }
        }
        Ok(Search::Missing { met_directory })
    }

    fn list_candidates(&self, header: &HeaderName, is_next: bool, out: &mut Vec<(PathBuf, usize)>) {
        let is_msvc = self.target.compiler == Compiler::Msvc;
        let name = match self.target.is_windows() {
            true => header.path().replace('\\', "/"),
            false => header.path().to_owned(),
        };
        if header.is_quoted() && !is_next {
            out.push((self.frame.directory.join(&name), 0));
            if is_msvc {
                for includer in self.includers.iter().rev() {
                    out.push((includer.directory.join(&name), 0));
                }
            }
        }
        let first = if is_next {
            self.frame.next_include_dir
        } else {
            0
        };
        for index in first..self.source.include_dirs.len() {
            let directory = self.source.base.join(&self.source.include_dirs[index]);
            out.push((directory.join(&name), index + 1));
        }
    }

    fn include_file(&mut self, file: FileId, path: &Path, next_include_dir: usize) -> Result<()> {
        let once = self.out.symbols.intern(&self.files.key(file));
        let once_entry = self.macros.entry(once).clone();
        if matches!(once_entry.presence, Presence::Defined) {
            return Ok(());
        }
        if self.files.contents(file).was_entered {
            let guard = self
                .files
                .guard(file, self.source.language, &mut self.out.symbols);
            if guard
                .is_some_and(|it| matches!(self.macros.entry(it.name).presence, Presence::Defined))
            {
                return Ok(());
            }
            let size = self.files.contents(file).text.bytes.len();
            self.count_repeated(size + path.as_os_str().len())?;
        }
        let mut frame = self.file_frame(file, path);
        frame.next_include_dir = next_include_dir;
        if let Some(doubt) = once_entry.doubt {
            let mut fork = self.fork(doubt, Some(once));
            self.begin_branch(&mut fork);
            frame.fork = Some(fork);
        }
        self.enter(frame)
    }

    /// "Already included" is kept as a macro that no source can name, so that undecidable branches
    /// treat it as they treat any other.
    fn mark_included(&mut self, key: Symbol) {
        let (form, body) = (Form::Object, Vec::new());
        self.macros.set(key, Entry::defined(Macro { form, body }));
    }

    pub(super) fn pragma_once(&mut self) {
        if let Some(file) = self.frame.file {
            let key = self.out.symbols.intern(&self.files.key(file));
            self.mark_included(key);
        }
    }

    fn include_missing(&mut self, header: &HeaderName, met_directory: bool) -> Result<()> {
        let name = header.path();
        if let Some(built_in) = builtin::find(name, self.source.language) {
            return self.include_built_in(built_in, &format!("<{name}>"));
        }
        // C++'s `<memory>` may well share its name with one of the project's directories.
        if met_directory && (header.is_quoted() || name.contains(['/', '.'])) {
            return Err(self.error(format!("the header {} is a directory", header.0)));
        }
        if header.is_quoted() && self.branch_doubt.is_none() {
            let error = self.error(format!("cannot find the header {}", header.0));
            return Err(error.with_help("name its directory with `include = \"dir\"`"));
        }
        self.pass_over(&header.0);
        Ok(())
    }

    fn include_built_in(&mut self, header: builtin::Header, name: &str) -> Result<()> {
        let key = self.out.symbols.intern(&format!("built-in {name}"));
        let presence = self.macros.entry(key).presence;
        if matches!(presence, Presence::Defined) {
            return Ok(());
        }
        if header.is_complete() {
            self.mark_included(key);
            self.headers.note_built_in(name, header);
        } else if let builtin::Kind::Unread { .. } = header.kind {
            self.pass_over(name);
        }
        let declares = !self.declared_by_built_ins.contains(&header);
        if declares {
            self.declared_by_built_ins.push(header);
        }
        let text = builtin_text::write(header, self.target, self.source.language, declares);
        let text = self.files.admit(text.as_bytes(), name)?;
        let mut frame = self.text_frame(text, name);
        frame.is_built_in = true;
        self.enter(frame)
    }

    pub(super) fn has_include(&mut self, operator: &mut Lexeme, is_next: bool) -> Result<u32> {
        let operand = self.parenthesized(operator)?;
        let written = lexer::spell(&operand, &self.out.symbols);
        let spelling = match operand.first() {
            Some(first) if first.is_name() => {
                // The words of a header's name are no operands of the condition.
                let in_condition = std::mem::take(&mut self.in_condition);
                let spelling = self.computed_header_name(operand);
                self.in_condition = in_condition;
                spelling?
            }
            _ => Some(written.clone()),
        };
        let verdict = match spelling {
            Some(spelling) => self.header_exists(&self.header_name(spelling)?, is_next)?,
            None => Verdict::Undecidable(self.doubt_about_header(&written)),
        };
        Ok(match verdict {
            Verdict::Sure(exists) => exists.into(),
            Verdict::Undecidable(doubt) => {
                operator.doubt = Some(doubt);
                0
            }
        })
    }

    fn header_exists(&mut self, header: &HeaderName, is_next: bool) -> Result<Verdict> {
        self.count_repeated(limits::BYTES_PER_INCLUDE)?;
        if let Search::Found { .. } = self.search(header, is_next)? {
            return Ok(Verdict::Sure(true));
        }
        Ok(match builtin::find(header.path(), self.source.language) {
            Some(built_in) if built_in.is_complete() && !is_next => Verdict::Sure(true),
            None if header.is_quoted() => Verdict::Sure(false),
            _ => Verdict::Undecidable(self.doubt_about_header(&header.0)),
        })
    }
}

//! Where an `#include` looks for a header.

use std::fmt;
use std::path::{Path, PathBuf};

use super::store::{FileId, Lookup};
use super::{Files, Owner};
use crate::error::Result;
use crate::preprocess::context::Context;
use crate::preprocess::limits;
use crate::targets::Compiler;

pub struct HeaderName {
    pub path: String,
    /// `"a.h"` rather than `<a.h>`.
    pub is_quoted: bool,
}

impl HeaderName {
    pub fn parse(spelling: &str, cx: &Context) -> Result<HeaderName> {
        match spelling.as_bytes() {
            [b'<', _, .., b'>'] | [b'"', _, .., b'"'] => Ok(HeaderName {
                path: spelling[1..spelling.len() - 1].to_owned(),
                is_quoted: spelling.starts_with('"'),
            }),
            _ => Err(cx.error(format!(
                "expected \"a header\" or <a header>, found `{spelling}`"
            ))),
        }
    }
}

impl fmt::Display for HeaderName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_quoted {
            true => write!(f, "\"{}\"", self.path),
            false => write!(f, "<{}>", self.path),
        }
    }
}

pub struct Found {
    pub file: FileId,
    pub owner: Owner,
    pub(super) path: PathBuf,
    pub(super) next_include_dir: usize,
}

pub enum Search {
    Found(Found),
    Missing { met_directory: bool },
}

impl Files {
    /// `is_next` is for `#include_next`.
    pub fn search(
        &mut self,
        header: &HeaderName,
        is_next: bool,
        cx: &mut Context,
    ) -> Result<Search> {
        cx.count_repeated(limits::BYTES_PER_INCLUDE)?;
        let mut met_directory = false;
        for (path, next_include_dir) in self.candidates(header, is_next, cx) {
            match self.store.look_up(&path, &header.path) {
                Ok(Lookup::File(file)) => {
                    return Ok(Search::Found(Found {
                        file,
                        owner: Owner::Project,
                        path,
                        next_include_dir,
                    }));
                }
                Ok(Lookup::Directory) => met_directory = true,
                Ok(Lookup::Absent) => {}
                Err(error) => return Err(cx.stop(error.at(&cx.position()))),
            }
        }
        Ok(Search::Missing { met_directory })
    }

    /// Whether the include directories hold a C library, and not just a header that is named like
    /// one of its own.
    pub fn has_c_library(&mut self, cx: &mut Context) -> Result<bool> {
        for name in ["assert.h", "ctype.h", "setjmp.h", "stdio.h"] {
            let header = HeaderName {
                path: name.to_owned(),
                is_quoted: false,
            };
            if let Search::Missing { .. } = self.search(&header, false, cx)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The paths to try, each with the include directory that comes after it.
    fn candidates(
        &self,
        header: &HeaderName,
        is_next: bool,
        cx: &Context,
    ) -> Vec<(PathBuf, usize)> {
        if Path::new(&header.path).is_absolute() {
            return vec![(PathBuf::from(&header.path), 0)];
        }
        let name = match cx.target.is_windows() {
            true => header.path.replace('\\', "/"),
            false => header.path.clone(),
        };
        let mut paths = Vec::new();
        if header.is_quoted && !is_next {
            paths.push((self.current.directory.join(&name), 0));
            if cx.target.compiler == Compiler::Msvc {
                for includer in self.includers.iter().rev() {
                    paths.push((includer.directory.join(&name), 0));
                }
            }
        }
        let first = if is_next {
            self.current.next_include_dir
        } else {
            0
        };
        for index in first..self.include_dirs.len() {
            paths.push((
                self.base.join(&self.include_dirs[index]).join(&name),
                index + 1,
            ));
        }
        paths
    }
}

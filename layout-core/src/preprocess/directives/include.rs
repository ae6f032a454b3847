//! `#include`: a header is a file, is built in, or stays unread.

use super::Directives;
use crate::error::Result;
use crate::preprocess::files::{Found, HeaderName, Search};
use crate::preprocess::macros::Expander;
use crate::preprocess::pragmas::Family;
use crate::preprocess::system::{self, Header, Kind};
use crate::preprocess::word_list::is_listed;

/// Headers that exist to change the packing, and are not built in.
const PACKING_HEADERS: &str = "<packon.h> <packoff.h> <pshp* <pushpack* <poppack*";

impl Directives {
    pub(super) fn include(&mut self, is_next: bool, expander: &mut Expander) -> Result<()> {
        let written = expander.files.lexer().header_name();
        let line = expander.rest_of_line()?;
        let header = match written {
            Some(spelling) => Some(HeaderName::parse(&spelling, &expander.cx)?),
            None => expander.expand_header_name(line.clone())?,
        };
        let Some(header) = header else {
            expander
                .cx
                .count_repeated(crate::preprocess::limits::BYTES_PER_INCLUDE)?;
            self.leave_unread(&expander.cx.spell(&line), expander);
            return Ok(());
        };
        if expander.in_arguments() {
            let message = format!("`#include {header}` stands in a macro's arguments");
            return Err(expander.cx.fatal(message));
        }
        match expander.files.search(&header, is_next, &mut expander.cx)? {
            Search::Found(found) => self.include_file(&found, expander),
            Search::Missing { met_directory } => {
                self.include_missing(&header, met_directory, expander)
            }
        }
    }

    fn include_file(&mut self, found: &Found, expander: &mut Expander) -> Result<()> {
        let Expander {
            cx, files, table, ..
        } = expander;
        let once_flag = files.once_flag(found.file, cx);
        if table.is_defined(once_flag)
            || files
                .guard_of_earlier(found.file, cx)
                .is_some_and(|guard| table.is_defined(guard))
        {
            return Ok(());
        }
        files.enter_file(found, cx)?;
        self.conditionals
            .enter_file(Some(once_flag), expander, &self.pragmas);
        Ok(())
    }

    fn include_missing(
        &mut self,
        header: &HeaderName,
        met_directory: bool,
        expander: &mut Expander,
    ) -> Result<()> {
        let (name, cx) = (&header.path, &expander.cx);
        if let Some(built_in) = system::find(name, cx.language) {
            return self.include_built_in(built_in, &format!("<{name}>"), expander);
        }
        // C++'s `<memory>` may well share its name with one of the project's directories.
        if met_directory && (header.is_quoted || name.contains(['/', '.'])) {
            return Err(cx.error(format!("the header {header} is a directory")));
        }
        if header.is_quoted && cx.branch_doubt.is_none() {
            let error = cx.error(format!("cannot find the header {header}"));
            return Err(error.with_help("name its directory with `include = \"dir\"`"));
        }
        self.leave_unread(&header.to_string(), expander);
        Ok(())
    }

    fn include_built_in(
        &mut self,
        header: Header,
        name: &str,
        expander: &mut Expander,
    ) -> Result<()> {
        let (flag, text) = expander.system.built_in_text(header, &mut expander.cx);
        if expander.table.is_defined(flag) {
            return Ok(());
        }
        if header.is_complete() {
            expander.table.set_flag(flag);
            expander.system.note_built_in(name, header);
        } else if let Kind::Unread { .. } = header.kind {
            self.leave_unread(name, expander);
        }
        expander
            .files
            .enter_built_in(&text, name, &mut expander.cx)?;
        self.conditionals.enter_file(None, expander, &self.pragmas);
        Ok(())
    }

    fn leave_unread(&mut self, header: &str, expander: &mut Expander) {
        expander.system.note_unread(header, &mut expander.cx);
        if is_listed(PACKING_HEADERS, &header.to_ascii_lowercase()) {
            let message = format!("{header} may change the packing, and was not read");
            self.pragmas.forget(
                Family::Pack,
                expander.cx.new_doubt(message, system::READ_IT),
            );
        }
    }
}

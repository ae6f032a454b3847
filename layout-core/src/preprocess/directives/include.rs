//! `#include`: a header is a file, is built in, or stays unread.

use super::Directives;
use crate::error::Result;
use crate::preprocess::context::Verdict;
use crate::preprocess::files::{Found, HeaderName, Owner, Search};
use crate::preprocess::lex::{self, Lexeme, literal};
use crate::preprocess::macros::{Expander, Presence};
use crate::preprocess::pragmas::Family;
use crate::preprocess::system::{self, StandardHeader};
use crate::preprocess::word_list::is_listed;
use crate::token::TokenKind;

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
            Search::Found(mut found) => {
                found.owner = owner_of(&header, expander)?;
                self.include_file(&header, &found, expander)
            }
            Search::Missing { met_directory } => {
                self.include_missing(&header, is_next, met_directory, expander)
            }
        }
    }

    fn include_file(
        &mut self,
        header: &HeaderName,
        found: &Found,
        expander: &mut Expander,
    ) -> Result<()> {
        let Expander {
            cx, files, table, ..
        } = expander;
        let once_flag = files.once_flag(found.file, cx);
        let mut may_be_skipped = false;
        for flag in [Some(once_flag), files.guard_of_earlier(found.file, cx)]
            .into_iter()
            .flatten()
        {
            match table.entry(flag).presence {
                Presence::Defined => return Ok(()),
                Presence::InDoubt => may_be_skipped = true,
                _ => {}
            }
        }
        // A header that was first included in a branch in doubt is read for each later `#include`.
        // All of that is in doubt, and in a large library it would pass the limit.
        if may_be_skipped && cx.has_repeated_much() {
            self.leave_unread(&header.to_string(), expander);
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
        is_next: bool,
        met_directory: bool,
        expander: &mut Expander,
    ) -> Result<()> {
        let (name, cx) = (&header.path, &expander.cx);
        if let Some(text) = system::packing_header(name) {
            return self.enter_built_in(text, name, expander);
        }
        if let Some(mut standard) = StandardHeader::find(name, &cx.target, cx.language)
            && (!header.is_quoted || standard.is_well_known())
        {
            if is_next && expander.files.owner() == Owner::CLibrary {
                standard.leave_out_library();
            }
            return self.include_standard(standard, expander);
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

    fn include_standard(&mut self, header: StandardHeader, expander: &mut Expander) -> Result<()> {
        if expander
            .system
            .flag_of(&header.name)
            .is_some_and(|flag| expander.table.is_defined(flag))
        {
            return Ok(());
        }
        for width in expander.system.open_widths(&expander.cx) {
            let is_64 = is_64(width.macro_name(), expander)?;
            expander.system.note_width(width, is_64, &mut expander.cx);
        }
        let gnu_source = expander.cx.out.symbols.intern("_GNU_SOURCE");
        let presence = expander.table.entry(gnu_source).presence;
        if matches!(presence, Presence::Defined | Presence::InDoubt)
            || expander.cause_of_doubt(gnu_source).is_some()
        {
            expander.system.note_gnu_source();
        }
        if header.kind == system::Kind::Hosted && !self.pragmas.are_default() {
            expander.system.note_pragma();
        }
        let name = header.name.clone();
        let (flag, text) = expander.system.include_standard(header, &mut expander.cx);
        expander.table.set_flag(flag);
        self.enter_built_in(&text, &name, expander)
    }

    fn enter_built_in(&mut self, text: &str, name: &str, expander: &mut Expander) -> Result<()> {
        expander
            .files
            .enter_built_in(text, &format!("<{name}>"), &mut expander.cx)?;
        self.conditionals.enter_file(None, expander, &self.pragmas);
        Ok(())
    }

    fn leave_unread(&mut self, header: &str, expander: &mut Expander) {
        expander.system.include_unknown(header, &mut expander.cx);
        if !self.pragmas.are_default() {
            expander.system.note_pragma();
        }
        if is_listed(PACKING_HEADERS, &header.to_ascii_lowercase()) {
            let message = format!("{header} may change the packing, and was not read");
            self.pragmas.forget(
                Family::Pack,
                expander.cx.new_doubt(message, system::READ_IT),
            );
        }
    }
}

fn owner_of(header: &HeaderName, expander: &mut Expander) -> Result<Owner> {
    let Expander { cx, files, .. } = expander;
    let is_standard = !header.is_quoted && system::is_standard_anywhere(&header.path);
    Ok(match files.owner() {
        Owner::CLibrary => Owner::CLibrary,
        _ if is_listed("linux/* asm/* asm-generic/*", &header.path) => Owner::Kernel,
        _ if is_standard && files.has_c_library(cx)? => Owner::CLibrary,
        _ => Owner::Project,
    })
}

/// Whether the macro `name` expands to 64.
fn is_64(name: &str, expander: &mut Expander) -> Result<Verdict> {
    let name = expander
        .cx
        .new_token(TokenKind::Identifier, name, &Lexeme::END);
    let in_doubt = expander.doubt_about_use("the value of", name.text);
    let value = expander.expand_alone(vec![name])?;
    let number = value
        .iter()
        .find_map(|token| literal::integer(expander.cx.text(token.text)));
    Ok(match in_doubt.or(lex::doubt_in(&value)) {
        Some(doubt) => Verdict::InDoubt(doubt),
        None => Verdict::Sure(number.is_some_and(|it| it.bits == 64)),
    })
}

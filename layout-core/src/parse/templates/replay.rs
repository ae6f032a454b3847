//! Reads tokens from elsewhere in the input, and then carries on where the parser was.

use crate::error::{Error, Result};
use crate::parse::limits::Depths;
use crate::parse::parser::Parser;
use crate::parse::replays::{Reading, ReplayLevel};
use crate::parse::template_table::Passage;
use crate::parse::tokens::{Bookmark, Span, Word};
use crate::parse::types::ScopeId;

impl Parser<'_> {
    /// These tokens, to be read as they would be here.
    pub(super) fn passage(&self, span: Span) -> Passage {
        Passage {
            span,
            scope: self.scopes.current(),
            horizon: self.scopes.horizon(),
            packing_macro: self.packing_macro(),
        }
    }

    /// Applies `rule` to a passage. It is an error if the rule meets doubt or leaves tokens over.
    pub(super) fn replay<T>(
        &mut self,
        passage: &Passage,
        reading: Reading,
        rule: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let outer = self.begin_replay(passage, reading)?;
        let result = rule(self);
        let fault = self.end_replay(outer, result.is_ok());
        fault.map_or(result, Err)
    }

    fn begin_replay(&mut self, passage: &Passage, reading: Reading) -> Result<Interrupted> {
        self.check_limits()?;
        let depths = self.limits.suspend();
        let position = self.position(passage.span.start);
        match self
            .replays
            .begin(passage.span, reading, depths.total(), &position)
        {
            Ok(level) => Ok(Interrupted {
                level,
                depths,
                cursor: self
                    .cursor
                    .visit(passage.span, passage.packing_macro.clone()),
                scope: self.scopes.switch_to(passage.scope),
                horizon: self.scopes.set_horizon(passage.horizon),
                nested_types: self.types.nested_types().len(),
                failed_assertion: self.failed_assertion.take(),
            }),
            Err(error) => {
                self.limits.resume(depths);
                Err(error)
            }
        }
    }

    fn end_replay(&mut self, outer: Interrupted, is_ok: bool) -> Option<Error> {
        let mut fault = self.doubt();
        if fault.is_none() && is_ok && !self.is(Word::End) {
            fault = Some(self.unsupported(self.at(), "is not supported here in a template"));
        }
        self.replays.end(outer.level);
        self.limits.resume(outer.depths);
        self.cursor.return_to(outer.cursor);
        self.scopes.switch_to(outer.scope);
        self.scopes.set_horizon(outer.horizon);
        self.types.nested_types().truncate(outer.nested_types);
        self.failed_assertion = outer.failed_assertion;
        fault
    }

    /// Whether the tokens being read belong to a template.
    pub fn is_in_template(&self) -> bool {
        self.replays.reading() != Reading::Input
    }
}

/// What the parser was doing before a replay.
struct Interrupted {
    level: ReplayLevel,
    depths: Depths,
    cursor: Bookmark,
    scope: ScopeId,
    horizon: usize,
    nested_types: usize,
    failed_assertion: Option<Error>,
}

//! The branches of a conditional from its first test in doubt on. Each is read from the same macros
//! and pragmas, and what they leave is joined at the end.

use crate::error::Result;
use crate::preprocess::macros::{Change, Expander, Mark, Presence};
use crate::preprocess::pragmas::{PragmaStacks, PragmaState};
use crate::token::{DoubtId, Symbol};

pub struct Fork {
    pub doubt: DoubtId,
    outer_doubt: Option<DoubtId>,
    /// The branch that is being read.
    open: Option<Mark>,
    branches: u32,
    macro_outcomes: Vec<Change>,
    pragmas_before: PragmaState,
    pragmas_after: Option<PragmaState>,
    /// A macro that is defined unless the first branch is taken.
    defined_otherwise: Option<Symbol>,
}

impl Fork {
    pub fn new(
        doubt: DoubtId,
        defined_otherwise: Option<Symbol>,
        expander: &Expander,
        pragmas: &PragmaStacks,
    ) -> Fork {
        Fork {
            doubt,
            outer_doubt: expander.cx.branch_doubt,
            open: None,
            branches: 0,
            macro_outcomes: Vec::new(),
            pragmas_before: pragmas.state(),
            pragmas_after: None,
            defined_otherwise,
        }
    }

    pub fn begin_branch(&mut self, expander: &mut Expander) {
        self.open = Some(expander.table.begin_branch());
        self.branches += 1;
        expander.cx.branch_doubt = Some(self.doubt);
    }

    pub fn end_branch(&mut self, expander: &mut Expander, pragmas: &mut PragmaStacks) {
        let Some(mark) = self.open.take() else { return };
        if self.branches == 1 {
            self.defined_otherwise = self
                .defined_otherwise
                .filter(|name| expander.table.is_defined(*name));
        }
        expander.table.end_branch(mark, &mut self.macro_outcomes);
        self.pragmas_after = Some(match self.pragmas_after {
            Some(earlier) => pragmas.join(earlier, pragmas.state(), self.doubt),
            None => pragmas.state(),
        });
        pragmas.restore(self.pragmas_before);
        expander.cx.branch_doubt = self.outer_doubt;
    }

    /// Unless `is_exhaustive`, a compiler may take none of the branches.
    pub fn join(
        self,
        is_exhaustive: bool,
        expander: &mut Expander,
        pragmas: &mut PragmaStacks,
    ) -> Result<()> {
        if let Some(mut after) = self.pragmas_after {
            if !is_exhaustive {
                after = pragmas.join(after, self.pragmas_before, self.doubt);
            }
            pragmas.restore(after);
        }
        let (table, paths) = (
            &mut expander.table,
            self.branches + u32::from(!is_exhaustive),
        );
        table.join_branches(self.macro_outcomes, paths, self.doubt, &mut expander.cx)?;
        // `#ifndef A`, `#define A 1`, `#endif` leaves only the value of `A` in doubt.
        if let (Some(name), 1) = (self.defined_otherwise, self.branches) {
            let mut entry = table.entry(name).clone();
            entry.presence = Presence::Defined;
            table.set(name, entry);
        }
        Ok(())
    }
}

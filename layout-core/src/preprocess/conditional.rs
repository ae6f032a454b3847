//! `#if` to `#endif`: which branches are read, and what is known after an undecidable choice.

use super::Preprocessor;
use super::condition::Verdict;
use super::guard::negated_name;
use super::lexer::Lexeme;
use super::limits::NESTING;
use super::pragma_state::PragmaState;
use super::table::{Change, Entry, Mark, Presence};
use crate::error::{Position, Result};
use crate::token::{DoubtId, Symbol};

#[derive(Clone, Copy, PartialEq)]
pub enum Keyword {
    If(Test),
    Elif(Test),
    Else,
    Endif,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Test {
    Expression,
    Defined,
    Undefined,
}

impl Keyword {
    pub fn of(directive: &str) -> Option<Keyword> {
        Some(match directive.as_bytes() {
            b"if" => Keyword::If(Test::Expression),
            b"ifdef" => Keyword::If(Test::Defined),
            b"ifndef" => Keyword::If(Test::Undefined),
            b"elif" => Keyword::Elif(Test::Expression),
            b"elifdef" => Keyword::Elif(Test::Defined),
            b"elifndef" => Keyword::Elif(Test::Undefined),
            b"else" => Keyword::Else,
            b"endif" => Keyword::Endif,
            _ => return None,
        })
    }
}

pub struct Conditional {
    pub position: Position,
    /// Whether a compiler takes one of the branches so far.
    is_settled: bool,
    has_else: bool,
    fork: Option<Fork>,
}

/// The branches from the first undecidable test on. Each starts from the same state.
pub struct Fork {
    doubt: DoubtId,
    outer_doubt: Option<DoubtId>,
    /// The branch that is being read.
    open: Option<Mark>,
    branches: u32,
    macro_outcomes: Vec<Change>,
    pragmas_before: PragmaState,
    pragmas_after: Option<PragmaState>,
    /// A macro that is defined unless the first branch is taken.
    pub defined_otherwise: Option<Symbol>,
}

impl Preprocessor<'_> {
    /// Follows a conditional directive, and skips to the next branch that a compiler may read.
    pub(super) fn conditional_directive(&mut self, mut keyword: Keyword) -> Result<()> {
        let mut conditional = match keyword {
            Keyword::If(_) if self.conditionals.len() == NESTING => {
                return Err(self.too_deep("conditionals"));
            }
            Keyword::If(_) => Conditional {
                position: self.position(),
                is_settled: false,
                has_else: false,
                fork: None,
            },
            _ => self.innermost_conditional()?,
        };
        if let Some(fork) = &mut conditional.fork {
            self.end_branch(fork);
        }
        while keyword != Keyword::Endif {
            if self.enters_branch(keyword, &mut conditional)? {
                self.conditionals.push(conditional);
                return Ok(());
            }
            keyword = self.skip_branch(&conditional)?;
        }
        match conditional.fork {
            Some(fork) => self.join_branches(fork, conditional.is_settled),
            None => Ok(()),
        }
    }

    fn innermost_conditional(&mut self) -> Result<Conditional> {
        if self.conditionals.len() > self.frame.outer_conditionals
            && let Some(conditional) = self.conditionals.pop()
        {
            return Ok(conditional);
        }
        Err(self.fatal("`#elif`, `#else` or `#endif` has no `#if`".to_owned()))
    }

    fn enters_branch(&mut self, keyword: Keyword, conditional: &mut Conditional) -> Result<bool> {
        if conditional.has_else {
            return Err(self.fatal("`#else` is followed by another branch".to_owned()));
        }
        conditional.has_else = keyword == Keyword::Else;
        let earlier_doubt = conditional.fork.as_ref().map(|fork| fork.doubt);
        let (verdict, negated) = match keyword {
            _ if conditional.is_settled => return Ok(false),
            Keyword::If(test) | Keyword::Elif(test) => self.decide(test, earlier_doubt)?,
            _ => (Verdict::Sure(true), None),
        };
        match verdict {
            Verdict::Sure(false) => return Ok(false),
            Verdict::Sure(true) => conditional.is_settled = true,
            Verdict::Undecidable(doubt) if earlier_doubt.is_none() => {
                conditional.fork = Some(self.fork(doubt, negated));
            }
            Verdict::Undecidable(_) => {}
        }
        if let Some(fork) = &mut conditional.fork {
            self.begin_branch(fork);
        }
        Ok(true)
    }

    /// Reads a test. Also returns `NAME`, if the test is just that `NAME` is not defined.
    fn decide(
        &mut self,
        test: Test,
        earlier_doubt: Option<DoubtId>,
    ) -> Result<(Verdict, Option<Symbol>)> {
        let line = self.rest_of_line()?;
        let negated = negated_name(test, &line);
        let verdict = match (test, line.first()) {
            _ if negated.is_some_and(|name| self.opens_guard(name)) => Ok(Verdict::Sure(true)),
            (Test::Expression, _) => self.evaluate(line),
            (_, Some(name @ Lexeme { text, .. })) if name.is_name() => {
                Ok(match self.is_defined(*text) {
                    Verdict::Sure(is_defined) => {
                        Verdict::Sure(is_defined == (test == Test::Defined))
                    }
                    undecidable => undecidable,
                })
            }
            _ => Err(self.error("`#ifdef` or `#ifndef` needs the name of a macro".to_owned())),
        };
        match (verdict, earlier_doubt.or(self.branch_doubt)) {
            (Err(_), Some(doubt)) if !self.stopped => Ok((Verdict::Undecidable(doubt), None)),
            (verdict, _) => Ok((verdict?, negated)),
        }
    }

    /// Skips to the `#elif`, `#else` or `#endif` that ends this branch.
    fn skip_branch(&mut self, conditional: &Conditional) -> Result<Keyword> {
        let mut depth = 0;
        while let Some(name) = self.frame.lexer.next_directive(&mut self.out.symbols) {
            match Keyword::of(self.text(name.text)) {
                Some(Keyword::If(_)) => depth += 1,
                Some(keyword) if depth == 0 => {
                    self.directive_line = name.line;
                    return Ok(keyword);
                }
                Some(Keyword::Endif) => depth -= 1,
                _ => {}
            }
        }
        self.check_all_closed(Some(&conditional.position.clone()))?;
        Ok(Keyword::Endif)
    }

    pub(super) fn fork(&mut self, doubt: DoubtId, defined_otherwise: Option<Symbol>) -> Fork {
        Fork {
            doubt,
            outer_doubt: self.branch_doubt,
            open: None,
            branches: 0,
            macro_outcomes: Vec::new(),
            pragmas_before: self.pragmas.state,
            pragmas_after: None,
            defined_otherwise,
        }
    }

    pub(super) fn begin_branch(&mut self, fork: &mut Fork) {
        fork.open = Some(self.macros.begin_branch());
        fork.branches += 1;
        self.branch_doubt = Some(fork.doubt);
    }

    pub(super) fn end_branch(&mut self, fork: &mut Fork) {
        let Some(mark) = fork.open.take() else { return };
        self.macros.end_branch(mark, &mut fork.macro_outcomes);
        if fork.branches == 1 {
            fork.defined_otherwise = fork.defined_otherwise.filter(|name| {
                let outcome = fork.macro_outcomes.iter().find(|it| it.name == *name);
                outcome.is_some_and(|it| matches!(it.entry.presence, Presence::Defined))
            });
        }
        let reached = self.pragmas.state;
        fork.pragmas_after = Some(match fork.pragmas_after {
            Some(earlier) => self.pragmas.join(earlier, reached, fork.doubt),
            None => reached,
        });
        self.set_pragmas(fork.pragmas_before);
        self.branch_doubt = fork.outer_doubt;
    }

    /// Unless `is_exhaustive`, a compiler may take none of the branches.
    pub(super) fn join_branches(&mut self, fork: Fork, is_exhaustive: bool) -> Result<()> {
        if let Some(mut after) = fork.pragmas_after {
            if !is_exhaustive {
                after = self.pragmas.join(after, fork.pragmas_before, fork.doubt);
            }
            self.set_pragmas(after);
        }
        self.spend(fork.macro_outcomes.len() * 4)?;
        let paths = fork.branches + u32::from(!is_exhaustive);
        self.join_macros(fork.macro_outcomes, paths, fork.doubt)?;
        // `#ifndef A`, `#define A 1`, `#endif` leaves only the value of `A` in doubt.
        if let (Some(name), 1) = (fork.defined_otherwise, fork.branches) {
            let mut entry = self.macros.entry(name).clone();
            entry.presence = Presence::Defined;
            self.macros.set(name, entry);
        }
        Ok(())
    }

    fn join_macros(&mut self, outcomes: Vec<Change>, paths: u32, doubt: DoubtId) -> Result<()> {
        for outcome in &outcomes {
            self.macros.slot(outcome.name).changes += 1;
        }
        for Change { name, entry, .. } in outcomes {
            let is_former_entry_gone = std::mem::take(&mut self.macros.slot(name).changes) == paths;
            let joined = match is_former_entry_gone {
                true => entry,
                false => self.join_entries(self.macros.entry(name).clone(), entry, doubt)?,
            };
            self.macros.set(name, joined);
        }
        Ok(())
    }

    /// Of two definitions, keeps the one that may hold a layout pragma: its effect outlasts the
    /// tokens that carry the doubt.
    pub(super) fn join_entries(&mut self, a: Entry, b: Entry, doubt: DoubtId) -> Result<Entry> {
        let differ = a.definition.is_some() && b.definition.is_some();
        Ok(
            match differ && self.pragma_risk(&b)? > self.pragma_risk(&a)? {
                true => b.join(a, doubt),
                false => a.join(b, doubt),
            },
        )
    }
}

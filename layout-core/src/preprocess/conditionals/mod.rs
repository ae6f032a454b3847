//! `#if` to `#endif`: which branches are read, and what is known after a choice in doubt.

mod arithmetic;
mod expression;
mod fork;

use crate::error::{Position, Result};
use crate::preprocess::context::Verdict;
use crate::preprocess::lex::keyword::{Keyword, Test, negated_name};
use crate::preprocess::limits::NESTING;
use crate::preprocess::macros::Expander;
use crate::preprocess::pragmas::PragmaStacks;
use crate::token::{DoubtId, Symbol};
use fork::Fork;

struct Conditional {
    position: Position,
    /// Whether a compiler takes one of the branches so far.
    is_settled: bool,
    has_else: bool,
    fork: Option<Fork>,
}

/// What belongs to one of the files being read.
#[derive(Default)]
struct FileScope {
    /// How many conditionals were open when it was entered.
    outer_conditionals: usize,
    /// Its include guard, if an unread header is only assumed not to define that.
    assumed_guard: Option<(Symbol, DoubtId)>,
    /// Set if a compiler may skip the whole file, for its `#pragma once`.
    fork: Option<Fork>,
}

#[derive(Default)]
pub struct Conditionals {
    open: Vec<Conditional>,
    file: FileScope,
    includers: Vec<FileScope>,
}

impl Conditionals {
    /// Starts an included file. If `once_flag` is in doubt, so is the whole file.
    pub fn enter_file(
        &mut self,
        once_flag: Option<Symbol>,
        expander: &mut Expander,
        pragmas: &PragmaStacks,
    ) {
        let doubt = once_flag.and_then(|flag| expander.table.entry(flag).doubt);
        let mut fork = doubt.map(|doubt| Fork::new(doubt, once_flag, expander, pragmas));
        if let Some(fork) = &mut fork {
            fork.begin_branch(expander);
        }
        let scope = FileScope {
            outer_conditionals: self.open.len(),
            assumed_guard: None,
            fork,
        };
        self.includers
            .push(std::mem::replace(&mut self.file, scope));
    }

    pub fn leave_file(
        &mut self,
        expander: &mut Expander,
        pragmas: &mut PragmaStacks,
    ) -> Result<()> {
        let open = self.open[self.file.outer_conditionals..].last();
        expander
            .files
            .check_all_closed(open.map(|it| &it.position), &mut expander.cx)?;
        let scope = std::mem::replace(&mut self.file, self.includers.pop().unwrap_or_default());
        let Some(mut fork) = scope.fork else {
            return Ok(());
        };
        fork.end_branch(expander, pragmas);
        fork.join(false, expander, pragmas)
    }

    /// The doubt about the value of `name`, if it is this file's guard. A file that only supplies a
    /// default for a macro of an unread header looks the same.
    pub fn doubt_about_guard(&self, name: Symbol) -> Option<DoubtId> {
        self.file
            .assumed_guard
            .filter(|it| it.0 == name)
            .map(|it| it.1)
    }

    /// Follows a conditional directive, and skips to the next branch that a compiler may read.
    pub fn follow(
        &mut self,
        mut keyword: Keyword,
        expander: &mut Expander,
        pragmas: &mut PragmaStacks,
    ) -> Result<()> {
        let cx = &mut expander.cx;
        let mut conditional = match keyword {
            Keyword::If(_) if self.open.len() == NESTING => return Err(cx.too_deep("conditionals")),
            Keyword::If(_) => Conditional {
                position: cx.position(),
                is_settled: false,
                has_else: false,
                fork: None,
            },
            _ if self.open.len() > self.file.outer_conditionals => {
                self.open.remove(self.open.len() - 1)
            }
            _ => return Err(cx.fatal("`#elif`, `#else` or `#endif` has no `#if`".to_owned())),
        };
        if let Some(fork) = &mut conditional.fork {
            fork.end_branch(expander, pragmas);
        }
        while keyword != Keyword::Endif {
            if self.enters_branch(keyword, &mut conditional, expander, pragmas)? {
                self.open.push(conditional);
                return Ok(());
            }
            keyword = skip_branch(&conditional, expander)?;
        }
        match conditional.fork {
            Some(fork) => fork.join(conditional.is_settled, expander, pragmas),
            None => Ok(()),
        }
    }

    fn enters_branch(
        &mut self,
        keyword: Keyword,
        conditional: &mut Conditional,
        expander: &mut Expander,
        pragmas: &PragmaStacks,
    ) -> Result<bool> {
        if conditional.has_else {
            return Err(expander
                .cx
                .fatal("`#else` is followed by another branch".to_owned()));
        }
        conditional.has_else = keyword == Keyword::Else;
        let earlier_doubt = conditional.fork.as_ref().map(|fork| fork.doubt);
        let (verdict, negated) = match keyword {
            _ if conditional.is_settled => return Ok(false),
            Keyword::If(test) | Keyword::Elif(test) => {
                self.decide(test, earlier_doubt, expander)?
            }
            _ => (Verdict::Sure(true), None),
        };
        match verdict {
            Verdict::Sure(false) => return Ok(false),
            Verdict::Sure(true) => conditional.is_settled = true,
            Verdict::InDoubt(doubt) if earlier_doubt.is_none() => {
                conditional.fork = Some(Fork::new(doubt, negated, expander, pragmas));
            }
            Verdict::InDoubt(_) => {}
        }
        if let Some(fork) = &mut conditional.fork {
            fork.begin_branch(expander);
        }
        Ok(true)
    }

    /// Reads a test. Also returns `NAME`, if the test is just that `NAME` is not defined.
    fn decide(
        &mut self,
        test: Test,
        earlier_doubt: Option<DoubtId>,
        expander: &mut Expander,
    ) -> Result<(Verdict, Option<Symbol>)> {
        let line = expander.rest_of_line()?;
        let negated = negated_name(test, &line);
        let verdict = match (test, line.first()) {
            _ if negated.is_some_and(|name| self.opens_guard(name, expander)) => {
                Ok(Verdict::Sure(true))
            }
            (Test::Expression, _) => expression::evaluate(line, expander),
            (_, Some(name)) if name.is_name() => Ok(match expander.is_defined(name.text) {
                Verdict::Sure(is_defined) => Verdict::Sure(is_defined == (test == Test::Defined)),
                in_doubt => in_doubt,
            }),
            _ => Err(expander
                .cx
                .error("`#ifdef` or `#ifndef` needs the name of a macro".to_owned())),
        };
        // A compiler may never evaluate a faulty test that follows one in doubt.
        match (verdict, earlier_doubt.or(expander.cx.branch_doubt)) {
            (Err(_), Some(doubt)) if !expander.cx.is_stopped() => {
                Ok((Verdict::InDoubt(doubt), None))
            }
            (verdict, _) => Ok((verdict?, negated)),
        }
    }

    /// Whether the test of `name` that was just read is this file's guard, and would otherwise be
    /// in doubt. No system header is taken to define it.
    fn opens_guard(&mut self, name: Symbol, expander: &mut Expander) -> bool {
        if expander.cause_of_doubt(name).is_none()
            || !expander.files.is_at_guard(name, &mut expander.cx)
        {
            return false;
        }
        self.file.assumed_guard = expander.doubt_about(name).map(|doubt| (name, doubt));
        true
    }
}

/// Skips to the `#elif`, `#else` or `#endif` that ends this branch.
fn skip_branch(conditional: &Conditional, expander: &mut Expander) -> Result<Keyword> {
    let Expander { cx, files, .. } = expander;
    let mut depth = 0;
    while let Some(name) = files.lexer().next_directive(&mut cx.out.symbols) {
        match Keyword::of(cx.text(name.text)) {
            Some(Keyword::If(_)) => depth += 1,
            Some(keyword) if depth == 0 => {
                cx.move_to(name.file, name.line);
                return Ok(keyword);
            }
            Some(Keyword::Endif) => depth -= 1,
            _ => {}
        }
    }
    files.check_all_closed(Some(&conditional.position), cx)?;
    Ok(Keyword::Endif)
}

//! Finds the end of a template's arguments or parameters. Only a lookup can tell whether a `<` opens
//! a list, so these brackets are not paired beforehand.

use crate::parse::parser::Parser;
use crate::parse::scopes::Entity;
use crate::parse::tokens::Word;

pub struct AngleList {
    /// The index of the `>`, or of the `>>` that holds it.
    pub close: usize,
    /// Where reading goes on.
    pub end: usize,
}

impl Parser<'_> {
    /// The list that opens at `open`, or else where the search gave up.
    pub fn angle_brackets(&mut self, open: usize) -> std::result::Result<AngleList, usize> {
        let has_defaults = self.word_at(open - 1) == Word::Template;
        let (mut index, mut depth) = (open, 1);
        while depth > 0 {
            index = self.after(index);
            match self.word_at(index) {
                Word::Less if self.may_name_template(index - 1) => depth += 1,
                Word::Greater => depth -= 1,
                Word::ShiftRight => depth -= 2,
                Word::End if depth == 1 && self.ends_in_shift() => {
                    return Ok(AngleList {
                        close: self.end(),
                        end: self.end(),
                    });
                }
                Word::Assign if !has_defaults => return Err(index),
                Word::Semicolon | Word::End => return Err(index),
                Word::CloseParen | Word::CloseBracket | Word::CloseBrace => return Err(index),
                _ => {}
            }
        }
        Ok(AngleList {
            close: index,
            end: index + 1,
        })
    }

    pub fn may_name_template(&mut self, index: usize) -> bool {
        match self.word_at(index) {
            Word::Identifier => !matches!(
                self.lookup(index),
                Some(Entity::Value(_) | Entity::Field(_) | Entity::Unevaluated(..))
            ),
            word => word == Word::Cast || word == Word::Template,
        }
    }
}

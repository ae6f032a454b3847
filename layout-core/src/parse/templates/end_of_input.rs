//! Makes the instances that a mirror may ask for, though the header never needed their size.

use std::collections::HashSet;

use crate::decl::Ty;
use crate::error::Result;
use crate::parse::parser::Parser;
use crate::parse::replays::Reading;
use crate::parse::scopes::AFTER_INPUT;
use crate::parse::tokens::Span;

/// How many steps to follow from the instances that the header names to those that they point to.
/// There may be no last one.
const GENERATIONS: usize = 2;

impl Parser<'_> {
    pub fn finish_templates(&mut self) {
        self.scopes.set_horizon(AFTER_INPUT);
        let mut listed = HashSet::new();
        for (text, tokens) in &self.input().requests {
            let (text, span) = (
                text.clone(),
                Span {
                    start: tokens.start,
                    end: tokens.end,
                },
            );
            let ty = self
                .type_at_file_scope(span)
                .unwrap_or_else(|error| self.types.unknown(error));
            self.complete(ty);
            self.types
                .list_instance_name(text.clone(), ty, self.position(span.start));
            listed.insert(text);
        }
        for (span, ty) in self.templates.take_mentions() {
            self.complete(ty);
            // `List<uint8_t>` is a second name of `List<unsigned char>`, if it is so at file scope.
            let text = self.spelling(span.start, span.end);
            if self.types.as_record(ty).is_some()
                && self.types.own_name(ty).is_none_or(|name| name != text)
                && listed.insert(text.clone())
                && self
                    .type_at_file_scope(span)
                    .is_ok_and(|found| found.id == ty.id)
            {
                self.types
                    .list_instance_name(text, ty, self.position(span.start));
            }
        }
        let mut done = 0;
        for _ in 0..GENERATIONS {
            let generation = self.templates.class_types()[done..].to_vec();
            done += generation.len();
            for ty in generation {
                if self.types.own_name(ty).is_some() {
                    self.complete(ty);
                }
            }
        }
    }

    fn type_at_file_scope(&mut self, span: Span) -> Result<Ty> {
        self.replay(&self.passage(span), Reading::Input, Self::type_name)
    }
}

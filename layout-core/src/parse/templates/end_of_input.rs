//! Makes the instances that a mirror may ask for, though the header never needed their size.

use std::collections::HashMap;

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
                .list_instance_name(text, ty, self.position(span.start));
        }
        self.list_written_names();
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

    /// `List<uint8_t>` is a second name of `List<unsigned char>`, unless it is another type at file
    /// scope, or is written for several types.
    fn list_written_names(&mut self) {
        let mut mentions = Vec::new();
        let mut meanings = HashMap::new();
        for (span, ty) in self.templates.take_mentions() {
            self.complete(ty);
            let text = self.spelling(span.start, span.end);
            match meanings.get_mut(&text) {
                Some((first, is_unique)) => *is_unique &= *first == ty.id.0,
                None => {
                    meanings.insert(text.clone(), (ty.id.0, true));
                    mentions.push((text, span, ty));
                }
            }
        }
        for (text, span, ty) in mentions {
            let is_requested = self
                .input()
                .requests
                .iter()
                .any(|(request, _)| *request == text);
            if is_requested
                || self.types.as_record(ty).is_none()
                || self.types.own_name(ty).is_some_and(|name| name == text)
            {
                continue;
            }
            let is_its_name = match self.type_at_file_scope(span) {
                Ok(found) if self.types.key(found).is_exact => found.id == ty.id,
                _ => meanings[&text].1,
            };
            if is_its_name {
                self.types
                    .list_instance_name(text, ty, self.position(span.start));
            }
        }
    }

    fn type_at_file_scope(&mut self, span: Span) -> Result<Ty> {
        self.replay(&self.passage(span), Reading::Input, Self::type_name)
    }
}

//! Finds the answers in an object file, of whatever format.
//!
//! A variable is `MARKER`, its index and its queries' numbers, each 64 bits wide. Every format
//! keeps a variable's bytes together, and the marker shows the byte order.

use std::ops::Range;

use clayout_core::units::Bits;

use super::script::{QueryId, Script};
use super::source::{MARKER, State};
use crate::error::{Error, Result};

const WORD: usize = 8;

pub struct Answers {
    object: Vec<u8>,
    pub is_big_endian: bool,
    /// A pointer's size and alignment.
    pub pointer: (u64, u64),
    all_numbers: Vec<u64>,
    /// By query, as is `states`.
    found: Vec<Option<Answer>>,
    pub(super) states: Vec<State>,
}

#[derive(Clone)]
struct Answer {
    /// In `Answers::all_numbers`.
    numbers: Range<usize>,
    /// In `Answers::object`.
    image: Range<usize>,
}

impl Answers {
    /// `variables` lists the queries in each variable.
    pub(super) fn read(
        object: Vec<u8>,
        script: &Script,
        variables: &[Vec<QueryId>],
        states: Vec<State>,
    ) -> Result<Answers> {
        let mut answers = Answers {
            object,
            is_big_endian: false,
            pointer: (0, 0),
            all_numbers: Vec::new(),
            found: vec![None; script.queries.len()],
            states,
        };
        let mut at = 0;
        while let Some(start) = answers.next_marker(at) {
            let end = answers.read_variable(start, script, variables);
            at = end.unwrap_or(start + WORD);
        }
        let Ok(&[size, align]) = answers.numbers(Script::POINTER) else {
            let summary = "the compiler's output holds no data";
            let help =
                "help: look for a flag that makes it write something other than an object file";
            return Err(Error::new(summary).with_details(help));
        };
        answers.pointer = (size, align);
        Ok(answers)
    }

    /// The numbers, or why there are none.
    pub fn numbers(&self, query: QueryId) -> std::result::Result<&[u64], &str> {
        Ok(&self.all_numbers[self.answer(query)?.numbers.clone()])
    }

    /// The bytes of the query's object, or why there are none.
    pub fn image(&self, query: QueryId) -> std::result::Result<&[u8], &str> {
        let bytes = self.object.get(self.answer(query)?.image.clone());
        bytes.ok_or("the object file holds only a part of it")
    }

    /// The bits that are set in the record that `ones` holds, and not in that of `zeros`: the
    /// first, in allocation order, and how many.
    pub fn bit_range(
        &self,
        ones: QueryId,
        zeros: Option<QueryId>,
    ) -> std::result::Result<(Bits, Bits), &str> {
        let ones = self.image(ones)?;
        let zeros = zeros.map_or(Ok(&[][..]), |zeros| self.image(zeros))?;
        let mut set = Vec::new();
        for (index, byte) in ones.iter().enumerate() {
            let mut byte = byte & !zeros.get(index).unwrap_or(&0);
            if self.is_big_endian {
                byte = byte.reverse_bits();
            }
            while byte != 0 {
                set.push(index as u128 * 8 + u128::from(byte.trailing_zeros()));
                byte &= byte - 1;
            }
        }
        match (set.first(), set.last()) {
            (Some(&first), Some(&last)) if last - first + 1 == set.len() as u128 => {
                Ok((Bits(first), Bits(set.len() as u128)))
            }
            _ => Err("a constant that sets it does not show one run of bits"),
        }
    }

    /// Fails each query to which `other` has a different answer.
    pub(super) fn keep_if_equal(&mut self, other: &Answers, why: &str) {
        for query in (0..self.found.len()).map(QueryId) {
            if let (Ok(ours), Ok(theirs)) = (self.numbers(query), other.numbers(query))
                && ours != theirs
            {
                self.states[query.0] = State::Failed(why.to_owned());
            }
        }
    }

    fn answer(&self, query: QueryId) -> std::result::Result<&Answer, &str> {
        match (&self.states[query.0], &self.found[query.0]) {
            (State::Failed(why), _) => Err(why),
            (_, Some(answer)) => Ok(answer),
            (_, None) => Err("the compiler does not make a constant of it"),
        }
    }

    fn next_marker(&mut self, from: usize) -> Option<usize> {
        let (little, big) = (MARKER.to_le_bytes(), MARKER.to_be_bytes());
        let bytes = &self.object[..];
        let mut at = from;
        while at + WORD <= bytes.len() {
            if bytes[at] == little[0] || bytes[at] == big[0] {
                let word = &bytes[at..at + WORD];
                if word == little || word == big {
                    self.is_big_endian = word == big;
                    return Some(at);
                }
            }
            at += 1;
        }
        None
    }

    /// Returns where it ends.
    fn read_variable(
        &mut self,
        start: usize,
        script: &Script,
        variables: &[Vec<QueryId>],
    ) -> Option<usize> {
        let mut at = start + 2 * WORD;
        for id in variables.get(self.length(start + WORD)?)? {
            let (query, first) = (&script.queries[id.0], self.all_numbers.len());
            for _ in 0..query.count {
                self.all_numbers.push(self.word(at)?);
                at += WORD;
            }
            let mut image = 0..0;
            if query.image.is_some() {
                let image_start = start.checked_add(self.length(at)?)?;
                image = image_start..image_start.checked_add(self.length(at + WORD)?)?;
                at = at.max(image.end.min(self.object.len()));
            }
            let numbers = first..self.all_numbers.len();
            if self.found[id.0]
                .replace(Answer { numbers, image })
                .is_some()
            {
                let why = "the object file holds two answers for it";
                self.states[id.0] = State::Failed(why.to_owned());
            }
        }
        Some(at)
    }

    fn length(&self, at: usize) -> Option<usize> {
        usize::try_from(self.word(at)?).ok()
    }

    fn word(&self, at: usize) -> Option<u64> {
        let bytes = *self.object.get(at..)?.first_chunk()?;
        Some(if self.is_big_endian {
            u64::from_be_bytes(bytes)
        } else {
            u64::from_le_bytes(bytes)
        })
    }
}

//! Finds the answers in an object file, of whatever format.
//!
//! An answer is one variable: `MARKER`, the query's id and its numbers, each 64 bits wide. Every
//! format keeps a variable's bytes together, and the marker shows the byte order.

use clayout_core::units::Bits;

use crate::error::{Error, Result};
use crate::plan::script::{MARKER, QueryId, Script};

/// By query: why it has no answer.
pub type Failures = Vec<Option<String>>;

const WORD: usize = 8;

pub struct Answers {
    object: Vec<u8>,
    pub is_big_endian: bool,
    /// A pointer's size and alignment.
    pub pointer: (u64, u64),
    /// By query: where its marker is, and its numbers.
    found: Vec<Option<(usize, Vec<u64>)>>,
    failures: Failures,
}

impl Answers {
    pub fn read(object: Vec<u8>, script: &Script, failures: Failures) -> Result<Answers> {
        let mut answers = Answers {
            object,
            is_big_endian: false,
            pointer: (0, 0),
            found: vec![None; script.queries.len()],
            failures,
        };
        let mut at = 0;
        while let Some(start) = answers.next_marker(at) {
            at = start + WORD;
            answers.read_answer(start, script);
        }
        let Ok(&[size, align]) = answers.numbers(script.witness()) else {
            let summary = "the compiler's output holds no data";
            let help =
                "help: look for a flag that makes it write something other than an object file";
            return Err(Error::new(summary).with_details(help));
        };
        answers.pointer = (size, align);
        Ok(answers)
    }

    pub fn failures(&self) -> &Failures {
        &self.failures
    }

    /// The numbers, or why there are none.
    pub fn numbers(&self, query: QueryId) -> std::result::Result<&[u64], &str> {
        Ok(&self.answer(query)?.1)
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
    pub fn keep_if_equal(&mut self, other: &Answers, why: &str) {
        for (index, pair) in self.found.iter().zip(&other.found).enumerate() {
            if let (Some((_, ours)), Some((_, theirs))) = pair
                && ours != theirs
            {
                self.failures[index] = Some(why.to_owned());
            }
        }
    }

    fn answer(&self, query: QueryId) -> std::result::Result<&(usize, Vec<u64>), &str> {
        match (&self.failures[query.0], &self.found[query.0]) {
            (Some(why), _) => Err(why),
            (None, Some(answer)) => Ok(answer),
            (None, None) => Err("the compiler does not make a constant of it"),
        }
    }

    /// An image's numbers are its offset from the marker and its size.
    fn image(&self, query: QueryId) -> std::result::Result<&[u8], &str> {
        let (start, numbers) = self.answer(query)?;
        let bytes = || {
            let [offset, size] = numbers[..] else {
                return None;
            };
            let rest = self.object[*start..].get(usize::try_from(offset).ok()?..)?;
            rest.get(..usize::try_from(size).ok()?)
        };
        bytes().ok_or("the object file holds only a part of it")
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

    fn read_answer(&mut self, start: usize, script: &Script) -> Option<()> {
        let query = usize::try_from(self.word(start + WORD)?).ok()?;
        let mut numbers = Vec::new();
        for index in 0..script.queries.get(query)?.count {
            numbers.push(self.word(start + (2 + index) * WORD)?);
        }
        if self.found[query].replace((start, numbers)).is_some() {
            self.failures[query] = Some("the object file holds two answers for it".to_owned());
        }
        Some(())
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

//! The short form of rules for scalars and arrays of scalars. The facade's `code` has the format,
//! and its `check::packed` the reason.

use std::fmt::Write;

use super::rules::{kind, note_text};
use crate::matching::{Expected, ExpectedKind, Rule, Scalar};

const CHAR_BIT: u64 = 0x80;
const SIZE_SHIFT: u32 = 8;
const SIZE_MASK: u64 = 0xff;
const LENGTH_SHIFT: u32 = 16;
const LENGTH_MASK: u64 = 0xff_ffff;
const OFFSET_SHIFT: u32 = 40;
const OFFSET_MASK: u64 = 0xff_ffff;

/// A run of rules for consecutive fields.
#[derive(Default)]
pub struct Run {
    pub first_field: usize,
    pub count: usize,
    /// Numbers, each with its comma.
    pub members: String,
    /// A line for each.
    pub notes: String,
}

impl Run {
    /// As many of the leading rules as can be packed.
    pub fn leading(rules: &[Rule]) -> Run {
        let mut run = Run::default();
        for rule in rules {
            let Rule::Member {
                field,
                offset,
                expected,
                note,
            } = rule
            else {
                break;
            };
            if run.count == 0 {
                run.first_field = *field;
            }
            match code(expected) {
                Some(code) if *field == run.first_field + run.count && offset.0 <= OFFSET_MASK => {
                    let _ = write!(run.members, "{:#x}u64,", offset.0 << OFFSET_SHIFT | code);
                    run.notes += &note_text(note);
                    run.notes.push('\n');
                    run.count += 1;
                }
                _ => break,
            }
        }
        run
    }
}

fn code(expected: &Expected) -> Option<u64> {
    match &expected.kind {
        ExpectedKind::Array(length, element) if *length < LENGTH_MASK => {
            Some((length + 1) << LENGTH_SHIFT | element_code(element)?)
        }
        _ => scalar_code(expected),
    }
}

fn element_code(element: &Expected) -> Option<u64> {
    match &element.kind {
        ExpectedKind::AnyOf(choices) => match &choices[..] {
            [own, other] if other.kind == ExpectedKind::Scalar(Scalar::Unsigned) => {
                Some(scalar_code(own)? | CHAR_BIT)
            }
            _ => None,
        },
        _ => scalar_code(element),
    }
}

fn scalar_code(expected: &Expected) -> Option<u64> {
    match expected.kind {
        ExpectedKind::Scalar(scalar) if expected.size.0 <= SIZE_MASK => {
            Some(expected.size.0 << SIZE_SHIFT | u64::from(kind(scalar).1))
        }
        _ => None,
    }
}

//! Runs of rules in the short form for scalars and arrays of scalars.

use crate::matching::Rule;
use crate::packed;

/// Rules for consecutive fields.
#[derive(Default)]
pub struct Run {
    pub first_field: usize,
    pub members: Vec<u64>,
    /// One after another.
    pub notes: String,
}

impl Run {
    /// As many of the leading rules as can be packed.
    pub fn leading(rules: &[Rule]) -> Run {
        let mut run = Run::default();
        while let Some(Rule::Member {
            field,
            offset,
            expected,
            note,
        }) = rules.get(run.members.len())
            && (run.members.is_empty() || *field == run.first_field + run.members.len())
            && let Some(member) = packed::member(*offset, expected)
        {
            run.first_field = *field - run.members.len();
            run.members.push(member);
            packed::note(&mut run.notes, note);
        }
        run
    }
}

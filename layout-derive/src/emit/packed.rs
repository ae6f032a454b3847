//! Runs of rules in the short form for scalars and arrays of scalars.

use std::fmt::Write;

use crate::matching::Rule;
use crate::packed;

/// Rules for consecutive fields.
#[derive(Default)]
pub struct Run {
    pub first_field: usize,
    pub count: usize,
    /// Numbers, each with its comma.
    pub members: String,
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
        }) = rules.get(run.count)
            && (run.count == 0 || *field == run.first_field + run.count)
            && let Some(member) = packed::member(*offset, expected)
        {
            run.first_field = *field - run.count;
            run.count += 1;
            let _ = write!(run.members, "{member:#x}u64,");
            packed::note(&mut run.notes, note);
        }
        run
    }
}

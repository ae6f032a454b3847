//! The file in which the checking macro tells `cargo clayout` what became of each binding.
//!
//! It has a line for each: its line in the source, a word for the outcome, its C name and the
//! reason for a waiver, with tabs between them.

use crate::error::{Error, Result};

/// The variable that names the file. Without it, the macro writes none.
pub const PATH_VARIABLE: &str = "CLAYOUT_LEDGER";

#[derive(Debug, PartialEq)]
pub struct Entry {
    pub line: usize,
    pub outcome: Outcome,
    pub c_name: Option<String>,
}

#[derive(Debug, PartialEq)]
pub enum Outcome {
    /// It has passed unless rustc reports an error in it.
    Compared,
    /// With the reason, on one line.
    Waived(String),
    Missing,
    Unchecked,
    Differs,
}

pub fn encode(entry: &Entry) -> String {
    let (word, reason) = match &entry.outcome {
        Outcome::Compared => ("compared", ""),
        Outcome::Waived(reason) => ("waived", reason.as_str()),
        Outcome::Missing => ("missing", ""),
        Outcome::Unchecked => ("unchecked", ""),
        Outcome::Differs => ("differs", ""),
    };
    let (line, c_name) = (entry.line, entry.c_name.as_deref().unwrap_or_default());
    format!("{line}\t{word}\t{c_name}\t{}\n", reason.replace('\n', " "))
}

pub fn decode(line: &str) -> Result<Entry> {
    let damaged = || Error::new(format!("the ledger has a damaged line: {line}"));
    let mut parts = line.splitn(4, '\t');
    let mut next = || parts.next().ok_or_else(damaged);
    let (line, word, c_name, reason) = (next()?, next()?, next()?, next()?);
    Ok(Entry {
        line: line.parse().map_err(|_| damaged())?,
        outcome: match word {
            "compared" => Outcome::Compared,
            "waived" => Outcome::Waived(reason.to_owned()),
            "missing" => Outcome::Missing,
            "unchecked" => Outcome::Unchecked,
            "differs" => Outcome::Differs,
            _ => return Err(damaged()),
        },
        c_name: (!c_name.is_empty()).then(|| c_name.to_owned()),
    })
}

#[cfg(test)]
mod tests {
    use super::Outcome::*;
    use super::*;

    #[test]
    fn every_outcome_comes_back() {
        let outcomes = [
            Compared,
            Waived("a\ttab".into()),
            Missing,
            Unchecked,
            Differs,
        ];
        for (line, outcome) in outcomes.into_iter().enumerate() {
            let c_name = (line % 2 == 0).then(|| "struct point".to_owned());
            let entry = Entry {
                line,
                outcome,
                c_name,
            };
            assert_eq!(decode(encode(&entry).trim_end_matches('\n')), Ok(entry));
        }
        assert!(decode("1\tfine\t\t").is_err() && decode("1\tcompared").is_err());
    }
}

//! The `--summary` form: a line for each record, with those that waste most first.

use std::cmp::Reverse;
use std::io::{self, Write};

use super::select::Entry;
use super::{Header, advice, report};

pub fn write(out: &mut dyn Write, header: &Header, entries: &[Entry]) -> io::Result<()> {
    let records = entries.iter().filter(|entry| entry.is_record());
    let mut ranked: Vec<_> = records.map(|it| (report::padding(it), it)).collect();
    ranked.sort_by_key(|(padding, _)| Reverse(*padding));

    writeln!(out, "target {}\n", header.target.triple)?;
    writeln!(out, "padding  share     size  reordered  record")?;
    for (padding, entry) in ranked {
        let (size, share) = (entry.ty.size.0, report::percent(padding, entry));
        let reordered = advice::reordering(header, entry.ty);
        let reordered = reordered.map_or("-".to_owned(), |it| it.reordering.new_size.to_string());
        let padding = padding.floor_bytes().0;
        let name = &entry.key;
        writeln!(
            out,
            "{padding:7}  {share:4}%  {size:7}  {reordered:>9}  {name}"
        )?;
    }
    Ok(())
}

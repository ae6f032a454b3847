//! The padding report: a row for each member and each hole, by offset.

use std::io::{self, Write};

use super::select::Entry;
use super::{Header, advice, hidden_name};
use crate::catalog::{Role, Slot};
use crate::units::Bits;

struct Row {
    offset: Bits,
    size: Bits,
    is_padding: bool,
    in_bits: bool,
    text: String,
}

pub fn write(out: &mut dyn Write, header: &Header, entries: &[Entry]) -> io::Result<()> {
    writeln!(out, "target {}", header.target.triple)?;
    for entry in entries {
        let rows = rows(entry);
        writeln!(out, "\n{}", summary(entry, &rows))?;
        write_table(out, &rows)?;
        if let Some(advice) = advice::reordering(header, entry.ty) {
            writeln!(out, "  {advice}")?;
        }
    }
    Ok(())
}

fn summary(entry: &Entry, rows: &[Row]) -> String {
    let (size, align) = (entry.ty.size, entry.ty.align);
    let mut text = format!("{}: size {size}, align {align}", entry.key);
    if !rows.is_empty() {
        let padding = padding(entry);
        text += &match padding.0 {
            0 => ", no padding".to_owned(),
            _ => {
                let share = percent(padding, entry);
                format!(", {} of padding ({share}%)", amount(padding))
            }
        };
    }
    text
}

pub fn padding(entry: &Entry) -> Bits {
    let holes = rows(entry).into_iter().filter(|row| row.is_padding);
    Bits(holes.map(|row| row.size.0).sum())
}

/// Of the type's size, rounded to the nearest.
pub fn percent(part: Bits, entry: &Entry) -> u128 {
    let whole = entry.ty.size.bits().0;
    (part.0 * 200 + whole).checked_div(whole * 2).unwrap_or(0)
}

fn amount(size: Bits) -> String {
    match (size.0 / 8, size.0 % 8) {
        (bytes, 0) => count(bytes, "byte"),
        (0, bits) => count(bits, "bit"),
        (bytes, bits) => format!("{} and {}", count(bytes, "byte"), count(bits, "bit")),
    }
}

fn count(number: u128, unit: &str) -> String {
    format!("{number} {unit}{}", if number == 1 { "" } else { "s" })
}

fn rows(entry: &Entry) -> Vec<Row> {
    let mut rows = Vec::new();
    if !entry.is_record() {
        return rows;
    }
    let mut slots: Vec<&Slot> = entry.slots.iter().filter(|it| holds_data(it)).collect();
    slots.sort_by_key(|slot| slot.offset);
    let mut end = Bits(0);
    for slot in slots {
        push_padding(&mut rows, end, slot.offset, "(hole)");
        end = end.max(slot.offset + slot.member.size);
        rows.push(member_row(slot));
    }
    push_padding(&mut rows, end, entry.ty.size.bits(), "(tail padding)");
    rows
}

/// An unnamed bit-field is padding.
fn holds_data(slot: &Slot) -> bool {
    slot.member.role != Role::BitField || slot.member.name.is_some()
}

/// The spare bits of a byte that is partly used get a row of their own.
fn push_padding(rows: &mut Vec<Row>, start: Bits, end: Bits, text: &str) {
    let boundary = start.align_to(Bits(8)).min(end);
    for (from, to) in [(start, boundary), (boundary, end)] {
        if from < to {
            rows.push(Row {
                offset: from,
                size: Bits(to.0 - from.0),
                is_padding: true,
                in_bits: from.0 % 8 != 0 || to.0 % 8 != 0,
                text: text.to_owned(),
            });
        }
    }
}

fn member_row(slot: &Slot) -> Row {
    let member = slot.member;
    let mut text = hidden_name(slot).unwrap_or(&member.spelling).to_owned();
    let mut notes = Vec::new();
    if member.role == Role::BitField {
        notes.push(format!(
            "bits {}..{}",
            slot.offset,
            slot.offset + member.size
        ));
    }
    if let Some(base) = slot.base {
        notes.push(format!("from {base}"));
    }
    if slot.in_union {
        notes.push("in a union".to_owned());
    }
    if !notes.is_empty() {
        text += &format!("  // {}", notes.join(", "));
    }
    Row {
        offset: slot.offset,
        size: member.size,
        is_padding: false,
        in_bits: member.role == Role::BitField,
        text,
    }
}

fn write_table(out: &mut dyn Write, rows: &[Row]) -> io::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    let mut lines = vec![("offset".to_owned(), "size".to_owned(), "member")];
    for row in rows {
        let byte = row.offset.floor_bytes();
        let (offset, size) = if row.in_bits {
            let bit = row.offset.0 % 8;
            (format!("{byte}:{bit}"), count(row.size.0, "bit"))
        } else {
            (byte.to_string(), row.size.floor_bytes().to_string())
        };
        lines.push((offset, size, &row.text));
    }
    let offset_width = lines.iter().map(|line| line.0.len()).max().unwrap_or(0);
    let size_width = lines.iter().map(|line| line.1.len()).max().unwrap_or(0);
    for (offset, size, text) in lines {
        writeln!(
            out,
            "  {offset:>offset_width$}  {size:>size_width$}  {text}"
        )?;
    }
    Ok(())
}

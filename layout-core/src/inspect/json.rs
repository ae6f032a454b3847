//! The `--json` form: one object, with a line for each type.

use std::io::{self, Write};

use serde_json::Value;

use super::hidden_name;
use super::select::Entry;
use crate::catalog::{Role, Slot};

// Numbers are written directly, since an offset in bits can be too large for a `Value`.
pub fn write(out: &mut dyn Write, entries: &[Entry]) -> io::Result<()> {
    write!(out, "{{")?;
    for (index, entry) in entries.iter().enumerate() {
        let members: Vec<String> = entry.slots.iter().map(member).collect();
        write!(
            out,
            r#"{}{}: {{"size": {}, "align": {}, "members": [{}]}}"#,
            if index == 0 { "" } else { ",\n " },
            Value::from(entry.key.as_str()),
            entry.ty.size,
            entry.ty.align,
            members.join(", "),
        )?;
    }
    writeln!(out, "}}")
}

fn member(slot: &Slot) -> String {
    let name = hidden_name(slot).or(slot.member.name.as_deref());
    let name = name.map(|name| match slot.base {
        Some(base) => format!("{base}::{name}"),
        None => name.to_owned(),
    });
    format!(
        r#"{{"name": {}, "bit_offset": {}, "bit_size": {}, "bit_field": {}}}"#,
        Value::from(name),
        slot.offset,
        slot.member.size,
        slot.member.role == Role::BitField,
    )
}

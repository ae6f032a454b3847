//! Writes what `clayout_core::probe_file::decode` reads, with one function per type.

use std::collections::HashMap;
use std::fmt::Write;

use clayout_core::catalog::{
    CType, Catalog, Enum, Kind, Meaning, Member, Name, NameSpace, Record, Role,
};
use clayout_core::decl::{RecordKeyword, Sign};
use clayout_core::error::{Error, Position};
use clayout_core::probe_file::{ProbeFile, SIGNATURE};
use clayout_core::source::Language;
use clayout_core::units::Bits;

#[cfg(test)]
mod tests;

pub fn encode(file: &ProbeFile) -> String {
    let mut head = Writer::default();
    head.out += SIGNATURE;
    match file {
        ProbeFile::Unchecked(why) => {
            head.letter('U');
            head.text(why);
        }
        ProbeFile::Measured(measurement) => {
            let mut body = Writer::default();
            body.catalog(&measurement.catalog);
            head.letter('M');
            head.text(&measurement.compiler);
            head.letter(match measurement.language {
                Language::C => 'c',
                Language::Cpp => 'p',
            });
            head.list(&body.files, |head, file| head.text(file));
            head.out += &body.out;
        }
    }
    head.out
}

#[derive(Default)]
struct Writer<'a> {
    out: String,
    files: Vec<&'a str>,
    file_ids: HashMap<&'a str, u64>,
}

impl<'a> Writer<'a> {
    fn catalog(&mut self, catalog: &'a Catalog) {
        self.number(catalog.types.len() as u64);
        self.list(&catalog.enums, Self::enumeration);
        self.list(&catalog.records, Self::record);
        for shape in &catalog.types {
            self.shape(shape);
        }
        self.list(&catalog.names, Self::name);
        self.list(&catalog.member_macros, |writer, member_macro| {
            writer.text(&member_macro.name);
            writer.text(&member_macro.path);
        });
        self.list(&catalog.skipped, Self::error);
    }

    fn enumeration(&mut self, enumeration: &'a Enum) {
        self.optional_text(enumeration.name.as_deref());
        self.position(&enumeration.position);
        self.list(&enumeration.enumerators, |writer, enumerator| {
            writer.text(&enumerator.name);
            writer.text(&enumerator.value.to_string());
            writer.position(&enumerator.position);
        });
    }

    fn record(&mut self, record: &'a Record) {
        self.letter(keyword_letter(record.keyword));
        self.optional_text(record.name.as_deref());
        self.position(&record.position);
        self.list(&record.members, Self::member);
        self.list(&record.nested_types, |writer, nested| {
            writer.optional_text(nested.tag.as_deref());
            writer.meaning(&nested.meaning);
        });
    }

    fn member(&mut self, member: &'a Member) {
        self.optional_text(member.name.as_deref());
        self.letter(match member.role {
            Role::Data => 'd',
            Role::BitField => 'f',
            Role::Base => 'b',
            Role::VirtualBase => 'B',
            Role::Vptr => 'v',
            Role::Vbptr => 'V',
            Role::Vtordisp => 't',
        });
        self.bits(member.offset);
        self.bits(member.size);
        self.number(member.ty.0.into());
        self.text(&member.spelling);
        self.position(&member.position);
    }

    fn shape(&mut self, shape: &CType) {
        self.number(shape.size.0);
        self.number(shape.align.0);
        let (letter, numbers): (char, &[u64]) = match shape.kind {
            Kind::Int(Sign::Signed) => ('i', &[]),
            Kind::Int(Sign::Unsigned) => ('u', &[]),
            Kind::Char(Sign::Signed) => ('c', &[]),
            Kind::Char(Sign::Unsigned) => ('C', &[]),
            Kind::Bool => ('b', &[]),
            Kind::Float => ('f', &[]),
            Kind::Pointer { pointee, .. } => ('p', &[pointee.0.into()]),
            Kind::Unsized(_) => ('?', &[]),
            Kind::Opaque => ('o', &[]),
            Kind::Enum(id) => ('e', &[id.0.into()]),
            Kind::Record(id) => ('r', &[id.0.into()]),
            Kind::Array { element, length } => ('a', &[element.0.into(), length]),
            Kind::Lanes { element, count } => ('l', &[element.0.into(), count]),
        };
        self.letter(letter);
        for &number in numbers {
            self.number(number);
        }
    }

    fn name(&mut self, name: &'a Name) {
        self.text(&name.text);
        self.letter(match name.space {
            NameSpace::Record(keyword) => keyword_letter(keyword),
            NameSpace::Enum => 'e',
            NameSpace::Typedef => 't',
        });
        self.meaning(&name.meaning);
        self.position(&name.position);
    }

    fn meaning(&mut self, meaning: &'a Meaning) {
        match meaning {
            Meaning::Type(shape) => {
                self.letter('s');
                self.number(shape.0.into());
            }
            Meaning::Incomplete => self.letter('i'),
            Meaning::Refused(error) => {
                self.letter('r');
                self.error(error);
            }
        }
    }

    fn error(&mut self, error: &'a Error) {
        self.text(error.message());
        self.presence(error.position().is_some());
        if let Some(position) = error.position() {
            self.position(position);
        }
        self.optional_text(error.help());
    }

    fn position(&mut self, position: &'a Position) {
        let id = *self.file_ids.entry(&position.file).or_insert_with(|| {
            self.files.push(&position.file);
            self.files.len() as u64 - 1
        });
        self.number(id);
        self.number(position.line.into());
    }

    fn bits(&mut self, bits: Bits) {
        self.number(bits.floor_bytes().0);
        self.number((bits.0 % 8) as u64);
    }

    /// An item to a line, for whoever looks into the file.
    fn list<'b, T>(&mut self, items: &'b [T], write: fn(&mut Self, &'b T)) {
        self.number(items.len() as u64);
        for item in items {
            self.out.pop();
            self.out.push('\n');
            write(self, item);
        }
    }

    fn optional_text(&mut self, text: Option<&str>) {
        self.presence(text.is_some());
        if let Some(text) = text {
            self.text(text);
        }
    }

    fn presence(&mut self, is_present: bool) {
        self.letter(if is_present { '+' } else { '-' });
    }

    fn text(&mut self, text: &str) {
        let _ = write!(self.out, "{} {text} ", text.len());
    }

    fn letter(&mut self, letter: char) {
        let _ = write!(self.out, "{letter} ");
    }

    fn number(&mut self, number: u64) {
        let _ = write!(self.out, "{number} ");
    }
}

fn keyword_letter(keyword: RecordKeyword) -> char {
    match keyword {
        RecordKeyword::Struct => 's',
        RecordKeyword::Class => 'c',
        RecordKeyword::Union => 'u',
    }
}

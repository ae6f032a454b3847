//! Catalogs as text, to compare them with each other and with what a test expects.

use clayout_core::catalog::{CTypeId, Catalog, Kind, Meaning, Member, NameSpace, Role};
use clayout_core::decl::Sign;
use clayout_core::probe_file::{Measurement, ProbeFile};

use super::boundary::Boundary;
use super::script::Script;

/// Such as `{c@0 char1, n@4 [2]i4, bits@12.0+3 u4} 16`: sizes and offsets are in bytes, and bits
/// follow a dot.
pub fn outline(catalog: &Catalog, name: &str) -> String {
    let names = catalog.lookup(name);
    let meaning = &names.first().unwrap_or_else(|| panic!("no {name}")).meaning;
    let is_detailed = false;
    Writer {
        catalog,
        is_detailed,
    }
    .meaning(meaning)
}

/// Compares everything but the text of refusals, and returns how many tagged records there are.
#[track_caller]
pub fn assert_engines_agree(script: &Script, header: &str) -> usize {
    let probed = script.catalog(&format!("header={header}"));
    let computed = script.engine_catalog(header);
    assert_eq!(probed.member_macros, computed.member_macros);
    assert_eq!(computed.skipped, []);
    let (probed_lines, computed_lines) = (lines(&probed), lines(&computed));
    let mut differences = Boundary::of(&probed).differences_from_engines(&Boundary::of(&computed));
    for (probed, computed) in probed_lines.iter().zip(&computed_lines) {
        if probed != computed || probed.contains("refused: ") {
            differences.push(format!("compiler: {probed}\nengine:   {computed}\n"));
        }
    }
    let (count, dir) = (differences.len(), script.dir.display());
    differences.truncate(20);
    assert!(count == 0, "{count} in {dir}:\n{}", differences.join("\n"));
    assert_eq!(probed_lines.len(), computed_lines.len());
    let tags = probed.names.iter().filter(|name| {
        matches!(
            (name.space, &name.meaning),
            (NameSpace::Record(_), Meaning::Type(_))
        )
    });
    tags.count()
}

/// Follows every id, and so panics on one that is out of range.
pub fn walk(file: &ProbeFile) {
    if let ProbeFile::Measured(Measurement { catalog, .. }) = file {
        for name in &catalog.names {
            let is_detailed = false;
            Writer {
                catalog,
                is_detailed,
            }
            .meaning(&name.meaning);
        }
    }
}

fn lines(catalog: &Catalog) -> Vec<String> {
    let is_detailed = true;
    let writer = Writer {
        catalog,
        is_detailed,
    };
    let lines = catalog.names.iter().map(|name| {
        let meaning = writer.meaning(&name.meaning);
        format!("{} at {} = {meaning}", name.text, name.position)
    });
    lines.collect()
}

struct Writer<'a> {
    catalog: &'a Catalog,
    /// Adds alignments, spellings and nested types.
    is_detailed: bool,
}

impl Writer<'_> {
    fn meaning(&self, meaning: &Meaning) -> String {
        match meaning {
            Meaning::Type(shape) => self.shape(*shape, true),
            Meaning::Incomplete => "incomplete".to_owned(),
            Meaning::Refused(error) => format!("refused: {}", error.message()),
        }
    }

    fn shape(&self, id: CTypeId, opens_names: bool) -> String {
        let shape = self.catalog.ty(id);
        let size = shape.size;
        let text = match shape.kind {
            Kind::Int(Sign::Signed) => format!("i{size}"),
            Kind::Int(Sign::Unsigned) => format!("u{size}"),
            Kind::Char(Sign::Signed) => "schar".to_owned(),
            Kind::Char(Sign::Unsigned) => "uchar".to_owned(),
            Kind::Bool => format!("bool{size}"),
            Kind::Float => format!("f{size}"),
            Kind::Pointer { .. } => format!("ptr{size}"),
            Kind::Opaque | Kind::Unsized(_) => format!("opaque{size}"),
            Kind::Array { element, length } => format!("[{length}]{}", self.shape(element, false)),
            Kind::Lanes { element, count } => format!("<{count}>{}", self.shape(element, false)),
            Kind::Enum(id) => {
                let enumeration = self.catalog.enumeration(id);
                let values = enumeration.enumerators.iter();
                let values = values.map(|it| format!("{}={}", it.name, it.value));
                named_or(&enumeration.name, opens_names, values, size.0)
            }
            Kind::Record(id) => {
                let record = self.catalog.record(id);
                let members = record.members.iter().map(|member| self.member(member));
                let nested = record.nested_types.iter().filter(|_| self.is_detailed);
                let nested = nested.map(|it| format!("{:?} {}", it.tag, self.meaning(&it.meaning)));
                named_or(&record.name, opens_names, members.chain(nested), size.0)
            }
        };
        if self.is_detailed {
            return format!("{text}/{size}/{}", shape.align);
        }
        text
    }

    fn member(&self, member: &Member) -> String {
        let (byte, bit) = (member.offset.floor_bytes(), member.offset.0 % 8);
        let name = member.name.as_deref().unwrap_or("_");
        let place = match member.role {
            // A probe cannot tell where these are.
            Role::BitField if member.name.is_none() => "_".to_owned(),
            Role::BitField => format!("{name}@{byte}.{bit}+{}", member.size),
            Role::Data if !self.is_detailed => format!("{name}@{byte}"),
            role => format!("{role:?} {name}@{byte}+{}", member.size.floor_bytes()),
        };
        let text = format!("{place} {}", self.shape(member.ty, false));
        if self.is_detailed {
            return format!("{text} `{}` line {}", member.spelling, member.position.line);
        }
        text
    }
}

fn named_or(
    name: &Option<String>,
    opens_names: bool,
    parts: impl Iterator<Item = String>,
    size: u64,
) -> String {
    match name {
        Some(name) if !opens_names => name.clone(),
        _ => format!("{{{}}} {size}", parts.collect::<Vec<_>>().join(", ")),
    }
}

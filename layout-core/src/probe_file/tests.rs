use super::*;
use crate::catalog::*;
use crate::decl::{EnumId, RecordId, RecordKeyword, Sign};
use crate::error::Position;
use crate::units::{Bits, Bytes};

const KEYWORDS: [RecordKeyword; 3] = [
    RecordKeyword::Struct,
    RecordKeyword::Class,
    RecordKeyword::Union,
];

const ROLES: [Role; 7] = [
    Role::Data,
    Role::BitField,
    Role::Base,
    Role::VirtualBase,
    Role::Vptr,
    Role::Vbptr,
    Role::Vtordisp,
];

const KINDS: [Kind; 12] = [
    Kind::Int(Sign::Signed),
    Kind::Int(Sign::Unsigned),
    Kind::Char(Sign::Signed),
    Kind::Char(Sign::Unsigned),
    Kind::Bool,
    Kind::Float,
    Kind::Pointer {
        pointee: CTypeId(0),
        is_reference: false,
    },
    Kind::Opaque,
    Kind::Enum(EnumId(0)),
    Kind::Record(RecordId(0)),
    Kind::Array {
        element: CTypeId(1),
        length: 2,
    },
    Kind::Lanes {
        element: CTypeId(5),
        count: 4,
    },
];

fn position() -> Position {
    Position {
        file: "a.h".into(),
        line: 3,
    }
}

fn names() -> Vec<Name> {
    let [a, b, c] = KEYWORDS.map(NameSpace::Record);
    let refusal = Error::new("why".to_owned());
    [
        (a, Meaning::Type(CTypeId(9))),
        (b, Meaning::Incomplete),
        (c, Meaning::Refused(refusal.clone())),
        (NameSpace::Enum, Meaning::Type(CTypeId(8))),
        (
            NameSpace::Typedef,
            Meaning::Refused(refusal.at(&position()).with_help("how")),
        ),
    ]
    .map(|(space, meaning)| Name {
        text: "name".to_owned(),
        space,
        meaning,
        ty: CTypeId(0),
        position: position(),
    })
    .into()
}

fn catalog_of_every_letter() -> Catalog {
    let member = |role| Member {
        name: Some("member".to_owned()),
        role,
        offset: Bits(11),
        size: Bits(5),
        ty: CTypeId(0),
        spelling: "int member".to_owned(),
        position: position(),
    };
    let record = |keyword| Record {
        keyword,
        name: None,
        members: ROLES.map(member).into(),
        nested_types: Vec::new(),
        is_transparent_union: false,
        is_trivially_copyable: true,
        is_like_c: true,
        position: position(),
    };
    let shape = |kind| CType::new(Bytes(8), Bytes(4), kind);
    Catalog {
        names: names(),
        types: KINDS.map(shape).into(),
        records: KEYWORDS.map(record).into(),
        enums: vec![Enum {
            name: None,
            enumerators: Vec::new(),
            refused_enumerators: Vec::new(),
            position: position(),
        }],
        ..Catalog::default()
    }
}

#[test]
fn every_letter_of_a_measurement_is_read_as_written() {
    for language in [Language::C, Language::Cpp] {
        let text = encode(&ProbeFile::Measured(Measurement {
            compiler: "GCC 12.2.0".to_owned(),
            is_compiler_trusted: true,
            language,
            catalog: catalog_of_every_letter(),
        }));
        let file = decode(&text).unwrap();
        assert_eq!(encode(&file), text);

        // That alone would miss two variants that are written with one letter.
        let ProbeFile::Measured(read) = file else {
            panic!("nothing was measured");
        };
        assert_eq!(read.language, language);
        let Catalog {
            types,
            records,
            names: read_names,
            ..
        } = read.catalog;
        assert!(types.iter().map(|shape| shape.kind).eq(KINDS));
        assert!(records.iter().map(|record| record.keyword).eq(KEYWORDS));
        assert!(
            records[0]
                .members
                .iter()
                .map(|member| member.role)
                .eq(ROLES)
        );
        let variants = |name: &Name| (name.space, std::mem::discriminant(&name.meaning));
        assert!(
            read_names
                .iter()
                .map(variants)
                .eq(names().iter().map(variants))
        );
    }
}

#[test]
fn a_failure_is_read_as_written() {
    let text = encode(&ProbeFile::Unchecked("why".to_owned()));
    assert!(matches!(decode(&text), Ok(ProbeFile::Unchecked(why)) if why == "why"));
}

#[test]
fn types_that_do_not_fit_together_are_damage() {
    let faults: [fn(&mut Catalog); 4] = [
        |catalog| catalog.records[0].members[0].ty = CTypeId(9),
        |catalog| catalog.records[0].members[0].ty = CTypeId(99),
        |catalog| catalog.types[0].typedef = Some(NameId(99)),
        |catalog| catalog.types[0].kind = KINDS[6],
    ];
    for fault in faults {
        let mut catalog = catalog_of_every_letter();
        fault(&mut catalog);
        let text = encode(&ProbeFile::Measured(Measurement {
            compiler: String::new(),
            is_compiler_trusted: true,
            language: Language::C,
            catalog,
        }));
        let error = decode(&text).err().unwrap();
        assert!(error.message().contains("do not fit together"), "{error}");
    }
}

#[test]
fn distinct_names_get_distinct_variables() {
    let names = ["", "a", "A", "a-b", "a_b", "a__b", "_", "41", "_41", "é"];
    let mut seen = std::collections::HashSet::new();
    for package in names {
        assert!(seen.insert(default_variable(package)));
        for probe in names {
            assert!(seen.insert(path_variable(package, probe)));
        }
    }
    let is_valid = |byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_');
    assert!(seen.iter().all(|name| name.bytes().all(is_valid)));
}

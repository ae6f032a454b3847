//! Reads a probe file, with one function per type, and checks every id in it.

use std::sync::Arc;

use super::{Measurement, ProbeFile, SIGNATURE};
use crate::catalog::{
    CType, CTypeId, Catalog, Enum, Enumerator, Kind, Meaning, Member, Name, NameSpace, NestedType,
    Record, RefusalId, Role, Unsized,
};
use crate::decl::{EnumId, RecordId, RecordKeyword, Sign};
use crate::error::{Error, Position, Result};
use crate::source::Language;
use crate::token::MemberMacro;
use crate::units::{Bits, Bytes};

pub fn read(text: &str) -> Result<ProbeFile> {
    let mut reader = Reader {
        text,
        bytes: text.as_bytes(),
        at: SIGNATURE.len(),
        files: Vec::new(),
        shape_count: 0,
        first_shape_after: Vec::new(),
    };
    if !text.starts_with(SIGNATURE) {
        let message = "the probe was not written by this release of `clayout-build`";
        return Err(Error::new(message.to_owned())
            .with_help("depend on the same version of `clayout` and `clayout-build`"));
    }
    match reader.probe_file() {
        Some(file) if reader.at == text.len() => Ok(file),
        _ => {
            let message = format!("the probe's file is damaged near byte {}", reader.at);
            Err(Error::new(message).with_help("run `cargo clean` and build again"))
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    bytes: &'a [u8],
    at: usize,
    files: Vec<Arc<str>>,
    shape_count: u64,
    /// Per record, the least id that its shape may have. That rules out cycles.
    first_shape_after: Vec<u32>,
}

impl<'a> Reader<'a> {
    fn probe_file(&mut self) -> Option<ProbeFile> {
        Some(match self.letter()? {
            b'M' => ProbeFile::Measured(Measurement {
                compiler: self.string()?,
                language: match self.letter()? {
                    b'c' => Language::C,
                    b'p' => Language::Cpp,
                    _ => return None,
                },
                catalog: self.catalog()?,
            }),
            b'U' => ProbeFile::Unchecked(self.string()?),
            _ => return None,
        })
    }

    fn catalog(&mut self) -> Option<Catalog> {
        let mut catalog = Catalog::default();
        catalog
            .refusals
            .push(Error::new("the type is not known".to_owned()));
        for _ in 0..self.number()? {
            let file = self.str()?;
            self.files.push(file.into());
        }
        self.shape_count = self.id(u32::MAX.into())?.into();
        for _ in 0..self.number()? {
            catalog.enums.push(self.enumeration()?);
        }
        for _ in 0..self.number()? {
            catalog.records.push(self.record()?);
        }
        for _ in 0..self.shape_count {
            catalog.types.push(self.shape(&catalog)?);
        }
        for _ in 0..self.number()? {
            catalog.names.push(self.name()?);
        }
        for _ in 0..self.number()? {
            let (name, path) = (self.string()?, self.string()?);
            catalog.member_macros.push(MemberMacro { name, path });
        }
        for _ in 0..self.number()? {
            catalog.skipped.push(self.error()?);
        }
        Some(catalog)
    }

    fn enumeration(&mut self) -> Option<Enum> {
        let (name, position) = (self.optional_string()?, self.position()?);
        let mut enumerators = Vec::new();
        for _ in 0..self.number()? {
            enumerators.push(Enumerator {
                name: self.string()?,
                value: self.str()?.parse().ok()?,
                position: self.position()?,
            });
        }
        Some(Enum {
            name,
            enumerators,
            refused_enumerators: Vec::new(),
            position,
        })
    }

    fn record(&mut self) -> Option<Record> {
        let mut record = Record {
            keyword: keyword(self.letter()?)?,
            name: self.optional_string()?,
            position: self.position()?,
            members: Vec::new(),
            nested_types: Vec::new(),
            is_transparent_union: false,
            is_trivially_copyable: true,
        };
        let mut first_shape_after = 0;
        for _ in 0..self.number()? {
            let member = self.member()?;
            first_shape_after = first_shape_after.max(member.ty.0 + 1);
            record.members.push(member);
        }
        self.first_shape_after.push(first_shape_after);
        for _ in 0..self.number()? {
            let (tag, meaning) = (self.optional_string()?, self.meaning()?);
            record.nested_types.push(NestedType { tag, meaning });
        }
        Some(record)
    }

    fn member(&mut self) -> Option<Member> {
        Some(Member {
            name: self.optional_string()?,
            role: match self.letter()? {
                b'd' => Role::Data,
                b'f' => Role::BitField,
                b'b' => Role::Base,
                b'B' => Role::VirtualBase,
                b'v' => Role::Vptr,
                b'V' => Role::Vbptr,
                b't' => Role::Vtordisp,
                _ => return None,
            },
            offset: self.bits()?,
            size: self.bits()?,
            ty: CTypeId(self.id(self.shape_count)?),
            spelling: self.string()?,
            position: self.position()?,
        })
    }

    fn shape(&mut self, catalog: &Catalog) -> Option<CType> {
        let own_id = catalog.types.len() as u64;
        let (size, align) = (Bytes(self.number()?), Bytes(self.number()?));
        let kind = match self.letter()? {
            b'i' => Kind::Int(Sign::Signed),
            b'u' => Kind::Int(Sign::Unsigned),
            b'c' => Kind::Char(Sign::Signed),
            b'C' => Kind::Char(Sign::Unsigned),
            b'b' => Kind::Bool,
            b'f' => Kind::Float,
            b'p' => Kind::Pointer {
                pointee: CTypeId(self.id(self.shape_count)?),
                is_reference: false,
            },
            b'?' => Kind::Unsized(Unsized::Refused {
                why: RefusalId(0),
                tag: None,
            }),
            b'o' => Kind::Opaque,
            b'e' => Kind::Enum(EnumId(self.id(catalog.enums.len() as u64)?)),
            b'r' => {
                let id = self.id(catalog.records.len() as u64)?;
                if own_id < self.first_shape_after[id as usize].into() {
                    return None;
                }
                Kind::Record(RecordId(id))
            }
            b'a' => Kind::Array {
                element: CTypeId(self.id(own_id)?),
                length: self.number()?,
            },
            b'l' => Kind::Lanes {
                element: CTypeId(self.id(own_id)?),
                count: self.number()?,
            },
            _ => return None,
        };
        (align.0 != 0).then_some(CType::new(size, align, kind))
    }

    fn name(&mut self) -> Option<Name> {
        Some(Name {
            text: self.string()?,
            space: match self.letter()? {
                b'e' => NameSpace::Enum,
                b't' => NameSpace::Typedef,
                other => NameSpace::Record(keyword(other)?),
            },
            meaning: self.meaning()?,
            ty: CTypeId(0),
            position: self.position()?,
        })
    }

    fn meaning(&mut self) -> Option<Meaning> {
        Some(match self.letter()? {
            b's' => Meaning::Type(CTypeId(self.id(self.shape_count)?)),
            b'i' => Meaning::Incomplete,
            b'r' => Meaning::Refused(self.error()?),
            _ => return None,
        })
    }

    fn error(&mut self) -> Option<Error> {
        let mut error = Error::new(self.string()?);
        if self.is_present()? {
            error = error.at(&self.position()?);
        }
        if self.is_present()? {
            error = error.with_help(self.str()?);
        }
        Some(error)
    }

    fn position(&mut self) -> Option<Position> {
        let file = self.id(self.files.len() as u64)?;
        Some(Position {
            file: self.files[file as usize].clone(),
            line: self.id(1 << 32)?,
        })
    }

    /// Whole bytes, and then the bits left over.
    fn bits(&mut self) -> Option<Bits> {
        Some(Bytes(self.number()?).bits() + Bits(self.id(8)?.into()))
    }

    fn optional_string(&mut self) -> Option<Option<String>> {
        Some(if self.is_present()? {
            Some(self.string()?)
        } else {
            None
        })
    }

    fn is_present(&mut self) -> Option<bool> {
        match self.letter()? {
            b'+' => Some(true),
            b'-' => Some(false),
            _ => None,
        }
    }

    fn string(&mut self) -> Option<String> {
        Some(self.str()?.to_owned())
    }

    fn str(&mut self) -> Option<&'a str> {
        let length = self.id(self.bytes.len() as u64)? as usize;
        let text = self.text.get(self.at..self.at + length)?;
        self.at += length;
        self.separator()?;
        Some(text)
    }

    fn letter(&mut self) -> Option<u8> {
        let letter = *self.bytes.get(self.at)?;
        self.at += 1;
        self.separator()?;
        Some(letter)
    }

    /// A number below `limit`.
    fn id(&mut self, limit: u64) -> Option<u32> {
        match self.number() {
            Some(id) if id < limit && id <= u32::MAX as u64 => Some(id as u32),
            _ => None,
        }
    }

    /// The hot loop, so it calls nothing.
    fn number(&mut self) -> Option<u64> {
        let start = self.at;
        let mut value = 0u128;
        while self.at < self.bytes.len() && value <= u64::MAX as u128 {
            let byte = self.bytes[self.at];
            self.at += 1;
            match byte {
                b'0'..=b'9' => value = value * 10 + (byte - b'0') as u128,
                b' ' | b'\n' if self.at > start + 1 => return Some(value as u64),
                _ => break,
            }
        }
        None
    }

    fn separator(&mut self) -> Option<()> {
        if self.at < self.bytes.len() && matches!(self.bytes[self.at], b' ' | b'\n') {
            self.at += 1;
            return Some(());
        }
        None
    }
}

fn keyword(letter: u8) -> Option<RecordKeyword> {
    match letter {
        b's' => Some(RecordKeyword::Struct),
        b'c' => Some(RecordKeyword::Class),
        b'u' => Some(RecordKeyword::Union),
        _ => None,
    }
}

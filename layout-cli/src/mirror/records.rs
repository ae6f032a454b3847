//! Structs and unions: their fields, and the `repr` and filler that give them C's layout.

use clayout_core::catalog::{CTypeId, Kind, Member, Record, Role};
use clayout_core::decl::{RecordId, RecordKeyword};
use clayout_core::error::{Error, Result};
use clayout_core::field_order::Footprint;
use clayout_core::targets::RustScalar;
use clayout_core::units::Bytes;

use super::identifiers::identifier;
use super::{Section, Writer};

#[derive(Clone, Copy, Default)]
pub struct Written {
    /// It has `repr(align)`, or holds a type that has. No packed type may hold it.
    holds_aligned: bool,
}

struct Field {
    name: String,
    ty: String,
    offset: Bytes,
    /// Rust's, which lacks what attributes add in C.
    footprint: Footprint,
    holds_aligned: bool,
}

impl Field {
    fn bytes(name: String, offset: Bytes, end: Bytes) -> Field {
        let size = Bytes(end.0 - offset.0);
        let footprint = Footprint {
            size,
            align: Bytes(1),
        };
        Field {
            name,
            ty: format!("[u8; {size}]"),
            offset,
            footprint,
            holds_aligned: false,
        }
    }

    fn end(&self) -> Bytes {
        Bytes(self.offset.0 + self.footprint.size.0)
    }
}

/// How many of each kind of made-up name a record has so far.
#[derive(Default)]
struct Counts {
    types: usize,
    anonymous: usize,
    bases: usize,
    runs: usize,
}

fn next(count: &mut usize) -> usize {
    *count += 1;
    *count
}

fn impossible(why: &str) -> Error {
    Error::new(why.to_owned())
}

impl Writer<'_> {
    pub fn write_record(&mut self, id: RecordId, ty: CTypeId, name: &str) -> Result<()> {
        if !self.records.contains_key(&id) {
            // A callback among its members may take it by value.
            self.records.insert(id, Ok(Written::default()));
            let record = self.catalog.record(id);
            let written = self.record(record, ty, name);
            let written =
                written.map_err(|why| why.within(&format!("in `{name}`")).at(&record.position));
            self.records.insert(id, written);
        }
        self.records[&id].clone().map(drop)
    }

    fn record(&mut self, record: &Record, ty: CTypeId, name: &str) -> Result<Written> {
        let ty = self.catalog.ty(ty);
        let whole = Footprint {
            size: ty.size,
            align: ty.align,
        };
        let is_union = record.keyword == RecordKeyword::Union;
        let fields = self.fields(record, name)?;

        let natural = fields
            .iter()
            .map(|it| it.footprint.align)
            .max()
            .unwrap_or(Bytes(1));
        let misplaced = fields
            .iter()
            .filter(|it| it.offset.0 % it.footprint.align.0 != 0);
        let packing = misplaced
            .map(|it| Bytes(1 << it.offset.0.trailing_zeros()))
            .fold(whole.align, Ord::min);
        let holds_aligned = fields.iter().any(|field| field.holds_aligned);
        let modifier = match (packing < natural, natural < whole.align) {
            (true, _) if packing < whole.align => {
                return Err(impossible("a Rust type cannot be both packed and aligned"));
            }
            (true, _) if holds_aligned => {
                return Err(impossible("a packed Rust type cannot hold an aligned one"));
            }
            (true, _) => format!(", packed({packing})"),
            (false, true) => format!(", align({})", whole.align),
            (false, false) => String::new(),
        };

        let keyword = if is_union { "union" } else { "struct" };
        let mut text =
            format!("#[repr(C{modifier})]\n#[derive(Clone, Copy)]\npub {keyword} {name} {{\n");
        for Field { name, ty, .. } in with_filler(fields, whole, packing, is_union)? {
            text += &format!("    pub {name}: {ty},\n");
        }
        self.items
            .insert((Section::Records, name.to_owned()), text + "}");
        Ok(Written {
            holds_aligned: holds_aligned || natural < whole.align,
        })
    }

    fn fields(&mut self, record: &Record, owner: &str) -> Result<Vec<Field>> {
        let (mut fields, mut counts) = (Vec::new(), Counts::default());
        let are_one_run =
            |a: &Member, b: &Member| a.role == Role::BitField && b.role == Role::BitField;
        for run in record.members.chunk_by(are_one_run) {
            let member = &run[0];
            let name = match (member.role, &member.name) {
                (Role::BitField, _) => {
                    let occupied = run.iter().filter(|it| it.size.0 > 0);
                    let start = occupied.clone().map(|it| it.offset.floor_bytes()).min();
                    let end = occupied
                        .map(|it| Bytes((it.offset + it.size).0.div_ceil(8) as u64))
                        .max();
                    let name = format!("_bitfield_{}", next(&mut counts.runs));
                    fields.extend(
                        start
                            .zip(end)
                            .map(|(start, end)| Field::bytes(name, start, end)),
                    );
                    continue;
                }
                (Role::Data, Some(name)) => identifier(name),
                (Role::Data, None) => format!("__bindgen_anon_{}", next(&mut counts.anonymous)),
                (Role::Vptr, _) => "vtable_".to_owned(),
                (Role::Base, _) if member.size.0 == 0 => continue,
                (Role::Base, _) => match next(&mut counts.bases) {
                    1 => "_base".to_owned(),
                    count => format!("_base_{}", count - 1),
                },
                (Role::VirtualBase | Role::Vbptr | Role::Vtordisp, _) => {
                    return Err(impossible(
                        "a virtual base needs a mirror with attributes, written by hand",
                    ));
                }
            };
            self.name_nested_record(member.ty, owner, &mut counts);
            let ty = self
                .spell(member.ty, true)
                .map_err(|why| why.at(&member.position))?;
            let (align, holds_aligned) = self.rust_alignment(member.ty);
            let footprint = Footprint {
                size: self.catalog.ty(member.ty).size,
                align,
            };
            fields.push(Field {
                name,
                ty,
                offset: member.offset.floor_bytes(),
                footprint,
                holds_aligned,
            });
        }
        Ok(fields)
    }

    fn name_nested_record(&mut self, ty: CTypeId, owner: &str, counts: &mut Counts) {
        if let Kind::Record(id) = self.catalog.ty(self.element(ty)).kind
            && self.catalog.record(id).name.is_none()
        {
            let name = || {
                format!(
                    "{}__bindgen_ty_{}",
                    owner.trim_start_matches("r#"),
                    next(&mut counts.types)
                )
            };
            self.nested_names.entry(id).or_insert_with(name);
        }
    }

    /// What is left of a type without its typedefs and dimensions, which an alias cannot realign.
    fn element(&self, mut id: CTypeId) -> CTypeId {
        loop {
            let ty = self.catalog.ty(id);
            id = match (ty.typedef, ty.kind) {
                (Some(typedef), _) => self.catalog.name(typedef).ty,
                (_, Kind::Array { element, .. } | Kind::Lanes { element, .. }) => element,
                _ => return id,
            };
        }
    }

    /// Also whether the type has `repr(align)` in it.
    fn rust_alignment(&self, id: CTypeId) -> (Bytes, bool) {
        let ty = self.catalog.ty(self.element(id));
        let letter = match ty.kind {
            Kind::Record(id) => {
                let written = self.records.get(&id).and_then(|it| it.as_ref().ok());
                return (ty.align, written.is_some_and(|it| it.holds_aligned));
            }
            Kind::Float => 'f',
            _ => 'u',
        };
        let scalar = RustScalar::named(&format!("{letter}{}", ty.size.bits()));
        (
            scalar.map_or(ty.align, |it| self.target.rust_abi().footprint(it).align),
            false,
        )
    }
}

/// Adds filler wherever C leaves more room than `repr(C)` would.
fn with_filler(
    fields: Vec<Field>,
    whole: Footprint,
    packing: Bytes,
    is_union: bool,
) -> Result<Vec<Field>> {
    let (mut placed, mut end) = (Vec::new(), Bytes(0));
    let filler = |index: usize, start, end| Field::bytes(format!("_pad{index}"), start, end);
    for field in fields {
        if !is_union {
            let natural = end.0.next_multiple_of(field.footprint.align.min(packing).0);
            if natural > field.offset.0 {
                return Err(impossible(&format!(
                    "`{}` shares bytes with the member before it",
                    field.name
                )));
            } else if natural < field.offset.0 {
                placed.push(filler(placed.len(), end, field.offset));
            }
        }
        end = end.max(field.end());
        placed.push(field);
    }
    let natural = end.0.next_multiple_of(whole.align.0);
    if natural > whole.size.0 || !whole.size.0.is_multiple_of(whole.align.0) {
        return Err(impossible(
            "its size is no multiple of its alignment, as a Rust type's must be",
        ));
    } else if natural < whole.size.0 || placed.is_empty() {
        placed.push(filler(
            placed.len(),
            if is_union { Bytes(0) } else { end },
            whole.size,
        ));
    }
    Ok(placed)
}

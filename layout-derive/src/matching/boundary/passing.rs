//! Where a C record has its floats and integers. The facade's `Passing` says why that matters.

use clayout_core::catalog::{CTypeId, Catalog, Kind, Member, Role};
use clayout_core::decl::RecordKeyword;

const MAPPED_BYTES: u64 = u128::BITS as u64;
/// Unions of unions multiply.
const MAX_STEPS: u32 = 4096;

/// Each map has one bit for each byte.
#[derive(Default)]
pub struct Passing {
    pub floats: u128,
    pub doubles: u128,
    pub integers: u128,
    pub floats_in_unions: u128,
    pub data: u128,
    pub bit_field_units: u128,
    pub end: u64,
    pub align: u64,
}

/// What a record is that Rust cannot be shown to pass as C does.
type Unpassable = &'static str;

impl Passing {
    pub fn of(catalog: &Catalog, id: CTypeId) -> Result<Passing, Unpassable> {
        let mut mapper = Mapper {
            catalog,
            steps_left: MAX_STEPS,
            passing: Passing::default(),
        };
        mapper.add(id, 0, false)?;
        let mut passing = mapper.passing;
        passing.align = catalog.ty(id).align.0;
        if let Kind::Record(record) = catalog.ty(id).kind {
            let members = catalog.record(record).members.iter();
            let ends = members.filter(|member| !is_padding(member)).map(end);
            passing.end = ends.max().unwrap_or(0);
        }
        Ok(passing)
    }
}

struct Mapper<'a> {
    catalog: &'a Catalog,
    steps_left: u32,
    passing: Passing,
}

impl Mapper<'_> {
    fn add(&mut self, id: CTypeId, offset: u64, is_in_union: bool) -> Result<(), Unpassable> {
        let ty = self.catalog.ty(id);
        if offset >= MAPPED_BYTES || ty.size.0 == 0 {
            return Ok(());
        }
        self.steps_left = (self.steps_left.checked_sub(1))
            .ok_or("a record with too many nested members to compare")?;
        let first = 1 << offset;
        match (ty.kind, ty.size.0) {
            (Kind::Record(record), _) => {
                let record = self.catalog.record(record);
                if !record.is_trivially_copyable {
                    return Err("a class that is not trivially copyable");
                }
                let is_in_union = is_in_union || record.keyword == RecordKeyword::Union;
                for member in &record.members {
                    self.add_member(member, offset, is_in_union)?;
                }
                return Ok(());
            }
            (Kind::Array { element, .. }, size) => {
                let step = self.catalog.ty(element).size.0 as usize;
                for at in (offset..MAPPED_BYTES.min(offset + size)).step_by(step) {
                    self.add(element, at, is_in_union)?;
                }
                return Ok(());
            }
            (Kind::Float, 4) => self.passing.floats |= first,
            (Kind::Float, 8) => self.passing.doubles |= first,
            (Kind::Float, _) => return Err("a record with a float that Rust lacks"),
            (Kind::Lanes { .. }, _) => return Err("a record with a vector or a complex number"),
            _ => self.passing.integers |= first,
        }
        if is_in_union && ty.kind == Kind::Float {
            self.passing.floats_in_unions |= first;
        }
        self.passing.data |= bytes(offset, offset + ty.size.0);
        Ok(())
    }

    fn add_member(&mut self, member: &Member, base: u64, in_union: bool) -> Result<(), Unpassable> {
        let start = base + member.offset.floor_bytes().0;
        if member.role != Role::BitField {
            return self.add(member.ty, start, in_union);
        }
        let (unit, end) = (self.catalog.ty(member.ty).size.0.max(1), base + end(member));
        self.passing.bit_field_units |= bytes(start - start % unit, end.next_multiple_of(unit));
        if !is_padding(member) {
            self.passing.data |= bytes(start, end);
        }
        Ok(())
    }
}

fn is_padding(member: &Member) -> bool {
    member.size.0 == 0 || (member.role == Role::BitField && member.name.is_none())
}

fn end(member: &Member) -> u64 {
    (member.offset + member.size).ceil_bytes().0
}

/// The map of the bytes in `start..end`.
fn bytes(start: u64, end: u64) -> u128 {
    let below = |bound: u64| match bound {
        MAPPED_BYTES.. => u128::MAX,
        _ => (1 << bound) - 1,
    };
    below(end) & !below(start)
}

//! What attributes do to the type or declaration that they stand on.
//!
//! `shared` attributes come from the specifiers, and `own` ones from one declarator.

use super::Parser;
use super::attributes::{Attribute, without_underscores};
use super::types::{Detail, Ty};
use crate::decl::{BitFieldStyle, Scalar, Sign, Type};
use crate::error::{Error, Result};
use crate::units::Bytes;

/// The sum of the attributes on a record, enum or member.
#[derive(Default)]
pub struct Effects {
    pub packed: bool,
    pub align: Option<Bytes>,
    pub last_align: Option<Bytes>,
    pub align_is_gnu: bool,
    /// The greatest `alignas`, and its token.
    pub alignas: Option<(Bytes, usize)>,
    pub style: Option<BitFieldStyle>,
    pub no_unique_address: bool,
    pub empty_bases: bool,
    pub refusal: Option<Error>,
}

impl Effects {
    /// GCC applies a declarator's attributes before those of the specifiers.
    pub fn of(shared: &[Attribute], own: &[Attribute]) -> Effects {
        let mut effects = Effects::default();
        if !(shared.is_empty() && own.is_empty()) {
            effects.add(own);
            effects.add(shared);
        }
        effects
    }

    fn add(&mut self, attributes: &[Attribute]) {
        for attribute in attributes {
            match attribute {
                Attribute::Packed => self.packed = true,
                Attribute::Aligned(align) | Attribute::DeclspecAlign(align) => {
                    self.align_is_gnu |= matches!(attribute, Attribute::Aligned(_));
                    self.align_to(*align)
                }
                Attribute::Alignas(align, token) => {
                    self.align_to(*align);
                    if self.alignas.is_none_or(|(greatest, _)| greatest < *align) {
                        self.alignas = Some((*align, *token));
                    }
                }
                Attribute::Style(style) => self.style = Some(*style),
                Attribute::NoUniqueAddress => self.no_unique_address = true,
                Attribute::EmptyBases => self.empty_bases = true,
                Attribute::Refused(error) => _ = self.refusal.get_or_insert(error.clone()),
                // These make a new type, which has its own alignment.
                Attribute::VectorSize(..) | Attribute::VectorLanes(..) | Attribute::Mode(_) => {
                    self.last_align = None;
                }
            }
        }
    }

    fn align_to(&mut self, align: Bytes) {
        self.align = self.align.max(Some(align));
        self.last_align = Some(align);
    }
}

impl Parser<'_> {
    /// The alignment that attributes give a type: GCC takes the last, and others the greatest.
    pub(super) fn type_alignment(&self, effects: &Effects) -> Option<Bytes> {
        match self.is_gcc && effects.alignas.is_none() {
            true => effects.last_align,
            false => effects.align,
        }
    }

    /// The type that a typedef stands for. `packed` means nothing here.
    pub(super) fn typedef_type(&mut self, ty: Ty, shared: &[Attribute], own: &[Attribute]) -> Ty {
        let effects = Effects::of(shared, own);
        if let Some((_, keyword)) = effects.alignas {
            return self.unknown_type(self.unsupported(keyword, "is not supported on a typedef"));
        }
        match (self.type_alignment(&effects), effects.refusal) {
            // The calling conventions are many, and a pointer to any function is a pointer.
            _ if matches!(self.kind(ty), Type::Function | Type::Unknown(_)) => ty,
            (_, Some(refusal)) => self.unknown_type(refusal),
            (Some(align), None) => {
                let aligned = self.add_type(
                    Type::Aligned {
                        inner: ty.id,
                        align,
                        is_gnu: effects.align_is_gnu,
                    },
                    Detail::None,
                );
                aligned.qualified(ty.qualifiers)
            }
            (None, None) => ty,
        }
    }

    /// Clang ignores alignment in a type name, where GCC treats it as on a typedef.
    pub(super) fn type_name_type(&mut self, ty: Ty, shared: &[Attribute], own: &[Attribute]) -> Ty {
        match self.is_gcc || Effects::of(shared, own).refusal.is_some() {
            true => self.typedef_type(ty, shared, own),
            false => ty,
        }
    }

    /// Applies attributes that stand inside a declarator.
    pub(super) fn attributed_type(&mut self, ty: Ty, attributes: &[Attribute]) -> Ty {
        let ty = self.vector_type(ty, attributes, &[]);
        let ty = self.moded_type(ty, attributes, &[]);
        self.typedef_type(ty, attributes, &[])
    }

    /// Applies `vector_size` and its kin, which go to the specifiers' type.
    pub(super) fn vector_type(
        &mut self,
        mut ty: Ty,
        shared: &[Attribute],
        own: &[Attribute],
    ) -> Ty {
        if shared.is_empty() && own.is_empty() {
            return ty;
        }
        for attribute in own.iter().chain(shared) {
            let vector = match *attribute {
                Attribute::VectorSize(size, token) => {
                    let element = self.moded_type(ty, shared, own);
                    self.vector(element, size, false, token)
                }
                Attribute::VectorLanes(lanes, token) => self.vector(ty, lanes, true, token),
                _ => continue,
            };
            ty = vector.unwrap_or_else(|error| self.unknown_type(error));
        }
        ty
    }

    fn vector(&mut self, element: Ty, count: i128, counts_lanes: bool, token: usize) -> Result<Ty> {
        let lane = i128::from(self.layout_of(element, token)?.size.0);
        let scalar = match *self.kind(element) {
            Type::Scalar(scalar) if scalar != Scalar::Bool => scalar,
            _ => return Err(self.unsupported(token, "is supported for integers and floats only")),
        };
        let size = match u32::try_from(count) {
            Ok(lanes @ 1..) if counts_lanes => u64::from(lanes).next_power_of_two() * lane as u64,
            Ok(size) if size.is_power_of_two() && count % lane == 0 => size.into(),
            _ => return Err(self.complaint(token, &format!("cannot be {count} for this type"))),
        };
        let (element, size) = (Ty::scalar(scalar).id, Bytes(size));
        Ok(self.add_type(Type::Vector { element, size }, Detail::None))
    }

    /// Applies `mode`, which goes to the declared type.
    pub(super) fn moded_type(&mut self, mut ty: Ty, shared: &[Attribute], own: &[Attribute]) -> Ty {
        if shared.is_empty() && own.is_empty() || matches!(self.kind(ty), Type::Vector { .. }) {
            return ty;
        }
        for attribute in own.iter().chain(shared) {
            if let Attribute::Mode(mode) = *attribute {
                ty = self
                    .with_mode(ty, mode)
                    .unwrap_or_else(|error| self.unknown_type(error));
            }
        }
        ty
    }

    pub(super) fn with_mode(&mut self, ty: Ty, mode: usize) -> Result<Ty> {
        let unsupported = self.unsupported(mode, "is a machine mode that is not supported here");
        let name = without_underscores(self.text(mode));
        let moded = match self.kind(ty) {
            Type::Scalar(Scalar::Int(..) | Scalar::PlainChar) | Type::Enum(_) => {
                let sign = self.format(ty, mode)?.sign;
                self.integer_mode(name, sign)
            }
            Type::Scalar(Scalar::Bool) => None,
            Type::Scalar(_) => self.float_mode(name.strip_suffix('F')),
            Type::Complex(_) => {
                let part = self.float_mode(name.strip_suffix('C'));
                part.map(|part| self.add_type(Type::Complex(part.id), Detail::None))
            }
            _ => None,
        };
        moded.ok_or(unsupported)
    }

    fn integer_mode(&self, name: &str, sign: Sign) -> Option<Ty> {
        let pointer_bits = self.target.pointer.size.0 as u32 * 8;
        // Registers are as wide as pointers, but for the ILP32 ABIs of 64-bit processors, and AVR.
        let triple = self.target.triple;
        let has_odd_word = pointer_bits < 64 && triple.contains("64") || triple.starts_with("avr");
        let bits = match name {
            "QI" | "byte" => 8,
            "HI" => 16,
            "SI" => 32,
            "DI" => 64,
            "TI" => 128,
            "pointer" => pointer_bits,
            "word" | "unwind_word" if !has_odd_word => pointer_bits,
            _ => return None,
        };
        Some(Ty::int(self.rank_with_bits(bits)?, sign))
    }

    fn float_mode(&self, width: Option<&str>) -> Option<Ty> {
        let has_quad = self.scalar_bits(Scalar::Quad) != 0;
        Some(Ty::scalar(match width? {
            "H" => Scalar::Half,
            "S" => Scalar::Float,
            "D" if self.scalar_bits(Scalar::Double) == 64 => Scalar::Double,
            "X" if self.scalar_bits(Scalar::LongDouble) > 64 => Scalar::LongDouble,
            "T" | "K" if has_quad => Scalar::Quad,
            "T" if self.scalar_bits(Scalar::LongDouble) == 128 => Scalar::LongDouble,
            _ => return None,
        }))
    }
}

//! What attributes do to the type or declaration that they stand on.
//!
//! `shared` attributes come from the specifiers, and `own` ones from one declarator.

use super::without_underscores;
use crate::decl::{Scalar, Sign, Type};
use crate::error::Result;
use crate::parse::parser::Parser;
use crate::parse::types::{Attribute, Detail, Effects, Marks, Ty};
use crate::units::Bytes;

impl Parser<'_> {
    /// The alignment that attributes give a type: GCC takes the last, and others the greatest.
    pub fn type_alignment(&self, effects: &Effects) -> Option<Bytes> {
        match self.is_gcc && effects.alignas.is_none() {
            true => effects.last_align,
            false => effects.align,
        }
    }

    /// The type that a typedef stands for. `packed` means nothing here.
    pub fn typedef_type(&mut self, ty: Ty, shared: &[Attribute], own: &[Attribute]) -> Ty {
        if Marks::of(shared, own).is_transparent_union {
            self.types.make_transparent(ty);
        }
        let effects = Effects::of(shared, own);
        if let Some((_, keyword)) = effects.alignas {
            return self
                .types
                .unknown(self.unsupported(keyword, "is not supported on a typedef"));
        }
        match (self.type_alignment(&effects), effects.refusal) {
            // Whatever an attribute does to a function, a pointer to it is a pointer.
            _ if matches!(self.types.kind(ty), Type::Function | Type::Unknown(_)) => ty,
            (_, Some(refusal)) => self.types.unknown(refusal),
            (Some(align), None) => {
                let aligned = self.types.add(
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
    pub fn type_name_type(&mut self, ty: Ty, shared: &[Attribute], own: &[Attribute]) -> Ty {
        match self.is_gcc || Effects::of(shared, own).refusal.is_some() {
            true => self.typedef_type(ty, shared, own),
            false => ty,
        }
    }

    /// Applies attributes that stand inside a declarator.
    pub fn attributed_type(&mut self, ty: Ty, attributes: &[Attribute]) -> Ty {
        let ty = self.vector_type(ty, attributes, &[]);
        let ty = self.moded_type(ty, attributes, &[]);
        self.typedef_type(ty, attributes, &[])
    }

    /// Applies `vector_size` and its kin, which go to the specifiers' type.
    pub fn vector_type(&mut self, mut ty: Ty, shared: &[Attribute], own: &[Attribute]) -> Ty {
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
            ty = vector.unwrap_or_else(|error| self.types.unknown(error));
        }
        ty
    }

    fn vector(&mut self, element: Ty, count: i128, counts_lanes: bool, token: usize) -> Result<Ty> {
        let lane = i128::from(self.layout_of(element, token)?.size.0);
        let scalar = match *self.types.kind(element) {
            Type::Scalar(scalar) if scalar != Scalar::Bool => scalar,
            _ => return Err(self.unsupported(token, "is supported for integers and floats only")),
        };
        let size = match u32::try_from(count) {
            Ok(lanes @ 1..) if counts_lanes => u64::from(lanes).next_power_of_two() * lane as u64,
            Ok(size) if size.is_power_of_two() && count % lane == 0 => size.into(),
            _ => return Err(self.complaint(token, &format!("cannot be {count} for this type"))),
        };
        let (element, size) = (Ty::scalar(scalar).id, Bytes(size));
        Ok(self.types.add(Type::Vector { element, size }, Detail::None))
    }

    /// Applies `mode`, which goes to the declared type.
    pub fn moded_type(&mut self, mut ty: Ty, shared: &[Attribute], own: &[Attribute]) -> Ty {
        if shared.is_empty() && own.is_empty() || matches!(self.types.kind(ty), Type::Vector { .. })
        {
            return ty;
        }
        for attribute in own.iter().chain(shared) {
            if let Attribute::Mode(mode) = *attribute {
                ty = self
                    .with_mode(ty, mode)
                    .unwrap_or_else(|error| self.types.unknown(error));
            }
        }
        ty
    }

    pub fn with_mode(&mut self, ty: Ty, mode: usize) -> Result<Ty> {
        let unsupported = self.unsupported(mode, "is a machine mode that is not supported here");
        let name = without_underscores(self.text(mode));
        let moded = match self.types.kind(ty) {
            Type::Scalar(Scalar::Int(..) | Scalar::PlainChar) | Type::Enum(_) => {
                let sign = self.format(ty, mode)?.sign;
                self.integer_mode(name, sign)
            }
            Type::Scalar(Scalar::Bool) => None,
            Type::Scalar(_) => self.float_mode(name.strip_suffix('F')),
            Type::Complex(_) => {
                let part = self.float_mode(name.strip_suffix('C'));
                part.map(|part| self.types.add(Type::Complex(part.id), Detail::None))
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
        Some(Ty::int(self.types.rank_with_bits(bits)?, sign))
    }

    fn float_mode(&self, width: Option<&str>) -> Option<Ty> {
        let has_quad = self.types.scalar_bits(Scalar::Quad) != 0;
        Some(Ty::scalar(match width? {
            "H" => Scalar::Half,
            "S" => Scalar::Float,
            "D" if self.types.scalar_bits(Scalar::Double) == 64 => Scalar::Double,
            "X" if self.types.scalar_bits(Scalar::LongDouble) > 64 => Scalar::LongDouble,
            "T" | "K" if has_quad => Scalar::Quad,
            "T" if self.types.scalar_bits(Scalar::LongDouble) == 128 => Scalar::LongDouble,
            _ => return None,
        }))
    }
}

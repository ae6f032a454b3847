//! The facts of every type that is not a record, an enum or a pointer to a member.

use super::facts::{AlignedBy, Facts, Mode};
use super::{TypeLayout, gcc_types, incomplete, microsoft, too_large};
use crate::decl::{Length, Scalar, Type, TypeId};
use crate::error::{Error, Result};
use crate::targets::{Compiler, Target};
use crate::units::{Bits, Bytes};

/// The one type that this type's layout is made from.
pub fn part(ty: &Type) -> Option<TypeId> {
    match *ty {
        Type::Array { element, .. } | Type::Vector { element, .. } => Some(element),
        Type::Aligned { inner, .. } | Type::Atomic(inner) | Type::Complex(inner) => Some(inner),
        _ => None,
    }
}

/// A type that has no `part`.
pub fn leaf(target: &Target, ty: &Type) -> Result<Facts> {
    match ty {
        Type::Scalar(kind) => scalar(target, *kind),
        Type::BitInt(width, _) => bit_int(target, *width),
        Type::Pointer | Type::Reference => Ok(in_register(target.pointer)),
        Type::VaList => Ok(in_register(target.va_list())),
        Type::Unknown(error) => Err(error.clone()),
        Type::Function => Err(Error::new("a function type has no layout".to_owned())
            .with_help("a pointer to the function has one")),
        _ => Err(incomplete("`void`")),
    }
}

/// A type whose `part` has these facts.
pub fn wrap(target: &Target, ty: &Type, part: &Facts) -> Result<Facts> {
    match ty {
        Type::Aligned { align, is_gnu, .. } => Ok(aligned(target, part, *align, *is_gnu)),
        _ if part.is_flexible_array => Err(incomplete("an array of unknown length")),
        Type::Array { length, .. } => array(target, part, length),
        Type::Vector { size, .. } => vector(target, part, *size),
        Type::Atomic(_) if target.compiler == Compiler::Gcc => Ok(gcc_types::atomic(target, part)),
        Type::Atomic(_) => Ok(clang_atomic(target, part)),
        _ => Ok(complex(part)),
    }
}

pub fn in_register(layout: TypeLayout) -> Facts {
    Facts {
        mode: Mode::IntegerOrDouble,
        is_narrowed: true,
        ..Facts::plain(layout)
    }
}

pub fn scalar(target: &Target, scalar: Scalar) -> Result<Facts> {
    let Some(layout) = target.scalar(scalar) else {
        return Err(lacks(
            target,
            match scalar {
                Scalar::Half => "16-bit floating type",
                Scalar::Quad => "`_Float128` or `__float128`",
                _ => "`__int128`",
            },
        ));
    };
    let mut facts = in_register(layout);
    facts.arithmetic_size = Some(layout.size);
    match scalar {
        Scalar::Bool if target.compiler != Compiler::Msvc => facts.bit_field_limit = Some(Bits(1)),
        Scalar::Bool | Scalar::PlainChar | Scalar::Int(..) => {
            facts.bit_field_limit = Some(layout.size.bits());
        }
        Scalar::Double => {}
        _ => (facts.mode, facts.is_narrowed) = (Mode::OtherRegister, false),
    }
    Ok(facts)
}

fn bit_int(target: &Target, width: Bits) -> Result<Facts> {
    let Some(layout) = target.bit_int(width) else {
        return Err(lacks(target, &format!("`_BitInt({width})`")));
    };
    let mut facts = in_register(layout);
    facts.bit_field_limit = Some(width);
    Ok(facts)
}

fn lacks(target: &Target, what: &str) -> Error {
    Error::new(format!("the C compiler of {} has no {what}", target.triple))
        .with_help("if yours has, `probe` can ask it")
}

/// An attribute on a typedef sets the alignment and leaves the size.
pub fn aligned(target: &Target, inner: &Facts, align: Bytes, is_gnu: bool) -> Facts {
    let mut facts = *inner;
    facts.aligned_by = AlignedBy::Typedef;
    if target.compiler == Compiler::Msvc {
        microsoft::align_typedef(&mut facts, align, is_gnu);
    } else {
        facts.set_align(align);
    }
    facts
}

fn array(target: &Target, element: &Facts, length: &Length) -> Result<Facts> {
    let count = match length {
        Length::Known(count) => *count,
        Length::Flexible => 0,
        Length::Unknown(error) => return Err(error.clone()),
    };
    let mut facts = match target.compiler {
        Compiler::Gcc => gcc_types::array_element(target, element)?,
        Compiler::Clang => *element,
        Compiler::Msvc => Facts {
            member_align: element.layout.align,
            ..*element
        },
    };
    let TypeLayout { size, align, .. } = facts.layout;
    let mut total = u128::from(size.0) * u128::from(count);
    if target.compiler != Compiler::Msvc {
        // Elements can be smaller than their alignment: see `an_array_of_over_aligned_elements`.
        total = total.next_multiple_of(align.0.max(1).into());
    }
    if total > target.max_object_size().0.into() {
        return Err(too_large(
            target,
            &format!("an array of {count} elements of size {size}"),
        ));
    }
    facts.layout.size = Bytes(total as u64);
    facts.bit_field_limit = None;
    facts.is_flexible_array = matches!(length, Length::Flexible);
    if count != 1 && element.mode != Mode::Memory {
        facts.mode = gcc_types::mode_for_size(facts.layout.size);
    }
    Ok(facts)
}

fn complex(part: &Facts) -> Facts {
    let mut facts = *part;
    facts.layout.size = Bytes(part.layout.size.0 * 2);
    facts.bit_field_limit = None;
    facts.arithmetic_size = None;
    facts
}

fn vector(target: &Target, element: &Facts, size: Bytes) -> Result<Facts> {
    let lane = element.layout.size.0;
    let is_gcc = target.compiler == Compiler::Gcc;
    if size.0 == 0 || !size.0.is_multiple_of(lane) || is_gcc && !(size.0 / lane).is_power_of_two() {
        return Err(Error::new(format!(
            "a vector of {size} bytes cannot be made of elements of {lane} bytes"
        )));
    }
    if size > Bytes(target.max_object_size().0 / 2) {
        return Err(too_large(target, &format!("a vector of {size} bytes")));
    }
    if is_gcc {
        return Ok(gcc_types::vector(target, element, size));
    }
    let size = size.0.next_power_of_two();
    let align = size.min(target.abi.vector_align.into());
    Ok(Facts::plain(TypeLayout::new(Bytes(size), Bytes(align))))
}

/// Clang pads a small type to a power of two, and aligns it to that. MSVC has no `_Atomic` types
/// by default, so its targets follow clang-cl.
fn clang_atomic(target: &Target, value: &Facts) -> Facts {
    let TypeLayout { size, align, .. } = value.layout;
    let layout = match size.0 {
        0 => TypeLayout::new(Bytes(1), align),
        small if small <= target.abi.atomic_size.into() => {
            let padded = Bytes(small.next_power_of_two());
            TypeLayout::new(padded, padded)
        }
        _ => TypeLayout::new(size, align),
    };
    Facts::plain(layout)
}

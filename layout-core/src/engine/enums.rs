//! The integer type behind an enum.

use super::facts::Facts;
use super::{incomplete, types};
use crate::decl::{
    Declarations, Definition, EnumBody, EnumDecl, IntRank, Scalar, Sign, Type, TypeId,
};
use crate::error::{Error, Result};
use crate::source::Language;
use crate::targets::{Compiler, Target};

pub fn body(declaration: &EnumDecl) -> Result<&EnumBody> {
    match (&declaration.definition, &declaration.tag) {
        (Definition::Complete(body), _) => Ok(body),
        (Definition::Unreadable(error), _) => Err(error.clone()),
        (Definition::Incomplete, Some(tag)) => Err(incomplete(&format!("`enum {tag}`"))),
        (Definition::Incomplete, None) => Err(incomplete("an unnamed enum")),
    }
}

pub fn integer_type(
    target: &Target,
    declarations: &Declarations,
    body: &EnumBody,
) -> Result<Scalar> {
    if let Some(refusal) = &body.refusal {
        return Err(refusal.clone());
    }
    match body.fixed_type {
        Some(fixed) => fixed_type(declarations, fixed),
        None if target.compiler == Compiler::Msvc => Ok(Scalar::Int(IntRank::Int, Sign::Signed)),
        None => smallest_type(target, body),
    }
}

fn fixed_type(declarations: &Declarations, id: TypeId) -> Result<Scalar> {
    match declarations.ty(id) {
        Type::Scalar(scalar @ (Scalar::Bool | Scalar::PlainChar | Scalar::Int(..))) => Ok(*scalar),
        Type::Unknown(error) => Err(error.clone()),
        _ => Err(Error::new(
            "the underlying type of an enum is not a plain integer type".to_owned(),
        )),
    }
}

fn smallest_type(target: &Target, body: &EnumBody) -> Result<Scalar> {
    let (sign, width) = sign_and_width(body)?;
    let is_short = body.packed || target.abi.short_enums;
    let ranks = [IntRank::Char, IntRank::Short, IntRank::Int, IntRank::Long];
    for &rank in &ranks[if is_short { 0 } else { 2 }..] {
        if u32::from(target.int_size(rank)) * 8 >= width {
            return Ok(Scalar::Int(rank, sign));
        }
    }
    if width > 64 && target.compiler == Compiler::Gcc {
        // GCC takes `__int128` only where every one of its bits is needed, and otherwise truncates.
        let rank = if width == 128 {
            IntRank::Int128
        } else {
            IntRank::LongLong
        };
        return Ok(Scalar::Int(rank, Sign::Signed));
    }
    Ok(Scalar::Int(IntRank::LongLong, sign))
}

/// The sign and the number of bits that hold every value.
fn sign_and_width(body: &EnumBody) -> Result<(Sign, u32)> {
    let mut magnitudes = 0;
    let mut sign = Sign::Unsigned;
    for enumerator in &body.enumerators {
        let value = match &enumerator.value {
            Ok(value) => *value,
            Err(error) => return Err(error.clone().at(&enumerator.position)),
        };
        if value < 0 {
            sign = Sign::Signed;
        }
        magnitudes |= if value < 0 { !value } else { value };
    }
    let width = i128::BITS - magnitudes.leading_zeros() + u32::from(sign == Sign::Signed);
    Ok((sign, width))
}

pub fn facts(
    target: &Target,
    language: Language,
    integer: Scalar,
    body: &EnumBody,
) -> Result<Facts> {
    let mut facts = types::scalar(target, integer)?;
    facts.arithmetic_size = None;
    let Some(mut align) = body.align else {
        return Ok(facts);
    };
    // GCC ignores the attribute in C, and in C++ it only raises: see `aligned_on_an_enum`.
    match (target.compiler, language) {
        (Compiler::Gcc, Language::C) => return Ok(facts),
        (Compiler::Gcc, Language::Cpp) => align = align.max(facts.layout.preferred_align),
        _ => {}
    }
    facts = types::aligned(target, &facts, align, body.align_is_gnu);
    facts.member_align = facts.layout.align;
    Ok(facts)
}

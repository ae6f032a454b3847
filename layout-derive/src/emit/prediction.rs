//! What the macro expects of the check, from how the fields are spelled.
//!
//! A prediction decides nothing. It tells rustc which short question to ask first, and spares it
//! the calls that could only underline a field that is right.

use clayout_core::decl::Sign;
use clayout_core::field_order::Footprint;
use clayout_core::targets::{RustAbi, RustScalar, RustSize};
use clayout_core::units::Bytes;
use proc_macro2::Delimiter::Parenthesis;

use super::code::Code;
use super::generics::Concrete;
use super::layout::is_declared;
use crate::input::{Element, Form, Item, Spelled, Ty, evaluate};
use crate::matching::{Expected, ExpectedKind, Rule, Scalar};
use crate::packed;
use crate::plan::Checks;

#[derive(Default)]
pub struct Prediction {
    /// For each field, whether it can be the first at fault only if a name such as `u32` has another
    /// meaning. Empty if that is known of none.
    pub cleared: Vec<bool>,
    /// Set if the mirror is right provided that each name in it is a certain primitive. These are
    /// the arguments of `check_predicted` that ask rustc whether they are.
    pub question: Option<Code>,
}

/// A field that is right if its innermost element is what it seems to be.
struct Assumed<'a> {
    align: Bytes,
    /// Whether the spelling itself says so, in names that hardly any crate gives another meaning.
    is_certain: bool,
    /// The element and its primitive. `None` for a pointer, which the syntax shows.
    name: Option<(&'a Ty, &'static str)>,
}

pub fn predict(item: &Item, concrete: &Concrete<'_>, checks: &Checks) -> Prediction {
    predicted(item, concrete, checks).unwrap_or_default()
}

fn predicted(item: &Item, concrete: &Concrete<'_>, checks: &Checks) -> Option<Prediction> {
    let (abi, options) = (checks.abi.as_ref()?, concrete.options);
    let [members @ .., Rule::Whole { size, align, .. }] = &checks.rules[..] else {
        return None;
    };
    if !is_declared(item)
        || item.form == Form::Union
        || item.repr.packed.is_some()
        || options.no_padding.is_some()
        || !checks.elsewhere.is_empty()
        || members.len() != item.fields.len()
    {
        return None;
    }
    let mut end = Some(0u64);
    let mut rust_align = Bytes(item.repr.align.unwrap_or(1));
    let (mut cleared, mut names, mut is_whole) = (Vec::new(), Vec::new(), true);
    for (index, rule) in members.iter().enumerate() {
        let (offset, expected) = match rule {
            Rule::Member {
                field,
                offset,
                expected,
                ..
            } if *field == index => (offset.0, expected),
            _ => return None,
        };
        let options = &options.fields[index];
        let is_cleared = match assumed(&item.fields[index].ty, expected, abi) {
            Some(it)
                if options.offset.is_none()
                    && options.stated_type.is_none()
                    && end.is_some_and(|end| end.next_multiple_of(it.align.0) == offset) =>
            {
                rust_align = rust_align.max(it.align);
                names.extend(it.name);
                // A wide pointer would make the type larger, unless padding could take it in.
                is_whole &= it.name.is_some() || *align <= abi.pointer_size;
                it.is_certain
            }
            _ => {
                is_whole = false;
                false
            }
        };
        cleared.push(is_cleared);
        let has_one_size = !matches!(expected.kind, ExpectedKind::OneOf(_));
        end = has_one_size.then_some(offset + expected.size.0);
    }
    is_whole &=
        rust_align == *align && end.is_some_and(|end| end.next_multiple_of(align.0) == size.0);
    let question = is_whole.then(|| question(&names, concrete, abi));
    Some(Prediction { cleared, question })
}

fn question(names: &[(&Ty, &'static str)], concrete: &Concrete<'_>, abi: &RustAbi) -> Code {
    let (mut written, mut bare) = (Code::default(), Vec::new());
    let mut primitives = Code::default();
    for &(ty, primitive) in names {
        if !ty.is_bare(primitive) {
            written.tokens(concrete.resolve(&ty.tokens)).text(",");
            primitives.text("__clayout::").text(primitive).text(",");
        } else if let Err(place) = bare.binary_search(&primitive) {
            // In one order, so that rustc meets the same question again in other types.
            bare.insert(place, primitive);
        }
    }
    for primitive in bare {
        written.text(primitive).text(",");
        primitives.text("__clayout::").text(primitive).text(",");
    }
    let (mut pair, mut question) = (Code::default(), Code::default());
    pair.group(Parenthesis, written)
        .text(",")
        .group(Parenthesis, primitives);
    question.text("__clayout::Of::<").group(Parenthesis, pair);
    question.text(&format!(">::ALIGNS,{}u64,", packed::aligns(abi)));
    question
}

fn assumed<'a>(ty: &'a Ty, expected: &Expected, abi: &RustAbi) -> Option<Assumed<'a>> {
    let (scalar, name) = match (&ty.spelled, &expected.kind) {
        // An empty array would not show that its pointers are wide.
        (Spelled::Array { element, length }, ExpectedKind::Array(c_length @ 1.., c_element))
            if evaluate(length) == Some(*c_length) =>
        {
            return assumed(element, c_element, abi);
        }
        (Spelled::Named(..), ExpectedKind::AnyOf(choices)) if expected.size == Bytes(1) => {
            return choices.iter().find_map(|choice| assumed(ty, choice, abi));
        }
        (Spelled::Pointer, ExpectedKind::Scalar(Scalar::Pointer)) => (RustScalar::Pointer, None),
        (Spelled::Named(_, None), ExpectedKind::Scalar(kind)) => {
            let (scalar, primitive) = primitive(ty, *kind, expected.size)?;
            if !may_be(ty, scalar, abi) {
                return None;
            }
            (scalar, Some((ty, primitive)))
        }
        _ => return None,
    };
    let Footprint { size, align } = abi.footprint(scalar);
    let is_certain = match (name, ty.element()) {
        (None, _) => ty.text.ends_with(" c_void") || ty.text.ends_with(" c_char"),
        (Some((_, primitive)), _) if ty.is_bare(primitive) => true,
        (_, Element::Named(_, Some(own @ (RustScalar::Int(..) | RustScalar::Float(_))))) => {
            let is_float = |scalar| matches!(scalar, RustScalar::Float(_));
            ty.is_standard()
                && is_float(own) == is_float(scalar)
                && scalar != RustScalar::Bool
                && abi.footprint(own).size == size
        }
        _ => false,
    };
    (size == expected.size).then_some(Assumed {
        align,
        is_certain,
        name,
    })
}

/// The primitive of this kind and size that `ty` most likely is.
fn primitive(ty: &Ty, kind: Scalar, size: Bytes) -> Option<(RustScalar, &'static str)> {
    let int = |sign| RustScalar::Int(sign, RustSize::Fixed(size));
    let pick = |names: [&'static str; 5]| match size.0 {
        1 | 2 | 4 | 8 | 16 => Some(names[size.0.ilog2() as usize]),
        _ => None,
    };
    Some(match (kind, ty.text.as_str(), size.0) {
        (Scalar::Unsigned, "usize" | "size_t" | "uintptr_t", _) => {
            (RustScalar::Int(Sign::Unsigned, RustSize::Pointer), "usize")
        }
        (Scalar::Signed, "isize" | "ssize_t" | "intptr_t", _) => {
            (RustScalar::Int(Sign::Signed, RustSize::Pointer), "isize")
        }
        (Scalar::Unsigned, ..) => (
            int(Sign::Unsigned),
            pick(["u8", "u16", "u32", "u64", "u128"])?,
        ),
        (Scalar::Signed, ..) => (
            int(Sign::Signed),
            pick(["i8", "i16", "i32", "i64", "i128"])?,
        ),
        (Scalar::Float, _, 4) => (RustScalar::Float(RustSize::Fixed(size)), "f32"),
        (Scalar::Float, _, 8) => (RustScalar::Float(RustSize::Fixed(size)), "f64"),
        (Scalar::Bool, ..) => (RustScalar::Bool, "bool"),
        (Scalar::Float | Scalar::Pointer, ..) => return None,
    })
}

/// False only for a byte that is spelled with the other sign, where C's `char` takes either.
fn may_be(ty: &Ty, scalar: RustScalar, abi: &RustAbi) -> bool {
    match (ty.element(), scalar) {
        (Element::Named(_, Some(RustScalar::Char)), RustScalar::Int(sign, _)) => {
            sign == abi.c_char_sign
        }
        (Element::Named(_, Some(RustScalar::Int(own, _))), RustScalar::Int(sign, _)) => sign == own,
        _ => true,
    }
}

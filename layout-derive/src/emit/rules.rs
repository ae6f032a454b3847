//! Writes `matching`'s rules as expressions of the facade's types.

use std::fmt::Display;
use std::ops::Range;

use clayout_core::decl::Sign;
use clayout_core::targets::{Endian, Target};
use clayout_core::units::Bytes;

use super::packed::Run;
use crate::input::Item;
use crate::matching::{Expected, ExpectedKind, Fingerprint, Note, Place, Rule, Scalar};
use crate::packed;

/// The alias by which a rule names the enum.
pub const ENUM_ALIAS: &str = "__ClayoutMirror";

/// Whether `as` gives the values of the enum's variants.
pub fn can_cast(item: &Item) -> bool {
    item.variants.iter().all(|variant| variant.is_unit)
}

/// The raw form is right in every edition.
pub fn variant_value(item: &Item, ty: &str, index: usize) -> String {
    format!("{ty}::r#{} as __clayout::i128", item.variants[index].name)
}

/// The constant that holds the shape of a `Rule::Overlay`, which takes the user's tokens.
pub fn overlay_constant(field: usize) -> String {
    format!("__CLAYOUT_ARM_{field}")
}

/// The elements of an array, each with its comma.
pub fn list(item: &Item, mut rules: &[Rule]) -> String {
    let mut code = String::new();
    while let [first, ..] = rules {
        let run = Run::leading(rules);
        let variant = match run.members.len() {
            0 => rule(item, first),
            _ => format!(
                "Packed({},&{:?},{:?})",
                run.first_field, run.members, run.notes
            ),
        };
        code += "__clayout::Rule::";
        code += &variant;
        code.push(',');
        rules = &rules[run.members.len().max(1)..];
    }
    code
}

fn rule(item: &Item, rule: &Rule) -> String {
    let (variant, arguments, note) = match rule {
        Rule::Member {
            field,
            offset,
            expected: ty,
            note,
        } => (
            "Member",
            format!("{field},{offset},&{}", expected(ty)),
            note,
        ),
        Rule::Subobject {
            field,
            offset,
            sizes,
            expected: ty,
            note,
        } => {
            let (least, most, ty) = (sizes.start(), sizes.end(), expected(ty));
            (
                "Subobject",
                format!("{field},{offset},[{least},{most}],&{ty}"),
                note,
            )
        }
        Rule::Extends {
            field,
            offset,
            least,
            most,
            element,
            note,
        } => {
            let (most, element) = (most.map_or(u64::MAX, |most| most.0), expected(element));
            (
                "Extends",
                format!("{field},{offset},[{least},{most}],&{element}"),
                note,
            )
        }
        Rule::Tag { size, note } => ("Tag", size.to_string(), note),
        Rule::Overlay {
            field,
            expected: ty,
            note,
        } => {
            let (shape, ty) = (overlay_constant(*field), expected(ty));
            ("Overlay", format!("{field},{shape},&{ty}"), note)
        }
        Rule::Holds {
            field,
            bits,
            place: at,
            path,
            note,
        } => {
            let (bits, at) = (range(bits), place(at));
            ("Holds", format!("{field},{bits},{at},{path:?}"), note)
        }
        Rule::PartOf { field, bytes, note } => {
            ("PartOf", format!("{field},{}", range(bytes)), note)
        }
        Rule::Tail {
            field,
            offset,
            expected: ty,
            note,
        } => ("Tail", format!("{field},{offset},&{}", expected(ty)), note),
        Rule::Filler {
            field,
            offset,
            expected: ty,
            note,
        } => (
            "Filler",
            format!("{field},{offset},&{}", expected(ty)),
            note,
        ),
        Rule::Integral {
            field,
            expected: ty,
            note,
        } => ("Integral", format!("{field},&{}", expected(ty)), note),
        Rule::Marker { field, note } => ("Marker", field.to_string(), note),
        Rule::Mirrored { bytes, note } => ("Mirrored", range(bytes), note),
        Rule::Unmirrored { bytes, note } => ("Unmirrored", range(bytes), note),
        Rule::Whole {
            size,
            align,
            may_be_less,
            size_may_be_more,
            align_may_be_more,
            note,
        } => {
            let bound = bound(*may_be_less, *size_may_be_more, *align_may_be_more);
            ("Whole", format!("{size},{align},{bound}"), note)
        }
        Rule::Variant {
            variant,
            value,
            note,
            ..
        } => {
            let name = &item.variants[*variant].name;
            let found = variant_value(item, ENUM_ALIAS, *variant);
            (
                "Variant",
                format!("{variant},{name:?},{found},{value}"),
                note,
            )
        }
    };
    format!("{variant}({arguments},{:?})", note_text(note))
}

fn range<T: Display>(range: &Range<T>) -> String {
    format!("[{},{}]", range.start, range.end)
}

fn place(place: &Place) -> String {
    match place {
        Place::Anywhere => "__clayout::Place::Anywhere".to_owned(),
        Place::Lowest => "__clayout::Place::Lowest".to_owned(),
        Place::At(bits) => format!("__clayout::Place::At({},{})", bits.start, bits.end),
    }
}

fn bound(may_be_less: bool, size_may_be_more: bool, align_may_be_more: bool) -> String {
    if !(may_be_less || size_may_be_more || align_may_be_more) {
        return "__clayout::Bound::EXACT".to_owned();
    }
    format!(
        "__clayout::Bound{{may_be_less:{may_be_less},size_may_be_more:{size_may_be_more},align_may_be_more:{align_may_be_more}}}"
    )
}

pub fn note_text(note: &Note) -> String {
    let mut text = String::new();
    packed::note(&mut text, note);
    text
}

/// The facade's `Kind`.
fn kind(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Signed => "Signed",
        Scalar::Unsigned => "Unsigned",
        Scalar::Bool => "Bool",
        Scalar::Float => "Float",
        Scalar::Pointer => "Pointer",
    }
}

pub fn expected(ty: &Expected) -> String {
    let size = ty.size;
    let each = |types: &[Expected]| types.iter().map(expected).collect::<Vec<_>>().join(",");
    let variant = match &ty.kind {
        ExpectedKind::Scalar(scalar) => {
            format!("Scalar({size},__clayout::Kind::{})", kind(*scalar))
        }
        ExpectedKind::Enum(own) => format!("Enum({size},{})", fingerprint(own)),
        ExpectedKind::StoredEnum(scalar, own) => format!(
            "StoredEnum({size},__clayout::Kind::{},{})",
            kind(*scalar),
            fingerprint(own)
        ),
        ExpectedKind::Uniform(element) => format!("Uniform({size},&{})", expected(element)),
        ExpectedKind::OneOf(arms) => format!("OneOf({size},&[{}])", each(arms)),
        ExpectedKind::Record(own) => format!("Record({size},{})", fingerprint(own)),
        ExpectedKind::Array(length, element) => {
            format!("Array({size},{length},&{})", expected(element))
        }
        ExpectedKind::AnyOf(choices) => format!("AnyOf({size},&[{}])", each(choices)),
        ExpectedKind::Anything => format!("Anything({size})"),
    };
    format!("__clayout::Expected::{variant}")
}

pub fn fingerprint(fingerprint: &Fingerprint) -> String {
    format!(
        "__clayout::Fingerprint{{name:{:?},hash:{}}}",
        fingerprint.name,
        fingerprint.hash_or_zero()
    )
}

pub fn abi(target: &Target) -> String {
    let abi = target.rust_abi();
    let numbers = |values: &[Bytes]| {
        values
            .iter()
            .map(Bytes::to_string)
            .collect::<Vec<_>>()
            .join(",")
    };
    format!(
        "__clayout::Abi{{triple:{:?},is_big_endian:{},pointer_size:{},pointer_align:{},int_aligns:[{}],float_aligns:[{}],\
         c_char_is_signed:{},c_int_size:{},c_long_size:{},c_double_size:{},c_enum_size:{}}}",
        target.triple,
        target.endian == Endian::Big,
        abi.pointer_size,
        abi.pointer_align,
        numbers(&abi.int_aligns),
        numbers(&abi.float_aligns),
        abi.c_char_sign == Sign::Signed,
        abi.c_int_size,
        abi.c_long_size,
        abi.c_double_size,
        abi.c_enum_size,
    )
}

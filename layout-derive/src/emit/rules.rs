//! Writes `matching`'s rules as expressions of the facade's types.

use clayout_core::decl::Sign;
use clayout_core::targets::{Endian, Target};
use clayout_core::units::Bytes;

use super::packed::Run;
use crate::input::Item;
use crate::matching::{Expected, ExpectedKind, Fingerprint, Note, Place, Rule, Scalar};

/// The alias by which a rule names the enum.
pub const ENUM_ALIAS: &str = "__ClayoutMirror";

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
    while let [first, rest @ ..] = rules {
        let Run {
            first_field,
            count,
            members,
            notes,
        } = Run::leading(rules);
        if count > 0 {
            code += &format!("__clayout::Rule::Packed({first_field},&[{members}],{notes:?}),");
            rules = &rules[count..];
        } else {
            code += "__clayout::Rule::";
            code += &rule(item, first);
            code.push(',');
            rules = rest;
        }
    }
    code
}

fn rule(item: &Item, rule: &Rule) -> String {
    let (head, note) = match rule {
        Rule::Member {
            field,
            offset,
            expected: ty,
            note,
        } => (format!("Member({field},{offset},&{}", expected(ty)), note),
        Rule::Subobject {
            field,
            offset,
            sizes,
            expected: ty,
            note,
        } => (
            format!(
                "Subobject({field},{offset},[{},{}],&{}",
                sizes.start(),
                sizes.end(),
                expected(ty)
            ),
            note,
        ),
        Rule::Overlay {
            field,
            expected: ty,
            note,
        } => (
            format!(
                "Overlay({field},{},&{}",
                overlay_constant(*field),
                expected(ty)
            ),
            note,
        ),
        Rule::Holds {
            field,
            bits,
            place,
            path,
            note,
        } => {
            let place = match place {
                Place::Anywhere => "Anywhere".to_owned(),
                Place::Lowest => "Lowest".to_owned(),
                Place::At(bits) => format!("At({},{})", bits.start, bits.end),
            };
            (
                format!(
                    "Holds({field},[{},{}],__clayout::Place::{place},{path:?}",
                    bits.start, bits.end
                ),
                note,
            )
        }
        Rule::PartOf { field, bytes, note } => (
            format!("PartOf({field},[{},{}]", bytes.start, bytes.end),
            note,
        ),
        Rule::Tail {
            field,
            offset,
            note,
        } => (format!("Tail({field},{offset}"), note),
        Rule::Integral { field, note } => (format!("Integral({field}"), note),
        Rule::Marker { field, note } => (format!("Marker({field}"), note),
        Rule::Mirrored { bytes, note } => {
            (format!("Mirrored([{},{}]", bytes.start, bytes.end), note)
        }
        Rule::Unmirrored { bytes, note } => {
            (format!("Unmirrored([{},{}]", bytes.start, bytes.end), note)
        }
        Rule::Whole {
            size,
            align,
            may_be_less: false,
            align_may_be_more: false,
            note,
        } => (
            format!("Whole({size},{align},__clayout::Bound::EXACT"),
            note,
        ),
        Rule::Whole {
            size,
            align,
            may_be_less,
            align_may_be_more,
            note,
        } => (
            format!(
                "Whole({size},{align},__clayout::Bound{{may_be_less:{may_be_less},align_may_be_more:{align_may_be_more}}}"
            ),
            note,
        ),
        Rule::Variant {
            variant,
            value,
            note,
            ..
        } => (
            format!(
                "Variant({variant},{:?},{},{value}",
                item.variants[*variant].name,
                variant_value(item, ENUM_ALIAS, *variant)
            ),
            note,
        ),
    };
    format!("{head},{:?})", note_text(note))
}

/// Tabs and line breaks separate the pieces, so none may stay inside one.
pub fn note_text(note: &Note) -> String {
    let plain = |text: &str| {
        if text.contains('\t') || text.contains('\n') {
            text.replace(['\t', '\n'], " ")
        } else {
            text.to_owned()
        }
    };
    format!(
        "{}\t{}:{}\t{}\t{}",
        plain(&note.subject),
        plain(&note.position.file),
        note.position.line,
        note.fix,
        note.offset_fix
    )
}

/// The name and the discriminant of the facade's `Kind`.
pub fn kind(scalar: Scalar) -> (&'static str, u8) {
    match scalar {
        Scalar::Signed => ("Signed", b's'),
        Scalar::Unsigned => ("Unsigned", b'u'),
        Scalar::Bool => ("Bool", b'b'),
        Scalar::Float => ("Float", b'f'),
        Scalar::Pointer => ("Pointer", b'p'),
    }
}

pub fn expected(ty: &Expected) -> String {
    let size = ty.size;
    let each = |types: &[Expected]| types.iter().map(expected).collect::<Vec<_>>().join(",");
    let variant = match &ty.kind {
        ExpectedKind::Scalar(scalar) => {
            format!("Scalar({size},__clayout::Kind::{})", kind(*scalar).0)
        }
        ExpectedKind::Enum(own) => format!("Enum({size},{})", fingerprint(own)),
        ExpectedKind::StoredEnum(scalar, own) => format!(
            "StoredEnum({size},__clayout::Kind::{},{})",
            kind(*scalar).0,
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

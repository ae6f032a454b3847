//! Rust's layout as far as the spelling of the fields' types settles it.
//!
//! Spelling can lie, so the script holds these numbers against rustc's.

mod placer;

use clayout_core::decl::Sign;
use clayout_core::field_order::Footprint;
use clayout_core::targets::{RustAbi, RustScalar, RustSize, Target};
use clayout_core::units::Bytes;

use crate::input::{Element, Field, FieldOptions, Integer, Item, Options, Spelled, Ty, evaluate};
pub use placer::Placer;

#[derive(Clone, Copy)]
pub struct Extent {
    pub offset: Bytes,
    pub size: Bytes,
}

pub struct RustLayout {
    pub whole: Footprint,
    pub fields: Vec<Extent>,
}

/// `None` unless spelling settles every field.
pub fn layout(item: &Item, options: &Options, target: &Target) -> Option<RustLayout> {
    let mut placer = Placer::new(item, options, Some(target));
    let mut fields = Vec::new();
    for (field, options) in item.fields.iter().zip(&options.fields) {
        let own = of_field(item, field, options, target)?;
        fields.push(Extent {
            offset: placer.place(Some(own), None)?,
            size: own.size,
        });
    }
    let whole = placer.whole()?;
    (whole.size <= target.max_object_size()).then_some(RustLayout { whole, fields })
}

/// The size of a `repr(C)` enum depends on its values, which only rustc knows.
pub fn tag(item: &Item, target: &Target) -> Option<Footprint> {
    let size = match item.repr.integer? {
        Integer::Bytes(size @ (1 | 2 | 4 | 8 | 16)) => RustSize::Fixed(Bytes(size)),
        Integer::Bytes(_) => return None,
        Integer::PointerSized => RustSize::Pointer,
    };
    Some(
        target
            .rust_abi()
            .footprint(RustScalar::Int(Sign::Unsigned, size)),
    )
}

pub fn of_field(
    item: &Item,
    field: &Field,
    options: &FieldOptions,
    target: &Target,
) -> Option<Footprint> {
    let ty = options.stated_type.as_ref().unwrap_or(&field.ty);
    // Only `layout_only` lets a wide pointer or an `Option` with a tag through.
    if (options.layout_only.is_some() && !ty.is_primitive())
        || crate::emit::depends_on_parameters(item, ty)
            && ty.element() != Element::Pointer
            && !ty.is_marker()
    {
        return None;
    }
    of_type(ty, &target.rust_abi()).filter(|own| own.size <= target.max_object_size())
}

fn of_type(ty: &Ty, abi: &RustAbi) -> Option<Footprint> {
    let array = |element: &Ty, length: u64| {
        let element = of_type(element, abi)?;
        Some(Footprint {
            size: Bytes(element.size.0.checked_mul(length)?),
            align: element.align,
        })
    };
    match (&ty.spelled, ty.element()) {
        (Spelled::Array { element, length }, _) => array(element, evaluate(length)?),
        (Spelled::Named(name, Some(inner)), element) if !ty.is_marker() => match name.as_str() {
            "NonNull" | "AtomicPtr" => Some(abi.footprint(RustScalar::Pointer)),
            "__IncompleteArrayField" => array(inner, 0),
            "__BindgenBitfieldUnit" => of_type(inner, abi),
            _ if element == Element::Unknown => None,
            _ => of_type(inner, abi),
        },
        (_, Element::Marker) => Some(Footprint::EMPTY),
        (_, Element::Pointer) => Some(abi.footprint(RustScalar::Pointer)),
        (_, Element::Named(_, scalar)) => Some(abi.footprint(scalar?)),
        (_, Element::Unknown) => None,
    }
}

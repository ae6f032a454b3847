//! Rust's layout as far as the spelling of the fields' types settles it.
//!
//! Spelling can lie, so the script holds these numbers against rustc's.

mod lengths;
mod placer;
mod scalars;

use clayout_core::targets::{RustAbi, Target};
use clayout_core::units::Bytes;

use crate::input::{Field, FieldOptions, Form, Integer, Item, Options, Spelled, Ty};
pub use lengths::evaluate;
pub use placer::Placer;
use scalars::{integer, scalar};

#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub size: Bytes,
    pub align: Bytes,
}

#[derive(Clone, Copy)]
pub struct Extent {
    pub offset: Bytes,
    pub size: Bytes,
}

pub struct RustLayout {
    pub whole: Size,
    pub fields: Vec<Extent>,
}

/// `None` unless spelling settles every field.
pub fn layout(item: &Item, options: &Options, target: &Target) -> Option<RustLayout> {
    let mut placer = Placer::new(item);
    let mut fields = Vec::new();
    if item.form == Form::Enum {
        placer.place(Some(tag(item, target)?), None);
    }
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
pub fn tag(item: &Item, target: &Target) -> Option<Size> {
    let abi = target.rust_abi();
    match item.repr.integer? {
        Integer::Bytes(size) => integer(Bytes(size), &abi),
        Integer::PointerSized => scalar("*", &abi),
    }
}

pub fn of_field(
    item: &Item,
    field: &Field,
    options: &FieldOptions,
    target: &Target,
) -> Option<Size> {
    let ty = options.stated_type.as_ref().unwrap_or(&field.ty);
    // Only `layout_only` lets a wide pointer or an `Option` with a tag through.
    if (options.layout_only.is_some() && !ty.is_primitive())
        || crate::emit::depends_on_parameters(item, ty)
            && ty.portable_element() != "*"
            && !ty.is_marker()
    {
        return None;
    }
    of_type(ty, &target.rust_abi()).filter(|own| own.size <= target.max_object_size())
}

fn of_type(ty: &Ty, abi: &RustAbi) -> Option<Size> {
    let array = |element: &Ty, length: u64| {
        let element = of_type(element, abi)?;
        Some(Size {
            size: Bytes(element.size.0.checked_mul(length)?),
            align: element.align,
        })
    };
    match &ty.spelled {
        Spelled::Array { element, length } => array(element, evaluate(length)?),
        _ if ty.is_marker() => Some(Size {
            size: Bytes(0),
            align: Bytes(1),
        }),
        Spelled::Named(name, Some(inner)) => match name.as_str() {
            "NonNull" | "AtomicPtr" => scalar("*", abi),
            "__IncompleteArrayField" => array(inner, 0),
            "__BindgenBitfieldUnit" => of_type(inner, abi),
            _ if ty.portable_element().is_empty() => None,
            _ => of_type(inner, abi),
        },
        _ => scalar(&ty.portable_element(), abi),
    }
}

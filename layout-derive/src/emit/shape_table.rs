//! The shapes of a `Declaration`, with as few expressions as can be: one for each distinct type,
//! and one for all the primitives.

use std::collections::HashMap;

use proc_macro2::TokenStream;

use super::shape;
use crate::input::{Field, FieldOptions, Item};
use crate::packed::MAX_PRIMITIVES;

/// For a declaration that has a shape for each field.
pub const NO_TABLE: &str = "order:&[],primitives:&[],";

pub struct ShapeTable {
    /// The declaration's `order` and `primitives`, as text.
    pub fields: String,
    /// The elements of its `shapes`.
    pub shapes: Vec<TokenStream>,
}

/// The names that the declaration asks about together. They are sorted, so that rustc meets the
/// same list again in other types.
fn primitives(item: &Item) -> Vec<&str> {
    let mut names: Vec<&str> = Vec::new();
    for (field, options) in item.fields.iter().zip(&item.options.fields) {
        if let Some(name) = primitive(field, options)
            && let Err(place) = names.binary_search(&name)
            && names.len() < MAX_PRIMITIVES
        {
            names.insert(place, name);
        }
    }
    names
}

fn primitive<'a>(field: &'a Field, options: &FieldOptions) -> Option<&'a str> {
    (field.ty.is_bare_primitive() && options.stated_type.is_none()).then_some(&field.ty.text)
}

pub fn table(item: &Item) -> ShapeTable {
    shared(item).unwrap_or_else(|| {
        let mut shapes = Vec::new();
        for (field, options) in item.fields.iter().zip(&item.options.fields) {
            shapes.push(shape::own(item, field, options));
        }
        ShapeTable {
            fields: NO_TABLE.to_owned(),
            shapes,
        }
    })
}

/// `None` if a byte cannot number the shapes.
fn shared(item: &Item) -> Option<ShapeTable> {
    let names = primitives(item);
    let (mut order, mut shapes, mut next) = (Vec::new(), Vec::new(), MAX_PRIMITIVES);
    let mut places: HashMap<String, usize> = HashMap::new();
    for (field, options) in item.fields.iter().zip(&item.options.fields) {
        let known = primitive(field, options).and_then(|name| names.binary_search(&name).ok());
        let place = match (known, &options.stated_type) {
            (Some(place), _) => place,
            (None, Some(_)) => next,
            (None, None) => match field.ty.identity() {
                Some(identity) => *places.entry(identity).or_insert(next),
                None => next,
            },
        };
        if place == next {
            shapes.push(shape::own(item, field, options));
            next += 1;
        }
        order.push(u8::try_from(place).ok()?);
    }
    let primitives = match &names[..] {
        [] => "&[]".to_owned(),
        _ => format!(
            "__clayout::Names::<({},),(__clayout::{},)>::SHAPES",
            names.join(","),
            names.join(",__clayout::")
        ),
    };
    let order = order.escape_ascii();
    Some(ShapeTable {
        fields: format!("order:b\"{order}\",primitives:{primitives},"),
        shapes,
    })
}

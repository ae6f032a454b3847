//! `wrappers(…)`: states each field's type without them, as `as` would.

use syn::ext::IdentExt;
use syn::{GenericArgument, PathArguments, PathSegment, Result, Type, parse_quote};

use super::{Field, Options, Text, Ty};
use crate::errors::{Errors, error};

/// `core`'s, which may hold a foreign wrapper.
const CORE_WRAPPERS: [&str; 4] = ["Cell", "UnsafeCell", "ManuallyDrop", "MaybeUninit"];

pub fn state_types(fields: &[Field], options: &mut Options, errors: &mut Errors) {
    let Some(first) = options.wrappers.first() else {
        return;
    };
    let mut is_used = false;
    for (field, own) in fields.iter().zip(&mut options.fields) {
        let Ok(written) = syn::parse2(field.ty.tokens.clone()) else {
            continue;
        };
        let outcome = unwrapped(&written, &options.wrappers).transpose();
        is_used |= outcome.is_some();
        match outcome.filter(|_| own.stated_type.is_none()) {
            Some(Ok(inside)) => (own.stated_type, own.is_wrapped) = (Some(Ty::new(&inside)), true),
            Some(Err(mistake)) => errors.push(mistake),
            None => {}
        }
    }
    // `strict` refuses the foreign types itself, and a module's option is not meant for each type.
    if !is_used && options.strict.is_none() {
        let message = format!(
            "`wrappers` has no effect: no field's type is `{}` or another that it names",
            first.value
        );
        errors.push(error(first.span, message));
    }
}

/// `[u16; 2]` for `[RW<u16>; 2]`. `None` if the type holds no wrapper, or only behind a pointer.
pub fn unwrapped(ty: &Type, wrappers: &[Text]) -> Result<Option<Type>> {
    let segment = match ty {
        Type::Group(group) => return unwrapped(&group.elem, wrappers),
        Type::Paren(paren) => return unwrapped(&paren.elem, wrappers),
        Type::Array(array) => {
            let length = &array.len;
            return Ok(
                unwrapped(&array.elem, wrappers)?.map(|element| parse_quote!([#element; #length]))
            );
        }
        Type::Path(path) if path.qself.is_none() => path.path.segments.last(),
        _ => None,
    };
    let Some(segment) = segment else {
        return Ok(None);
    };
    let name = segment.ident.unraw().to_string();
    let is_named = wrappers.iter().any(|wrapper| wrapper.value == name);
    match type_arguments(segment)[..] {
        [inside] if is_named => Ok(Some(
            unwrapped(inside, wrappers)?.unwrap_or_else(|| parse_quote!(#inside)),
        )),
        [inside] if CORE_WRAPPERS.contains(&name.as_str()) => unwrapped(inside, wrappers),
        ref others if is_named => Err(syn::Error::new_spanned(
            ty,
            format!(
                "`{name}` is among the `wrappers`, but has {} type arguments here and not one\nstate the field's shape with `#[c_layout(as = Type)]`",
                others.len()
            ),
        )),
        _ => Ok(None),
    }
}

fn type_arguments(segment: &PathSegment) -> Vec<&Type> {
    let mut types = Vec::new();
    if let PathArguments::AngleBracketed(list) = &segment.arguments {
        for argument in &list.args {
            if let GenericArgument::Type(ty) = argument {
                types.push(ty);
            }
        }
    }
    types
}

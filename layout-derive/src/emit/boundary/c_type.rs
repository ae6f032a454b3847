//! Writes the C side of a comparison as the facade's types.

use clayout_core::catalog::Arity;
use clayout_core::targets::Target;

use crate::emit::rules::{abi, expected};
use crate::input::Waiver;
use crate::matching::boundary::{DeepType, Role, Wanted};
use crate::source::remapped_refusal;

/// The last two arguments of `compare`.
pub fn wanted(wanted: &Wanted, elsewhere: Option<&Target>) -> String {
    let usage = wanted.usage;
    let role = match usage.role {
        Role::Field => "Field",
        Role::Item => "Item",
        Role::Defined => "Defined",
        Role::Passed => "Passed",
    };
    let [mutability, non_null, opaque] =
        [Waiver::Mutability, Waiver::NonNull, Waiver::Opaque].map(|it| usage.waivers.allows(it));
    let elsewhere = match elsewhere {
        Some(target) => format!("__clayout::Some(&{})", abi(target)),
        None => "__boundary::None".to_owned(),
    };
    format!(
        "&{},__boundary::Usage{{role:__boundary::Role::{role},is_from_c:{},elsewhere:{elsewhere},fix:{:?},\
         allowed:__boundary::Waivers{{mutability:{mutability},non_null:{non_null},opaque:{opaque}}}}}",
        deep(&wanted.ty),
        usage.is_from_c,
        wanted.fix
    )
}

fn deep(ty: &DeepType) -> String {
    let variant = match ty {
        DeepType::Value(value) => format!("Value({})", expected(value)),
        DeepType::Record(value, it) => format!(
            "Record({},__boundary::Passing{{floats:{},doubles:{},integers:{},floats_in_unions:{},\
             data:{},bit_field_units:{},end:{},align:{}}})",
            expected(value),
            it.floats,
            it.doubles,
            it.integers,
            it.floats_in_unions,
            it.data,
            it.bit_field_units,
            it.end,
            it.align
        ),
        DeepType::Unpassable(value, what) => format!("Unpassable({},{what:?})", expected(value)),
        DeepType::Size(size) => format!("Size({size})"),
        DeepType::Void => "Void".to_owned(),
        DeepType::NoReturn(result) => format!("NoReturn(&{})", deep(result)),
        DeepType::Immutable(ty, is_const) => format!("Immutable(&{},{is_const})", deep(ty)),
        DeepType::Incomplete(name) => format!("Incomplete({name:?})"),
        DeepType::Refused(name, why) => format!("Refused({name:?},{:?})", remapped_refusal(why)),
        DeepType::Pointer {
            size,
            is_const,
            identity,
            pointee,
        } => format!(
            "Pointer{{size:{size},is_const:{is_const},identity:{identity:?},pointee:&{}}}",
            deep(pointee)
        ),
        DeepType::Array(length, element) => format!("Array({length},&{})", deep(element)),
        DeepType::Callback {
            pointer_size,
            abis,
            arity,
            parts,
        } => {
            let arity = match arity {
                Arity::Fixed => "Fixed",
                Arity::Variadic => "Variadic",
                Arity::NoPrototype => "NoPrototype",
            };
            format!(
                "Callback(&__boundary::Signature{{pointer_size:{pointer_size},abis:&{abis:?},\
                 arity:__boundary::Arity::{arity},parts:&[{}]}})",
                list(parts)
            )
        }
        DeepType::AnyOf(choices) => format!("AnyOf(&[{}])", list(choices)),
    };
    format!("__boundary::CType::{variant}")
}

fn list(types: &[DeepType]) -> String {
    let mut code = String::new();
    for ty in types {
        code += &deep(ty);
        code.push(',');
    }
    code
}

//! The items that bindgen makes up.

use std::collections::HashMap;

use proc_macro2::TokenTree;

use super::members::Member;
use super::outline::{Kind, Node};
use crate::tokens::is_punct;

/// Such as `__BindgenBitfieldUnit`, which stands for no one C type, or a typedef that Clang has
/// built in. Where they are used, they are compared.
pub fn is_helper(node: &Node) -> bool {
    node.name.starts_with("__Bindgen")
        || matches!(
            &*node.name,
            "__IncompleteArrayField" | "__builtin_va_list" | "__int128_t" | "__uint128_t"
        )
}

/// `mod e { type Type = …; }` stands for `enum e`.
pub fn type_name<'a>(name: &'a str, path: &'a [String]) -> &'a str {
    match path.last() {
        Some(module) if name == "Type" => module,
        _ => name,
    }
}

/// For the name of each type, its first constant, by which an enum without a name is found. The number
/// in `_bindgen_ty_1` cannot tell, since it depends on what else bindgen was asked for.
pub fn first_constants(members: &[Member<'_>]) -> HashMap<String, String> {
    let mut constants = HashMap::new();
    for member in members.iter().filter(|it| it.node.kind == Kind::Constant) {
        let before_value = member
            .node
            .declaration()
            .iter()
            .take_while(|it| !is_punct(it, '='));
        if let Some(TokenTree::Ident(ty)) = before_value.last() {
            let ty = type_name(&ty.to_string(), &member.scope.path).to_owned();
            constants
                .entry(ty)
                .or_insert_with(|| member.node.name.clone());
        }
    }
    constants
}

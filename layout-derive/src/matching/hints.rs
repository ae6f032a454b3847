//! What to suggest: the Rust type for a C member, and then any attribute that would settle it.

use clayout_core::catalog::{CTypeId, Catalog, Kind, Member, Record, Role, Unsized};
use clayout_core::decl::{IntRank, RecordKeyword, Scalar, Sign};
use clayout_core::rust_spelling::{spell, standard_typedef};
use clayout_core::units::Bytes;

use super::members::{MemberTree, NodeId};
use crate::input::{Field, Item, Ty};
use crate::names::{fold, is_reserved};

/// Such as "`core::ffi::c_long` matches it on every target". One line.
pub fn type_fix(tree: &MemberTree<'_>, node: NodeId, field: &Field) -> String {
    let (catalog, ty) = (tree.context.catalog(), tree[node].ty);
    let mut fix = match catalog.ty(ty).kind {
        Kind::Record(id) => match inner_member(catalog, catalog.record(id), field) {
            Some((which, name)) => {
                let path = format!("{}.{name}", tree.path(node));
                let path = path.trim_start_matches('.');
                format!(
                    "use a mirror of that type, or {which} with `#[c_layout(rename = \"{path}\")]`"
                )
            }
            None => "use a mirror of that type".to_owned(),
        },
        // Only `strict` compares what it points to.
        Kind::Pointer { .. } if tree.context.options.strict.is_none() => {
            "use a thin pointer: `*mut T`, `Option<NonNull<T>>` or `Option<extern \"C\" fn(…)>`"
                .to_owned()
        }
        _ => match matching_type(catalog, ty) {
            fix if fix.is_empty() => {
                format!("`{}` matches it on this target", rust_type(catalog, ty))
            }
            fix => fix,
        },
    };
    if tree.later_siblings(node).is_empty()
        && matches!(catalog.ty(ty).kind, Kind::Array { length: 0 | 1, .. })
        && !field.ty.is_empty_array()
    {
        fix += "; if it is longer on purpose, mark it `#[c_layout(extends)]`";
    }
    if tree.is_reserved(node) {
        fix += "; if reserved bytes are split otherwise on purpose, mark it `#[c_layout(padding)]`";
    }
    fix
}

/// Such as "`*const core::ffi::c_char` matches it on every target". Empty if Rust has no such type.
pub fn matching_type(catalog: &Catalog, id: CTypeId) -> String {
    let Ok(rust) = spell(catalog, id) else {
        return String::new();
    };
    match catalog.ty(id).kind {
        Kind::Unsized(Unsized::Void) => String::new(),
        Kind::Record(_) | Kind::Unsized(Unsized::Incomplete(_)) => {
            "use a mirror of that type".to_owned()
        }
        Kind::Enum(_) => format!("use a `repr(C)` mirror of that enum, or `{rust}` on this target"),
        _ if is_portable(catalog, id) => format!("`{rust}` matches it on every target"),
        _ => format!("`{rust}` matches it on this target"),
    }
}

/// Whether it is written with keywords and standard typedefs alone, and so spelled alike everywhere.
fn is_portable(catalog: &Catalog, id: CTypeId) -> bool {
    let ty = catalog.ty(id);
    if let Some(typedef) = ty.typedef {
        return standard_typedef(&catalog.name(typedef).text).is_some();
    }
    match (ty.kind, ty.scalar) {
        (Kind::Pointer { pointee, .. }, _) => is_portable(catalog, pointee),
        (Kind::Int(_), Some(Scalar::Int(rank, _))) => rank != IntRank::Int128,
        (Kind::Float, scalar) => matches!(scalar, Some(Scalar::Float | Scalar::Double)),
        (kind, _) => matches!(
            kind,
            Kind::Char(_) | Kind::Bool | Kind::Unsized(Unsized::Void)
        ),
    }
}

/// The member of `record` that `field` may have been meant for: its only one, or a scalar arm.
fn inner_member<'a>(
    catalog: &Catalog,
    record: &'a Record,
    field: &Field,
) -> Option<(&'static str, &'a str)> {
    let name = |member: &'a Member| member.name.as_deref().filter(|_| member.role == Role::Data);
    if let [only] = &record.members[..] {
        return Some(("its only member", name(only)?));
    }
    if record.keyword != RecordKeyword::Union {
        return None;
    }
    let mut best = None;
    for arm in &record.members {
        let is_scalar = !matches!(
            catalog.ty(arm.ty).kind,
            Kind::Record(_) | Kind::Array { .. }
        );
        if let Some(name) = name(arm).filter(|name| is_scalar && !is_reserved(name))
            && (best.is_none() || is_spelled_like(catalog, arm, &field.ty))
        {
            best = Some(("one of its arms, as", name));
        }
    }
    best
}

/// For a field that nothing in C answers to. `host` is a reserved member in its place.
pub fn extra_field(field: &Field, host: Option<String>) -> String {
    match host {
        _ if field.ty.argument_of("__BindgenBitfieldUnit").is_some() => {
            "it has no such run of bit-fields: generate the bindings again".to_owned()
        }
        Some(path) => format!(
            "remove it\nif it takes reserved bytes on purpose, mark it `#[c_layout(part_of = \"{path}\")]`"
        ),
        None => "remove it\nif it is only filler, mark it `#[c_layout(padding)]`".to_owned(),
    }
}

/// A line that offers to leave out the last members.
pub const PREFIX: &str = "\nif it is left out on purpose, mark the type `#[c_layout(prefix)]`";

/// A line that offers to leave out these members, if they have names.
pub fn ignore(tree: &MemberTree<'_>, members: &[NodeId]) -> String {
    let paths = members
        .iter()
        .map(|&node| tree.qualified_path(node))
        .filter(|path| !path.is_empty());
    let paths: Vec<String> = paths
        .map(|path| format!("{}{path}", tree.arm_path.unwrap_or("")))
        .collect();
    if paths.is_empty() {
        return String::new();
    }
    format!(
        "\nif it is left out on purpose, mark the type `#[c_layout(ignore({}))]`",
        paths.join(", ")
    )
}

/// The fix for a type that is packed tighter than C's, where `align` cannot be added. Else nothing.
pub fn packing(item: &Item, align: Bytes) -> String {
    match item.repr.packed {
        Some(packed) if packed < align.0 => {
            format!(
                "it is packed tighter than in C: drop `packed`, or use `#[repr(C, packed({align}))]`"
            )
        }
        _ => String::new(),
    }
}

/// Whether a field's type is written as a member's would be. It only ever breaks a tie.
pub fn is_spelled_like(catalog: &Catalog, member: &Member, written: &Ty) -> bool {
    let is_word = |word: &str| fold(word) == fold(&written.innermost().text);
    let mut words = member
        .spelling
        .split(|c: char| !c.is_alphanumeric() && c != '_');
    let ty = catalog.ty(member.ty);
    let by_size = match ty.kind {
        Kind::Int(Sign::Signed) | Kind::Char(Sign::Signed) => format!("i{}", ty.size.bits()),
        Kind::Int(Sign::Unsigned) | Kind::Char(Sign::Unsigned) | Kind::Enum(_) => {
            format!("u{}", ty.size.bits())
        }
        _ => String::new(),
    };
    written.text == by_size
        || written.text == rust_type(catalog, member.ty).replace("core::ffi::", "")
        || words.any(|word| is_word(word) && Some(word) != member.name.as_deref())
}

/// The Rust type for a C type, or else one of the same size and alignment.
pub fn rust_type(catalog: &Catalog, id: CTypeId) -> String {
    let ty = catalog.ty(id);
    spell(catalog, id).unwrap_or_else(|_| match ty.kind {
        Kind::Array { element, length } => format!("[{}; {length}]", rust_type(catalog, element)),
        Kind::Pointer { .. } => "*mut c_void".to_owned(),
        _ if ty.align.0 == 1 => format!("[u8; {}]", ty.size),
        _ => format!(
            "#[repr(C, align({}))] struct Bytes([u8; {}])",
            ty.align, ty.size
        ),
    })
}

pub fn enum_repr(item: &Item, size: Bytes) -> String {
    let bits = size.bits();
    if item.repr.is_c {
        format!("use `#[repr(u{bits})]` or `#[repr(i{bits})]` on this target")
    } else {
        format!("use `#[repr(u{bits})]` on this target, or `#[repr(C)]` for a plain C enum")
    }
}

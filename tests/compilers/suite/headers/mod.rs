//! Reading headers without a compiler, against real C libraries and real third-party libraries.
//!
//! With `CLAYOUT_WHOLE=1` each test takes all of its inputs rather than a sample.

mod built_in_types;
mod libraries;
mod standard_names;

use std::fmt::Write;

use clayout_core::catalog::{CType, Catalog, Kind, Meaning, Name, NameSpace, Role};
use clayout_core::decl::{RecordKeyword, Sign};
use clayout_core::source::Language;
use clayout_test_support::setting;

fn is_whole() -> bool {
    setting("CLAYOUT_WHOLE", 0) == 1
}

/// The name as a type in the language.
fn spelling(name: &Name, language: Language) -> String {
    let keyword = match name.space {
        NameSpace::Record(RecordKeyword::Union) => "union ",
        NameSpace::Record(_) => "struct ",
        NameSpace::Enum => "enum ",
        NameSpace::Typedef => "",
    };
    let root = if language == Language::Cpp { "::" } else { "" };
    format!("{keyword}{root}{}", name.text)
}

/// Static assertions that a compiler sees the type `name` as `catalog` does. `has_member` chooses
/// the members to compare.
fn assertions(
    catalog: &Catalog,
    name: &Name,
    language: Language,
    has_member: impl Fn(&str) -> bool,
) -> String {
    let Meaning::Type(id) = name.meaning else {
        return String::new();
    };
    let (ty, spelled) = (catalog.ty(id), spelling(name, language));
    if matches!(
        ty.kind,
        Kind::Pointer {
            is_reference: true,
            ..
        }
    ) {
        return String::new();
    }
    // GCC's `_Alignof` is too small for vectors, and its `__alignof__` too large on x86.
    let align = ty.align.0;
    let mut claims = vec![format!(
        "({}({spelled}) == {align} || ({align} > 16 && __alignof__({spelled}) == {align}))",
        if language == Language::Cpp {
            "alignof"
        } else {
            "_Alignof"
        }
    )];
    claims.push(claim_about(ty, &spelled));
    if let Kind::Record(record) = ty.kind {
        for slot in catalog.flatten(record).unwrap() {
            let member_type = catalog.ty(slot.member.ty);
            let is_plain = slot.member.role == Role::Data
                && slot.base.is_none()
                && !matches!(
                    member_type.kind,
                    Kind::Pointer {
                        is_reference: true,
                        ..
                    }
                );
            if let Some(member) = slot
                .member
                .name
                .as_deref()
                .filter(|it| is_plain && has_member(it))
            {
                claims.push(format!(
                    "__builtin_offsetof({spelled}, {member}) == {}",
                    slot.offset.0 / 8
                ));
                if member_type.size.0 > 0 {
                    claims.push(claim_about(
                        member_type,
                        &format!("__typeof__((({spelled} *)0)->{member})"),
                    ));
                }
            }
        }
    }
    let keyword = if language == Language::Cpp {
        "static_assert"
    } else {
        "_Static_assert"
    };
    claims.iter().fold(String::new(), |mut text, claim| {
        _ = writeln!(text, "{keyword}({claim}, \"{claim}\");");
        text
    })
}

/// Its size, and its sign if it is an integer.
fn claim_about(ty: &CType, spelled: &str) -> String {
    let size = format!("sizeof({spelled}) == {}", ty.size.0);
    match ty.kind {
        Kind::Int(sign) if !spelled.contains("atomic") => format!(
            "{size} && (({spelled})-1 < 0) == {}",
            u8::from(sign == Sign::Signed)
        ),
        _ => size,
    }
}

//! What the catalog keeps beyond layouts. `tests/compilers` holds the same against real compilers.

mod functions;
mod macros;
mod soup;
mod types;

use clayout_core::catalog::{
    Arity, CType, CTypeId, Catalog, Convention, Kind, SignatureId, Unsized,
};
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;

const LINUX: &str = "x86_64-unknown-linux-gnu";

fn read(text: &str, language: Language, triple: &str) -> Catalog {
    let source = Source::new(Input::Inline(text.into()), language);
    let target = Target::find(triple).unwrap();
    clayout_core::read(&source, &target, &mut FileLog::default()).unwrap()
}

fn c(text: &str) -> Catalog {
    read(text, Language::C, LINUX)
}

fn cpp(text: &str) -> Catalog {
    read(text, Language::Cpp, LINUX)
}

/// A type from left to right, through every typedef, as in `*const [2]int`.
fn describe(catalog: &Catalog, id: CTypeId) -> String {
    let ty: &CType = catalog.ty(id);
    let name = || catalog.tag_name(ty.tag().unwrap()).unwrap();
    let text = match ty.kind {
        Kind::Pointer {
            pointee,
            is_reference,
        } => {
            format!(
                "{}{}",
                if is_reference { '&' } else { '*' },
                describe(catalog, pointee)
            )
        }
        Kind::Array { element, length } => format!("[{length}]{}", describe(catalog, element)),
        Kind::Record(_) | Kind::Enum(_) => name().to_owned(),
        Kind::Unsized(Unsized::Incomplete(_)) => format!("incomplete {}", name()),
        Kind::Unsized(Unsized::Refused { tag: Some(_), .. }) => format!("refused {}", name()),
        Kind::Unsized(Unsized::Refused { why, .. }) => {
            format!("refused {}", catalog.undeclared_type(why).unwrap_or("?"))
        }
        Kind::Unsized(Unsized::Void) => "void".to_owned(),
        Kind::Unsized(Unsized::Function(id)) => signature(catalog, id),
        Kind::Int(sign) => format!("{sign:?}{}", ty.size),
        Kind::Char(_) => "char".to_owned(),
        other => format!("{other:?}{}", ty.size),
    };
    let text = text.replace("Unsigned", "u").replace("Signed", "i");
    if ty.is_const {
        format!("const {text}")
    } else {
        text
    }
}

fn signature(catalog: &Catalog, id: SignatureId) -> String {
    let signature = catalog.signature(id);
    let mut parts: Vec<_> = signature
        .parameters
        .iter()
        .map(|it| describe(catalog, it.ty))
        .collect();
    match signature.arity {
        Arity::Fixed => {}
        Arity::Variadic => parts.push("...".to_owned()),
        Arity::NoPrototype => parts.push("any".to_owned()),
    }
    let convention = match signature.convention {
        Convention::C => "fn".to_owned(),
        other => format!("{other:?}"),
    };
    let result = match signature.is_noreturn {
        true => "!".to_owned(),
        false => describe(catalog, signature.result),
    };
    format!("{convention}({}) {result}", parts.join(", "))
}

//! What a catalog has beyond layouts, as text: pointees, functions, variables and constants.

use std::collections::BTreeMap;

use clayout_core::catalog::{
    Arity, CTypeId, Catalog, Constant, Convention, Function, Kind, Linkage, MacroMeaning, Meaning,
    SignatureId, Unsized,
};
use clayout_core::decl::Sign;
use clayout_core::error::Result;

/// By a key such as `fn read`, `static errno`, `macro EOF`, `enumerator A`, `type size_t` or
/// `member stat.st_size`.
pub struct Boundary(pub BTreeMap<String, String>);

impl Boundary {
    pub fn of(catalog: &Catalog) -> Boundary {
        let mut items = BTreeMap::<_, String>::new();
        // Overloads share a key.
        let mut add = |key: String, text: String| {
            let entry = items.entry(key).and_modify(|known| *known += " | ");
            *entry.or_default() += &text;
        };
        // A probe leaves out the compiler's intrinsics.
        let is_intrinsic =
            |it: &&Function| it.name.starts_with('_') && it.position.file.ends_with("intrin.h");
        for function in catalog.functions.iter().filter(|it| !is_intrinsic(it)) {
            let text = or_refused(&function.signature, |id| {
                signature(catalog, *id) + &linkage(&function.linkage, &function.name)
            });
            add(format!("fn {}", function.name), text);
        }
        for variable in &catalog.variables {
            let mut text = or_refused(&variable.ty, |id| {
                ty(catalog, *id) + &linkage(&variable.linkage, &variable.name)
            });
            text.extend(variable.is_thread_local.then_some(" per thread"));
            text.extend(
                variable
                    .value
                    .iter()
                    .map(|it| format!(" = {}", or_refused(it, constant))),
            );
            add(format!("static {}", variable.name), text);
        }
        for name in catalog.macro_names() {
            let text = match catalog.macro_named(name).unwrap().meaning {
                MacroMeaning::Constant(value) => constant(&value),
                MacroMeaning::Type(id) => format!("type {}", ty(catalog, id)),
                MacroMeaning::Name(name) => format!("name {name}"),
                MacroMeaning::FunctionLike => "function-like".to_owned(),
                MacroMeaning::NotConstant(_) => "no constant".to_owned(),
                MacroMeaning::Refused(why) => format!("refused: {}", why.message()),
            };
            add(format!("macro {name}"), text);
        }
        for enumeration in &catalog.enums {
            for it in &enumeration.enumerators {
                add(format!("enumerator {}", it.name), it.value.to_string());
            }
            for (name, why) in &enumeration.refused_enumerators {
                add(
                    format!("enumerator {name}"),
                    format!("refused: {}", why.message()),
                );
            }
        }
        for name in &catalog.names {
            add(format!("type {}", name.text), ty(catalog, name.ty));
            if let Meaning::Type(id) = name.meaning
                && let Kind::Record(id) = catalog.ty(id).kind
                && catalog.record(id).name.as_ref() == Some(&name.text)
            {
                for member in &catalog.record(id).members {
                    let key = format!(
                        "member {}.{}",
                        name.text,
                        member.name.as_deref().unwrap_or("_")
                    );
                    add(key, ty(catalog, member.ty));
                }
            }
        }
        Boundary(items)
    }

    /// Each line of `expected` is a key, ` => ` and its text, which may end in `…`.
    #[track_caller]
    pub fn assert_has(&self, expected: &str) {
        let mut wrong = String::new();
        for (key, text) in expected
            .lines()
            .filter_map(|line| line.trim().split_once(" => "))
        {
            let found = self.0.get(key).map_or("absent", String::as_str);
            if !text
                .strip_suffix('…')
                .map_or(found == text, |start| found.starts_with(start))
            {
                wrong += &format!("{key}\n  expected {text}\n  found    {found}\n");
            }
        }
        assert!(wrong.is_empty(), "{wrong}");
    }

    /// A probe must have all that the engines have, and the same, but for the C++ library's functions.
    pub fn differences_from_engines(&self, computed: &Boundary) -> Vec<String> {
        let mut differences = Vec::new();
        for (key, computed) in &computed.0 {
            let probed = self.0.get(key).map_or("absent", String::as_str);
            let is_unknown = computed.contains("refused") || computed == "no constant";
            let is_left_out = probed.contains("it belongs to the C++ library");
            if probed != computed && !is_unknown && !is_left_out {
                differences.push(format!("{key}\ncompiler: {probed}\nengine:   {computed}\n"));
            }
        }
        differences
    }
}

fn or_refused<T>(result: &Result<T>, describe: impl Fn(&T) -> String) -> String {
    match result {
        Ok(value) => describe(value),
        Err(why) => format!("refused: {}", why.message()),
    }
}

fn linkage(linkage: &Linkage, name: &str) -> String {
    match linkage {
        Linkage::External(symbol) if symbol.is_verbatim => format!(" asm {}", symbol.text),
        Linkage::External(symbol) if symbol.text != name => format!(" as {}", symbol.text),
        Linkage::External(_) => String::new(),
        other => format!(" {other:?}"),
    }
}

fn sign(sign: Sign) -> char {
    if sign == Sign::Signed { 'i' } else { 'u' }
}

fn constant(constant: &Constant) -> String {
    match constant {
        Constant::Integer {
            value,
            size,
            sign: its,
        } => format!("{value} {}{size}", sign(*its)),
        Constant::Float { value, size } => format!("{value:?} f{size}"),
        Constant::String(bytes) => format!("\"{}\"", bytes.escape_ascii()),
        Constant::Pointer => "pointer".to_owned(),
    }
}

/// From left to right and through every typedef, as in `*const [2]i4`. Sizes are in bytes.
fn ty(catalog: &Catalog, id: CTypeId) -> String {
    let own = catalog.ty(id);
    let name = || catalog.tag_name(own.tag().unwrap()).unwrap_or("{…}");
    let text = match own.kind {
        Kind::Int(its) => format!("{}{}", sign(its), own.size),
        Kind::Char(_) => "char".to_owned(),
        Kind::Bool => "bool".to_owned(),
        Kind::Float => format!("f{}", own.size),
        Kind::Opaque => format!("opaque{}", own.size),
        Kind::Pointer {
            pointee,
            is_reference,
        } => {
            format!(
                "{}{}",
                if is_reference { '&' } else { '*' },
                ty(catalog, pointee)
            )
        }
        Kind::Array { element, length } => format!("[{length}]{}", ty(catalog, element)),
        Kind::Lanes { element, count } => format!("<{count}>{}", ty(catalog, element)),
        Kind::Record(_) | Kind::Enum(_) => format!("{}:{}", name(), own.size),
        Kind::Unsized(Unsized::Incomplete(_)) => name().to_owned(),
        Kind::Unsized(Unsized::Void) => "void".to_owned(),
        Kind::Unsized(Unsized::Function(id)) => signature(catalog, id),
        Kind::Unsized(Unsized::Refused { why, .. }) => {
            format!("refused: {}", catalog.refusal(why).message())
        }
    };
    if own.is_const {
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
        .map(|it| ty(catalog, it.ty))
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
        false => ty(catalog, signature.result),
    };
    format!("{convention}({}) {result}", parts.join(", "))
}

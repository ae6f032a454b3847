//! Turns what a catalog says into conditions that a compiler can confirm.

use std::collections::HashMap;

use clayout_compiler_tests::toolchain::{Question, Toolchain};
use clayout_core::catalog::{
    Arity, CTypeId, Catalog, Constant, Convention, Kind, MacroMeaning, NameSpace, SignatureId, Tag,
    Unsized,
};
use clayout_core::decl::{RecordKeyword, Scalar, Sign};
use clayout_core::source::Language;

pub struct Claims<'a> {
    catalog: &'a Catalog,
    /// Builds each type again from the graph alone, one typedef for each step.
    typedefs: String,
    rebuilt: HashMap<CTypeId, String>,
    /// Each with the name that it is about.
    conditions: Vec<(String, String)>,
}

impl<'a> Claims<'a> {
    pub fn new(catalog: &'a Catalog) -> Claims<'a> {
        Claims {
            catalog,
            typedefs: String::new(),
            rebuilt: HashMap::new(),
            conditions: Vec::new(),
        }
    }

    pub fn constant(&mut self, name: &str, constant: &Constant) {
        let condition = match constant {
            Constant::Integer { value, size, sign } => format!(
                "(unsigned long long)({name}) == {}ULL && (({name}) < 0) == {} && sizeof({name}) == {size} \
                 && ((__typeof__({name}))-1 < 0) == {} && (__typeof__({name}))0.5 != 0.5",
                *value as u64,
                u8::from(*value < 0),
                u8::from(*sign == Sign::Signed)
            ),
            Constant::Float { value, .. } if value.is_nan() => format!("__builtin_isnan({name})"),
            Constant::Float { value, size } => {
                let literal = format!("{value:e}").replace("inf", "__builtin_inf()");
                format!("(double)({name}) == (double){literal} && sizeof({name}) == {size}")
            }
            Constant::String(bytes) => {
                let escaped: String = bytes.iter().map(|byte| format!("\\{byte:03o}")).collect();
                format!(
                    "__builtin_memcmp({name}, \"{escaped}\", {}) == 0",
                    bytes.len() + 1
                )
            }
            Constant::Pointer => format!("__builtin_classify_type({name}) == 5"),
        };
        self.conditions.push((name.to_owned(), condition));
    }

    /// Returns those that are refused, or have a type that cannot be written again.
    pub fn functions_and_variables(&mut self) -> Vec<String> {
        let mut unanswered = Vec::new();
        let catalog = self.catalog;
        let mut types = Vec::new();
        for function in &catalog.functions {
            types.push((
                &function.name,
                function.signature.clone().map(|id| self.function(id)),
            ));
        }
        for variable in &catalog.variables {
            types.push((&variable.name, variable.ty.clone().map(|id| self.ty(id))));
        }
        for (name, ty) in types {
            match ty {
                // The compiler would take the name for something else.
                _ if catalog
                    .macro_named(name)
                    .is_some_and(|it| !is_transparent(&it.meaning, name)) => {}
                Ok(Some(ty)) => {
                    let condition =
                        format!("__builtin_types_compatible_p(__typeof__({name}) *, {ty} *)");
                    self.conditions.push((name.clone(), condition));
                }
                Ok(None) => unanswered.push(format!("{name}: its type cannot be written")),
                Err(why) => unanswered.push(format!("{name}: {}", why.message())),
            }
        }
        unanswered
    }

    /// The names about which the compiler disagrees, with the condition of each.
    pub fn false_ones(&self, toolchain: &Toolchain, source: &str) -> Vec<&(String, String)> {
        let questions: Vec<_> = self
            .conditions
            .iter()
            .map(|(_, it)| Question::Value(it.clone()))
            .collect();
        let answers = toolchain.ask(
            &format!("{source}{}", self.typedefs),
            Language::C,
            &questions,
        );
        let pairs = self.conditions.iter().zip(answers);
        pairs
            .filter(|(_, answer)| *answer != 1)
            .map(|(it, _)| it)
            .collect()
    }

    #[track_caller]
    pub fn assert_true(&self, toolchain: &Toolchain, source: &str) {
        assert!(!self.conditions.is_empty());
        let describe = |(name, condition): &(String, String)| {
            let has_name = |line: &&str| {
                line.split(|c: char| !c.is_alphanumeric())
                    .any(|word| word == name)
            };
            format!(
                "{}\n    {condition}\n",
                source.lines().find(has_name).unwrap_or(name)
            )
        };
        let faults: Vec<_> = self
            .false_ones(toolchain, source)
            .into_iter()
            .map(describe)
            .collect();
        let first = faults[..faults.len().min(12)].concat();
        assert!(
            faults.is_empty(),
            "{}: {} disagree:\n{first}",
            toolchain.target.triple,
            faults.len()
        );
    }

    /// Declares the type `before NAME after`, and returns the name.
    fn typedef(&mut self, before: &str, after: &str) -> String {
        let name = format!("rebuilt_{}", self.typedefs.len());
        self.typedefs += &format!("typedef {before} {name}{after};\n");
        name
    }

    fn ty(&mut self, id: CTypeId) -> Option<String> {
        if let Some(name) = self.rebuilt.get(&id) {
            return Some(name.clone());
        }
        let ty = self.catalog.ty(id);
        let typedefs = self.catalog.typedefs(id);
        let plain = match (ty.kind, ty.tag()) {
            (_, Some(tag)) => self.tagged(tag)?,
            (Kind::Pointer { pointee, .. }, _) => self.ty(pointee)? + " *",
            (Kind::Array { element, length }, _) => {
                let element = self.ty(element)?;
                self.typedef(&element, &format!("[{length}]").replace("[0]", "[]"))
            }
            (Kind::Unsized(Unsized::Void), _) => "void".to_owned(),
            (Kind::Unsized(Unsized::Function(id)), _) => self.function(id)?,
            // A `va_list` parameter points to an element of the array.
            (Kind::Opaque, _) if typedefs.last()?.text.contains("va_list") => match ty.size.0 {
                24 => "__typeof__(**(__builtin_va_list *)0)".to_owned(),
                _ => "__builtin_va_list".to_owned(),
            },
            _ => scalar(ty.scalar?).to_owned(),
        };
        let name = self.typedef(
            &format!("{plain}{}", if ty.is_const { " const" } else { "" }),
            "",
        );
        self.rebuilt.insert(id, name.clone());
        Some(name)
    }

    fn tagged(&self, tag: Tag) -> Option<String> {
        let name = self.catalog.tag_name(tag)?;
        let found = self.catalog.lookup(name);
        let own = found
            .iter()
            .find(|it| self.catalog.ty(it.ty).tag() == Some(tag))?;
        let keyword = match own.space {
            NameSpace::Record(RecordKeyword::Union) => "union",
            NameSpace::Record(_) => "struct",
            NameSpace::Enum => "enum",
            NameSpace::Typedef => "",
        };
        Some(format!("{keyword} {name}"))
    }

    fn function(&mut self, id: SignatureId) -> Option<String> {
        let signature = self.catalog.signature(id);
        let parameters = signature.parameters.iter().map(|it| self.ty(it.ty));
        let mut parameters = parameters.collect::<Option<Vec<_>>>()?;
        match signature.arity {
            Arity::Variadic => parameters.push("...".to_owned()),
            Arity::Fixed if parameters.is_empty() => parameters.push("void".to_owned()),
            _ => {}
        }
        let attribute = match signature.convention {
            Convention::C => "",
            Convention::Stdcall => "stdcall",
            Convention::Fastcall => "fastcall",
            Convention::Thiscall => "thiscall",
            Convention::Vectorcall => "vectorcall",
            Convention::Win64 => "ms_abi",
            Convention::SysV64 => "sysv_abi",
            Convention::Aapcs => "pcs(\"aapcs\")",
            Convention::Other => return None,
        };
        let result = self.ty(signature.result)?;
        Some(self.typedef(
            &result,
            &format!("({}) __attribute__(({attribute}))", parameters.join(", ")),
        ))
    }
}

fn is_transparent(meaning: &MacroMeaning, name: &str) -> bool {
    *meaning == MacroMeaning::FunctionLike || *meaning == MacroMeaning::Name(name.to_owned())
}

fn scalar(scalar: Scalar) -> String {
    let name = match scalar {
        Scalar::Int(rank, sign) => {
            let rank = format!("{rank:?}")
                .replace("LongLong", "long long")
                .replace("Int128", "__int128");
            return format!("{sign:?} {rank}").to_lowercase();
        }
        Scalar::Bool => "_Bool",
        Scalar::PlainChar => "char",
        Scalar::Half => "_Float16",
        Scalar::Float => "float",
        Scalar::Double => "double",
        Scalar::LongDouble => "long double",
        Scalar::Quad => "_Float128",
    };
    name.to_owned()
}

//! Functions, variables and constants.

use clayout_core::catalog::{
    Arity, CType, CTypeId, Constant, Function, Kind, Linkage, MacroMeaning, Variable,
};
use clayout_core::decl::Sign;
use clayout_core::error::{Error, Result};
use clayout_core::rust_spelling::{Names, Speller, abi};

use super::identifiers::identifier;
use super::{Section, Writer};

impl Writer<'_> {
    /// Whether there is one of that name. A macro hides a declaration, as it does for a C caller.
    pub fn write_value(&mut self, name: &str) -> Result<bool> {
        let catalog = self.catalog;
        let declared = match catalog.macro_named(name).map(|it| it.meaning) {
            Some(MacroMeaning::Constant(value)) => {
                return self.constant(name, &value).map(|()| true);
            }
            Some(MacroMeaning::Type(ty)) => {
                let ty = self.spell(ty, true)?;
                self.add_alias(&identifier(name), &ty);
                return Ok(true);
            }
            Some(MacroMeaning::NotConstant(why) | MacroMeaning::Refused(why)) => return Err(why),
            Some(MacroMeaning::FunctionLike) if catalog.functions_named(name).is_empty() => {
                return Err(Error::new(
                    "it is a macro with arguments, which has no symbol".to_owned(),
                ));
            }
            Some(MacroMeaning::Name(other)) => other,
            Some(MacroMeaning::FunctionLike) | None => name.to_owned(),
        };
        if let Some(function) = catalog.functions_named(&declared).first() {
            self.function(name, function)
                .map_err(|why| why.at(&function.position))?;
        } else if let Some(variable) = catalog.variables_named(&declared).first() {
            self.variable(name, variable)
                .map_err(|why| why.at(&variable.position))?;
        } else if let Some((id, enumerator)) =
            catalog.enumerators_named(&declared).into_iter().next()
        {
            let value = enumerator?.value;
            let is_its_enum = |ty: &CType| ty.kind == Kind::Enum(id) && ty.typedef.is_none();
            let ty = match catalog.types.iter().position(is_its_enum) {
                Some(index) => self.spell(CTypeId(index as u32), true)?,
                None if i32::try_from(value).is_ok() => self.ffi("c_int"),
                None => "i128".to_owned(),
            };
            self.add_constant(name, &ty, &value.to_string());
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn function(&mut self, name: &str, function: &Function) -> Result<()> {
        let signature = self.catalog.signature(function.signature.clone()?);
        let name = identifier(name);
        let attribute = link_name(&name, &function.linkage)?;
        let mut speller = Speller::new(self.catalog, self);
        let mut arguments = Vec::new();
        for parameter in &signature.parameters {
            let name = parameter.name.as_deref().map_or("_".to_owned(), identifier);
            arguments.push(format!("{name}: {}", speller.passed(parameter.ty)?));
        }
        arguments.extend((signature.arity == Arity::Variadic).then(|| "...".to_owned()));
        let text = format!(
            "{attribute}pub fn {name}({}){};",
            arguments.join(", "),
            speller.result(signature)?
        );
        self.items
            .insert((Section::Extern(abi(signature.convention)?), name), text);
        Ok(())
    }

    fn variable(&mut self, name: &str, variable: &Variable) -> Result<()> {
        if let Some(Ok(value)) = &variable.value {
            return self.constant(name, value);
        }
        if variable.is_thread_local {
            return Err(Error::new(
                "stable Rust cannot link to a thread-local variable".to_owned(),
            ));
        }
        let (name, ty) = (identifier(name), variable.ty.clone()?);
        let attribute = link_name(&name, &variable.linkage)?;
        let mutability = if self.catalog.ty(ty).is_const {
            ""
        } else {
            "mut "
        };
        let text = format!(
            "{attribute}pub static {mutability}{name}: {};",
            self.spell(ty, true)?
        );
        self.items.insert((Section::Extern("C"), name), text);
        Ok(())
    }

    fn constant(&mut self, name: &str, value: &Constant) -> Result<()> {
        let (ty, value) = match value {
            Constant::Integer { value, size, sign } => {
                let is_int = size.0 == 4 && self.target.pointer.size.0 >= 4;
                let ty = match (sign, is_int) {
                    (Sign::Signed, true) => self.ffi("c_int"),
                    (Sign::Unsigned, true) => self.ffi("c_uint"),
                    (Sign::Signed, false) => format!("i{}", size.bits()),
                    (Sign::Unsigned, false) => format!("u{}", size.bits()),
                };
                (ty, value.to_string())
            }
            Constant::Float { value, size } => {
                let ty = if size.0 == 4 { "f32" } else { "f64" };
                let text = match *value {
                    f64::INFINITY => format!("{ty}::INFINITY"),
                    f64::NEG_INFINITY => format!("{ty}::NEG_INFINITY"),
                    _ if value.is_nan() => format!("{ty}::NAN"),
                    _ if size.0 == 4 => format!("{:?}", *value as f32),
                    _ => format!("{value:?}"),
                };
                (ty.to_owned(), text)
            }
            Constant::String(bytes) if bytes.contains(&0) => (
                "&[u8]".to_owned(),
                format!("b\"{}\\0\"", bytes.escape_ascii()),
            ),
            Constant::String(bytes) => (
                format!("&{}", self.ffi("CStr")),
                format!("c\"{}\"", bytes.escape_ascii()),
            ),
            Constant::Pointer => {
                return Err(Error::new(
                    "it is a pointer, whose value `check` cannot compare".to_owned(),
                ));
            }
        };
        self.add_constant(name, &ty, &value);
        Ok(())
    }

    pub fn add_constant(&mut self, name: &str, ty: &str, value: &str) {
        let name = identifier(name);
        let text = format!("pub const {name}: {ty} = {value};");
        self.items.insert((Section::Constants, name), text);
    }
}

/// The attribute on a line of its own, or nothing if the Rust name is the symbol.
fn link_name(name: &str, linkage: &Linkage) -> Result<String> {
    let why = match linkage {
        Linkage::External(symbol) if symbol.is_verbatim => {
            return Ok(format!(
                "#[link_name = {:?}]\n",
                format!("\u{1}{}", symbol.text)
            ));
        }
        Linkage::External(symbol) if symbol.text == name.trim_start_matches("r#") => {
            return Ok(String::new());
        }
        Linkage::External(symbol) => return Ok(format!("#[link_name = {:?}]\n", symbol.text)),
        Linkage::Static => "it is `static`, so it has no symbol",
        Linkage::Cpp => "it has C++ linkage, so its symbol is mangled",
    };
    Err(Error::new(why.to_owned()))
}

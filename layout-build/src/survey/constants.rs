//! Asks for the values of macros and `const` variables.
//!
//! The parser has read each one already. Its reading only picks the cheapest query that is sure to
//! compile, since a rejected query costs one more round.

use std::fmt::Write;

use clayout_core::decl::{Constant, Expansion, Ty, Type};
use clayout_core::error::Result;

use super::expressions::Names;
use super::spelling::keyword;
use super::{Confirmation, Survey, bare};
use crate::parsed::ParsedMacro;
use crate::queries::{Draft, QueryId};

#[derive(Clone, Copy)]
pub enum ValueQuery {
    /// Gives the value, then twice the size plus one if it is signed.
    Integer(QueryId),
    /// Gives whether it is a constant, a `code`, the size, and the low and high words of an integer.
    /// The image is a float's value as a `double`.
    Any(QueryId),
    /// Gives whether the compiler has the same bytes as the parser.
    String(QueryId),
}

#[derive(Clone, Copy)]
pub enum MacroQuery {
    /// The parser's reading stands, since it has no number in it.
    None,
    Value(ValueQuery),
    Type(Confirmation),
}

impl Survey<'_> {
    pub(super) fn ask_about_macros(&mut self, macros: &[ParsedMacro]) {
        let names = Names::new(self.tokens, self.declarations);
        for each in macros {
            let query = match each.same_as {
                Some(earlier) => self.values.macros[earlier],
                None => self.ask_about_macro(each, &names),
            };
            self.values.macros.push(query);
        }
    }

    fn ask_about_macro(&mut self, each: &ParsedMacro, names: &Names) -> MacroQuery {
        let name = self.tokens.symbols.text(each.info.name);
        let is_cpp = self.dialect.is_cpp();
        let parsed = match &each.meaning {
            Expansion::Type(ty) => {
                // A macro may stand for a tag alone, to be written after its keyword.
                let is_one_tag = each.expansion.len() == 1 && self.typedef_of(*ty).is_none();
                let keyword = match self.declarations.ty(ty.id) {
                    Type::Record(id) if is_one_tag => {
                        keyword(self.declarations.record(*id).keyword)
                    }
                    Type::Enum(_) if is_one_tag => "enum ",
                    _ => "",
                };
                return MacroQuery::Type(self.confirm_macro_type(&[keyword, name].concat(), *ty));
            }
            Expansion::Constant(Constant::Pointer) => return MacroQuery::None,
            Expansion::Constant(constant) => Some(constant),
            // In C++ a call may be a constant.
            Expansion::NotConstant(_) if !is_cpp => return MacroQuery::None,
            Expansion::NotConstant(_) | Expansion::Refused(_)
                if names.is_expression(&self.tokens.tokens[each.expansion.clone()]) =>
            {
                None
            }
            _ => return MacroQuery::None,
        };
        let draft = self.script.draft_with_macros();
        let value = ["(", name, ")"].concat();
        MacroQuery::Value(self.ask_for_value(draft, &value, parsed, false))
    }

    fn confirm_macro_type(&mut self, name: &str, ty: Ty) -> Confirmation {
        let Some(spelling) = self.spell_type(ty) else {
            return Confirmation::Impossible("clayout does not understand a part of it");
        };
        let mut draft = self.script.draft_with_macros();
        let real = draft.alias(&format!("CLAYOUT_TYPE({name})"));
        let needs = self.script.finish(draft);
        self.confirm_type(&real, spelling, Some(needs), "")
    }

    /// `None` if it is not a number or a string.
    pub(super) fn ask_for_variable_value(
        &mut self,
        name: &str,
        ty: Ty,
        parsed: &Result<Constant>,
    ) -> Option<ValueQuery> {
        let is_number = match bare(self.declarations, ty.id) {
            Type::Scalar(_) | Type::Enum(_) | Type::BitInt(..) => true,
            Type::Unknown(_) => self.dialect.is_cpp(),
            _ => false,
        };
        if !is_number && !matches!(parsed, Ok(Constant::String(_))) {
            return None;
        }
        let draft = self.script.draft(None);
        // At file scope, C has no initialiser that is not a constant.
        let is_constant = !self.dialect.is_cpp();
        Some(self.ask_for_value(
            draft,
            &format!("({name})"),
            parsed.as_ref().ok(),
            is_constant,
        ))
    }

    /// `value` is in parentheses.
    fn ask_for_value(
        &mut self,
        mut draft: Draft,
        value: &str,
        parsed: Option<&Constant>,
        is_constant: bool,
    ) -> ValueQuery {
        match parsed {
            Some(Constant::String(bytes)) => {
                draft.ask(&format!("CLAYOUT_IS_STRING({value},{})", literal(bytes)));
                ValueQuery::String(self.script.finish(draft))
            }
            Some(Constant::Integer { size, .. }) if size.0 <= 8 && !self.dialect.is_cpp() => {
                draft.ask(value);
                draft.ask(&["CLAYOUT_INTEGER_TYPE(", value, ")"].concat());
                ValueQuery::Integer(self.script.finish(draft))
            }
            _ => {
                let is_constant = match is_constant {
                    true => "1".to_owned(),
                    false => format!("CLAYOUT_IS_CONSTANT({value})"),
                };
                draft.ask(&is_constant);
                draft.ask(&format!("CLAYOUT_VALUE_KIND({value})"));
                draft.ask(&format!("CLAYOUT_VALUE_SIZE({value})"));
                draft.ask(&format!("{is_constant}?CLAYOUT_WHOLE({value}):0"));
                draft.ask(&format!("{is_constant}?CLAYOUT_WHOLE({value})>>32>>32:0"));
                let real = format!("{is_constant}?CLAYOUT_REAL({value}):0");
                ValueQuery::Any(self.script.finish_image(draft, "double", &real))
            }
        }
    }
}

/// Escapes mean the same bytes in every character set.
fn literal(bytes: &[u8]) -> String {
    let mut text = String::from("\"");
    for &byte in bytes {
        match byte.is_ascii_alphanumeric() {
            true => text.push(char::from(byte)),
            false => _ = write!(text, "\\{byte:03o}"),
        }
    }
    text + "\""
}

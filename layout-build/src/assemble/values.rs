//! The answers about functions, variables and macros. The graph of types is linked by now.

use clayout_core::catalog::{Catalog, Links, Macro, Macros};
use clayout_core::decl::{Constant, Expansion, Sign};
use clayout_core::error::{Error, Position};
use clayout_core::units::Bytes;

use super::refusal;
use crate::parsed::Parsed;
use crate::queries::{Answers, code};
use crate::survey::{MacroQuery, ValueQueries, ValueQuery};

/// Why a value query gave no constant.
enum NoValue<'a> {
    NotConstant(&'a str),
    Refused(&'a str),
}

pub fn confirm_externals(catalog: &mut Catalog, asked: &ValueQueries, answers: &Answers) {
    for (function, confirmation) in catalog.functions.iter_mut().zip(&asked.functions) {
        if let (Ok(_), Err(why)) = (&function.signature, confirmation.outcome(answers)) {
            function.signature = Err(refusal(Some(&function.name), why, &function.position));
        }
    }
    for (variable, asked) in catalog.variables.iter_mut().zip(&asked.variables) {
        let refuse = |why: &str| refusal(Some(&variable.name), why, &variable.position);
        if let (Ok(_), Err(why)) = (&variable.ty, asked.confirmation.outcome(answers)) {
            variable.ty = Err(refuse(why));
        }
        let Some(parsed) = variable.value.take() else {
            continue;
        };
        variable.value = Some(match asked.value {
            None => variable.ty.clone().and(parsed),
            Some(query) => value(query, parsed.as_ref().ok(), answers)
                .map_err(|(NoValue::NotConstant(why) | NoValue::Refused(why))| refuse(why)),
        });
    }
}

pub fn add_macros(
    catalog: &mut Catalog,
    links: &mut Links,
    Parsed { macros, tokens, .. }: Parsed,
    asked: &ValueQueries,
    answers: &Answers,
) {
    let mut evaluated = Vec::with_capacity(macros.len());
    for (each, query) in macros.into_iter().zip(&asked.macros) {
        let (name, position) = (tokens.symbols.text(each.info.name), each.info.position);
        let refuse = |why| refusal(Some(name), why, &position);
        let meaning = match (*query, each.meaning) {
            (MacroQuery::Value(query), meaning) => {
                let parsed = match &meaning {
                    Expansion::Constant(constant) => Some(constant),
                    _ => None,
                };
                match value(query, parsed, answers) {
                    Ok(constant) => Expansion::Constant(constant),
                    Err(_) if matches!(meaning, Expansion::NotConstant(_)) => meaning,
                    Err(NoValue::NotConstant(why)) => not_constant(name, why, &position),
                    Err(NoValue::Refused(why)) => Expansion::Refused(refuse(why)),
                }
            }
            (MacroQuery::Type(confirmation), meaning) => match confirmation.outcome(answers) {
                Ok(()) => meaning,
                Err(why) => Expansion::Refused(refuse(why)),
            },
            // The parser's advice would be to use a probe.
            (MacroQuery::None, Expansion::Refused(why)) => {
                Expansion::Refused(refuse(why.message()))
            }
            (MacroQuery::None, meaning) => meaning,
        };
        evaluated.push(Macro {
            name: name.to_owned(),
            meaning: meaning.map_type(|ty| Ok(links.of(catalog, ty))),
            position: (!position.file.starts_with('<')).then_some(position),
        });
    }
    catalog.macros = Macros::Evaluated(evaluated);
}

fn not_constant<T>(name: &str, why: &str, position: &Position) -> Expansion<T> {
    let message = format!("the macro `{name}` is not a constant: {why}");
    Expansion::NotConstant(Error::new(message).at(position))
}

fn value<'a>(
    query: ValueQuery,
    parsed: Option<&Constant>,
    answers: &'a Answers,
) -> Result<Constant, NoValue<'a>> {
    let (ValueQuery::Integer(id) | ValueQuery::Any(id) | ValueQuery::String(id)) = query;
    match (
        query,
        answers.numbers(id).map_err(NoValue::Refused)?,
        parsed,
    ) {
        (ValueQuery::Integer(_), &[bits, ty], _) => Ok(integer(bits, ty / 2, ty % 2 == 1)),
        (ValueQuery::String(_), [1], Some(string)) => Ok(string.clone()),
        (ValueQuery::String(_), ..) => Err(NoValue::Refused(
            "the compiler encodes the string otherwise than the header does",
        )),
        (_, &[1, code::FLOAT, size, ..], _) => {
            let image = answers.image(id).map_err(NoValue::Refused)?;
            let value = float(image, answers.is_big_endian);
            let value = value.ok_or(NoValue::Refused("its `double` has an unknown format"))?;
            let size = Bytes(size);
            Ok(Constant::Float { value, size })
        }
        (_, [1, code::POINTER, ..], _) => Ok(Constant::Pointer),
        (_, &[1, kind, size, low, high], _) => {
            let is_signed = match kind % code::ENUM {
                code::SIGNED | code::SIGNED_CHAR => true,
                code::UNSIGNED | code::UNSIGNED_CHAR | code::BOOL => false,
                _ => {
                    return Err(NoValue::NotConstant(
                        "it is not a number, a string or a pointer",
                    ));
                }
            };
            if size <= 8 {
                return Ok(integer(low, size, is_signed));
            }
            let value = i128::from(high as i64) << 64 | i128::from(low);
            match value >= 0 || is_signed {
                true => Ok(sized_integer(value, size, is_signed)),
                false => Err(NoValue::Refused("its value needs all of 128 bits")),
            }
        }
        _ => Err(NoValue::NotConstant("the compiler does not know its value")),
    }
}

/// `bits` is the value, converted to an unsigned number of 64 bits.
fn integer(bits: u64, size: u64, is_signed: bool) -> Constant {
    let value = match is_signed {
        true => i128::from(bits as i64),
        false => i128::from(bits),
    };
    sized_integer(value, size, is_signed)
}

fn sized_integer(value: i128, size: u64, is_signed: bool) -> Constant {
    Constant::Integer {
        value,
        size: Bytes(size),
        sign: if is_signed {
            Sign::Signed
        } else {
            Sign::Unsigned
        },
    }
}

/// On AVR a `double` has 4 bytes.
fn float(image: &[u8], is_big_endian: bool) -> Option<f64> {
    let mut bytes = image.to_vec();
    if is_big_endian {
        bytes.reverse();
    }
    match bytes.len() {
        4 => Some(f32::from_le_bytes(bytes.try_into().ok()?).into()),
        _ => Some(f64::from_le_bytes(bytes.try_into().ok()?)),
    }
}

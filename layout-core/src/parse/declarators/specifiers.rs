//! Declaration specifiers: all that comes before the first declarator.

use crate::decl::{IntRank, RESTRICT, Scalar, Sign, Type};
use crate::error::{Error, Result};
use crate::parse::limits::Nest;
use crate::parse::names::{Name, Qualifier};
use crate::parse::parser::Parser;
use crate::parse::scopes::Want;
use crate::parse::tokens::Word;
use crate::parse::types::{Attribute, CONST, Detail, QUALIFIED_BY_TYPEDEF, Ty, VOLATILE};
use crate::units::Bits;

#[derive(Default)]
pub struct Specifiers {
    /// `None` before a constructor, a destructor or a conversion function.
    pub ty: Option<Ty>,
    pub attributes: Vec<Attribute>,
    /// The name that was taken for a type, though nothing says that it is one.
    pub assumed_type: Option<usize>,
    pub defines_untagged_record: bool,
    pub is_typedef: bool,
    pub is_static: bool,
    pub is_extern: bool,
    /// The token of the `"C"` in `extern "C"`.
    pub linkage: Option<usize>,
    pub is_constexpr: bool,
    pub is_virtual: bool,
    pub is_explicit: bool,
    /// If set, the rest was left unread.
    pub is_friend: bool,
    keywords: TypeKeywords,
}

/// The keywords that combine in any order, such as `long unsigned const int`.
#[derive(Default)]
struct TypeKeywords {
    base: Option<Word>,
    sign: Option<Sign>,
    longs: u8,
    is_short: bool,
    bit_width: u128,
    is_complex: bool,
    is_atomic: bool,
    qualifiers: u8,
}

impl TypeKeywords {
    fn name_a_type(&self) -> bool {
        self.base.is_some() || self.sign.is_some() || self.longs > 0 || self.is_short
    }
}

impl Specifiers {
    pub fn has_storage_class(&self) -> bool {
        self.is_typedef || self.is_static || self.is_extern || self.is_constexpr
    }

    fn has_type(&self) -> bool {
        self.ty.is_some() || self.keywords.name_a_type()
    }
}

impl Parser<'_> {
    pub fn specifiers(&mut self) -> Result<Specifiers> {
        let mut specifiers = Specifiers::default();
        while !specifiers.is_friend && self.specifier(&mut specifiers)? {}
        self.combine_type_keywords(&mut specifiers)?;
        Ok(specifiers)
    }

    /// Reads one specifier, if there is one.
    fn specifier(&mut self, specifiers: &mut Specifiers) -> Result<bool> {
        match self.word() {
            Word::Identifier | Word::ColonColon => return self.named_type(specifiers),
            Word::Const => specifiers.keywords.qualifiers |= CONST,
            Word::Volatile => specifiers.keywords.qualifiers |= VOLATILE,
            Word::Inert if self.text(self.at()).contains("restrict") => {
                specifiers.keywords.qualifiers |= RESTRICT
            }
            Word::Atomic if self.next_word() != Word::OpenParen => {
                specifiers.keywords.is_atomic = true;
            }
            Word::Complex => specifiers.keywords.is_complex = true,
            Word::Typedef => specifiers.is_typedef = true,
            Word::Static => specifiers.is_static = true,
            Word::Extern => specifiers.is_extern = true,
            Word::Constexpr => specifiers.is_constexpr = true,
            Word::Virtual => specifiers.is_virtual = true,
            Word::Friend => specifiers.is_friend = true,
            Word::Explicit => {
                specifiers.is_explicit = true;
                self.bump();
                return self.skip_arguments().map(|()| true);
            }
            Word::String if specifiers.is_extern && self.is_cpp => {
                specifiers.linkage = Some(self.at())
            }
            Word::Inert => specifiers.attributes.extend(self.keyword_mark()),
            Word::Inline | Word::Extension | Word::Typename => {}
            word if word.is_type_keyword() => {
                return self.type_specifier(specifiers).map(|()| true);
            }
            word if word.starts_attribute() => {
                let follows_type = specifiers.has_type();
                return self
                    .specifier_attribute(&mut specifiers.attributes, follows_type)
                    .map(|()| true);
            }
            _ => return Ok(false),
        }
        self.bump();
        Ok(true)
    }

    fn type_specifier(&mut self, specifiers: &mut Specifiers) -> Result<()> {
        self.retract_assumed_type(specifiers);
        let ty = match self.word() {
            _ if specifiers.ty.is_some() => return Err(self.second_type()),
            Word::Struct | Word::Class | Word::Union | Word::Enum => self.tag_specifier(specifiers),
            Word::Typeof | Word::TypeofUnqual | Word::Decltype => self.typeof_specifier(),
            Word::Atomic | Word::UnderlyingType => self.type_operator(),
            _ => return self.type_keyword(&mut specifiers.keywords),
        };
        specifiers.ty = Some(ty?);
        Ok(())
    }

    fn second_type(&self) -> Error {
        self.complaint(self.at(), "follows another type; is a `;` missing?")
    }

    /// A real type has turned up, so the name before it was a macro.
    pub fn retract_assumed_type(&mut self, specifiers: &mut Specifiers) {
        if let Some(name) = specifiers.assumed_type.take() {
            self.suspect_macro(name);
            specifiers.ty = None;
        }
    }

    fn type_keyword(&mut self, keywords: &mut TypeKeywords) -> Result<()> {
        match self.word() {
            Word::Signed if keywords.sign.is_none() => keywords.sign = Some(Sign::Signed),
            Word::Unsigned if keywords.sign.is_none() => keywords.sign = Some(Sign::Unsigned),
            Word::Short if !keywords.is_short => keywords.is_short = true,
            Word::Long if keywords.longs < 2 => keywords.longs += 1,
            Word::Int64 if keywords.longs == 0 => keywords.longs = 2,
            Word::Signed | Word::Unsigned | Word::Short | Word::Long | Word::Int64 => {
                return Err(self.second_type());
            }
            word if keywords.base.is_none() => keywords.base = Some(word),
            _ => return Err(self.second_type()),
        }
        let keyword = self.bump();
        if matches!(self.word_at(keyword), Word::BitInt) {
            let width = self.bracketed_constant(Word::OpenParen)??;
            let invalid = |_| self.complaint(keyword, "has a negative width");
            keywords.bit_width = u128::try_from(width).map_err(invalid)?;
        }
        Ok(())
    }

    /// Reads a name as a type or a macro, unless it starts the declarator.
    fn named_type(&mut self, specifiers: &mut Specifiers) -> Result<bool> {
        if specifiers.has_type() && specifiers.assumed_type.is_none() {
            return Ok(false);
        }
        let Some(name) = self.name_at(self.at()) else {
            return Ok(false);
        };
        if self.is_cpp && self.starts_special_declarator(&name) {
            if self.word_at(name.end + 1) != Word::Star {
                self.retract_assumed_type(specifiers);
            }
            return Ok(false);
        }
        let known = self.type_named(&name, Want::Any);
        if specifiers.assumed_type.is_some() {
            if !self.precedes_declarator(name.end) {
                return Ok(false);
            }
            self.retract_assumed_type(specifiers);
        } else if known.is_none() && specifiers.keywords.is_complex {
            return Ok(false);
        }
        self.bump_to(name.end);
        let is_unknown = known.is_none_or(|ty| matches!(self.types.kind(ty), Type::Unknown(_)));
        if is_unknown && name.end == name.start + 1 {
            if self.is(Word::OpenParen) && !self.opens_pointer_declarator(self.at()) {
                self.suspect_macro(name.start);
                return self.skip_group().map(|()| true);
            }
            specifiers.assumed_type = Some(name.start);
        }
        specifiers.ty = Some(known.unwrap_or_else(|| self.type_or_unknown(&name, Want::Any)));
        Ok(true)
    }

    fn precedes_declarator(&self, index: usize) -> bool {
        match self.word_at(index) {
            Word::Identifier
            | Word::Star
            | Word::Amp
            | Word::AmpAmp
            | Word::Const
            | Word::Operator => true,
            Word::OpenParen => matches!(self.word_at(index + 1), Word::Star | Word::Amp),
            word => word.is_type_keyword(),
        }
    }

    /// Whether `name` starts a constructor, `A::~A`, `A::operator` or `A::*`.
    fn starts_special_declarator(&mut self, name: &Name) -> bool {
        match self.word_at(name.end) {
            Word::ColonColon => true,
            Word::OpenParen if !self.opens_pointer_declarator(name.end) => {
                let class = match name.qualifier {
                    Qualifier::None
                        if !self.limits.is_inside(Nest::Parameters)
                            && !self.limits.is_inside(Nest::TypeName) =>
                    {
                        self.scopes.current()
                    }
                    Qualifier::Scope(scope) => scope,
                    Qualifier::None => return false,
                    Qualifier::Unknown => return true,
                };
                self.scopes.get(class).class_name == Some(self.symbol(name.last))
            }
            _ => false,
        }
    }

    fn combine_type_keywords(&mut self, specifiers: &mut Specifiers) -> Result<()> {
        let keywords = &specifiers.keywords;
        let mut ty = match (specifiers.ty, keywords.name_a_type()) {
            (Some(ty), false)
                if ty.qualifiers & (CONST | VOLATILE) != 0 && self.is_gcc && !self.is_cpp =>
            {
                Some(ty.qualified(QUALIFIED_BY_TYPEDEF))
            }
            (Some(ty), false) => Some(ty),
            (Some(_), true) => None,
            (None, true) => self.arithmetic_type(keywords),
            (None, false) if keywords.is_complex => Some(Ty::scalar(Scalar::Double)),
            (None, false) => return Ok(()),
        }
        .ok_or_else(|| self.error_at(self.at() - 1, "these type keywords do not combine".into()))?;
        if keywords.is_complex {
            ty = self.types.add(Type::Complex(ty.id), Detail::None);
        }
        if keywords.is_atomic {
            ty = self.atomic(ty);
        }
        specifiers.ty = Some(ty.qualified(keywords.qualifiers));
        Ok(())
    }

    fn arithmetic_type(&mut self, keywords: &TypeKeywords) -> Option<Ty> {
        let sign = keywords.sign.unwrap_or(Sign::Signed);
        let base = keywords.base.unwrap_or(Word::Int);
        Some(
            match (base, keywords.is_short, keywords.longs, keywords.sign) {
                (Word::Int, false, 0, _) => Ty::int(IntRank::Int, sign),
                (Word::Int, false, 1, _) => Ty::int(IntRank::Long, sign),
                (Word::Int, false, 2, _) => Ty::int(IntRank::LongLong, sign),
                (Word::Int, true, 0, _) => Ty::int(IntRank::Short, sign),
                (Word::Char, false, 0, None) => Ty::scalar(Scalar::PlainChar),
                (Word::Char, false, 0, _) => Ty::int(IntRank::Char, sign),
                (Word::Int128, false, 0, _) => Ty::int(IntRank::Int128, sign),
                (Word::BitInt, false, 0, _)
                    if keywords.bit_width > (sign == Sign::Signed) as u128 =>
                {
                    self.types
                        .add(Type::BitInt(Bits(keywords.bit_width), sign), Detail::None)
                }
                (Word::Void, false, 0, None) => Ty::VOID,
                (Word::Auto, false, 0, None) => Ty::AUTO,
                (Word::Bool, false, 0, None) => Ty::BOOL,
                (Word::Float, false, 0, None) => Ty::scalar(Scalar::Float),
                (Word::Double, false, 0, None) => Ty::scalar(Scalar::Double),
                (Word::Double, false, 1, None) => Ty::scalar(Scalar::LongDouble),
                _ => return None,
            },
        )
    }

    /// The type that a declarator builds on.
    pub fn specified_type(&self, specifiers: &Specifiers) -> Result<Ty> {
        specifiers.ty.ok_or_else(|| self.expected("a type"))
    }
}

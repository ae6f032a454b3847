//! Reads attributes in all their syntaxes, and keeps those that bear on layout or on calls.

mod effects;
mod harmless;
mod marks;

use crate::decl::BitFieldStyle;
use crate::error::Result;
use crate::parse::limits::cost;
use crate::parse::parser::Parser;
use crate::parse::tokens::{USE_PROBE, Word};
use crate::parse::types::Attribute;
use crate::token::TokenKind;
use crate::units::Bytes;
use harmless::is_harmless;

/// The greatest alignment that GCC accepts.
const MAX_ALIGN: i128 = 1 << 28;
const MAX_MSVC_ALIGN: i128 = 8192;

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Gnu,
    Declspec,
    Standard,
    Msvc,
    OtherVendor,
}

impl Parser<'_> {
    pub fn attributes(&mut self, found: &mut Vec<Attribute>) -> Result<()> {
        while self.word().starts_attribute() {
            self.attribute_specifier(found)?;
        }
        Ok(())
    }

    /// After a type, `[[…]]` and C++'s `alignas` belong to that type, and compilers disagree on
    /// what that means.
    pub fn specifier_attribute(
        &mut self,
        found: &mut Vec<Attribute>,
        follows_type: bool,
    ) -> Result<()> {
        let (start, count) = (self.at(), found.len());
        let is_standard = self.is(Word::OpenAttribute) || self.is_cpp && self.is(Word::Alignas);
        self.attribute_specifier(found)?;
        if follows_type && is_standard && !found[count..].iter().all(Attribute::is_mark) {
            let spelling = self.spelling(start, self.at());
            let error = self.error_at(start, format!("`{spelling}` is not supported after a type"));
            found.push(Attribute::Refused(error.with_help(USE_PROBE)));
        }
        Ok(())
    }

    /// `__attribute__((list))`, `__declspec(list)`, `[[list]]` or `alignas(operand)`
    pub fn attribute_specifier(&mut self, found: &mut Vec<Attribute>) -> Result<()> {
        let keyword = self.bump();
        match self.word_at(keyword) {
            Word::Attribute => {
                self.expect(Word::OpenParen, "`((`")?;
                self.attribute_list(Word::OpenParen, Family::Gnu, found)?;
                self.expect(Word::CloseParen, "`))`")?;
            }
            Word::OpenAttribute => {
                self.attribute_list(Word::OpenBracket, Family::Standard, found)?;
                self.expect(Word::CloseBracket, "`]]`")?;
            }
            Word::Declspec => self.attribute_list(Word::OpenParen, Family::Declspec, found)?,
            Word::Alignas => match self.alignas_operand(keyword)? {
                Ok(0) => {}
                value => found.push(match self.alignment(value, keyword) {
                    Ok(align) => Attribute::Alignas(align, keyword),
                    Err(error) => Attribute::Refused(error),
                }),
            },
            _ => found.push(Attribute::Refused(
                self.unsupported(keyword, "is not supported"),
            )),
        }
        Ok(())
    }

    fn alignas_operand(&mut self, keyword: usize) -> Result<Result<i128>> {
        if !self.is(Word::OpenParen) || !self.starts_type(self.at() + 1) {
            return self.bracketed_constant(Word::OpenParen);
        }
        self.bump();
        let ty = self.type_name()?;
        self.expect(Word::CloseParen, "`)`")?;
        let layout = self.layout_of(self.types.without_reference(ty), keyword);
        Ok(layout.map(|layout| layout.alignof_operator.0.into()))
    }

    fn attribute_list(
        &mut self,
        opener: Word,
        mut family: Family,
        found: &mut Vec<Attribute>,
    ) -> Result<()> {
        let open = self.expect(opener, "a list of attributes")?;
        let close = self.closer(open)?;
        if self.eat(Word::Using) {
            family = vendor(self.attribute_name()?);
            self.expect(Word::Colon, "`:`")?;
        }
        while self.at() < close {
            self.limits.charge(cost::ERROR);
            self.check_limits()?;
            if self.eat(Word::Comma) {
                continue;
            }
            let (mut name, mut family) = (self.attribute_name()?, family);
            if self.eat(Word::ColonColon) {
                family = vendor(name);
                name = self.attribute_name()?;
            }
            if let Some(attribute) = self.attribute(name, family)? {
                found.push(attribute);
            }
        }
        self.bump();
        Ok(())
    }

    /// What an attribute means to the target's compiler. Its name was the last token read.
    fn attribute(&mut self, name: &str, family: Family) -> Result<Option<Attribute>> {
        let token = self.at() - 1;
        if let Some(mark) = self.attribute_mark(name) {
            return self.skip_arguments().map(|()| mark.map(Attribute::Mark));
        }
        if is_harmless(name) {
            return self.skip_arguments().map(|()| None);
        }
        let attribute = match (family, name) {
            (Family::Gnu, "packed") => Ok(Attribute::Packed),
            (Family::Gnu, "aligned") => self.aligned_argument(token)?.map(Attribute::Aligned),
            (Family::Declspec, "align") if self.is_msvc => {
                let value = self.bracketed_constant(Word::OpenParen)?;
                self.alignment(value, token).map(Attribute::DeclspecAlign)
            }
            // MinGW turns `__declspec(x)` into `__attribute__((x))`, and knows no `align`.
            (Family::Declspec | Family::Gnu, "align" | "empty_bases")
                if self.target.is_windows() && !self.is_msvc =>
            {
                return self.skip_arguments().map(|()| None);
            }
            (Family::Gnu, "vector_size") => {
                let size = self.bracketed_constant(Word::OpenParen)?;
                size.map(|size| Attribute::VectorSize(size, token))
            }
            (Family::Gnu, "ext_vector_type" | "neon_vector_type") if !self.is_gcc => {
                let lanes = self.bracketed_constant(Word::OpenParen)?;
                lanes.map(|lanes| Attribute::VectorLanes(lanes, token))
            }
            (Family::Gnu, "mode") => {
                self.expect(Word::OpenParen, "`(`")?;
                let mode = self.expect(Word::Identifier, "a machine mode")?;
                self.expect(Word::CloseParen, "`)`")?;
                Ok(Attribute::Mode(mode))
            }
            (Family::Gnu, "ms_struct") => Ok(Attribute::Style(BitFieldStyle::Microsoft)),
            (Family::Gnu, "gcc_struct") => Ok(Attribute::Style(BitFieldStyle::Gcc)),
            (Family::Declspec, "empty_bases") if self.is_msvc => Ok(Attribute::EmptyBases),
            (Family::Standard | Family::Msvc, "no_unique_address") => {
                let is_honoured = self.is_cpp && (family == Family::Msvc) == self.is_msvc;
                return Ok(is_honoured.then_some(Attribute::NoUniqueAddress));
            }
            _ => {
                self.skip_arguments()?;
                Err(self.unsupported(token, "is an attribute whose effect on layout is not known"))
            }
        };
        Ok(Some(attribute.unwrap_or_else(Attribute::Refused)))
    }

    fn aligned_argument(&mut self, name: usize) -> Result<Result<Bytes>> {
        if !self.is(Word::OpenParen) || self.next_word() == Word::CloseParen {
            self.skip_arguments()?;
            return Ok(Ok(self.target.biggest_align));
        }
        let value = self.bracketed_constant(Word::OpenParen)?;
        Ok(self.alignment(value, name))
    }

    fn alignment(&self, value: Result<i128>, name: usize) -> Result<Bytes> {
        let limit = if self.is_msvc {
            MAX_MSVC_ALIGN
        } else {
            MAX_ALIGN
        };
        let fault = match value? {
            value if value <= 0 || value.count_ones() != 1 => {
                format!("{value}, which is not a power of two")
            }
            value if value > limit => format!("{value}, which is more than {limit}"),
            value => return Ok(Bytes(value as u64)),
        };
        Err(self.complaint(name, &format!("asks for the alignment {fault}")))
    }
}

impl<'a> Parser<'a> {
    fn attribute_name(&mut self) -> Result<&'a str> {
        if !matches!(self.token(self.at()).kind, TokenKind::Identifier) {
            return Err(self.expected("the name of an attribute"));
        }
        let name = self.bump();
        Ok(without_underscores(self.text(name)))
    }
}

/// `__packed__` is `packed`.
pub fn without_underscores(name: &str) -> &str {
    match name.as_bytes() {
        [b'_', b'_', .., b'_', b'_'] => &name[2..name.len() - 2],
        _ => name,
    }
}

fn vendor(name: &str) -> Family {
    match name {
        "gnu" => Family::Gnu,
        "msvc" => Family::Msvc,
        _ => Family::OtherVendor,
    }
}

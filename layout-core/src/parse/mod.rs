//! Tokens to declarations.

use crate::decl::Declarations;
use crate::engine::Layouts;
use crate::error::Result;
use crate::source::Language;
use crate::target::Target;
use crate::token::Tokens;

/// A parsed translation unit. Layouts are made along the way, because `sizeof` needs them.
pub struct Unit {
    pub declarations: Declarations,
    pub layouts: Layouts,
}

pub fn parse(_tokens: &Tokens, _language: Language, _target: &Target) -> Result<Unit> {
    unimplemented!()
}

//! Text to tokens.

use crate::error::Result;
use crate::source::{FileLog, Source};
use crate::target::Target;
use crate::token::Tokens;

pub fn preprocess(_source: &Source, _target: &Target, _files: &mut FileLog) -> Result<Tokens> {
    unimplemented!()
}

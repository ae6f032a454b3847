//! What functions and variables share: their symbols, and being declared more than once.

use crate::decl::{LinkName, Linkage, Type};
use crate::error::{Error, Result};
use crate::parse::declarators::{Declarator, Specifiers};
use crate::parse::limits::MAX_NESTING;
use crate::parse::parser::Parser;
use crate::parse::tokens::Word;
use crate::parse::types::Ty;

impl Parser<'_> {
    /// `asm ( strings )`. Doubt in it affects only the symbol, which is the inner result.
    pub fn asm_label(&mut self) -> Result<Result<String>> {
        let keyword = self.bump();
        let open = self.at();
        self.skip_arguments()?;
        let (end, outer_doubt) = (self.at(), self.replace_doubt(None));
        self.jump(open);
        self.bump_to(end);
        if let Some(doubt) = self.replace_doubt(outer_doubt) {
            return Ok(Err(doubt));
        }
        let is_plain =
            end > open + 2 && (open + 1..end - 1).all(|it| self.word_at(it) == Word::String);
        let bytes = self.string_bytes(open + 1).ok().filter(|_| is_plain);
        let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
        Ok(text.ok_or_else(|| self.complaint(keyword, "gives a symbol that cannot be read")))
    }

    /// `linkage` is the string after `extern`, if the declaration has one.
    pub fn has_c_linkage(&self, linkage: Option<usize>) -> Result<bool> {
        match linkage {
            Some(string) => Ok(self.text(string) == "\"C\""),
            None => self.externals.has_c_linkage.clone(),
        }
    }

    /// The linkage, and why the declaration is refused if it is.
    pub(super) fn linkage(
        &self,
        specifiers: &Specifiers,
        declarator: &Declarator,
        name: usize,
        is_mangled: bool,
        is_never_mangled: bool,
    ) -> (Linkage, Option<Error>) {
        let external = |text: &str, is_verbatim| {
            let text = text.to_owned();
            Linkage::External(LinkName { text, is_verbatim })
        };
        let linkage = match (&declarator.label, self.has_c_linkage(specifiers.linkage)) {
            _ if specifiers.is_static => Linkage::Static,
            (Some(Ok(label)), _) => external(label, true),
            (Some(Err(error)), _) => return (Linkage::Cpp, Some(error.clone())),
            _ if is_never_mangled => external(self.text(name), false),
            (None, Ok(true)) if !is_mangled => external(self.text(name), false),
            (None, Ok(_)) => Linkage::Cpp,
            (None, Err(doubt)) => return (Linkage::Cpp, Some(doubt)),
        };
        (linkage, self.doubt())
    }

    /// False only where no compiler would take the two for one type.
    pub(super) fn may_be_compatible(&self, mut a: Ty, mut b: Ty) -> bool {
        for _ in 0..MAX_NESTING {
            match (self.types.kind(a), self.types.kind(b)) {
                (Type::Scalar(x), Type::Scalar(y)) => return x == y,
                (Type::Record(x), Type::Record(y)) => return x == y,
                (Type::Scalar(_), Type::Pointer | Type::Void)
                | (Type::Pointer | Type::Void, Type::Scalar(_)) => return false,
                _ => {}
            }
            match (self.types.inner(a), self.types.inner(b)) {
                (Some(x), Some(y)) => (a, b) = (x, y),
                _ => break,
            }
        }
        true
    }
}

/// The first declaration settles the linkage, but a later one may add the first label.
pub fn merge_linkage(old: &mut Linkage, new: Linkage) {
    let is_labelled = |it: &Linkage| matches!(it, Linkage::External(name) if name.is_verbatim);
    if is_labelled(&new) && !is_labelled(old) && *old != Linkage::Static {
        *old = new;
    }
}

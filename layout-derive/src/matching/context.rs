//! What every step of matching works from.

use clayout_core::catalog::{CTypeId, Catalog, Meaning, Name, NameSpace};
use clayout_core::decl::RecordKeyword;
use clayout_core::error::{Error, Position};

use crate::errors::error;
use crate::input::{Item, Options};
use crate::source::{Library, Origin, Provenance};

/// One type, with one set of options, against one target's declarations.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub item: &'a Item,
    pub options: &'a Options,
    pub origin: &'a Origin,
    pub library: &'a Library,
    pub triple: &'a str,
}

impl<'a> Context<'a> {
    pub fn catalog(&self) -> &'a Catalog {
        &self.library.catalog
    }

    /// Whether a field may stand for `ty` by its size alone. The derive once saw no more of a template's
    /// instance under a probe, and keeps accepting what it did, unless it is `strict`.
    pub fn may_be_opaque(&self, ty: CTypeId) -> bool {
        matches!(self.library.provenance, Provenance::MeasuredBy { .. })
            && self.options.strict.is_none()
            && self.catalog().is_instance(ty)
    }

    /// Such as "C's `long serial`".
    pub fn in_c(&self, text: &str) -> String {
        format!("{}'s `{text}`", self.library.language_name())
    }

    pub fn refusal(&self, cause: &Error) -> syn::Error {
        refusal(self.item, self.origin, self.triple, cause)
    }
}

/// The error for a type whose C declaration is refused.
pub fn refusal(item: &Item, origin: &Origin, triple: &str, cause: &Error) -> syn::Error {
    let message = format!("cannot check `{}` on {triple}: {cause}", item.name);
    error(origin.span, message)
}

/// The C type that a mirror stands for, and the name by which it was found.
pub struct NamedType<'a> {
    /// Without the keyword.
    pub name: String,
    /// A type that was reached through a member counts as a typedef: it has no keyword.
    pub space: NameSpace,
    pub meaning: Meaning,
    /// The record or enum that it names, also where that has no layout.
    pub ty: Option<CTypeId>,
    pub position: &'a Position,
}

impl<'a> NamedType<'a> {
    pub fn of(name: &'a Name) -> NamedType<'a> {
        NamedType {
            name: name.text.clone(),
            space: name.space,
            meaning: name.meaning.clone(),
            ty: Some(name.ty),
            position: &name.position,
        }
    }

    /// Such as `struct foo` or `foo_t`.
    pub fn spelling(&self) -> String {
        let keyword = match self.space {
            NameSpace::Record(RecordKeyword::Struct) => "struct ",
            NameSpace::Record(RecordKeyword::Class) => "class ",
            NameSpace::Record(RecordKeyword::Union) => "union ",
            NameSpace::Enum => "enum ",
            NameSpace::Typedef => "",
        };
        format!("{keyword}{}", self.name)
    }
}

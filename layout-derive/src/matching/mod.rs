//! Pairs fields with C members, or variants with enumerators, and states what rustc must confirm.
//!
//! Everything that depends on names is settled here. Offsets and sizes of Rust fields are not
//! known to a macro, so what depends on them becomes a `Rule` for the facade's checker.

mod account;
mod bindgen;
mod claims;
mod describe;
mod enums;
mod expected;
mod gaps;
mod hints;
mod identity;
mod leftovers;
mod lookup;
mod paths;
mod record;
mod rule;
mod tree;
mod va_list;

pub use bindgen::is_overlay;
pub use claims::Claim;
pub use expected::{Expected, ExpectedKind, Scalar};
pub use identity::Identity;
pub use lookup::{find, storage};
pub use record::pair;
pub use rule::{Note, Place, Rule};
pub use tree::{NodeId, Tree};

use clayout_core::catalog::{CTypeId, Catalog, Meaning};
use clayout_core::error::Position;
use syn::Result;

use crate::errors::error;
use crate::input::{Form, Item, Options};
use crate::source::{Library, Origin};

/// One type, with one set of options, against one target's declarations.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub item: &'a Item,
    pub options: &'a Options,
    pub origin: &'a Origin,
    pub library: &'a Library,
    pub triple: &'a str,
}

/// The C type that a mirror stands for.
pub struct CType<'a> {
    /// Such as `struct foo` or `foo_t`.
    pub name: String,
    pub meaning: Meaning,
    pub position: &'a Position,
}

pub struct Matched {
    pub identity: Option<Identity>,
    pub rules: Result<Vec<Rule>>,
}

impl<'a> Context<'a> {
    pub fn catalog(&self) -> &'a Catalog {
        &self.library.catalog
    }

    /// Such as "C's `long serial`".
    fn in_c(&self, text: &str) -> String {
        format!("{}'s `{text}`", self.library.language_name())
    }

    /// The rules for this target, and the identity that outer types may ask for even if there are none.
    pub fn matched(&self) -> Matched {
        let mut identity = None;
        let rules = lookup::find(self).and_then(|found| {
            let shape = match &found.meaning {
                Meaning::Type(shape) => *shape,
                Meaning::Incomplete => return record::incomplete_rules(self, &found),
                Meaning::Refused(cause) => return Err(self.refusal(cause)),
            };
            identity = Some(Identity::of(self.catalog(), shape));
            let mut rules = match self.item.form {
                Form::Enum => enums::rules(self, &found, shape)?,
                Form::Struct | Form::Tuple | Form::Union => record::rules(self, &found, shape)?,
            };
            rules.push(self.whole_rule(&found, shape));
            Ok(rules)
        });
        Matched { identity, rules }
    }

    fn whole_rule(&self, found: &CType<'_>, shape: CTypeId) -> Rule {
        let storage = lookup::storage(self, found, shape);
        let name = match storage == shape {
            true => &found.name,
            false => found.name.trim_start_matches("enum "),
        };
        let shape = self.catalog().ty(storage);
        let mut note = Note::new(self.in_c(name), found.position);
        if self.item.form == Form::Enum {
            note.fix = hints::enum_repr(self.item, shape.size);
        } else if self.options.prefix.is_none() {
            note.fix = hints::packing(self.item, shape.align);
        }
        Rule::Whole {
            size: shape.size,
            align: shape.align,
            may_be_less: self.options.prefix.is_some(),
            align_may_be_more: self.options.align.is_some(),
            note,
        }
    }

    fn refusal(&self, cause: &clayout_core::error::Error) -> syn::Error {
        refusal(self.item, self.origin, self.triple, cause)
    }
}

/// The C side could not be read or laid out.
pub fn refusal(
    item: &Item,
    origin: &Origin,
    triple: &str,
    cause: &clayout_core::error::Error,
) -> syn::Error {
    error(
        origin.span,
        format!("cannot check `{}` on {triple}: {cause}", item.name),
    )
}

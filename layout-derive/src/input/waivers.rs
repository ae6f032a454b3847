//! `allow(…)`: the differences that a user lets pass.

use syn::ext::IdentExt;
use syn::{Ident, Result};

use super::entry::Entry;
use crate::errors::error;
use crate::names::did_you_mean;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Waiver {
    Missing,
    Mutability,
    NonNull,
    Opaque,
    Unread,
}

impl Waiver {
    const ALL: [Waiver; 5] = [
        Waiver::Missing,
        Waiver::Mutability,
        Waiver::NonNull,
        Waiver::Opaque,
        Waiver::Unread,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Waiver::Missing => "missing",
            Waiver::Mutability => "mutability",
            Waiver::NonNull => "non_null",
            Waiver::Opaque => "opaque",
            Waiver::Unread => "unread",
        }
    }
}

/// A set of `Waiver`s.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Waivers(u8);

impl Waivers {
    pub fn allows(self, waiver: Waiver) -> bool {
        self.0 & 1 << waiver as u8 != 0
    }

    pub fn add(&mut self, waiver: Waiver) {
        self.0 |= 1 << waiver as u8;
    }

    pub fn union(self, other: Waivers) -> Waivers {
        Waivers(self.0 | other.0)
    }

    /// Adds those of one `allow(…)`.
    pub fn read(&mut self, entry: &Entry<'_>) -> Result<()> {
        entry.list("opaque", &mut |input| {
            let written = input.call(Ident::parse_any)?;
            let Some(waiver) = Waiver::ALL.into_iter().find(|it| written == it.name()) else {
                let names = Waiver::ALL.map(Waiver::name);
                let mut hint = did_you_mean(&written.to_string(), &mut names.into_iter());
                if hint.is_empty() {
                    hint = format!("\nthe waivers are `{}`", names.join("`, `"));
                }
                let message = format!("`{written}` is not something that `allow` can waive{hint}");
                return Err(error(written.span(), message));
            };
            self.add(waiver);
            Ok(())
        })
    }
}

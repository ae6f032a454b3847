//! Names for C's typedefs and tags, and the aliases and handles that they need.

use std::collections::HashSet;

use clayout_core::catalog::{CTypeId, Kind, Meaning, NameId, NameSpace, Tag, Unsized};
use clayout_core::error::{Error, Result};
use clayout_core::rust_spelling::{Names, Speller, standard_typedef};

use super::identifiers::identifier;
use super::{Section, Writer};

/// What a name in Rust's type namespace stands for. In C, tags and typedefs have one each.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Tag(Tag),
    Typedef(NameId),
}

/// The typedefs that are written, each with whether its type is written in full.
pub type Aliases = HashSet<(NameId, bool)>;

impl Writer<'_> {
    pub fn spell(&mut self, ty: CTypeId, is_held: bool) -> Result<String> {
        Speller::new(self.catalog, self).stored(ty, is_held)
    }

    /// A type that the user named, with an enum's constants.
    pub fn write_type(&mut self, id: NameId) -> Result<()> {
        let name = self.catalog.name(id);
        let is_held = match &name.meaning {
            Meaning::Refused(why) => return Err(why.clone()),
            meaning => matches!(meaning, Meaning::Type(_)),
        };
        match name.space {
            NameSpace::Typedef => self.alias(id, is_held)?,
            _ => self.spell(name.ty, is_held)?,
        };
        if let Kind::Enum(id) = self.catalog.ty(name.ty).kind {
            let ty = self.spell(name.ty, true)?;
            for enumerator in &self.catalog.enumeration(id).enumerators {
                self.add_constant(&enumerator.name, &ty, &enumerator.value.to_string());
            }
        }
        Ok(())
    }

    fn alias(&mut self, id: NameId, is_held: bool) -> Result<String> {
        let typedef = self.catalog.name(id);
        if let Some(standard) = standard_typedef(&typedef.text) {
            return Ok(standard.to_owned());
        }
        let name = identifier(&typedef.text);
        if self.aliases.contains(&(id, is_held)) {
            return Ok(name);
        }
        let ty = self.spell(typedef.ty, is_held)?;
        // In `typedef struct point point;` the struct has the name already.
        if ty != name {
            self.claim(&name, Owner::Typedef(id))?;
            self.add_alias(&name, &ty);
        }
        self.aliases.insert((id, is_held));
        Ok(name)
    }

    pub fn add_alias(&mut self, name: &str, ty: &str) {
        let text = format!("pub type {name} = {ty};");
        self.items.insert((Section::Aliases, name.to_owned()), text);
    }

    fn claim(&mut self, name: &str, owner: Owner) -> Result<()> {
        if *self.type_names.entry(name.to_owned()).or_insert(owner) == owner {
            return Ok(());
        }
        let error = Error::new(format!("two types would both be called `{name}` in Rust"));
        Err(error.with_help("mirror them in separate runs, into separate modules"))
    }

    /// A record that is only pointed to.
    fn add_handle(&mut self, name: &str) {
        let text = format!("#[repr(C)]\npub struct {name} {{\n    _opaque: [u8; 0],\n}}");
        self.items
            .entry((Section::Records, name.to_owned()))
            .or_insert(text);
    }
}

impl Names for Writer<'_> {
    fn typedef(&mut self, id: NameId, is_held: bool) -> Result<Option<String>> {
        // Such a name belongs to the C library's insides.
        if self.catalog.name(id).text.starts_with("__") {
            return Ok(None);
        }
        self.alias(id, is_held).map(Some)
    }

    fn tag(&mut self, ty: CTypeId, tag: Tag, is_held: bool) -> Result<Option<String>> {
        let name = self.catalog.tag_name(tag).map(identifier);
        match (self.catalog.ty(ty).kind, tag) {
            (Kind::Unsized(Unsized::Refused { why, .. }), _) if is_held => {
                Err(self.catalog.refusal(why).clone())
            }
            (Kind::Unsized(_), _) if is_held => {
                let name = name.unwrap_or_default();
                Err(Error::new(format!(
                    "`{name}` is an incomplete type, so it has no layout"
                )))
            }
            (Kind::Enum(_), _) => {
                let Some(name) = name else { return Ok(None) };
                self.claim(&name, Owner::Tag(tag))?;
                let integer = Speller::new(self.catalog, self).integer(ty);
                self.add_alias(&name, &integer);
                Ok(Some(name))
            }
            (_, Tag::Record(id)) => {
                let name = name.or_else(|| self.nested_names.get(&id).cloned());
                let name = name.ok_or_else(|| Error::new("its record has no name".to_owned()))?;
                self.claim(&name, Owner::Tag(tag))?;
                if is_held {
                    self.write_record(id, ty, &name)?;
                } else {
                    self.add_handle(&name);
                }
                Ok(Some(name))
            }
            (_, Tag::Enum(_)) => Ok(None),
        }
    }

    fn ffi(&mut self, name: &'static str) -> String {
        self.imports.insert(name);
        name.to_owned()
    }
}

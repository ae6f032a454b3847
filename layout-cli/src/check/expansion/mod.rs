//! The expanded crate, cut into pieces so that each of rustc's errors can be put down to one item.

mod split;
mod tokens;

use anyhow::{Result, anyhow};
use proc_macro2::TokenStream;
use serde::Serialize;

#[derive(Default)]
pub struct Expansion {
    /// The crate's attributes and `extern crate` items, which cannot come out of a macro.
    pub preamble: String,
    /// In order, they make up the rest of the crate.
    pub pieces: Vec<Piece>,
}

pub struct Piece {
    pub tokens: TokenStream,
    pub role: Role,
}

pub enum Role {
    /// The head of a module, an `extern` block or an `impl`. Its items follow, and then a `Close`.
    Open,
    Close,
    /// What may be a binding. The macro decides whether it is one.
    Item(Item),
    /// An import, a trait or anything else that the bindings may need.
    Support,
}

#[derive(Clone)]
pub struct Item {
    /// The modules that it is in, and for an associated constant its type.
    pub scopes: Vec<String>,
    /// Without any `r#`.
    pub name: String,
    pub kind: Kind,
}

impl Item {
    pub fn path(&self) -> String {
        self.scopes
            .iter()
            .map(|scope| format!("{scope}::"))
            .collect::<String>()
            + &self.name
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Struct,
    Union,
    Enum,
    Alias,
    Constant,
    Static,
    Function,
}

impl Kind {
    const ALL: [Kind; 7] = [
        Kind::Struct,
        Kind::Union,
        Kind::Enum,
        Kind::Alias,
        Kind::Constant,
        Kind::Static,
        Kind::Function,
    ];

    pub fn keyword(self) -> &'static str {
        match self {
            Kind::Struct => "struct",
            Kind::Union => "union",
            Kind::Enum => "enum",
            Kind::Alias => "type",
            Kind::Constant => "const",
            Kind::Static => "static",
            Kind::Function => "fn",
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Kind::Alias => "alias",
            Kind::Constant => "constant",
            Kind::Function => "function",
            _ => self.keyword(),
        }
    }
}

impl Expansion {
    pub fn read(expanded: &str, edition: &str) -> Result<Expansion> {
        let tokens = expanded
            .parse()
            .map_err(|error| anyhow!("cannot read the expanded crate: {error}"))?;
        let is_2015 = edition == "2015";
        Ok(split::crate_root(
            tokens::simplified(tokens, is_2015),
            is_2015,
        )?)
    }
}

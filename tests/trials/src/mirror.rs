//! The types that a crate defines, also inside macro calls.

use std::ops::RangeInclusive;

use proc_macro2::{TokenStream, TokenTree};
use syn::DeriveInput;

use crate::Result;
use crate::diagnostic::Diagnostic;

const KEYWORDS: [&str; 3] = ["struct", "union", "enum"];

pub struct Mirror {
    pub name: String,
    pub file: String,
    /// The byte after its attributes, where ours go. `None` if a macro call only names the type.
    pub start: Option<usize>,
    pub lines: RangeInclusive<usize>,
    pub definition: DeriveInput,
    pub settings: Vec<Setting>,
}

/// One option of `#[c_layout(…)]`, on the type or a field.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Setting {
    pub field: Option<String>,
    pub option: String,
}

impl Setting {
    /// Such as `rename`.
    pub fn key(&self) -> &str {
        self.option.split([' ', '(']).next().unwrap_or("")
    }
}

impl Mirror {
    /// A type that a macro makes from the name that `error` underlines.
    pub fn named_by(error: &Diagnostic) -> Result<Mirror> {
        let definition = syn::parse_str(&format!("struct {};", error.underlined));
        Ok(Mirror {
            name: error.underlined.clone(),
            file: error.file.clone(),
            start: None,
            lines: error.line..=error.line,
            definition: definition.map_err(|_| error.to_string())?,
            settings: Vec::new(),
        })
    }

    /// In the form that also gets through a macro that takes no field attributes.
    pub fn attributes(&self) -> String {
        let attribute = |Setting { field, option }: &Setting| match field {
            Some(field) => format!("#[c_layout(field({field}, {option}))] "),
            None => format!("#[c_layout({option})] "),
        };
        self.settings.iter().map(attribute).collect()
    }

    /// A `rename` corrects an earlier one.
    pub fn paste(&mut self, new: Setting) {
        let is_rename = |setting: &Setting| setting.key() == "rename";
        let is_corrected =
            |old: &Setting| old.field == new.field && is_rename(old) && is_rename(&new);
        self.settings.retain(|old| !is_corrected(old));
        self.settings.push(new);
    }

    /// Keeps the derive, but compares nothing with C.
    pub fn leave_unchecked(&mut self) {
        self.settings = vec![Setting {
            field: None,
            option: "rust_only".to_owned(),
        }];
    }

    pub fn is_blamed_by(&self, error: &Diagnostic) -> bool {
        self.lines.contains(&error.line) && self.file == error.file
    }
}

/// In the order of the text.
pub fn all_in(file: &str, source: &str) -> Result<Vec<Mirror>> {
    let mut found = Vec::new();
    collect(file, source.parse()?, &mut found);
    Ok(found)
}

fn collect(file: &str, stream: TokenStream, found: &mut Vec<Mirror>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => collect(file, group.stream(), found),
            TokenTree::Ident(word) if KEYWORDS.iter().any(|keyword| word == keyword) => {
                found.extend(definition_at(file, &tokens, index));
            }
            _ => {}
        }
    }
}

fn definition_at(file: &str, tokens: &[TokenTree], keyword: usize) -> Option<Mirror> {
    let start = match &tokens[..keyword] {
        [.., TokenTree::Ident(word)] if word == "pub" => keyword - 1,
        [.., TokenTree::Ident(word), TokenTree::Group(_)] if word == "pub" => keyword - 2,
        _ => keyword,
    };
    let mut first = start;
    while let [.., TokenTree::Punct(hash), TokenTree::Group(_)] = &tokens[..first]
        && hash.as_char() == '#'
    {
        first -= 2;
    }
    let body = tokens.get(keyword + 2)?;
    let text = tokens[first..=keyword + 2].iter().cloned().collect();
    let definition: DeriveInput = syn::parse2(text).ok()?;
    Some(Mirror {
        name: definition.ident.to_string(),
        file: file.to_owned(),
        start: Some(tokens[start].span().byte_range().start),
        lines: tokens[start].span().start().line..=body.span().end().line,
        definition,
        settings: Vec::new(),
    })
}

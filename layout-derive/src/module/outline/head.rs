//! Where an item ends, and of what kind it is.
//!
//! syn parses only the bindings. The rest of a module may be far larger, in any edition, or half
//! typed in an editor, and is passed on as tokens.

use proc_macro2::{Delimiter, Group, Ident, TokenTree};

use crate::tokens::{is_punct, is_word, ungrouped};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A struct, union or enum.
    Type,
    Alias,
    Constant,
    Static,
    Function,
    Module,
    ExternBlock,
    Impl,
    MacroCall,
    /// An import, a trait or a macro's definition.
    Other,
}

/// Positions count tokens from the item's first.
pub struct Head {
    pub kind: Kind,
    pub name: Option<Ident>,
    pub is_public: bool,
    pub attributes_end: usize,
    /// Of `struct`, `fn` or the like, after any qualifiers.
    pub keyword: usize,
    pub end: usize,
}

/// The item that `tokens` start with, if they start with one.
pub fn head(tokens: &[TokenTree]) -> Option<Head> {
    let mut attributes_end = 0;
    while attribute_at(tokens, attributes_end).is_some() {
        attributes_end += 2;
    }
    let (is_public, mut keyword) = visibility(tokens, attributes_end);
    let (kind, name, end) = match macro_call(tokens, keyword) {
        Some(call) => call,
        None => {
            keyword = after_qualifiers(tokens, keyword);
            declaration(tokens, keyword)?
        }
    };
    Some(Head {
        kind,
        name: name.cloned(),
        is_public,
        attributes_end,
        keyword,
        end,
    })
}

/// The brackets of an outer attribute.
pub fn attribute_at(tokens: &[TokenTree], at: usize) -> Option<&Group> {
    match tokens.get(at..at + 2)? {
        [pound, TokenTree::Group(group)]
            if is_punct(pound, '#') && group.delimiter() == Delimiter::Bracket =>
        {
            Some(group)
        }
        _ => None,
    }
}

/// Whether it is plain `pub`, and where it ends.
fn visibility(tokens: &[TokenTree], at: usize) -> (bool, usize) {
    match &tokens[at..] {
        [word, TokenTree::Group(scope), ..]
            if is_word(word, "pub") && scope.delimiter() == Delimiter::Parenthesis =>
        {
            (false, at + 2)
        }
        [word, ..] if is_word(word, "pub") => (true, at + 1),
        [TokenTree::Group(fragment), ..] if fragment.delimiter() == Delimiter::None => {
            let inside = ungrouped(fragment.stream());
            match visibility(&inside, 0) {
                (is_public, end) if end == inside.len() => (is_public, at + 1),
                _ => (false, at),
            }
        }
        _ => (false, at),
    }
}

fn ident_at(tokens: &[TokenTree], at: usize) -> Option<&Ident> {
    match tokens.get(at)? {
        TokenTree::Ident(ident) => Some(ident),
        _ => None,
    }
}

fn word_at(tokens: &[TokenTree], at: usize) -> String {
    ident_at(tokens, at).map_or_else(String::new, Ident::to_string)
}

fn punct_at(tokens: &[TokenTree], at: usize, character: char) -> bool {
    tokens
        .get(at)
        .is_some_and(|token| is_punct(token, character))
}

/// Also as a `$body:block`.
pub fn is_braces(token: &TokenTree) -> bool {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
            matches!(&ungrouped(group.stream())[..], [only] if is_braces(only))
        }
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => false,
    }
}

fn after_qualifiers(tokens: &[TokenTree], mut at: usize) -> usize {
    loop {
        at = match word_at(tokens, at).as_str() {
            "unsafe" | "safe" | "async" | "default" | "auto" => at + 1,
            "const" if !punct_at(tokens, at + 2, ':') => at + 1,
            "extern" if word_at(tokens, at + 1) == "fn" => at + 1,
            "extern" if word_at(tokens, at + 2) == "fn" && !is_braces(&tokens[at + 1]) => at + 2,
            _ => return at,
        };
    }
}

type Found<'a> = (Kind, Option<&'a Ident>, usize);

/// `path::name!(…);`, or `macro_rules! name {…}`.
fn macro_call(tokens: &[TokenTree], mut at: usize) -> Option<Found<'_>> {
    let is_separator = |at| punct_at(tokens, at, ':') && punct_at(tokens, at + 1, ':');
    if is_separator(at) {
        at += 2;
    }
    while ident_at(tokens, at).is_some() && is_separator(at + 1) {
        at += 3;
    }
    let name = ident_at(tokens, at).filter(|_| punct_at(tokens, at + 1, '!'))?;
    let (kind, arguments) = match tokens.get(at + 2)? {
        TokenTree::Group(_) => (Kind::MacroCall, at + 2),
        TokenTree::Ident(_) if name == "macro_rules" => (Kind::Other, at + 3),
        _ => return None,
    };
    match is_braces(tokens.get(arguments)?) {
        true => Some((kind, Some(name), arguments + 1)),
        false => punct_at(tokens, arguments + 1, ';').then_some((kind, Some(name), arguments + 2)),
    }
}

fn declaration(tokens: &[TokenTree], keyword: usize) -> Option<Found<'_>> {
    let at_semicolon = || {
        let length = tokens[keyword..].iter().position(|it| is_punct(it, ';'))?;
        Some(keyword + length + 1)
    };
    let name = ident_at(tokens, keyword + 1);
    let named = |kind| Some((kind, Some(name?), end_of_body(tokens, keyword)?));
    match word_at(tokens, keyword).as_str() {
        "struct" | "union" | "enum" => named(Kind::Type),
        "fn" => named(Kind::Function),
        "mod" => named(Kind::Module),
        "trait" | "macro" => named(Kind::Other),
        "impl" => Some((Kind::Impl, None, end_of_body(tokens, keyword)?)),
        "type" => Some((Kind::Alias, Some(name?), at_semicolon()?)),
        "const" => Some((Kind::Constant, Some(name?), at_semicolon()?)),
        "static" => {
            let at = keyword + 1 + usize::from(word_at(tokens, keyword + 1) == "mut");
            let name = ident_at(tokens, at).filter(|_| punct_at(tokens, at + 1, ':'))?;
            Some((Kind::Static, Some(name), at_semicolon()?))
        }
        "use" => Some((Kind::Other, None, at_semicolon()?)),
        "extern" if name.is_some_and(|name| name == "crate") => {
            Some((Kind::Other, None, at_semicolon()?))
        }
        "extern" => {
            let abi_length = tokens[keyword + 1..].iter().take(2).position(is_braces)?;
            Some((Kind::ExternBlock, None, keyword + abi_length + 2))
        }
        _ => None,
    }
}

/// Past the first `;`, or the first braces that are no generic argument.
pub fn end_of_body(tokens: &[TokenTree], start: usize) -> Option<usize> {
    let is_argument = |at: usize| {
        let before = at.wrapping_sub(1);
        punct_at(tokens, at + 1, '>')
            || (punct_at(tokens, at + 1, ',')
                && ['<', ',', '=']
                    .iter()
                    .any(|&it| punct_at(tokens, before, it)))
    };
    (start..tokens.len())
        .find(|&at| is_punct(&tokens[at], ';') || (is_braces(&tokens[at]) && !is_argument(at)))
        .map(|last| last + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tokens::trees;

    #[test]
    fn an_item_ends_where_the_next_starts() {
        for (item, kind, name) in [
            (
                "#[a] pub(crate) struct S<const N: u8 = { 1 }>(u8);",
                Kind::Type,
                "S",
            ),
            (
                "union U where A<{ 1 }, { 2 }>: B, { a: u8 }",
                Kind::Type,
                "U",
            ),
            ("const C: S = S { a: 1 }.b;", Kind::Constant, "C"),
            ("const _: () = {};", Kind::Constant, "_"),
            (
                "pub const unsafe extern \"C\" fn f() -> A<{ 1 }> {}",
                Kind::Function,
                "f",
            ),
            ("safe fn safe();", Kind::Function, "safe"),
            ("unsafe static mut S: u8;", Kind::Static, "S"),
            ("unsafe extern \"C\" { fn f(); }", Kind::ExternBlock, ""),
            ("extern {}", Kind::ExternBlock, ""),
            ("extern crate a as b;", Kind::Other, ""),
            ("use a::{b, c};", Kind::Other, ""),
            ("unsafe impl<T> A for B<T> {}", Kind::Impl, ""),
            ("::a::union!(struct S;);", Kind::MacroCall, "union"),
            ("macro_rules! m { () => {} }", Kind::Other, "macro_rules"),
        ] {
            let length = trees(item.parse().unwrap()).len();
            let head = head(&trees(format!("{item} fn next() {{}}").parse().unwrap())).expect(item);
            let found = head.name.map_or(String::new(), |name| name.to_string());
            assert!(
                head.kind == kind && head.end == length && found == name,
                "{item}"
            );
        }
    }
}

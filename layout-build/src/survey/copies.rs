//! Gets at records that have no name, through the tokens of their definitions.

use std::ops::Range;

use clayout_core::decl::RecordBody;
use clayout_core::token::TokenKind;
use clayout_core::units::Bytes;

use super::Survey;
use crate::queries::Draft;

impl<'a> Survey<'a> {
    /// Declares an anonymous member again, with a name and under the same `#pragma pack`, and
    /// returns its type.
    pub(super) fn copy(&mut self, draft: &mut Draft, record: &RecordBody, scope: &str) -> String {
        let holder = draft.new_name();
        let member = self.spell(self.member_declaration(record), &holder);
        let text = format!("struct {holder}{{{member} clayout_member;}};");
        draft.declarations += "CLAYOUT_PRAGMA(pack(push))";
        draft.declarations += &set_pack(self.pack_at(record.braces.0));
        let path = self.declare_in_scope(draft, scope, &text);
        draft.declarations += "CLAYOUT_PRAGMA(pack(pop))";
        format!("CLAYOUT_DECLARED(((struct {path}{holder}*)0)->clayout_member)")
    }

    /// With its attributes on both sides, and without its semicolon.
    fn member_declaration(&self, record: &RecordBody) -> Range<usize> {
        let (mut start, mut end) = record.braces;
        let mut depth = 0;
        while start > 0 && (depth > 0 || !matches!(self.text(start - 1), ";" | "{" | "}" | ":")) {
            start -= 1;
            depth += i32::from(self.text(start) == ")") - i32::from(self.text(start) == "(");
        }
        end += 1;
        while !matches!(self.text(end), ";" | "}" | "") {
            end += 1;
        }
        start..end
    }

    fn spell(&mut self, range: Range<usize>, prefix: &str) -> String {
        let renamed = if self.dialect.is_cpp() {
            Vec::new()
        } else {
            self.file_scope_names(range.clone())
        };
        let mut text = String::new();
        let mut pack = self.pack_at(range.start);
        for index in range {
            if self.pack_at(index) != pack {
                pack = self.pack_at(index);
                text += &set_pack(pack);
            }
            if renamed.binary_search(&index).is_ok() {
                text += prefix;
            }
            let word = self.text(index);
            if self.tokens.tokens[index].kind == TokenKind::Identifier {
                self.script.protect_name(word);
            }
            text += &word.replace('\n', " ");
            text.push(' ');
        }
        text
    }

    /// Where tags and enumerators are defined. C would take a second definition as a clash, and
    /// their uses may as well mean the originals.
    fn file_scope_names(&self, range: Range<usize>) -> Vec<usize> {
        let mut names = Vec::new();
        // For each open bracket, whether it is an enum's.
        let mut brackets = Vec::new();
        // The keyword whose `{` may come next, and how many brackets were open at it.
        let mut head = None;
        for index in range {
            let is_name = self.tokens.tokens[index].kind == TokenKind::Identifier;
            let is_in_head = head.is_some_and(|(_, depth)| depth == brackets.len());
            let is_enum_head = is_in_head && matches!(head, Some(("enum", _)));
            match self.text(index) {
                keyword @ ("struct" | "union" | "enum") => head = Some((keyword, brackets.len())),
                "{" => {
                    brackets.push(is_enum_head);
                    head = None;
                }
                "(" | "[" => brackets.push(false),
                ")" | "]" | "}" => drop(brackets.pop()),
                ";" => head = None,
                _ if is_name => {
                    let is_tag = is_in_head && self.starts_definition(index);
                    let is_enumerator =
                        brackets.last() == Some(&true) && matches!(self.text(index - 1), "{" | ",");
                    if is_tag || is_enumerator {
                        names.push(index);
                    }
                }
                _ => {}
            }
        }
        names
    }

    /// Whether a name is the tag in `struct [attributes] name {`.
    fn starts_definition(&self, index: usize) -> bool {
        let follows_keyword = matches!(
            self.text(index - 1),
            "struct" | "union" | "enum" | ")" | "]"
        );
        follows_keyword && self.text(index + 1) == "{"
    }

    fn pack_at(&self, index: usize) -> Option<Bytes> {
        let pragmas = &self.tokens.pragmas;
        let before = pragmas.partition_point(|(from, _)| *from <= index);
        pragmas[..before].last()?.1.pack
    }

    /// Empty beyond the last token.
    fn text(&self, index: usize) -> &'a str {
        let token = self.tokens.tokens.get(index);
        token.map_or("", |token| self.tokens.symbols.text(token.text))
    }
}

fn set_pack(pack: Option<Bytes>) -> String {
    let value = pack.map(|bytes| bytes.to_string()).unwrap_or_default();
    format!("CLAYOUT_PRAGMA(pack({value}))")
}

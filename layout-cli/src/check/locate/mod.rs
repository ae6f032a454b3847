//! Finds where an item's name is written.
//!
//! The expanded crate has no positions, so this searches the files that rustc read. Where a name is
//! written several times, the place that looks most like the item's definition is taken.

mod scan;

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, ensure};
use proc_macro2::TokenStream;

use super::expansion::{Item, Kind};
use super::subject::Recording;
use scan::{Scanner, Word};

/// How many tokens after a name are compared, to tell definitions of one name apart.
const COMPARED_TOKENS: usize = 64;

struct SourceFile {
    /// Relative to the package, if it is inside it.
    path: String,
    text: String,
    words: Vec<Word>,
}

pub struct Place {
    file: Rc<SourceFile>,
    word: usize,
}

impl Place {
    pub fn path(&self) -> &str {
        &self.file.path
    }

    pub fn line(&self) -> usize {
        self.file.words[self.word].span.start().line
    }

    /// The text of its line, and its bytes in that.
    pub fn in_line(&self) -> (&str, Range<usize>) {
        let (text, bytes) = (
            &self.file.text,
            self.file.words[self.word].span.byte_range(),
        );
        let start = text[..bytes.start].rfind('\n').map_or(0, |at| at + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        (line, bytes.start - start..line.len().min(bytes.end - start))
    }

    /// The place of a field or an argument of the item that is named here, or else this place.
    pub fn part(&self, part: Option<&str>) -> Place {
        let words = &self.file.words;
        let depth = words[self.word].depth;
        let is_inside = |&index: &usize| match words[index].depth.cmp(&depth) {
            Ordering::Equal => !matches!(&*words[index].text, ";" | "}"),
            order => order.is_gt(),
        };
        let is_it = |&index: &usize| words[index].is_active && Some(&*words[index].text) == part;
        let found = (self.word + 1..words.len())
            .take_while(is_inside)
            .find(is_it);
        Place {
            file: self.file.clone(),
            word: found.unwrap_or(self.word),
        }
    }
}

/// A word of a file.
#[derive(Clone, Copy)]
struct WordId {
    file: usize,
    word: usize,
}

pub struct Sources {
    files: Vec<Rc<SourceFile>>,
    occurrences: HashMap<String, Vec<WordId>>,
}

impl Sources {
    pub fn read(recording: &Recording, package_dir: &Path) -> Result<Sources> {
        let scanner = Scanner::new(&recording.cfg);
        let (mut files, mut occurrences) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for path in &recording.files {
            // What is not Rust was read by `include_str!` or `include_bytes!`.
            let Ok(text) = fs_err::read_to_string(path) else {
                continue;
            };
            let text = text.trim_start_matches('\u{feff}').to_owned();
            let words = scanner.words(text.parse().unwrap_or_default());
            if words.is_empty() {
                continue;
            }
            for (word, Word { text, .. }) in words.iter().enumerate().filter(|(_, it)| it.is_name) {
                let file = files.len();
                occurrences
                    .entry(text.clone())
                    .or_default()
                    .push(WordId { file, word });
            }
            let path = path
                .strip_prefix(package_dir)
                .unwrap_or(path)
                .display()
                .to_string();
            files.push(Rc::new(SourceFile { path, text, words }));
        }
        ensure!(!files.is_empty(), "cannot read the crate's source files");
        Ok(Sources { files, occurrences })
    }

    /// An item whose name is written nowhere, not even in part, is put at the start of the crate.
    pub fn find(&self, item: &Item, tokens: &TokenStream) -> Place {
        let best = match self.occurrences.get(&item.name).map(Vec::as_slice) {
            Some([only]) => Some(*only),
            Some(several) => {
                let own = Scanner::new("").words(tokens.clone());
                let name = own
                    .iter()
                    .position(|word| word.text == item.name)
                    .unwrap_or(0);
                let rank = |id: &WordId| Reverse(self.likeness(*id, item, &own[name..]));
                several.iter().copied().min_by_key(rank)
            }
            None => self.longest_fragment(&item.name),
        };
        let WordId { file, word } = best.unwrap_or(WordId { file: 0, word: 0 });
        Place {
            file: self.files[file].clone(),
            word,
        }
    }

    /// The most telling signs first. `own` is the expanded item, from its name on.
    fn likeness(&self, id: WordId, item: &Item, own: &[Word]) -> impl Ord {
        let file = &self.files[id.file];
        let (before, written) = file.words.split_at(id.word);
        let word = &written[0];
        let mut previous = before
            .iter()
            .rev()
            .map(|word| word.text.as_str())
            .filter(|text| *text != "mut");
        let (last, last_but_one) = (previous.next().unwrap_or(""), previous.next().unwrap_or(""));
        let has_keyword = last == item.kind.keyword() && last_but_one != "*";
        // A macro may define the item from a name that starts an entry or follows any keyword.
        let starts_entry = matches!(
            last,
            "(" | "{" | "}" | "[" | "]" | "," | ";" | "pub" | "enum" | "struct" | "type"
        );
        let is_in_call = word.is_in_macro_call && (starts_entry || item.kind == Kind::Function);
        let is_definition = has_keyword || is_in_call;

        let is_around = |scope: &&String| {
            let mut folders = Path::new(&file.path).iter().map(Path::new);
            word.modules.contains(scope)
                || folders.any(|it| it.file_stem().is_some_and(|it| it == scope.as_str()))
        };
        let shared_scopes = item.scopes.iter().filter(is_around).count();
        let has_only_own_modules = word
            .modules
            .iter()
            .all(|module| item.scopes.contains(module));
        let pairs = written.iter().zip(own).take(COMPARED_TOKENS);
        let shared_tokens = pairs.take_while(|(a, b)| a.text == b.text).count();
        let nearness = Reverse(Path::new(&file.path).iter().count());
        (
            word.is_active,
            is_definition,
            has_keyword,
            shared_scopes,
            has_only_own_modules,
            shared_tokens,
            nearness,
            word.is_in_macro_call,
        )
    }

    /// For a name that a macro has put together, the longest part of it in a macro call.
    fn longest_fragment(&self, name: &str) -> Option<WordId> {
        let fragments = self
            .occurrences
            .iter()
            .filter(|(text, _)| name.contains(*text));
        let places = fragments.flat_map(|(text, ids)| ids.iter().map(|id| (text.len(), *id)));
        let in_calls = places.filter(|(_, id)| {
            let word = &self.files[id.file].words[id.word];
            word.is_active && word.is_in_macro_call
        });
        Some(
            in_calls
                .min_by_key(|(length, id)| (Reverse(*length), id.file, id.word))?
                .1,
        )
    }
}

//! Options on their way to an item: from `check`, from `item(…)`, or from its own `c_layout`.
//!
//! They are kept one by one, as tokens, until it is known which item takes which.

use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;

use clayout_core::source::matches_glob;
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::{Expr, Result, Token, Type};

use super::outline::{Kind, Node};
use crate::errors::{Errors, error};
use crate::input::Text;
use crate::input::entry::{Entry, c_path, entries, read_entries, run};
use crate::input::options::{TYPE_KEYS, misplaced};
use crate::names::did_you_mean;
use crate::tokens::trees;

/// The keys that choose the C side.
pub const SOURCE_KEYS: &[&str] = &["c", "cpp", "header", "probe", "rust_only"];
/// Those that change how it is read.
pub const READING_KEYS: &[&str] = &["include", "define", "undef", "portable"];
pub const ARGUMENT_KEYS: &[&str] = &["as", "layout_only", "allow"];

/// The keys that an item of this kind takes.
pub fn keys(kind: Kind) -> Vec<&'static str> {
    let own: &[&str] = match kind {
        Kind::Type => return [TYPE_KEYS, &["skip"]].concat(),
        Kind::Function => &["rename", "as", "layout_only", "field", "wrappers"],
        Kind::Alias | Kind::Static => &["rename", "as", "layout_only", "wrappers"],
        Kind::Constant => &["rename", "as", "layout_only"],
        Kind::Module | Kind::ExternBlock | Kind::Impl | Kind::MacroCall => {
            &["no_padding", "strict", "wrappers"]
        }
        Kind::Other => return Vec::new(),
    };
    [
        SOURCE_KEYS,
        READING_KEYS,
        &["allow", "skip", "c_prefix", "crate"],
        own,
    ]
    .concat()
}

/// One `key`, `key = value` or `key(…)`.
#[derive(Clone)]
pub struct Setting {
    pub key: String,
    pub span: Span,
    pub tokens: TokenStream,
    /// Set if it comes from an `item(…)`: whether some item has taken it.
    taken: Option<Rc<Cell<bool>>>,
}

impl Setting {
    fn read(entry: &Entry<'_>) -> Result<Setting> {
        let mut tokens = Ident::new(&entry.key, entry.span).into_token_stream();
        let input = entry.input;
        // Only a type or an expression can hold a comma outside brackets.
        if matches!(&*entry.key, "as" | "size" | "align") && input.peek(Token![=]) {
            input.parse::<Token![=]>()?.to_tokens(&mut tokens);
            match &*entry.key {
                "as" => input.parse::<Type>()?.to_tokens(&mut tokens),
                _ => input.parse::<Expr>()?.to_tokens(&mut tokens),
            }
        }
        while !input.is_empty() && !input.peek(Token![,]) {
            tokens.extend([input.parse::<TokenTree>()?]);
        }
        Ok(Setting {
            key: entry.key.clone(),
            span: entry.span,
            tokens,
            taken: None,
        })
    }

    /// Whether it is a `field(…)` that names no argument of the function `node`. C often has a struct
    /// and a function of one name, such as `stat`.
    fn is_for_namesake_of(&self, node: &Node) -> bool {
        if self.key != "field" || node.kind != Kind::Function {
            return false;
        }
        let Some(TokenTree::Group(list)) = trees(self.tokens.clone()).pop() else {
            return false;
        };
        let name = list.stream().into_iter().next();
        matches!(name, Some(TokenTree::Ident(name)) if !node.mentions(&name.to_string()))
    }

    pub fn is_from_selector(&self) -> bool {
        self.taken.is_some()
    }
}

pub fn split(list: TokenStream, errors: &mut Errors) -> Vec<Setting> {
    let mut settings = Vec::new();
    read_entries(list, errors, &mut |entry, _| {
        Setting::read(entry).map(|setting| settings.push(setting))
    });
    settings
}

pub fn joined(settings: &[Setting]) -> TokenStream {
    let tokens = settings.iter().map(|setting| &setting.tokens);
    quote!(#(#tokens,)*)
}

pub fn is_left_out(settings: &[Setting]) -> bool {
    settings
        .iter()
        .any(|it| it.key == "skip" || it.key == "rust_only")
}

/// One `item(pattern, options…)`.
pub struct Selector {
    pub pattern: Text,
    pub settings: Vec<Setting>,
    /// All of it, as it was written.
    pub tokens: TokenStream,
    has_matched: Cell<bool>,
}

#[derive(Default)]
pub struct Selectors {
    pub all: Vec<Selector>,
    /// Those that are one name, which may be thousands.
    by_name: HashMap<String, Vec<usize>>,
    /// Those with a glob or a path.
    others: Vec<usize>,
}

impl Selectors {
    /// Moves each `item(…)` of `settings` here.
    pub fn take_from(&mut self, settings: &mut Vec<Setting>, errors: &mut Errors) {
        for setting in settings.extract_if(.., |setting| setting.key == "item") {
            read_entries(setting.tokens.clone(), errors, &mut |entry, errors| {
                let contents = entry.contents("name, skip = \"why\"")?;
                run(contents, errors, &mut |input, errors| {
                    self.add(&setting, input, errors)
                });
                Ok(())
            });
        }
    }

    fn add(&mut self, whole: &Setting, input: ParseStream<'_>, errors: &mut Errors) -> Result<()> {
        let pattern = c_path(input)?;
        if input.parse::<Option<Token![,]>>()?.is_none() || input.is_empty() {
            let message = format!(
                "`item` needs options for `{}`, such as `skip = \"why\"`",
                pattern.value
            );
            return Err(error(pattern.span, message));
        }
        let mut known = keys(Kind::Type);
        known.extend(["as", "layout_only"]);
        let mut settings = Vec::new();
        entries(input, errors, &mut |entry, _| {
            if !known.contains(&&*entry.key) {
                return Err(misplaced(entry, &known));
            }
            let taken = Some(Rc::default());
            Setting::read(entry).map(|setting| settings.push(Setting { taken, ..setting }))
        })?;
        match pattern.value.contains(['*', ':']) {
            true => self.others.push(self.all.len()),
            false => self
                .by_name
                .entry(pattern.value.clone())
                .or_default()
                .push(self.all.len()),
        }
        self.all.push(Selector {
            pattern,
            settings,
            tokens: whole.tokens.clone(),
            has_matched: Cell::new(false),
        });
        Ok(())
    }

    /// What they say of the item `name` inside `path`. A pattern may match items of several kinds, so
    /// each takes only the options of its own.
    pub fn settings_for(&self, path: &[String], name: &str, node: &Node) -> Vec<Setting> {
        let mut settings = Vec::new();
        for selector in self.matching(name, Some(path)) {
            let keys = keys(node.kind);
            selector.has_matched.set(true);
            for setting in &selector.settings {
                if let Some(taken) = setting
                    .taken
                    .as_ref()
                    .filter(|_| keys.contains(&&*setting.key) && !setting.is_for_namesake_of(node))
                {
                    taken.set(true);
                    settings.push(setting.clone());
                }
            }
        }
        settings
    }

    pub fn skips(&self, path: &[String], name: &str) -> bool {
        for selector in self.matching(name, Some(path)) {
            if is_left_out(&selector.settings) {
                return true;
            }
        }
        false
    }

    /// For a name in disabled code or in a macro call, which may be an item's of any kind.
    pub fn may_apply_to(&self, name: &str) {
        self.matching(name, None)
            .into_iter()
            .for_each(Selector::excuse);
    }

    /// Without `path`, the modules in a pattern are not compared.
    fn matching(&self, name: &str, path: Option<&[String]>) -> Vec<&Selector> {
        let mut found = self.by_name.get(name).cloned().unwrap_or_default();
        found.extend(self.others.iter().filter(|&&index| {
            let mut parts = self.all[index].pattern.value.rsplit("::");
            let mut around = path.map(|path| path.iter().rev());
            parts.next().is_some_and(|last| matches_glob(last, name))
                && parts.all(|part| match &mut around {
                    Some(around) => around.next().is_some_and(|it| matches_glob(part, it)),
                    None => true,
                })
        }));
        found.sort_unstable();
        found.into_iter().map(|index| &self.all[index]).collect()
    }

    pub fn are_all_used(&self) -> bool {
        self.all
            .iter()
            .all(|it| it.has_matched.get() && it.unused().is_none())
    }

    pub fn refuse_unused(&self, names: &[&str], errors: &mut Errors) {
        for selector in &self.all {
            let Text {
                value: pattern,
                span,
            } = &selector.pattern;
            if !selector.has_matched.get() {
                let hint = did_you_mean(pattern, &mut names.iter().copied());
                errors.add(*span, format!("`item({pattern}, …)` matches no item{hint}"));
            } else if let Some(Setting { key, span, .. }) = selector.unused() {
                errors.add(
                    *span,
                    format!("`{key}` applies to no item that `{pattern}` matches"),
                );
            }
        }
    }
}

impl Selector {
    fn unused(&self) -> Option<&Setting> {
        self.settings
            .iter()
            .find(|it| it.taken.as_ref().is_some_and(|taken| !taken.get()))
    }

    pub fn excuse(&self) {
        self.has_matched.set(true);
        for taken in self.settings.iter().filter_map(|it| it.taken.as_ref()) {
            taken.set(true);
        }
    }
}

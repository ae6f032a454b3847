//! The list of queries.

use std::fmt::Write;

use clayout_core::token::Symbols;

#[derive(Clone, Copy)]
pub struct QueryId(pub(super) usize);

impl QueryId {
    /// Ids are dense, so tables can be indexed by them.
    pub fn index(self) -> usize {
        self.0
    }
}

/// The parts of the generated file, in order.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Stage {
    /// The headers' macros are all in force.
    WithMacros,
    /// `#undef` lines, for the macros that have the name of something else.
    Undefining,
    #[default]
    Declarations,
}

#[derive(Default)]
pub(super) struct Query {
    pub stage: Stage,
    /// What its numbers need, at file scope and on one line.
    pub declarations: String,
    /// Constant expressions, each with a comma after it.
    pub numbers: String,
    pub count: usize,
    /// The type and the initialiser of an object whose bytes are wanted too.
    pub image: Option<(String, String)>,
    /// An earlier query, which declares a name that this one uses.
    pub needs: Option<QueryId>,
    /// Whether it is known to name nothing that C++ could keep private.
    pub is_public: bool,
}

/// A query that is being written.
pub struct Draft {
    pub id: QueryId,
    /// What the numbers need, declared at file scope.
    pub declarations: String,
    numbers: String,
    count: usize,
    name_count: usize,
    is_cpp: bool,
}

pub struct Script<'a> {
    pub(super) queries: Vec<Query>,
    pub(super) is_cpp: bool,
    /// Every name that was a macro at some point, and by symbol whether it has its `#undef`.
    macro_names: &'a Symbols,
    is_undefined: Vec<bool>,
}

impl Draft {
    /// `expression` is an integer constant.
    pub fn ask(&mut self, expression: &str) {
        // C++ forbids narrowing in braces. C needs no cast, and is quicker without.
        let (before, after) = match self.is_cpp {
            true => ("(clayout_number)(", "),"),
            false => ("", ","),
        };
        self.numbers.push_str(before);
        self.numbers.push_str(expression);
        self.numbers.push_str(after);
        self.count += 1;
    }

    /// Gives the type a name of its own, which is returned.
    pub fn alias(&mut self, ty: &str) -> String {
        let alias = self.new_name();
        let _ = write!(self.declarations, "typedef {ty} {alias};");
        alias
    }

    pub fn new_name(&mut self) -> String {
        self.name_count += 1;
        format!("clayout_{}_{}", self.id.0, self.name_count)
    }
}

impl<'n> Script<'n> {
    /// Gives a pointer's size and alignment. It cannot fail, so it shows that there are answers.
    pub(super) const POINTER: QueryId = QueryId(0);

    pub fn new(is_cpp: bool, macro_names: &'n Symbols) -> Self {
        let mut script = Script {
            queries: Vec::new(),
            is_cpp,
            is_undefined: vec![false; macro_names.count()],
            macro_names,
        };
        let mut pointer = script.draft(None);
        pointer.ask("sizeof(void*)");
        pointer.ask("CLAYOUT_ALIGNOF(void*)");
        script.set_public(pointer.id);
        script.finish(pointer);
        for keyword in [
            "_Alignof",
            "alignof",
            "decltype",
            "__typeof__",
            "__attribute__",
        ] {
            // Headers stand in for these where they think that the compiler is too old.
            script.undefine(keyword, Stage::WithMacros);
        }
        script
    }

    pub fn draft(&mut self, needs: Option<QueryId>) -> Draft {
        self.queries.push(Query {
            needs,
            ..Query::default()
        });
        Draft {
            id: QueryId(self.queries.len() - 1),
            declarations: String::new(),
            numbers: String::new(),
            count: 0,
            name_count: 0,
            is_cpp: self.is_cpp,
        }
    }

    /// For a query that uses the headers' macros. It comes before any is undefined.
    pub fn draft_with_macros(&mut self) -> Draft {
        let draft = self.draft(None);
        self.queries[draft.id.0].stage = Stage::WithMacros;
        draft
    }

    /// Marks a query whose own names are public. What it needs may still not be.
    pub fn set_public(&mut self, id: QueryId) {
        let needs = self.queries[id.0].needs;
        self.queries[id.0].is_public = needs.is_none_or(|needs| self.queries[needs.0].is_public);
    }

    pub fn finish(&mut self, draft: Draft) -> QueryId {
        let query = &mut self.queries[draft.id.0];
        query.declarations = draft.declarations;
        query.numbers = draft.numbers;
        query.count = draft.count;
        draft.id
    }

    /// The answer also holds the bytes of an object of type `ty`, with `initializer` in braces.
    pub fn finish_image(&mut self, draft: Draft, ty: &str, initializer: &str) -> QueryId {
        self.queries[draft.id.0].image = Some((ty.to_owned(), initializer.to_owned()));
        self.finish(draft)
    }

    /// Keeps macros away from the names in `text`, which the preprocessor has been over already.
    /// A header may well define `st_atime` after a member of that name.
    pub fn protect<'a>(&mut self, text: &'a str) -> &'a str {
        for name in words(text) {
            self.undefine(name, Stage::Undefining);
        }
        text
    }

    /// As `protect`, for one identifier.
    pub fn protect_name<'a>(&mut self, name: &'a str) -> &'a str {
        self.undefine(name, Stage::Undefining);
        name
    }

    fn undefine(&mut self, name: &str, stage: Stage) {
        if let Some(symbol) = self.macro_names.find(name)
            && !std::mem::replace(&mut self.is_undefined[symbol.0 as usize], true)
        {
            self.queries.push(Query {
                stage,
                declarations: format!("#undef {name}"),
                is_public: true,
                ..Query::default()
            });
        }
    }
}

/// The identifiers and keywords in C text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c == ' ' || c.is_ascii_punctuation() && c != '_' && c != '$';
    let is_word = |word: &&str| word.starts_with(|first: char| !first.is_ascii_digit());
    text.split(is_separator).filter(is_word)
}

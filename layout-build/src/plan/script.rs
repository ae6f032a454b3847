//! The generated source: one line for each query, which defines one variable with its answer.

use std::fmt::Write;

use super::types::code;
use crate::answers::Failures;

/// What the compiler calls the queries' lines in its messages.
pub const QUERY_FILE: &str = "clayout-queries";

/// Starts each answer. It is arbitrary, and reads differently in the two byte orders.
pub const MARKER: u64 = 0xC1A7_0B5E_9D24_F683;

/// To the C++ preprocessor these are operators, not names.
const NAMED_OPERATORS: [&str; 11] = [
    "and", "and_eq", "bitand", "bitor", "compl", "not", "not_eq", "or", "or_eq", "xor", "xor_eq",
];

#[derive(Clone, Copy)]
pub struct QueryId(pub usize);

pub struct Query {
    line: String,
    /// An earlier query, which declares a name that this one uses.
    needs: Option<QueryId>,
    /// How many numbers its answer has.
    pub count: usize,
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
}

pub struct Script {
    pub queries: Vec<Query>,
    undefs: String,
    is_cpp: bool,
}

impl Draft {
    /// `expression` is an integer constant.
    pub fn ask(&mut self, expression: &str) {
        let _ = write!(self.numbers, ",(clayout_number)({expression})");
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

impl Script {
    pub fn new(is_cpp: bool) -> Script {
        let mut script = Script {
            queries: Vec::new(),
            undefs: String::new(),
            is_cpp,
        };
        let mut witness = script.draft(None);
        witness.ask("sizeof(void*)");
        witness.ask("CLAYOUT_ALIGNOF(void*)");
        script.set_public(witness.id);
        script.finish(witness);
        script
    }

    /// Gives a pointer's size and alignment. It cannot fail, so it shows that there are answers.
    pub fn witness(&self) -> QueryId {
        QueryId(0)
    }

    pub fn draft(&mut self, needs: Option<QueryId>) -> Draft {
        self.queries.push(Query {
            line: String::new(),
            needs,
            count: 0,
            is_public: false,
        });
        Draft {
            id: QueryId(self.queries.len() - 1),
            declarations: String::new(),
            numbers: String::new(),
            count: 0,
            name_count: 0,
        }
    }

    /// Marks a query whose own names are public. What it needs may still not be.
    pub fn set_public(&mut self, id: QueryId) {
        let needs = self.queries[id.0].needs;
        self.queries[id.0].is_public = needs.is_none_or(|needs| self.queries[needs.0].is_public);
    }

    pub fn finish(&mut self, draft: Draft) -> QueryId {
        let (id, numbers) = (draft.id.0, &draft.numbers);
        let variable = format!("clayout_number clayout_{id}[]={{CLAYOUT_MARKER,{id}{numbers}}};");
        self.set_line(draft, &variable)
    }

    /// The answer holds a whole `record`, with that initialiser, after its offset and size.
    pub fn finish_image(&mut self, mut draft: Draft, record: &str, initializer: &str) -> QueryId {
        let (id, holder) = (draft.id.0, format!("struct {}", draft.new_name()));
        draft.ask(&format!("CLAYOUT_OFFSETOF({holder},clayout_image)"));
        draft.ask(&format!("sizeof({record})"));
        let variable = format!(
            "{holder}{{clayout_number clayout_head[4];{record} clayout_image;}};\
             {holder} clayout_{id}={{{{CLAYOUT_MARKER,{id}{}}},{{{initializer}}}}};",
            draft.numbers
        );
        self.set_line(draft, &variable)
    }

    /// Keeps macros away from the names in `text`, which the preprocessor has been over already.
    /// A header may well define `st_atime` after a member of that name.
    pub fn protect<'a>(&mut self, text: &'a str) -> &'a str {
        for name in words(text) {
            if name != "defined" && !(self.is_cpp && NAMED_OPERATORS.contains(&name)) {
                let _ = writeln!(self.undefs, "#undef {name}");
            }
        }
        text
    }

    /// Fails every query that needs a failed one.
    pub fn spread(&self, failures: &mut Failures) {
        for (index, query) in self.queries.iter().enumerate() {
            if let (None, Some(needs)) = (&failures[index], query.needs) {
                failures[index] = failures[needs.0].clone();
            }
        }
    }

    /// The headers themselves are included, not their preprocessed text, in which Clang leaves the
    /// macros of a `#pragma pack` unexpanded.
    pub fn source(&self, includes: &str, failures: &Failures) -> String {
        let mut source = format!("{includes}#define CLAYOUT_MARKER {MARKER:#X}ULL\n");
        for (name, value) in code::ALL {
            let _ = writeln!(source, "#define CLAYOUT_{name} {value}");
        }
        source += include_str!("prelude.h");
        source += &self.undefs;
        let _ = writeln!(source, "#line 1 \"{QUERY_FILE}\"");
        for (query, failure) in self.queries.iter().zip(failures) {
            if failure.is_none() {
                source += &query.line;
            }
            source.push('\n');
        }
        source
    }

    fn set_line(&mut self, draft: Draft, variable: &str) -> QueryId {
        let query = &mut self.queries[draft.id.0];
        query.line = draft.declarations + variable;
        query.count = draft.count;
        draft.id
    }
}

/// The identifiers and keywords in C text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c == ' ' || c.is_ascii_punctuation() && c != '_' && c != '$';
    let is_word = |word: &&str| word.starts_with(|first: char| !first.is_ascii_digit());
    text.split(is_separator).filter(is_word)
}

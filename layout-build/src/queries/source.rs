//! Writes the queries as a C or C++ file.
//!
//! Each variable holds `MARKER`, its own index, and the numbers of its queries. No line has a part
//! of two queries, so the compiler's errors tell which ones it rejects.

use std::fmt::Write;

use super::code;
use super::script::{Query, QueryId, Script, Stage};

/// What the compiler calls the queries' lines in its messages.
pub const QUERY_FILE: &str = "clayout-queries";

/// Starts each variable. It is arbitrary, and reads differently in the two byte orders.
pub const MARKER: u64 = 0xC1A7_0B5E_9D24_F683;

#[derive(Clone, PartialEq)]
pub enum State {
    Asked,
    /// It has a name that `#pragma GCC poison` forbids. A macro that was defined before the pragma
    /// may still use the name, so the query is made one, ahead of the headers.
    Poisoned,
    /// Why it has no answer.
    Failed(String),
}

pub struct ProbeSource {
    pub text: String,
    /// The queries in each variable.
    pub variables: Vec<Vec<QueryId>>,
    /// The query on each line of `QUERY_FILE`.
    lines: Vec<Option<QueryId>>,
    /// Macros that go ahead of the headers.
    early_macros: String,
}

impl ProbeSource {
    /// A variable costs a compiler more than a query does, so up to `batch` queries share one.
    ///
    /// The headers themselves are included, not their preprocessed text, in which Clang leaves the
    /// macros of a `#pragma pack` unexpanded.
    pub fn new(script: &Script, includes: &str, states: &[State], batch: usize) -> ProbeSource {
        let mut source = ProbeSource {
            text: String::new(),
            variables: Vec::new(),
            lines: Vec::new(),
            early_macros: String::new(),
        };
        for stage in [Stage::WithMacros, Stage::Undefining, Stage::Declarations] {
            let mut waiting = Vec::new();
            for (index, query) in script.queries.iter().enumerate() {
                if query.stage != stage || matches!(states[index], State::Failed(_)) {
                    continue;
                }
                let id = QueryId(index);
                if !query.declarations.is_empty() {
                    source.query_line(id, &query.declarations, states);
                }
                if let Some((ty, initializer)) = &query.image {
                    source.image(id, query, ty, initializer, states);
                } else if query.count > 0 {
                    waiting.push(id);
                }
                if waiting.len() == batch {
                    source.array(std::mem::take(&mut waiting), script, states);
                }
            }
            source.array(waiting, script, states);
        }

        // What comes before the headers is safe from their pragmas.
        let mut head = format!("#define CLAYOUT_MARKER {MARKER:#X}ULL\n");
        for (name, value) in code::ALL {
            let _ = writeln!(head, "#define CLAYOUT_{name} {value}");
        }
        source.text = format!(
            "{head}{}{}{includes}#line 1 \"{QUERY_FILE}\"\n{}",
            include_str!("prelude.h"),
            source.early_macros,
            source.text
        );
        source
    }

    /// Lines count from 1.
    pub fn query_at(&self, line: usize) -> Option<QueryId> {
        *self.lines.get(line.checked_sub(1)?)?
    }

    fn array(&mut self, queries: Vec<QueryId>, script: &Script, states: &[State]) {
        let Some(&first) = queries.first() else {
            return;
        };
        let index = self.variables.len();
        let start = format!("clayout_number clayout_{index}[]={{CLAYOUT_MARKER,{index},");
        // An error about the whole variable counts against a query only if that is alone in it.
        let only = (queries.len() == 1).then_some(first);
        self.line(only, &start);
        for &id in &queries {
            self.query_line(id, &script.queries[id.0].numbers, states);
        }
        self.line(only, "};");
        self.variables.push(queries);
    }

    /// The query's numbers are followed by the object's offset in the variable, and its size.
    fn image(&mut self, id: QueryId, query: &Query, ty: &str, initializer: &str, states: &[State]) {
        let (index, numbers, length) = (self.variables.len(), &query.numbers, query.count + 4);
        let holder = format!("clayout_{index}_holder");
        let variable = format!(
            "struct CLAYOUT_NATIVE_ORDER {holder}\
             {{clayout_number clayout_head[{length}];{ty} clayout_image;}};\
             struct {holder} clayout_{index}={{{{CLAYOUT_MARKER,{index},{numbers}\
             CLAYOUT_OFFSETOF(struct {holder},clayout_image),sizeof({ty})}},{{{initializer}}}}};"
        );
        self.query_line(id, &variable, states);
        self.variables.push(vec![id]);
    }

    fn query_line(&mut self, id: QueryId, text: &str, states: &[State]) {
        if matches!(states[id.0], State::Poisoned) && !text.starts_with('#') {
            let name = format!("CLAYOUT_LINE_{}", self.lines.len());
            let _ = writeln!(self.early_macros, "#define {name} {text}");
            return self.line(Some(id), &name);
        }
        self.line(Some(id), text);
    }

    fn line(&mut self, query: Option<QueryId>, text: &str) {
        self.text.push_str(text);
        self.text.push('\n');
        self.lines.push(query);
    }
}

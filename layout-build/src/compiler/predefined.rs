//! Reads chosen macros that a compiler predefines. Unlike `-dM`, this works with every compiler.

use std::collections::HashMap;

const MARK: &str = "clayout_predefined";

/// The macros that are defined, with their values.
pub struct Predefined(HashMap<String, String>);

impl Predefined {
    /// Text for the preprocessor. `names` are separated by spaces.
    pub fn question(names: &str) -> String {
        let ask = |name| format!("#ifdef {name}\n{MARK} \"{name}\" {name}\n#endif\n");
        names.split_whitespace().map(ask).collect()
    }

    pub fn read(answer: &[u8]) -> Predefined {
        let answer = String::from_utf8_lossy(answer);
        // GCC may put a line marker before a macro's value.
        let lines = answer.lines().map(str::trim_start);
        let text: String = lines.filter(|line| !line.starts_with('#')).collect();
        let definitions = text.split(MARK).skip(1).filter_map(|definition| {
            let (name, value) = definition.split_once('"')?.1.split_once('"')?;
            Some((name.to_owned(), value.trim().to_owned()))
        });
        Predefined(definitions.collect())
    }

    /// `names` are separated by spaces.
    pub fn has_any(&self, names: &str) -> bool {
        names.split(' ').any(|name| self.0.contains_key(name))
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.0.get(name)?.trim_end_matches('L').parse().ok()
    }

    /// From `NAME` and `NAME=value`, separated by spaces.
    #[cfg(test)]
    pub fn of(definitions: &str) -> Predefined {
        let split = |word: &str| {
            let (name, value) = word.split_once('=').unwrap_or((word, "1"));
            (name.to_owned(), value.to_owned())
        };
        Predefined(definitions.split(' ').map(split).collect())
    }
}

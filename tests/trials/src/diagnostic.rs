//! rustc's errors, and the attributes that they suggest.

use std::fmt;

use serde_json::Value;

use crate::mirror::Setting;

pub struct Diagnostic {
    pub file: String,
    pub line: usize,
    /// The source text that is underlined.
    pub underlined: String,
    pub text: String,
}

impl Diagnostic {
    /// `None` for any message of Cargo's but an error with a place.
    pub fn read(cargo: &Value) -> Option<Diagnostic> {
        let message = &cargo["message"];
        if message["level"] != "error" {
            return None;
        }
        let mut spans = message["spans"].as_array()?.iter();
        let span = spans.find(|span| span["is_primary"] == true)?;
        let source = &span["text"][0];
        let column = |key: &str| source[key].as_u64().map_or(0, |column| column as usize - 1);
        let characters = source["text"].as_str().unwrap_or("").chars();
        let underlined = characters
            .take(column("highlight_end"))
            .skip(column("highlight_start"));
        let text = message["message"].as_str()?;
        Some(Diagnostic {
            file: span["file_name"].as_str()?.to_owned(),
            line: span["line_start"].as_u64()? as usize,
            underlined: underlined.collect(),
            text: text.trim_start_matches("evaluation panicked: ").to_owned(),
        })
    }

    pub fn headline(&self) -> &str {
        self.text.lines().next().unwrap_or("")
    }

    /// What the error proposes first, unless that is to change the type itself.
    pub fn fix(&self) -> Vec<Setting> {
        self.settings(self.advice().0)
    }

    /// What it offers after that, for a mirror that differs on purpose.
    pub fn waiver(&self) -> Vec<Setting> {
        self.settings(self.advice().1)
    }

    fn advice(&self) -> (&str, &str) {
        let advice = self.text.split_once('\n').map_or("", |(_, rest)| rest);
        let first_line = advice.lines().next().unwrap_or("");
        let end = match first_line.rsplit_once("; ") {
            Some((fix, clause)) if clause.contains("on purpose") => fix.len(),
            _ => first_line.len(),
        };
        advice.split_at(end)
    }

    fn settings(&self, text: &str) -> Vec<Setting> {
        let Some((advice, rest)) = text.split_once("`#[c_layout(") else {
            return Vec::new();
        };
        let option = rest.split(")]`").next().unwrap_or(rest);
        let on = |field: Option<&str>| Setting {
            field: field.map(str::to_owned),
            option: option.to_owned(),
        };
        if advice.ends_with("mark each ") {
            let quoted = self.headline().split('`');
            let fields = quoted.filter_map(|name| name.split_once("::"));
            fields.map(|(_, field)| on(Some(field))).collect()
        } else if advice.ends_with("mark the type ") || option.starts_with("align") {
            vec![on(None)]
        } else {
            vec![on(Some(&self.underlined))]
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.text)
    }
}

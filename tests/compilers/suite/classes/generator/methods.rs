//! Random member functions.

use std::fmt::Write;

use super::{FUNCTIONS, Generator};

impl Generator {
    pub fn virtual_functions(&mut self, must_override: [bool; FUNCTIONS]) -> String {
        // Each pair is one signature, spelled for its first declaration and for an override.
        const SIGNATURES: [(&str, &str); FUNCTIONS] = [
            ("void f()", "void f(void)"),
            ("void f() const", "void f() const"),
            (
                "int g(int, const char *)",
                "int g(const signed count, char const text[] = 0)",
            ),
            ("int g(long)", "int g(long int count)"),
        ];
        let mut text = String::new();
        for (index, (first, again)) in SIGNATURES.into_iter().enumerate() {
            let is_inherited = self.class.has_function[index];
            let chance = if is_inherited {
                25
            } else {
                self.virtual_chance / 5 + 3
            };
            if self.class.is_union || !(must_override[index] || self.random.percent(chance)) {
                continue;
            }
            self.class.has_function[index] = true;
            self.class.overrides_function[index] |= is_inherited;
            let is_pure = self.random.percent(8);
            self.class.is_abstract |= is_pure;
            let declaration = match self.random.below(3) {
                0 if is_inherited => again.to_owned(),
                1 if is_inherited => format!("{again} override"),
                _ => format!("virtual {first}"),
            };
            write!(text, " {declaration}{};", if is_pure { " = 0" } else { "" }).unwrap();
        }
        text
    }

    pub fn special_members(&mut self) -> String {
        const DECLARATIONS: [(u64, &str); 6] = [
            (22, "@()"),
            (3, "@(const @ &)"),
            (3, "@(@ &&)"),
            (3, "@ &operator=(const @ &)"),
            (3, "@ &operator=(@ &&)"),
            (4, "@(int)"),
        ];
        let mut text = String::new();
        for (chance, declaration) in DECLARATIONS {
            if !self.random.percent(chance) {
                continue;
            }
            let mut body = *self
                .random
                .pick(&["", "", " = default", " = default", " = delete"]);
            if declaration == "@(int)" && body == " = default" {
                body = "";
            }
            let may_be_explicit = declaration.starts_with("@(") && !self.dialect.is_common;
            let prefix = if may_be_explicit && self.random.percent(15) {
                "explicit "
            } else {
                ""
            };
            write!(text, " {prefix}{declaration}{body};").unwrap();
        }
        // A union's destructor would be deleted if a member had one.
        let needs_destructor = self.class.is_union && self.class.has_destructor;
        if needs_destructor || self.random.percent(10) {
            self.class.has_destructor = true;
            let choices = [" ~@();", " ~@() = default;", " virtual ~@();"];
            let count = if needs_destructor {
                1
            } else {
                3 - u64::from(self.class.is_union)
            };
            text += choices[self.random.below(count) as usize];
        }
        text.replace('@', &self.class.constructor)
    }
}

//! C declarations, and their layouts according to clayout and to a compiler.

mod constructs;

pub use constructs::Constructs;

use clayout_core::catalog::{CType, Catalog, Kind, Meaning, Role, Slot};
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::{Compiler, Target};

use crate::toolchain::{Question, Toolchain};

/// One line of C that declares a type.
pub struct Declaration {
    /// Such as `struct r1` or `t2`.
    pub name: String,
    pub text: String,
    /// The named members, those of anonymous records included.
    pub members: Vec<Member>,
}

pub struct Member {
    pub name: String,
    pub is_bit_field: bool,
}

pub fn source_of(declarations: &[Declaration]) -> String {
    declarations
        .iter()
        .map(|declaration| declaration.text.clone() + "\n")
        .collect()
}

/// A layout in one line: `size/align`, then each `member@bit`.
fn summary(size: u64, align: u64, members: impl Iterator<Item = (String, u128)>) -> String {
    let members: String = members
        .map(|(name, bit)| format!(" {name}@{bit}"))
        .collect();
    format!("{size}/{align}{members}")
}

/// GCC's `_Alignof` can report less than the alignment that it gives a member of the type.
fn alignment(toolchain: &Toolchain, name: &str) -> String {
    match toolchain.compiler {
        Compiler::Gcc => {
            format!(
                "__builtin_offsetof(struct __attribute__((gcc_struct)) {{ char c; {name} t; }}, t)"
            )
        }
        _ => format!("_Alignof({name})"),
    }
}

/// The compiler's summary of each declaration.
pub fn measure(toolchain: &Toolchain, declarations: &[Declaration]) -> Vec<String> {
    let mut questions = Vec::new();
    for Declaration { name, members, .. } in declarations {
        questions.push(Question::Value(format!("sizeof({name})")));
        questions.push(Question::Value(alignment(toolchain, name)));
        questions.extend(members.iter().map(|member| match member.is_bit_field {
            true => Question::FirstBit {
                ty: name.clone(),
                member: member.name.clone(),
            },
            false => Question::Value(format!(
                "8ULL * __builtin_offsetof({name}, {})",
                member.name
            )),
        }));
    }
    let mut answers = toolchain
        .ask(&source_of(declarations), Language::C, &questions)
        .into_iter();
    let mut next = || answers.next().expect("an answer for each question");
    let summarize = |declaration: &Declaration| {
        let (size, align) = (next(), next());
        let members = declaration.members.iter();
        summary(
            size,
            align,
            members.map(|member| (member.name.clone(), next().into())),
        )
    };
    declarations.iter().map(summarize).collect()
}

/// What clayout makes of C text.
pub fn read(text: &str, target: &Target) -> Catalog {
    let source = Source::new(Input::Inline(text.to_owned()), Language::C);
    clayout_core::read(&source, target, &mut FileLog::default())
        .unwrap_or_else(|error| panic!("{}: {error}", target.triple))
}

/// clayout's summary of a type, or its refusal. A typedef is given no members.
pub fn lay_out(catalog: &Catalog, name: &str) -> String {
    match shape_of(catalog, name) {
        Ok(shape) => {
            let slots = named_slots(catalog, name);
            let members = slots.into_iter().map(|(name, slot)| (name, slot.offset.0));
            summary(shape.size.0, shape.align.0, members)
        }
        Err(reason) => reason,
    }
}

/// The members of a record that clayout has read, for a compiler to be asked about.
pub fn members_of(catalog: &Catalog, name: &str) -> Vec<Member> {
    let member = |(name, slot): (String, Slot)| Member {
        name,
        is_bit_field: slot.member.role == Role::BitField,
    };
    named_slots(catalog, name).into_iter().map(member).collect()
}

fn shape_of(catalog: &Catalog, name: &str) -> Result<CType, String> {
    match catalog.lookup(name).first().map(|found| &found.meaning) {
        Some(Meaning::Type(id)) => Ok(*catalog.ty(*id)),
        Some(Meaning::Refused(error)) => Err(format!("refused: {error}")),
        Some(Meaning::Incomplete) => Err("incomplete".to_owned()),
        None => Err(format!(
            "not declared; skipped: {:?}",
            catalog.skipped.first()
        )),
    }
}

fn named_slots<'a>(catalog: &'a Catalog, name: &str) -> Vec<(String, Slot<'a>)> {
    let slots = match shape_of(catalog, name).map(|shape| shape.kind) {
        Ok(Kind::Record(id)) if name.contains(' ') => catalog.flatten(id).expect("a small record"),
        _ => Vec::new(),
    };
    slots
        .into_iter()
        .filter_map(|slot| Some((slot.member.name.clone()?, slot)))
        .collect()
}

/// A report on each declaration on which clayout and the compiler differ, with the declarations
/// that it uses directly.
pub fn disagreements(toolchain: &Toolchain, declarations: &[Declaration]) -> Vec<String> {
    let catalog = read(&source_of(declarations), &toolchain.target);
    let mut reports = Vec::new();
    for (declaration, theirs) in declarations.iter().zip(measure(toolchain, declarations)) {
        let ours = lay_out(&catalog, &declaration.name);
        if ours != theirs {
            let words: Vec<_> = declaration
                .text
                .split(|c: char| !c.is_alphanumeric())
                .collect();
            let is_used = |other: &&Declaration| {
                other
                    .name
                    .split(' ')
                    .next_back()
                    .is_some_and(|name| words.contains(&name))
            };
            let context: String = declarations
                .iter()
                .filter(is_used)
                .map(|used| format!("    {}\n", used.text))
                .collect();
            let (triple, program) = (toolchain.target.triple, &toolchain.command[0]);
            reports.push(format!(
                "{triple}:\n{context}  {program}: {theirs}\n  clayout: {ours}"
            ));
        }
    }
    reports
}

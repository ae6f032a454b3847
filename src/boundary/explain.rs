//! The error for a difference between two types.

use super::c_type::{Arity, CType};
use super::passing::{Mismatch, is_aggregate};
use super::rust_type::{Access, RustType};
use super::verdict::{Difference, Problem, Step, Verdict};
use super::{MUTABILITY, UNCHECKED};
use crate::check::Found;
use crate::message::Message;

/// Fails, underlining the caller, if the types differ.
///
/// `subject` is such as "argument 2 of `crc`", `c_subject` such as "C's `size_t size`", and `place`
/// says where they are declared.
#[track_caller]
pub const fn require(verdict: &Verdict, subject: &str, c_subject: &str, place: &str) {
    let Some(difference) = &verdict.difference else {
        return;
    };
    let mut message = Message::new();
    let is_nested = difference.name_part(&mut message);
    difference.state_rust(message.text(subject));
    if is_nested {
        message.text(", but in ").text(c_subject).text(" it");
    } else {
        message.text(", but ").text(c_subject);
    }
    difference.state_c(&mut message);
    message.text(" on ").text(verdict.target).line(place);
    difference.advise(&mut message, verdict.fix);
    message.panic();
}

impl Difference {
    /// Writes "the pointee of argument 1 of ", and says whether it wrote anything.
    const fn name_part(&self, message: &mut Message) -> bool {
        let (mut steps, has_more) = self.path.steps();
        let is_nested = !steps.is_empty();
        if has_more {
            message.text("a part of ");
        }
        while let [outer @ .., step] = steps {
            match step {
                Step::Pointee => message.text("the pointee of "),
                Step::Element => message.text("each element of "),
                Step::Result => message.text("the result of "),
                Step::Argument(number) => message
                    .text("argument ")
                    .number(*number as u64)
                    .text(" of "),
            };
            steps = outer;
        }
        is_nested
    }

    const fn state_rust(&self, message: &mut Message) {
        match (self.problem, self.rust) {
            _ if matches!(self.c, CType::Immutable(_, true)) => {
                message.text(" holds an atomic or a cell")
            }
            _ if matches!(self.c, CType::Immutable(_, false)) => message.text(" is immutable"),
            (Problem::OtherHandle, RustType::Wrapped(whole, _)) => {
                handle(message.text(" was checked against "), whole.identity())
            }
            (Problem::Size(size, _), _) => message.text(" has size ").number(size),
            (Problem::Convention, RustType::Callback(callback)) => {
                abi(message.text(" is "), callback.abi)
            }
            (Problem::Arguments | Problem::NoPrototype, RustType::Callback(callback)) => {
                arguments(message, callback.argument_count, callback.is_variadic)
            }
            (Problem::Mutability, RustType::Pointer(Access::Read, ..)) => {
                message.text(" points to `const`")
            }
            (Problem::Mutability, _) => message.text(" points to mutable data"),
            (Problem::NonNull, _) => message.text(" cannot be null"),
            (Problem::Foreign, _) => {
                message.text(" is a foreign type, which can be compared by size alone")
            }
            (Problem::NotPortable, _) => {
                message.text(" is spelled so that `portable` cannot tell its layout")
            }
            (Problem::Aggregate, RustType::Leaf(shape, _)) if is_aggregate(shape) => {
                message.text(" is passed as a record")
            }
            (Problem::Aggregate, _) => message.text(" is passed as a scalar"),
            (Problem::Passing(Mismatch::Filler(at)), _) => {
                message.text(" has a field in byte ").number(at)
            }
            (Problem::Passing(Mismatch::Unmirrored(at)), _) => {
                message.text(" has padding in byte ").number(at)
            }
            (Problem::Passing(Mismatch::Class(at)), _) => message
                .text(" has one mix of floats and integers in byte ")
                .number(at),
            (Problem::Passing(Mismatch::Align), RustType::Leaf(shape, _)) => {
                message.text(" has alignment ").number(shape.align as u64)
            }
            _ => self.rust.describe(message.text(" is ")),
        };
    }

    const fn state_c(&self, message: &mut Message) {
        match (self.problem, self.c) {
            (_, CType::Immutable(_, true)) => message.text(" is `const`"),
            (_, CType::Immutable(_, false)) => message.text(" is not `const`"),
            (Problem::OtherHandle, CType::Pointer { identity, .. }) => {
                handle(message.text(" is "), Some(identity))
            }
            (Problem::Size(_, size), _) => message.text(" has size ").number(size),
            (Problem::Convention, CType::Callback(signature)) => match signature.abis {
                [usual, ..] => abi(message.text(" is "), usual),
                [] => message.text(" has a calling convention that Rust lacks"),
            },
            (Problem::Arguments, CType::Callback(signature)) => arguments(
                message,
                signature.parts.len() - 1,
                matches!(signature.arity, Arity::Variadic),
            ),
            (Problem::NoPrototype, _) => message.text(" is declared without its arguments"),
            (Problem::Mutability, CType::Pointer { is_const: true, .. }) => {
                message.text(" points to `const`")
            }
            (Problem::Mutability, _) => message.text(" points to mutable data"),
            (Problem::NonNull, _) => message.text(" can"),
            (Problem::Unpassable, CType::Unpassable(_, what)) => message.text(" is ").text(what),
            (Problem::Passing(Mismatch::Filler(_)), _) => message.text(" has padding there"),
            (Problem::Passing(Mismatch::Unmirrored(_)), _) => message.text(" has data there"),
            (Problem::Passing(Mismatch::Class(_)), _) => message.text(" has another"),
            (Problem::Passing(Mismatch::Align), CType::Record(_, passing)) => {
                message.text(" has alignment ").number(passing.align)
            }
            _ => self.c.describe(message.text(" is ")),
        };
    }

    const fn advise(&self, message: &mut Message, fix: &str) {
        let advice = match (self.problem, self.c) {
            (_, CType::Immutable(_, true)) => "it may lie in read-only memory: use a plain type",
            (_, CType::Immutable(_, false)) => "write `static mut`",
            (Problem::OtherHandle, _) => {
                "use the newtype for that, or state its shape with `#[c_layout(as = Type)]`"
            }
            (Problem::NonNull, _) => {
                "use a raw pointer, or wrap it in `Option`\n\
                 if C never makes it null, add `allow(non_null)`"
            }
            (Problem::Foreign, _) => {
                "check that type too, or state its shape with `#[c_layout(as = Type)]`"
            }
            (Problem::NotPortable, _) => "state its shape with `#[c_layout(as = Type)]`",
            (Problem::Refused, CType::Refused(_, why)) => why,
            (Problem::NoPrototype | Problem::Unpassable, _) => "",
            (Problem::Aggregate, _) => {
                "the two may travel in different registers: only `repr(transparent)` is passed as its field is"
            }
            (Problem::Passing(_), _) => {
                "by value, the two may travel in different registers: mirror every member and union arm as its own type, with no filler"
            }
            _ => fix,
        };
        if !advice.is_empty() {
            message.text("; ").text(advice);
        }
        if matches!(self.problem, Problem::Mutability) {
            message.line(MUTABILITY);
        } else if self.problem.can_be_waived() && !matches!(self.problem, Problem::NonNull) {
            message.line(UNCHECKED);
        }
    }
}

/// Writes the last name of an identity.
const fn handle<'m>(message: &'m mut Message, identity: Option<&str>) -> &'m mut Message {
    let Some(identity) = identity else {
        return message;
    };
    let bytes = identity.as_bytes();
    let mut start = bytes.len() - 1;
    while !matches!(bytes[start - 1], b'*' | b';') {
        start -= 1;
    }
    if bytes[start] == b':' {
        message.text("a pointer to ");
        start += 1;
    }
    message.quoted(identity.split_at(bytes.len() - 1).0.split_at(start).1)
}

const fn abi<'m>(message: &'m mut Message, name: &str) -> &'m mut Message {
    message.text("`extern \"").text(name).text("\"`")
}

const fn arguments(message: &mut Message, count: usize, is_variadic: bool) -> &mut Message {
    message
        .text(" takes ")
        .number(count as u64)
        .text(if count == 1 {
            " argument"
        } else {
            " arguments"
        })
        .text(if is_variadic { " and `...`" } else { "" })
}

impl RustType {
    const fn describe<'m>(&self, message: &'m mut Message) -> &'m mut Message {
        match *self {
            RustType::Leaf(shape, _) => match self.c_name() {
                Some(name) if self.is_handle() => message.text("a handle for ").quoted(name),
                None if self.is_handle() && shape.elements.is_none() => {
                    message.text("a type of no size")
                }
                _ => {
                    Found::here(shape).describe(message);
                    message
                }
            },
            RustType::Wrapped(whole, _) | RustType::Cell(whole) => whole.describe(message),
            RustType::Misfit => {
                message.text("among the `wrappers` without the size and alignment of its argument")
            }
            RustType::Void => message.text("`c_void`"),
            RustType::Never => message.text("`!`"),
            RustType::Unsized => message.text("unsized"),
            RustType::Pointer(..) => message.text("a pointer to data"),
            RustType::Array(length, _) => message.text("an array of ").number(length as u64),
            RustType::Callback(_) => message.text("a function pointer"),
        }
    }
}

impl CType {
    const fn describe<'m>(&self, message: &'m mut Message) -> &'m mut Message {
        match self {
            CType::Value(expected)
            | CType::Record(expected, _)
            | CType::Unpassable(expected, _) => {
                expected.describe(message);
                message
            }
            CType::Size(size) => message.text("a type of size ").number(*size),
            CType::Void => message.text("`void`"),
            CType::NoReturn(inner) | CType::Immutable(inner, _) => inner.describe(message),
            CType::AnyOf([itself, ..]) => itself.describe(message),
            CType::Incomplete(name) => message.text("the incomplete type ").quoted(name),
            CType::Refused(..) | CType::AnyOf([]) => message.text("a type that is refused"),
            CType::Pointer { .. } => message.text("a pointer to data"),
            CType::Array(length, _) => message.text("an array of ").number(*length),
            CType::Callback(_) => message.text("a function pointer"),
        }
    }
}

//! What is asked of a field's type alone, and so holds for every instance of a generic type.

use super::Message;
use crate::shape::ShapeRef;

/// Returns `stated`, once it is known to have the size of the field's type `T`, and no less alignment.
#[track_caller]
pub const fn verify_stated<T>(stated: ShapeRef, field: &str, stated_name: &str) -> ShapeRef {
    if !stated.can_stand_for::<T>() {
        let mut message = Message::new();
        message
            .quoted(field)
            .size_and_align(size_of::<T>(), align_of::<T>());
        message.text(", but its `as` type ").quoted(stated_name);
        refuse(
            &mut message,
            stated,
            "`as` must name a type of the field's size, and of its alignment or more",
        );
    }
    stated
}

/// As `verify_stated`, for the type inside `wrappers`, which must have exactly the layout of `T`.
#[track_caller]
pub const fn verify_wrapped<T>(inside: ShapeRef, field: &str, inside_name: &str) -> ShapeRef {
    if !inside.has_layout_of::<T>() {
        let mut message = Message::new();
        message
            .quoted(field)
            .size_and_align(size_of::<T>(), align_of::<T>());
        message
            .text(", but the type that it wraps, ")
            .quoted(inside_name)
            .text(",");
        refuse(
            &mut message,
            inside,
            "`wrappers` is for types with the layout of their argument; for less alignment, use `as`",
        );
    }
    inside
}

#[track_caller]
const fn refuse(message: &mut Message, stated: ShapeRef, fix: &str) {
    message.size_and_align(stated.size, stated.align);
    message
        .text(concat!(" on ", env!("CLAYOUT_TARGET")))
        .line(fix)
        .panic();
}

#[track_caller]
pub const fn verify_ffi_safe(shape: ShapeRef, field: &str, type_text: &str) {
    if !shape.is_ffi_safe() {
        let mut message = Message::new();
        explain_unsafe(message.quoted(field), type_text);
        message.panic();
    }
}

/// Continues a message that has named the field.
pub(super) const fn explain_unsafe(message: &mut Message, type_text: &str) {
    message
        .text(" has type ")
        .quoted(type_text)
        .text(", which is not FFI-safe")
        .line("C has no wide pointer, no `char` of Rust's kind, and no `Option` other than a null pointer or zero: use a thin pointer or an integer")
        .line("if C never reads it, mark the field `#[c_layout(layout_only)]`");
}

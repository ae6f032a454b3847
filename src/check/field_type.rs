//! What is asked of a field's type alone, and so holds for every instance of a generic type.

use super::Message;
use crate::shape::ShapeRef;

/// Returns `stated`, once it is known to have the size and alignment of the field's type `T`.
#[track_caller]
pub const fn verify_stated<T>(stated: ShapeRef, field: &str, stated_name: &str) -> ShapeRef {
    if !stated.has_layout_of::<T>() {
        let mut message = Message::new();
        message
            .quoted(field)
            .size_and_align(size_of::<T>(), align_of::<T>());
        message.text(", but its `as` type ").quoted(stated_name);
        message.size_and_align(stated.size, stated.align);
        message.text(concat!(" on ", env!("CLAYOUT_TARGET")));
        message
            .line("`as` must name a type with the layout of the field's own")
            .panic();
    }
    stated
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

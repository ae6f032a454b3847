//! Compares a `link_name` that only rustc can expand.

use super::compare::is_among;
use super::target;
use crate::message::Message;

/// Fails, underlining the caller, unless `name` is one of `right`. The texts are as for `require`.
#[track_caller]
pub const fn symbol(name: &str, right: &[&str], subject: &str, c_subject: &str, place: &str) {
    let [usual, ..] = right else { return };
    if is_among(name, right) {
        return;
    }
    let mut message = Message::new();
    message.text(subject).text(" links to ").quoted(name);
    message.text(", but ").text(c_subject).text(" links to ");
    message.quoted(usual).text(" on ").text(target(None));
    message.line(place).panic();
}

//! Reads the numbers and strings into which the derive packs rules and labels. The reader's source
//! lies beside the writer's, in the derive's `packed` folder.

clayout_derive::packed_reader!();

pub(crate) const fn same_text(left: &str, right: &str) -> bool {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    while let ([a, left_rest @ ..], [b, right_rest @ ..]) = (left, right) {
        if *a != *b {
            return false;
        }
        (left, right) = (left_rest, right_rest);
    }
    left.is_empty() && right.is_empty()
}

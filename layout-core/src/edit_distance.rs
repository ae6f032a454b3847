//! How far a name is from another, for "did you mean".

/// The fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
pub fn distance(a: &str, b: &str) -> usize {
    let (a, b) = (a.as_bytes(), b.as_bytes());
    // Only the last three rows of the table are needed.
    let mut rows = vec![0; 3 * (b.len() + 1)];
    let at = |i: usize, j: usize| i % 3 * (b.len() + 1) + j;
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            let mut edits = i.max(j);
            if i > 0 && j > 0 {
                let replaced = rows[at(i - 1, j - 1)] + usize::from(a[i - 1] != b[j - 1]);
                edits = replaced.min(rows[at(i - 1, j)].min(rows[at(i, j - 1)]) + 1);
            }
            if i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] {
                edits = edits.min(rows[at(i - 2, j - 2)] + 1);
            }
            rows[at(i, j)] = edits;
        }
    }
    rows[at(a.len(), b.len())]
}

#[cfg(test)]
mod tests {
    use super::distance;

    #[test]
    fn each_kind_of_slip_is_one_edit() {
        for slip in ["heade", "headers", "hexder", "haeder"] {
            assert_eq!(distance(slip, "header"), 1, "{slip}");
        }
        assert_eq!(distance("", "abc"), 3);
        assert_eq!(distance("kitten", "sitting"), 3);
    }
}

//! Lists of names, written as words between spaces: cheap to compile, and to search unoptimised.

/// One `*` in a word of the list stands for any text.
pub fn is_listed(list: &str, name: &str) -> bool {
    let (list, name) = (list.as_bytes(), name.as_bytes());
    let (mut start, mut star, mut at, end) = (0, None, 0, list.len());
    while at <= end {
        if at == end || list[at] == b' ' {
            let is_match = match star {
                None => at - start == name.len() && &list[start..at] == name,
                Some(star) => {
                    at - start <= name.len() + 1
                        && name.starts_with(&list[start..star])
                        && name.ends_with(&list[star + 1..at])
                }
            };
            if is_match && at > start {
                return true;
            }
            (start, star) = (at + 1, None);
        } else if list[at] == b'*' {
            star = Some(at);
        }
        at += 1;
    }
    false
}

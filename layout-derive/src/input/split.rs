//! Finds where a type or an expression ends. Angle brackets are not token groups, so a comma inside
//! them looks like one that ends a field.

use proc_macro2::{Spacing, TokenTree};

use crate::forward::is_punct;

pub fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

/// How the token at `index` changes the depth in a type. The `>` of `->` closes nothing.
fn nesting(tokens: &[TokenTree], index: usize) -> isize {
    let TokenTree::Punct(punct) = &tokens[index] else {
        return 0;
    };
    match punct.as_char() {
        '<' => 1,
        '>' if index == 0 || !is_punct(&tokens[index - 1], '-') => -1,
        _ => 0,
    }
}

/// The first token outside angle brackets that `is_end` accepts, or else the number of tokens.
pub fn type_end(tokens: &[TokenTree], is_end: &dyn Fn(&TokenTree) -> bool) -> usize {
    let mut depth = 0;
    for index in 0..tokens.len() {
        if depth == 0 && is_end(&tokens[index]) {
            return index;
        }
        depth += nesting(tokens, index);
    }
    tokens.len()
}

/// The first comma after a type.
pub fn type_comma(tokens: &[TokenTree]) -> usize {
    type_end(tokens, &|token| is_punct(token, ','))
}

/// For tokens that start with `<`: what the brackets hold, and what follows them.
pub fn angled(tokens: &[TokenTree]) -> Option<(&[TokenTree], &[TokenTree])> {
    if !is_punct(tokens.first()?, '<') {
        return None;
    }
    let mut depth = 0;
    for index in 0..tokens.len() {
        depth += nesting(tokens, index);
        if depth == 0 {
            return Some((&tokens[1..index], &tokens[index + 1..]));
        }
    }
    None
}

/// The first comma after an expression. Here `<` opens a bracket only where no operand precedes it,
/// as in `size_of::<T>()` and `<T as Trait>::N`, or in the type of a cast.
pub fn expression_comma(tokens: &[TokenTree]) -> usize {
    let (mut follows_operand, mut is_in_cast) = (false, false);
    let mut rest = tokens;
    while let [token, after @ ..] = rest {
        if (!follows_operand || is_in_cast)
            && let Some((_, after)) = angled(rest)
        {
            (rest, follows_operand, is_in_cast) = (after, true, false);
            continue;
        }
        match token {
            TokenTree::Punct(punct) if punct.as_char() == ',' => break,
            TokenTree::Punct(punct) => {
                // The second half of `<<` is no bracket either.
                follows_operand &= punct.as_char() == '<' && punct.spacing() == Spacing::Joint;
                is_in_cast &= punct.as_char() == ':';
            }
            _ => {
                follows_operand = !is_word(token, "if") && !is_word(token, "match");
                is_in_cast =
                    is_word(token, "as") || is_in_cast && matches!(token, TokenTree::Ident(_));
            }
        }
        rest = after;
    }
    tokens.len() - rest.len()
}

/// The items of a list, whose commas `comma` finds.
pub fn list(mut tokens: &[TokenTree], comma: fn(&[TokenTree]) -> usize) -> Vec<&[TokenTree]> {
    let mut items = Vec::new();
    while !tokens.is_empty() {
        let (item, rest) = tokens.split_at(comma(tokens));
        items.push(item);
        tokens = rest.get(1..).unwrap_or_default();
    }
    items
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::forward::trees;

    /// How many items `comma` finds when `text` is written twice.
    fn items_in_pair(text: &str, comma: fn(&[TokenTree]) -> usize) -> usize {
        list(&trees(format!("{text}, {text}").parse().unwrap()), comma).len()
    }

    #[test]
    fn a_type_ends_after_its_brackets() {
        for text in [
            "Pair<A, Pair<B, C>>",
            "Pair<fn(A, B) -> Pair<C, D>, E>",
            "<A as Trait<B, C>>::Output",
            "Array<-1, { 1 > 2 }>",
            "for<'a, 'b> fn(&'a A) -> &'b B",
        ] {
            assert_eq!(items_in_pair(text, type_comma), 2, "{text}");
        }
    }

    #[test]
    fn an_expression_tells_operators_from_brackets() {
        for text in [
            "1 << 3",
            "8 >> 1 << 2",
            "(1) < N >> 1",
            "1 << <A as Trait<B, C>>::N",
            "<<A as Trait<B, C>>::D as Other<E, F>>::N",
            "size_of::<Pair<A, B>>() << 1 > 0",
            "1 as Alias<A, B> + N << 1 > 0",
            "if <Pair<A, B>>::IS_WIDE { 8 } else { 4 }",
            "if A <= B >> 1 { 8 } else { 4 }",
        ] {
            assert_eq!(items_in_pair(text, expression_comma), 2, "{text}");
        }
    }
}

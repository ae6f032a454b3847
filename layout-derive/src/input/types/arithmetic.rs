//! Array lengths and pins that are plain arithmetic.

use proc_macro2::{TokenStream, TokenTree};
use syn::LitInt;

use crate::tokens::is_punct;

/// The value of integer literals joined by `<<`, `+`, `-` and `*`.
pub fn evaluate(expression: &TokenStream) -> Option<u64> {
    let tokens: Vec<TokenTree> = expression.clone().into_iter().collect();
    value(&tokens)
}

fn value(tokens: &[TokenTree]) -> Option<u64> {
    for operators in ["<", "+-", "*"] {
        for at in (1..tokens.len()).rev() {
            let TokenTree::Punct(operator) = &tokens[at] else {
                continue;
            };
            if !operators.contains(operator.as_char()) {
                continue;
            }
            let (left, right) = (&tokens[..at], value(&tokens[at + 1..])?);
            return match (operator.as_char(), left) {
                ('+', _) => value(left)?.checked_add(right),
                ('-', _) => value(left)?.checked_sub(right),
                ('*', _) => value(left)?.checked_mul(right),
                (_, [left @ .., first]) if is_punct(first, '<') && right < 64 => {
                    value(left)?.checked_mul(1 << right)
                }
                _ => None,
            };
        }
    }
    match tokens {
        [TokenTree::Group(group)] => evaluate(&group.stream()),
        [TokenTree::Literal(literal)] => {
            // Most are plain decimals, for which syn's parser is slow.
            if let Ok(decimal) = literal.to_string().parse() {
                return Some(decimal);
            }
            syn::parse2::<LitInt>(TokenTree::from(literal.clone()).into())
                .ok()?
                .base10_parse()
                .ok()
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::evaluate;

    #[test]
    fn lengths_follow_rusts_precedence_or_are_unknown() {
        for (expression, value) in [
            ("0x10usize", Some(16)),
            ("1 << 2 + 3 * 2", Some(1 << 8)),
            ("{ (9 - 2 - 3) * 2 }", Some(8)),
            ("8 / 2", None),
            ("N + 1", None),
            ("1 < 2", None),
            ("1 << 63 << 1", None),
        ] {
            assert_eq!(
                evaluate(&expression.parse().unwrap()),
                value,
                "{expression}"
            );
        }
    }
}

//! `#[repr(…)]`, merged from however many attributes it is spread over.

use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::{LitInt, Result};

use crate::errors::error;
use crate::tokens::{is_punct, ungrouped};

/// The most that rustc takes in `align` and `packed`.
const MAX_ALIGN: u64 = 1 << 29;

#[derive(Clone, Default)]
pub struct Repr {
    pub is_c: bool,
    pub is_transparent: bool,
    pub integer: Option<Integer>,
    /// Such as `u8`.
    pub integer_name: Option<Ident>,
    pub packed: Option<u64>,
    pub align: Option<u64>,
}

#[derive(Clone, Copy)]
pub enum Integer {
    Bytes(u64),
    PointerSized,
}

impl Repr {
    fn set_integer(&mut self, integer: Integer, name: &Ident) {
        (self.integer, self.integer_name) = (Some(integer), Some(name.clone()));
    }

    /// Malformed hints are passed over: rustc reports them itself.
    pub fn merge(&mut self, hints: TokenStream) -> Result<()> {
        for hint in ungrouped(hints).split(|token| is_punct(token, ',')) {
            let [TokenTree::Ident(ident), rest @ ..] = hint else {
                continue;
            };
            let argument = match rest {
                [TokenTree::Group(group)] => syn::parse2::<LitInt>(group.stream())
                    .and_then(|number| number.base10_parse::<u64>())
                    .ok(),
                _ => None,
            };
            if argument.is_some_and(|align| !align.is_power_of_two() || align > MAX_ALIGN) {
                continue;
            }
            match ident.unraw().to_string().as_str() {
                "C" => self.is_c = true,
                "transparent" => self.is_transparent = true,
                "packed" => self.packed = Some(argument.unwrap_or(1)),
                "align" => self.align = self.align.max(argument),
                "Rust" => {}
                "usize" | "isize" => self.set_integer(Integer::PointerSized, ident),
                other => match other
                    .strip_prefix(['u', 'i'])
                    .and_then(|bits| bits.parse::<u64>().ok())
                {
                    Some(bits) => self.set_integer(Integer::Bytes(bits / 8), ident),
                    None => {
                        return Err(error(
                            ident.span(),
                            format!("`CLayout` does not know the layout of `repr({other})`"),
                        ));
                    }
                },
            }
        }
        Ok(())
    }
}

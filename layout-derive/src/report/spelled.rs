//! Rust's layout as far as the spelling of the fields' types settles it.
//!
//! Spelling can lie, so the script holds these numbers against rustc's.

use clayout_core::target::{RustAbi, Target};
use clayout_core::units::Bytes;
use proc_macro2::{TokenStream, TokenTree};
use syn::LitInt;

use crate::forward::is_punct;
use crate::input::{Field, FieldOptions, Form, Integer, Item, Options, Spelled, Ty};

#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub size: Bytes,
    pub align: Bytes,
}

#[derive(Clone, Copy)]
pub struct Extent {
    pub offset: Bytes,
    pub size: Bytes,
}

pub struct RustLayout {
    pub whole: Size,
    pub fields: Vec<Extent>,
}

/// `None` unless spelling settles every field.
pub fn layout(item: &Item, options: &Options, target: &Target) -> Option<RustLayout> {
    let mut placer = Placer::new(item);
    let mut fields = Vec::new();
    if item.form == Form::Enum {
        placer.place(Some(tag(item, target)?), None);
    }
    for (field, options) in item.fields.iter().zip(&options.fields) {
        let own = of_field(item, field, options, target)?;
        fields.push(Extent {
            offset: placer.place(Some(own), None)?,
            size: own.size,
        });
    }
    let whole = placer.whole()?;
    (whole.size <= target.max_object_size()).then_some(RustLayout { whole, fields })
}

/// The size of a `repr(C)` enum depends on its values, which only rustc knows.
pub fn tag(item: &Item, target: &Target) -> Option<Size> {
    let abi = target.rust_abi();
    match item.repr.integer? {
        Integer::Bytes(size) => integer(Bytes(size), &abi),
        Integer::PointerSized => scalar("*", &abi),
    }
}

pub fn of_field(
    item: &Item,
    field: &Field,
    options: &FieldOptions,
    target: &Target,
) -> Option<Size> {
    let ty = options.stated_type.as_ref().unwrap_or(&field.ty);
    // Only `layout_only` lets a wide pointer or an `Option` with a tag through.
    if (options.layout_only.is_some() && !ty.is_primitive())
        || crate::emit::depends_on_parameters(item, ty)
            && ty.portable_element() != "*"
            && !ty.is_marker()
    {
        return None;
    }
    of_type(ty, &target.rust_abi()).filter(|own| own.size <= target.max_object_size())
}

fn of_type(ty: &Ty, abi: &RustAbi) -> Option<Size> {
    let array = |element: &Ty, length: u64| {
        let element = of_type(element, abi)?;
        Some(Size {
            size: Bytes(element.size.0.checked_mul(length)?),
            align: element.align,
        })
    };
    match &ty.spelled {
        Spelled::Array { element, length } => array(element, evaluate(length)?),
        _ if ty.is_marker() => Some(Size {
            size: Bytes(0),
            align: Bytes(1),
        }),
        Spelled::Named(name, Some(inner)) => match name.as_str() {
            "NonNull" | "AtomicPtr" => scalar("*", abi),
            "__IncompleteArrayField" => array(inner, 0),
            "__BindgenBitfieldUnit" => of_type(inner, abi),
            _ if ty.portable_element().is_empty() => None,
            _ => of_type(inner, abi),
        },
        _ => scalar(&ty.portable_element(), abi),
    }
}

fn scalar(name: &str, abi: &RustAbi) -> Option<Size> {
    let with = |size, align| Some(Size { size, align });
    let size = match name {
        "*" | "usize" | "isize" => return with(abi.pointer_size, abi.pointer_align),
        "f32" | "c_float" => return with(Bytes(4), abi.float_aligns[0]),
        "f64" | "c_double" => return with(Bytes(8), abi.float_aligns[1]),
        "u8" | "i8" | "bool" | "c_char" | "c_schar" | "c_uchar" => Bytes(1),
        "u16" | "i16" | "c_short" | "c_ushort" => Bytes(2),
        "u32" | "i32" => Bytes(4),
        "u64" | "i64" | "c_longlong" | "c_ulonglong" => Bytes(8),
        "u128" | "i128" => Bytes(16),
        "AtomicBool" | "AtomicU8" | "AtomicI8" => Bytes(1),
        "AtomicU16" | "AtomicI16" => return with(Bytes(2), Bytes(2)),
        "AtomicU32" | "AtomicI32" => return with(Bytes(4), Bytes(4)),
        "AtomicU64" | "AtomicI64" => return with(Bytes(8), Bytes(8)),
        "AtomicUsize" | "AtomicIsize" => return with(abi.pointer_size, abi.pointer_size),
        "c_int" | "c_uint" => abi.c_int_size,
        "c_long" | "c_ulong" => abi.c_long_size,
        _ => return None,
    };
    integer(size, abi)
}

fn integer(size: Bytes, abi: &RustAbi) -> Option<Size> {
    let align = *abi.int_aligns.get(size.0.trailing_zeros() as usize)?;
    Some(Size { size, align })
}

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
            syn::parse2::<LitInt>(TokenTree::from(literal.clone()).into())
                .ok()?
                .base10_parse()
                .ok()
        }
        _ => None,
    }
}

/// The `repr(C)` algorithm, for as long as its inputs are known.
pub struct Placer<'a> {
    item: &'a Item,
    end: Option<Bytes>,
    align: Option<Bytes>,
}

impl<'a> Placer<'a> {
    pub fn new(item: &'a Item) -> Placer<'a> {
        Placer {
            item,
            end: Some(Bytes(0)),
            align: Some(Bytes(item.repr.align.unwrap_or(1))),
        }
    }

    /// Returns the next field's offset. What the check has `proven` makes the end known again.
    pub fn place(&mut self, own: Option<Size>, proven: Option<Extent>) -> Option<Bytes> {
        let most = Bytes(self.item.repr.packed.unwrap_or(u64::MAX));
        let align = own.map(|own| own.align.min(most));
        self.align = self.align.and_then(|so_far| Some(so_far.max(align?)));
        let size = proven.map(|it| it.size).or(own.map(|own| own.size));
        let offset = proven
            .map(|it| it.offset)
            .or_else(|| self.offset(size, align));
        let end = offset.and_then(|offset| Some(Bytes(offset.0.checked_add(size?.0)?)));
        self.end = match self.end {
            _ if self.item.form != Form::Union && !self.item.repr.is_transparent => end,
            Some(so_far) if size == Some(Bytes(0)) => Some(so_far),
            so_far => so_far.and_then(|so_far| Some(so_far.max(end?))),
        };
        offset
    }

    fn offset(&self, size: Option<Bytes>, align: Option<Bytes>) -> Option<Bytes> {
        let item = self.item;
        if item.repr.is_transparent {
            // rustc puts the zero-sized fields where it likes.
            return (item.fields.len() == 1 || size? > Bytes(0)).then_some(Bytes(0));
        }
        if item.form == Form::Union || self.end == Some(Bytes(0)) {
            return Some(Bytes(0));
        }
        self.end?.0.checked_next_multiple_of(align?.0).map(Bytes)
    }

    pub fn whole(&self) -> Option<Size> {
        let align = self.align?;
        let size = Bytes(self.end?.0.checked_next_multiple_of(align.0)?);
        Some(Size { size, align })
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

//! Plants one kind of mistake in every item of bindgen's output that can have it.

use std::collections::{HashMap, HashSet};

use quote::ToTokens;
use syn::visit_mut::{self, VisitMut};
use syn::{Expr, FnArg, ForeignItem, Item, Lit, PointerMutability, ReturnType, Type, parse_quote};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    Value,
    Width,
    Sign,
    Count,
    Result,
    Depth,
    Const,
    Callback,
}

impl Mistake {
    pub const ALL: [Mistake; 8] = [
        Mistake::Value,
        Mistake::Width,
        Mistake::Sign,
        Mistake::Count,
        Mistake::Result,
        Mistake::Depth,
        Mistake::Const,
        Mistake::Callback,
    ];
}

/// Each with a type of the other sign. Plain `char` takes either.
const INTEGERS: [(&str, &str); 8] = [
    ("c_short", "c_ushort"),
    ("c_int", "c_uint"),
    ("c_long", "c_ulong"),
    ("c_longlong", "c_ulonglong"),
    ("i16", "u16"),
    ("i32", "u32"),
    ("i64", "u64"),
    ("isize", "usize"),
];

/// The changed bindings, and the name of each item with a mistake. The n-th item gets the n-th of
/// `mistakes`, round and round.
pub fn plant_everywhere(bindings: &str, mistakes: &[Mistake]) -> (String, Vec<(String, Mistake)>) {
    let mut file = syn::parse_file(bindings).unwrap();
    let aliases = file.items.iter().filter_map(|item| match item {
        Item::Type(alias) => Some((alias.ident.to_string(), (*alias.ty).clone())),
        _ => None,
    });
    let aliases: HashMap<String, Type> = aliases.collect();
    let enums = file.items.iter().filter_map(|item| match item {
        Item::Const(constant) => Some(last_name(&constant.ty)),
        _ => None,
    });
    let enums: HashSet<String> = enums.filter(|name| aliases.contains_key(name)).collect();
    let (mut text, mut planted) = (String::new(), Vec::new());
    for (item, &mistake) in file.items.iter_mut().zip(mistakes.iter().cycle()) {
        let mut planter = Planter {
            mistake,
            aliases: &aliases,
            enums: &enums,
            is_done: false,
        };
        let name = planter.item(item);
        planted.extend(name.filter(|_| planter.is_done).map(|name| (name, mistake)));
        text += &format!("{}\n", item.to_token_stream());
    }
    (text, planted)
}

struct Planter<'a> {
    mistake: Mistake,
    aliases: &'a HashMap<String, Type>,
    enums: &'a HashSet<String>,
    is_done: bool,
}

impl Planter<'_> {
    /// Sizes and aliases of integers stay, since other items would then not compile, or hide their own mistake.
    fn item(&mut self, item: &mut Item) -> Option<String> {
        let keeps_size = !matches!(self.mistake, Mistake::Width);
        let name = match item {
            // No header declares it, so nothing says what is `const` in it.
            Item::Struct(it) if self.mistake == Mistake::Const && it.ident == "__va_list_tag" => {
                return None;
            }
            Item::Const(constant) if self.mistake == Mistake::Value && constant.ident != "_" => {
                self.value(&mut constant.expr);
                &constant.ident
            }
            Item::Type(alias) if keeps_size && self.mistake != Mistake::Sign => {
                self.ty(&mut alias.ty);
                &alias.ident
            }
            Item::Struct(record)
                if keeps_size && !record.ident.to_string().starts_with("__Bindgen") =>
            {
                // The fields that bindgen or Clang makes up stand for no member of the C type.
                let is_member = |field: &&mut syn::Field| {
                    field.ident.as_ref().is_some_and(|it| {
                        !["bindgen", "__clang_"]
                            .iter()
                            .any(|own| it.to_string().contains(own))
                    })
                };
                record
                    .fields
                    .iter_mut()
                    .filter(is_member)
                    .for_each(|field| self.ty(&mut field.ty));
                &record.ident
            }
            Item::ForeignMod(block) => match block.items.first_mut()? {
                ForeignItem::Fn(function) => {
                    self.function(&mut function.sig);
                    &function.sig.ident
                }
                ForeignItem::Static(variable) => {
                    self.ty(&mut variable.ty);
                    &variable.ident
                }
                _ => return None,
            },
            _ => return None,
        };
        Some(name.to_string())
    }

    fn value(&mut self, value: &mut Expr) {
        let literal = match value {
            Expr::Unary(negative) => return self.value(&mut negative.expr),
            Expr::Lit(literal) => &mut literal.lit,
            _ => return,
        };
        let span = literal.span();
        *literal = match literal {
            Lit::Int(number) => {
                let other = number
                    .base10_parse::<u128>()
                    .unwrap()
                    .checked_sub(1)
                    .unwrap_or(1);
                Lit::Int(syn::LitInt::new(&other.to_string(), span))
            }
            Lit::Float(number) => Lit::Float(syn::LitFloat::new(
                &format!("{:?}", number.base10_parse::<f64>().unwrap() / 2.0 + 0.125),
                span,
            )),
            Lit::ByteStr(text) => {
                let mut bytes = text.value();
                bytes[0] ^= 1;
                Lit::ByteStr(syn::LitByteStr::new(&bytes, span))
            }
            _ => return,
        };
        self.is_done = true;
    }

    fn function(&mut self, signature: &mut syn::Signature) {
        match self.mistake {
            Mistake::Count if signature.inputs.len() > 1 => drop(signature.inputs.pop()),
            Mistake::Count => signature.inputs.push(parse_quote!(extra: i32)),
            Mistake::Result => {
                signature.output = match &signature.output {
                    ReturnType::Type(_, ty) if !matches!(**ty, Type::Never(_)) => {
                        ReturnType::Default
                    }
                    _ => parse_quote!(-> i32),
                }
            }
            _ => {
                for argument in signature.inputs.iter_mut().rev() {
                    if let FnArg::Typed(argument) = argument {
                        self.ty(&mut argument.ty);
                    }
                }
                return;
            }
        }
        if !signature.inputs.empty_or_trailing() && signature.variadic.is_some() {
            signature.inputs.push_punct(Default::default());
        }
        self.is_done = true;
    }

    fn ty(&mut self, written: &mut Type) {
        // A C enum takes either sign, and a `va_list` any pointer.
        let is_free = written.to_token_stream().to_string().contains("va_list")
            || (self.mistake == Mistake::Sign && self.is_enum(written));
        if self.is_done || is_free {
            return;
        }
        let mut ty = self.resolved(written).clone();
        let other_sign = INTEGERS
            .iter()
            .find_map(|&(signed, unsigned)| match last_name(&ty) {
                name if name == signed => Some(unsigned),
                name if name == unsigned => Some(signed),
                _ => None,
            });
        self.is_done = true;
        match (self.mistake, &mut ty, other_sign) {
            (Mistake::Width, _, Some(other)) => {
                ty = if other.contains("short") || other.contains("16") {
                    parse_quote!(i32)
                } else {
                    parse_quote!(i16)
                }
            }
            (Mistake::Sign, _, Some(other)) if other.starts_with("c_") => {
                ty = syn::parse_str(&format!("::core::ffi::{other}")).unwrap()
            }
            (Mistake::Sign, _, Some(other)) => ty = syn::parse_str(other).unwrap(),
            // A pointer to `void` may point at a pointer.
            (Mistake::Depth, Type::Ptr(pointer), _) if !self.ends_in_void(&pointer.elem) => {
                *pointer.elem = Type::Ptr(pointer.clone());
            }
            (Mistake::Const, Type::Ptr(pointer), _) => {
                pointer.mutability = match pointer.mutability {
                    PointerMutability::Mut(_) => PointerMutability::Const(Default::default()),
                    _ => PointerMutability::Mut(Default::default()),
                }
            }
            (Mistake::Callback, ..) => {
                self.is_done = false;
                self.visit_type_mut(&mut ty);
            }
            _ => self.is_done = false,
        }
        if self.is_done {
            *written = ty;
        }
    }

    fn resolved<'t>(&'t self, ty: &'t Type) -> &'t Type {
        self.aliases
            .get(&last_name(ty))
            .filter(|_| !last_name(ty).starts_with("c_"))
            .map_or(ty, |ty| self.resolved(ty))
    }

    fn is_enum(&self, ty: &Type) -> bool {
        let name = last_name(ty);
        self.enums.contains(&name) || self.aliases.get(&name).is_some_and(|ty| self.is_enum(ty))
    }

    fn ends_in_void(&self, ty: &Type) -> bool {
        match self.resolved(ty) {
            Type::Ptr(pointer) => self.ends_in_void(&pointer.elem),
            other => last_name(other) == "c_void",
        }
    }
}

impl VisitMut for Planter<'_> {
    fn visit_type_fn_ptr_mut(&mut self, callback: &mut syn::TypeFnPtr) {
        match callback.inputs.last_mut() {
            Some(last) if !self.is_done && last_name(&last.ty) != "f32" => {
                (last.ty, self.is_done) = (parse_quote!(f32), true);
            }
            _ => visit_mut::visit_type_fn_ptr_mut(self, callback),
        }
    }
}

fn last_name(ty: &Type) -> String {
    match ty {
        Type::Path(path) => path.path.segments.last().unwrap().ident.to_string(),
        _ => String::new(),
    }
}

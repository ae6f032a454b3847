//! What a module's aliases and constants stand for on the targets of `portable`, where rustc cannot
//! be asked and only spelling tells.

use std::collections::{HashMap, HashSet};

use clayout_core::targets::{RustScalar, Target};
use clayout_core::units::Bytes;
use proc_macro2::Literal;
use syn::{BinOp, Expr, GenericArgument, Lit, Path, PathArguments, ReturnType, Type};

use super::members::{Member, Members, Scope, Within};
use super::outline::{Kind, NodeId};
use crate::input::{self, Waiver};
use crate::tokens::stream;

/// Definitions that refer to one another in a circle are rustc's to report.
const MAX_STEPS: usize = 4096;

pub struct Definitions<'a> {
    by_name: HashMap<&'a str, Vec<&'a Member<'a>>>,
    /// The names that each module imports from outside the `check`.
    imports: &'a HashSet<(Option<NodeId>, String)>,
}

/// Spells types out for one target.
pub struct Speller<'a> {
    definitions: &'a Definitions<'a>,
    target: &'a Target,
    /// The size of a checked type there, which its own check confirms.
    size_in_c: &'a dyn Fn(&str) -> Option<Bytes>,
    /// Set to leave an alias of another module alone unless all of it is primitive, since other
    /// names in it may mean nothing here.
    home: Option<Option<NodeId>>,
    steps_left: usize,
    pub has_met_size_of: bool,
}

impl<'a> Definitions<'a> {
    pub fn of(members: &'a Members<'a>) -> Definitions<'a> {
        let mut by_name: HashMap<&str, Vec<_>> = HashMap::new();
        for member in members
            .list
            .iter()
            .filter(|it| matches!(it.scope.within, Within::Module))
        {
            by_name.entry(&member.node.name).or_default().push(member);
        }
        Definitions {
            by_name,
            imports: &members.imports,
        }
    }

    pub fn on(
        &'a self,
        target: &'a Target,
        size_in_c: &'a dyn Fn(&str) -> Option<Bytes>,
    ) -> Speller<'a> {
        Speller {
            definitions: self,
            target,
            size_in_c,
            home: None,
            steps_left: MAX_STEPS,
            has_met_size_of: false,
        }
    }

    /// Whether `name` is one type here, which no option lets differ in size from its namesake.
    pub fn is_plain_mirror(&self, name: &str) -> bool {
        let mut types = self
            .by_name
            .get(name)
            .into_iter()
            .flatten()
            .filter(|it| it.node.kind == Kind::Type);
        let is_plain = |it: &&Member<'_>| {
            let options = &it.scope.options;
            it.settings.is_empty()
                && it.scope.skip.is_none()
                && options.portable.is_some()
                && !options.waivers.allows(Waiver::Missing)
        };
        types.next().is_some_and(is_plain) && types.next().is_none()
    }

    /// The item that `path` names in `scope`: that of the module which it names, or else the only
    /// one of that name. Unless it is sought for `here` alone, `None` if a `cfg` may choose another
    /// on another target.
    fn find(
        &self,
        path: &Path,
        scope: &Scope,
        is_value: bool,
        here: bool,
    ) -> Option<&'a Member<'a>> {
        let names: Vec<String> = path
            .segments
            .iter()
            .map(|it| it.ident.to_string())
            .collect();
        let (name, modules) = names.split_last()?;
        let mut found = self.by_name.get(name.trim_start_matches("r#"))?.clone();
        found.retain(|it| {
            matches!(it.node.kind, Kind::Constant | Kind::Static | Kind::Function) == is_value
        });
        let is_in = |it: &&Member<'_>| match modules.last().map(String::as_str) {
            None | Some("self") => it.scope.module == scope.module,
            Some("super") => scope
                .path
                .len()
                .checked_sub(modules.len())
                .is_some_and(|end| it.scope.path == scope.path[..end]),
            Some(module) => it.scope.path.last().is_some_and(|last| last == module),
        };
        let is_inside =
            |module: &String| module == "self" || module == "super" || scope.path.contains(module);
        if found.iter().any(is_in) {
            found.retain(is_in);
        } else if !modules.last().is_none_or(is_inside)
            || self.imports.contains(&(scope.module, name.clone()))
        {
            return None;
        }
        match found[..] {
            [only] if here || !(only.node.varies || only.scope.varies) => Some(only),
            _ => None,
        }
    }

    /// The last name of the type that `ty` stands for, after the aliases that are defined here.
    pub fn type_name(&self, ty: &Type, scope: &Scope) -> Option<String> {
        let (mut ty, mut scope) = (ty.clone(), scope);
        for _ in 0..MAX_STEPS {
            let member = match &ty {
                Type::Path(path) => self.find(&path.path, scope, false, true),
                _ => None,
            };
            let Some(member) = member.filter(|it| it.node.kind == Kind::Alias) else {
                break;
            };
            let alias: syn::ItemType = input::parse(&stream(member.node.declaration())).ok()?;
            (ty, scope) = (*alias.ty, &member.scope);
        }
        super::read_binding::last_name(&ty)
    }

    /// Whether it is a constant whose value may depend on the target, which only rustc could tell there.
    pub fn may_vary(&self, constant: &Member<'_>) -> bool {
        let mut seen = HashSet::new();
        let mut queue = Vec::from_iter((constant.node.kind == Kind::Constant).then_some(constant));
        while let Some(member) = queue.pop() {
            let mut words = Vec::new();
            crate::tokens::identifiers(member.node.initialiser(), &mut words);
            for word in words {
                if matches!(
                    &*word,
                    "size_of" | "align_of" | "offset_of" | "cfg" | "BITS"
                ) {
                    return true;
                }
                let named = self
                    .by_name
                    .get(&*word)
                    .filter(|_| seen.insert(word.clone()));
                for other in named
                    .into_iter()
                    .flatten()
                    .filter(|it| it.node.kind == Kind::Constant)
                {
                    if other.node.varies || other.scope.varies {
                        return true;
                    }
                    queue.push(other);
                }
            }
        }
        false
    }
}

impl Speller<'_> {
    /// As `spell_out`, for a type that is to be compiled in `scope`.
    pub fn spell_out_in_place(mut self, ty: &mut Type, scope: &Scope) {
        self.home = Some(scope.module);
        self.spell_out(ty, scope);
    }

    /// Replaces each alias by what it stands for, and each length by a number, as far as they are known.
    pub fn spell_out(&mut self, ty: &mut Type, scope: &Scope) {
        match ty {
            Type::Group(group) => self.spell_out(&mut group.elem, scope),
            Type::Paren(paren) => self.spell_out(&mut paren.elem, scope),
            Type::Ptr(pointer) => self.spell_out(&mut pointer.elem, scope),
            Type::Reference(reference) => self.spell_out(&mut reference.elem, scope),
            Type::Array(array) => {
                self.spell_out(&mut array.elem, scope);
                if let Some(length) = self
                    .value(&array.len, scope)
                    .and_then(|it| u64::try_from(it).ok())
                {
                    array.len = Expr::Verbatim(
                        proc_macro2::TokenTree::from(Literal::u64_unsuffixed(length)).into(),
                    );
                }
            }
            Type::FnPtr(function) => {
                function
                    .inputs
                    .iter_mut()
                    .for_each(|it| self.spell_out(&mut it.ty, scope));
                if let ReturnType::Type(_, result) = &mut function.output {
                    self.spell_out(result, scope);
                }
            }
            Type::Path(path) if path.qself.is_none() => {
                if let Some(meaning) = self.alias(&path.path, scope) {
                    *ty = meaning;
                } else if let Some(PathArguments::AngleBracketed(list)) =
                    path.path.segments.last_mut().map(|it| &mut it.arguments)
                {
                    for argument in &mut list.args {
                        if let GenericArgument::Type(argument) = argument {
                            self.spell_out(argument, scope);
                        }
                    }
                }
            }
            _ => {}
        }
    }

    fn alias(&mut self, path: &Path, scope: &Scope) -> Option<Type> {
        let member = self
            .definitions
            .find(path, scope, false, false)
            .filter(|it| it.node.kind == Kind::Alias)?;
        self.steps_left = self.steps_left.checked_sub(1)?;
        let alias: syn::ItemType = input::parse(&stream(member.node.declaration())).ok()?;
        if alias.generics.lifetimes().count() < alias.generics.params.len() {
            return None;
        }
        let mut ty = *alias.ty;
        self.spell_out(&mut ty, &member.scope);
        let is_primitive = || {
            super::read_binding::last_name(&ty)
                .is_some_and(|it| !it.starts_with("c_") && input::Ty::new(&ty).is_primitive())
        };
        let is_at_home = self.home.is_none_or(|home| {
            (home == member.scope.module && alias.generics.params.is_empty()) || is_primitive()
        });
        is_at_home.then_some(ty)
    }

    /// `None` for what is not plain arithmetic, and where a type's width might matter.
    pub fn value(&mut self, expression: &Expr, scope: &Scope) -> Option<i128> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        match expression {
            Expr::Group(group) => self.value(&group.expr, scope),
            Expr::Paren(paren) => self.value(&paren.expr, scope),
            Expr::Lit(syn::ExprLit {
                lit: Lit::Int(number),
                ..
            }) => number.base10_parse().ok(),
            Expr::Cast(cast) => {
                let value = self.value(&cast.expr, scope)?;
                let bits = 8 * self.size_of(&cast.ty, scope)?.0;
                (value >= 0 && (bits > 64 || value >> (bits - 1) == 0)).then_some(value)
            }
            Expr::Binary(binary) => {
                let (left, right) = (
                    self.value(&binary.left, scope)?,
                    self.value(&binary.right, scope)?,
                );
                let shift = || u32::try_from(right).ok().filter(|&it| it < 64);
                match binary.op {
                    BinOp::Add(_) => left.checked_add(right),
                    BinOp::Sub(_) => left.checked_sub(right),
                    BinOp::Mul(_) => left.checked_mul(right),
                    BinOp::Div(_) => left.checked_div(right),
                    BinOp::Rem(_) => left.checked_rem(right),
                    BinOp::Shl(_) => left.checked_mul(1 << shift()?),
                    BinOp::Shr(_) => Some(left >> shift()?),
                    BinOp::BitAnd(_) => Some(left & right),
                    BinOp::BitOr(_) => Some(left | right),
                    BinOp::BitXor(_) => Some(left ^ right),
                    _ => None,
                }
            }
            Expr::Path(path) if path.qself.is_none() => {
                let member = self
                    .definitions
                    .find(&path.path, scope, true, false)
                    .filter(|it| it.node.kind == Kind::Constant)?;
                self.value(
                    &input::parse(&stream(member.node.initialiser())).ok()?,
                    &member.scope,
                )
            }
            Expr::Call(call) if call.args.is_empty() => {
                let Expr::Path(function) = &*call.func else {
                    return None;
                };
                let last = function
                    .path
                    .segments
                    .last()
                    .filter(|it| it.ident == "size_of")?;
                self.has_met_size_of = true;
                let PathArguments::AngleBracketed(list) = &last.arguments else {
                    return None;
                };
                match list.args.first()? {
                    GenericArgument::Type(ty) => Some(self.size_of(ty, scope)?.0.into()),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn size_of(&mut self, written: &Type, scope: &Scope) -> Option<Bytes> {
        let mut ty = written.clone();
        let home = self.home.take();
        self.spell_out(&mut ty, scope);
        self.home = home;
        let mut ty = &input::Ty::new(&ty);
        let mut count = 1u64;
        while let input::Spelled::Array { element, length } = &ty.spelled {
            (ty, count) = (
                element,
                count.checked_mul(length.to_string().parse().ok()?)?,
            );
        }
        let scalar = |scalar| self.target.rust_abi().footprint(scalar).size;
        let size = match ty.element() {
            input::Element::Pointer => scalar(RustScalar::Pointer),
            // An `Option` of a number is larger than the number.
            _ if !matches!(ty.spelled, input::Spelled::Named(_, None)) => return None,
            input::Element::Named(_, Some(named)) => scalar(named),
            input::Element::Named(name, None) => (self.size_in_c)(name)?,
            _ => return None,
        };
        size.0.checked_mul(count).map(Bytes)
    }
}

//! Hands a function, static, constant or alias to the comparison, with its C namesake.

use std::sync::Arc;

use clayout_core::catalog::{Kind as CKind, MacroMeaning};
use clayout_core::targets::RustScalar;

use super::bindgen;
use super::c_side::{CSide, Declarations};
use super::checker::{Checker, missing, opaque};
use super::ledger::{Fault, ItemKind, Outcome};
use super::members::{Member, Scope, Within};
use super::outline::Kind;
use super::read_binding::{self, Syntax, last_name};
use crate::emit;
use crate::errors::{error, listed};
use crate::input::Waiver;
use crate::input::binding::{Binding, BindingKind};
use crate::matching::boundary::{self, CItem, Check, Mismatch, Side};
use crate::matching::namesakes::{Namesake, Sought, nearest_name};

/// Each hint searches all of C's names, and the first few tell what is wrong.
const MAX_HINTS: usize = 20;

/// One binding on its way to an outcome.
#[derive(Clone, Copy)]
struct Case<'a> {
    member: &'a Member<'a>,
    scope: &'a Scope,
    binding: &'a Binding,
    c: &'a Declarations,
    sought: Sought<'a>,
}

impl Checker<'_> {
    pub fn check_value(&mut self, member: &Member<'_>) {
        let node = member.node;
        let kind = match node.kind {
            Kind::Function => ItemKind::Function,
            Kind::Static => ItemKind::Static,
            Kind::Alias => ItemKind::Alias,
            _ => ItemKind::Constant,
        };
        if bindgen::is_helper(node) {
            return;
        }
        let syntax = match read_binding::parse(member, &mut self.conditions) {
            Ok(syntax) => syntax,
            Err(_)
                if member.scope.skip.is_some()
                    || member.settings.iter().any(|it| it.key == "skip") =>
            {
                return self.record(member, kind, None, super::checker::skipped(&member.scope));
            }
            Err(cause) => return self.record_unparsed(member, kind, &cause),
        };
        let Some((outer, newtype, is_sure)) = self.owner(member, &syntax) else {
            return;
        };
        if let (Some(notes), Syntax::Function(signature)) = (&mut self.notes, &syntax) {
            for argument in &signature.inputs {
                if let syn::FnArg::Typed(argument) = argument {
                    notes.member_waivers(
                        member,
                        read_binding::argument_name(argument),
                        &argument.attrs,
                    );
                }
            }
        }
        let (binding, scope) = read_binding::read(
            member,
            &outer,
            syntax,
            &mut self.dependencies,
            &mut self.errors,
        );
        self.notes
            .iter_mut()
            .for_each(|notes| notes.alias(&binding));
        let is_renamed = scope.options.rename.is_some();
        let is_optional = matches!(node.kind, Kind::Alias | Kind::Constant)
            && !is_renamed
            && (!node.is_public || node.is_doc_hidden() || !is_sure);
        let c_side = self.c_side_of_item(&scope);
        let c = match c_side.as_deref() {
            Ok(CSide::Read(c)) => c,
            _ if is_optional && member.settings.is_empty() => return,
            _ => return self.record(member, kind, None, c_side.err().unwrap_or(Outcome::Absent)),
        };
        let path = &member.scope.path;
        let type_name = match &binding.kind {
            BindingKind::Constant(constant) => last_name(&constant.value.ty),
            _ => None,
        };
        let name = if node.kind == Kind::Alias {
            bindgen::type_name(&node.name, path)
        } else {
            &node.name
        };
        let user = self.first_constants.get(name).cloned();
        let case = Case {
            member,
            scope: &scope,
            binding: &binding,
            c,
            sought: Sought {
                kind: &binding.kind,
                name: scope
                    .options
                    .rename
                    .as_ref()
                    .map_or(name, |it| it.value.trim()),
                is_renamed,
                is_optional,
                c_prefix: scope.options.c_prefix.as_ref().map(|it| &*it.value),
                type_name: type_name
                    .as_deref()
                    .map(|name| bindgen::type_name(name, path)),
                newtype: newtype.as_deref(),
                user: user.as_deref(),
            },
        };
        if let Some((c_name, outcome)) = self.compare_everywhere(&case) {
            self.record(member, kind, c_name, outcome);
        }
    }

    /// The scope of an item, and for a newtype's constant the C name of that type and whether the
    /// constant surely has that type. `None` for any other associated constant, which is no binding.
    fn owner(
        &mut self,
        member: &Member<'_>,
        syntax: &Syntax,
    ) -> Option<(std::rc::Rc<Scope>, Option<String>, bool)> {
        let mut scope = member.scope.clone();
        let (Within::Impl(own, _), Syntax::Typed(typed)) = (&member.scope.within, syntax) else {
            return Some((scope, None, true));
        };
        if member.settings.iter().any(|it| it.key == "rename") {
            return Some((scope, None, true));
        }
        let name = self.definitions.type_name(own, &member.scope)?;
        let type_name = self.definitions.type_name(&typed.1, &member.scope)?;
        // A name that is not defined here may be an import or an alias of it.
        let is_sure = name == type_name;
        if !is_sure
            && (self.types.contains_key(&type_name) || RustScalar::named(&type_name).is_some())
        {
            return None;
        }
        let modules = &member.scope.path[..member.scope.path.len() - 1];
        let beside = [modules, std::slice::from_ref(&name)].concat();
        let beside = self.types.get(&format!("::{}", beside.join("::")));
        let c_name = match beside.or(self.types.get(&name)) {
            Some(known) if !known.may_have_constants => return None,
            Some(known) if known.has_own_source && scope.skip.is_none() => {
                let mut own = Scope::clone(&scope);
                (own.c_side, own.options) =
                    (known.scope.c_side.clone(), known.scope.options.clone());
                own.options.waivers = own.options.waivers.union(scope.options.waivers);
                scope = own.into();
                known.c_name.clone()?
            }
            Some(known) => known.c_name.clone()?,
            // It is outside this `check`, or a macro makes it.
            None => self.scalar_namesake(&scope, &name)?,
        };
        Some((scope, Some(c_name), is_sure))
    }

    fn scalar_namesake(&mut self, scope: &Scope, name: &str) -> Option<String> {
        let c_side = self.c_side_of_item(scope).ok()?;
        let CSide::Read(Declarations { library, .. }) = &*c_side else {
            return None;
        };
        let prefixed = scope
            .options
            .c_prefix
            .as_ref()
            .map(|it| [&it.value, name].concat());
        let mut found = prefixed
            .iter()
            .map(|it| &**it)
            .chain([name])
            .flat_map(|it| crate::matching::candidates(library, it));
        found
            .find(|it| may_have_constants(library.catalog.ty(it.ty).kind))
            .map(|it| it.text.clone())
    }

    /// `None` if it turns out to be no binding.
    fn compare_everywhere(&mut self, case: &Case<'_>) -> Option<(Option<String>, Outcome)> {
        let here = (&case.c.library, &*self.request.target.triple, None);
        let others = case
            .c
            .elsewhere
            .iter()
            .map(|(target, library)| (library, target.triple, Some(target)));
        let (mut checks, mut c_name, mut outcome) = (Vec::new(), None, Outcome::Compared);
        for (library, triple, elsewhere) in [here].into_iter().chain(others) {
            let side = Side {
                library,
                triple,
                elsewhere,
            };
            let namesakes = self.namesakes.entry(Arc::as_ptr(library)).or_default();
            let namesake = namesakes.find(library, &case.sought);
            match (&namesake, elsewhere) {
                (Namesake::Missing, None) if case.sought.is_optional => return None,
                (Namesake::Missing, _) if case.sought.is_optional => continue,
                (Namesake::Found(found), None) => {
                    c_name = Some(name_of(found).to_owned());
                    self.notes
                        .iter_mut()
                        .for_each(|notes| notes.binding(case.binding, found, &library.catalog));
                }
                _ => {}
            }
            let result = match elsewhere.is_some()
                && (case.scope.varies
                    || case.member.node.varies
                    || self.definitions.may_vary(case.member))
            {
                true => Err(conditional(case)),
                false => match elsewhere {
                    Some(target) => {
                        let binding = &self.spelled_out(case.binding, case.scope, target, library);
                        self.compare(&Case { binding, ..*case }, namesake, &side)
                    }
                    None => self.compare(case, namesake, &side),
                },
            };
            match result {
                Ok(check) => {
                    if elsewhere.is_none() && check.waived.allows(Waiver::Opaque) {
                        outcome = Outcome::Waived(Fault::Unchecked);
                    }
                    checks.push(check);
                }
                Err(failed @ Outcome::Failed(..)) => return Some((c_name, failed)),
                Err(waived) if elsewhere.is_none() => outcome = waived,
                Err(_) => {}
            }
        }
        if !checks.is_empty() {
            let module = self.checks_in(case.scope);
            module
                .code
                .extend(emit::boundary::item(case.binding, &checks));
            module.has_values = true;
        }
        Some((c_name, outcome))
    }

    fn compare(
        &mut self,
        case: &Case<'_>,
        namesake: Namesake<'_>,
        side: &Side<'_>,
    ) -> Result<Check, Outcome> {
        let (node, name, triple) = (case.member.node, &case.binding.name, side.triple);
        let failed = |fault, message| Outcome::Failed(fault, Some(error(node.span(), message)));
        let found = match namesake {
            Namesake::Found(found) => found,
            Namesake::Refused(cause) => {
                return Err(opaque(
                    case.scope,
                    node,
                    &format!("cannot check `{name}` on {triple}: {cause}"),
                ));
            }
            Namesake::Ambiguous(names) => {
                let message = format!(
                    "`{name}` is ambiguous in {}: it may be any of {}\nchoose one, as with `#[c_layout(rename = \"{}\")]`",
                    case.c.origin.description,
                    listed(&names),
                    names[0]
                );
                return Err(failed(Fault::Unchecked, message));
            }
            Namesake::Missing => {
                let may_hint = self.hint_count < MAX_HINTS;
                let outcome = missing(case.scope, case.c, &|| {
                    error(node.span(), not_found(case, side, may_hint))
                });
                self.hint_count += usize::from(matches!(outcome, Outcome::Failed(..)));
                return Err(outcome);
            }
        };
        if let (Kind::Static, BindingKind::Constant(_), CItem::Variable(variable)) =
            (node.kind, &case.binding.kind, &found)
            && variable.value.is_none()
        {
            let message = format!(
                "`{name}` is a static of Rust's own, which is not C's `{}`\ndeclare it in an `extern` block, or export it with `#[unsafe(no_mangle)]`",
                variable.name
            );
            return Err(failed(Fault::Differs, message));
        }
        if node.is_async() {
            let message = format!(
                "`{name}` is `async` and returns a future, which C cannot poll\ndrop `async`, and run the future inside it"
            );
            return Err(failed(Fault::Differs, message));
        }
        if has_type_parameters(case.binding) {
            return Err(opaque(
                case.scope,
                node,
                &format!("cannot check `{name}`, which is generic"),
            ));
        }
        boundary::compare(
            case.binding,
            &found,
            side,
            &mut self.checks_in(case.scope).pairs,
        )
        .map_err(|mismatch| match mismatch {
            Mismatch::Differs(error) => Outcome::Failed(Fault::Differs, Some(error)),
            Mismatch::Unchecked(error) => Outcome::Failed(Fault::Unchecked, Some(error)),
        })
    }
}

pub fn may_have_constants(kind: CKind) -> bool {
    matches!(kind, CKind::Enum(_) | CKind::Int(_) | CKind::Char(_))
}

fn has_type_parameters(binding: &Binding) -> bool {
    let generics = match &binding.kind {
        BindingKind::Alias(alias) => &alias.generics,
        BindingKind::Function(function) => &function.generics,
        _ => return false,
    };
    generics.lifetimes().count() < generics.params.len()
}

fn name_of<'a>(item: &'a CItem<'_>) -> &'a str {
    match item {
        CItem::Function(function) => &function.name,
        CItem::Variable(variable) => &variable.name,
        CItem::Constant { name, .. } | CItem::Type { name, .. } => name,
    }
}

/// rustc evaluates a `cfg` or a constant only for the target being built.
fn conditional(case: &Case<'_>) -> Outcome {
    let message = format!(
        "`portable` cannot check `{}` on other targets: it depends on a `cfg` or a size that may differ there\n\
         run `cargo check --target` for each of them",
        case.binding.name
    );
    opaque(case.scope, case.member.node, &message)
}

fn not_found(case: &Case<'_>, side: &Side<'_>, may_hint: bool) -> String {
    let (sought, catalog) = (&case.sought, &side.library.catalog);
    let kind = match case.member.node.kind {
        Kind::Function => "function",
        Kind::Static => "variable",
        Kind::Alias => "type",
        _ => "constant",
    };
    let name = match sought.is_renamed {
        true => format!("`{}` for `{}`", sought.name, case.binding.name),
        false if sought.newtype.is_some() => format!("for `{}`", case.binding.name),
        false => format!("`{}`", sought.name),
    };
    let mut message = format!(
        "{} declares no {kind} {name} on {}",
        case.c.origin.description, side.triple
    );
    if let Some(found) = catalog.macro_named(sought.name) {
        let what = match &found.meaning {
            MacroMeaning::FunctionLike => "a macro with arguments".to_owned(),
            MacroMeaning::Name(other) => format!("a macro for `{other}`, which is not declared"),
            _ => "a macro".to_owned(),
        };
        message += &format!("\n`{}` is {what}", sought.name);
        message.extend(
            found
                .position
                .map(|position| format!(", defined at {position}")),
        );
    } else if let Some(near) = may_hint
        .then(|| nearest_name(side.library, sought))
        .flatten()
    {
        message +=
            &format!("\ndid you mean `{near}`? Name it with `#[c_layout(rename = \"{near}\")]`");
    }
    message
        + "\nif only newer headers have it, add `allow(missing)`; if it has no C side, mark it `#[c_layout(rust_only)]`"
}

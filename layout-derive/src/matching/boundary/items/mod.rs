//! Compares a function, static, constant or alias with the C item that was found for it.
//!
//! What names and counts show is an error here. What needs a Rust type or value is left to rustc.

mod function;
mod pairs;
mod symbol;

pub use pairs::{PairId, Pairs};

use std::sync::Arc;

use clayout_core::catalog::{self, CTypeId, Constant};
use clayout_core::error::{Error, Position};
use clayout_core::targets::Target;
use proc_macro2::Span;

use super::comparison::{Role, Site};
use crate::errors::error;
use crate::input::binding::{self, Binding, BindingKind, Value};
use crate::input::{Spelled, Ty, Waiver, Waivers};
use crate::source::Library;
use pairs::CUse;

/// The last line of an error about what cannot be compared. The facade has the same.
pub const UNCHECKED: &str = "to leave it unchecked, add `allow(opaque)`";

/// One target's declarations.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub library: &'a Arc<Library>,
    pub triple: &'a str,
    /// Set for a target of `portable`.
    pub elsewhere: Option<&'a Target>,
}

pub enum CItem<'a> {
    Function(&'a catalog::Function),
    Variable(&'a catalog::Variable),
    Constant {
        name: String,
        value: Constant,
        position: Option<Position>,
    },
    Type {
        name: String,
        ty: CTypeId,
        position: Option<Position>,
    },
}

/// What rustc must confirm of one item on one target.
#[derive(Default)]
pub struct Check {
    pub uses: Vec<(PairId, Site)>,
    /// For a `link_name` that a macro makes: the strings that would be right.
    pub symbol: Option<(Vec<String>, Site)>,
    pub constant: Option<(Constant, Site)>,
    pub elsewhere: Option<Target>,
    /// The waivers that were needed to get this far.
    pub waived: Waivers,
}

pub enum Mismatch {
    Differs(syn::Error),
    /// It could not be compared, and `allow(opaque)` would let it pass.
    Unchecked(syn::Error),
}

type Result<T> = std::result::Result<T, Mismatch>;

pub fn compare(
    binding: &Binding,
    c: &CItem<'_>,
    side: &Side<'_>,
    pairs: &mut Pairs,
) -> Result<Check> {
    let (c_name, position) = match c {
        CItem::Function(it) => (&it.name, Some(&it.position)),
        CItem::Variable(it) => (&it.name, Some(&it.position)),
        CItem::Constant { name, position, .. } | CItem::Type { name, position, .. } => {
            (name, position.as_ref())
        }
    };
    let mut comparer = Comparer {
        binding,
        side,
        pairs,
        c_name,
        place: place(binding, position),
        check: Check {
            elsewhere: side.elsewhere.copied(),
            ..Check::default()
        },
    };
    match (&binding.kind, c) {
        (BindingKind::Function(rust), CItem::Function(c)) => comparer.function(rust, c)?,
        (BindingKind::Static(rust), CItem::Variable(c)) => comparer.variable(rust, c)?,
        (BindingKind::Constant(_), CItem::Constant { value, .. }) => comparer.constant(value)?,
        (BindingKind::Constant(_), CItem::Variable(c)) => match &c.value {
            Some(Ok(value)) => comparer.constant(value)?,
            Some(Err(cause)) => comparer.refused(cause)?,
            None => return Err(comparer.other_kind("a variable without a constant value")),
        },
        (BindingKind::Alias(rust), CItem::Type { ty, .. }) => {
            let site = comparer.own_site(rust.value.span);
            comparer.value(&rust.value, CUse::Stored(*ty), Role::Item, false, site);
        }
        (_, CItem::Function(_)) => return Err(comparer.other_kind("a function")),
        (_, CItem::Variable(_)) => return Err(comparer.other_kind("a variable")),
        (_, CItem::Constant { .. }) => return Err(comparer.other_kind("a constant")),
        (_, CItem::Type { .. }) => return Err(comparer.other_kind("a type")),
    }
    Ok(comparer.check)
}

fn place(binding: &Binding, position: Option<&Position>) -> String {
    let declared = match position {
        Some(position) => format!("declared at {}", crate::source::remapped(position)),
        None => "defined by the compiler or its options".to_owned(),
    };
    match &binding.included_at {
        Some(at) => format!(
            "bound at {}:{}, {declared}",
            crate::source::remapped_file(&at.file),
            at.line
        ),
        None => declared,
    }
}

struct Comparer<'a> {
    binding: &'a Binding,
    side: &'a Side<'a>,
    pairs: &'a mut Pairs,
    c_name: &'a str,
    place: String,
    check: Check,
}

impl Comparer<'_> {
    fn variable(&mut self, rust: &binding::Static, c: &catalog::Variable) -> Result<()> {
        let ty = match &c.ty {
            Ok(ty) => *ty,
            Err(cause) => return self.refused(cause),
        };
        if c.is_thread_local {
            let fix = "reach it through a C function";
            return Err(self.differs(self.binding.span, "is a static", "is thread-local", fix));
        }
        self.symbol(&rust.symbol, &c.linkage, None)?;
        let is_const = self.side.library.catalog.ty(ty).is_const;
        if rust.is_mutable && is_const && !self.is_waived(Waiver::Mutability) {
            let fix = "drop `mut`\nif `const` differs on purpose, add `allow(mutability)`";
            return Err(self.differs(self.binding.span, "is `static mut`", "is `const`", fix));
        }
        let c_use = match rust.is_mutable || (!is_const && is_cell(&Ty::new(&rust.value.ty))) {
            true => CUse::Stored(ty),
            false => CUse::Immutable(ty),
        };
        let mut site = self.own_site(rust.value.span);
        site.c_subject = self.in_c(&c.spelling);
        let is_from_c = !rust.symbol.is_exported || !is_const;
        let role = match rust.symbol.is_exported {
            true => Role::Defined,
            false => Role::Item,
        };
        self.value(&rust.value, c_use, role, is_from_c, site);
        Ok(())
    }

    fn constant(&mut self, c: &Constant) -> Result<()> {
        if *c == Constant::Pointer {
            return self.unchecked("is a pointer, whose value cannot be compared");
        }
        self.check.constant = Some((c.clone(), self.own_site(self.binding.span)));
        Ok(())
    }

    fn value(&mut self, rust: &Value, c: CUse<'_>, role: Role, is_from_c: bool, site: Site) {
        let pair = self
            .pairs
            .intern(self.binding, rust, c, self.side, role, is_from_c);
        self.check.uses.push((pair, site));
    }

    fn own_site(&self, span: Span) -> Site {
        Site {
            span,
            subject: format!("`{}`", self.binding.name),
            c_subject: self.in_c(self.c_name),
            place: self.place.clone(),
        }
    }

    fn in_c(&self, text: &str) -> String {
        [self.side.library.language_name(), "'s `", text, "`"].concat()
    }

    fn is_waived(&mut self, waiver: Waiver) -> bool {
        let is_waived = self.binding.waivers.allows(waiver);
        if is_waived {
            self.check.waived.add(waiver);
        }
        is_waived
    }

    /// `rust` and `c` each say what the item is or has.
    fn differs(&self, span: Span, rust: &str, c: &str, fix: &str) -> Mismatch {
        let message = format!(
            "`{}` {rust}, but {} {c} on {}\n{}; {fix}",
            self.binding.name,
            self.in_c(self.c_name),
            self.side.triple,
            self.place
        );
        Mismatch::Differs(error(span, message))
    }

    fn other_kind(&self, c_kind: &str) -> Mismatch {
        let rust = match self.binding.kind {
            BindingKind::Function(_) => "is a function",
            BindingKind::Static(_) => "is a static",
            BindingKind::Constant(_) => "is a constant",
            BindingKind::Alias(_) => "is a type",
        };
        let fix = "bind it as that, or name another with `#[c_layout(rename = \"…\")]`";
        self.differs(self.binding.span, rust, &format!("is {c_kind}"), fix)
    }

    /// `why` says what the C item is or has.
    fn unchecked(&mut self, why: &str) -> Result<()> {
        let (c, triple) = (self.in_c(self.c_name), self.side.triple);
        self.waive_or_fail(&format!(" on {triple}: {c} {why}\n{}", self.place))
    }

    fn refused(&mut self, cause: &Error) -> Result<()> {
        self.waive_or_fail(&format!(" on {}: {cause}", self.side.triple))
    }

    fn waive_or_fail(&mut self, rest: &str) -> Result<()> {
        if self.is_waived(Waiver::Opaque) {
            return Ok(());
        }
        let message = format!("cannot check `{}`{rest}\n{UNCHECKED}", self.binding.name);
        Err(Mismatch::Unchecked(error(self.binding.span, message)))
    }
}

/// Whether it is spelled as a cell. That counts for a foreign one too, of which rustc tells nothing.
fn is_cell(ty: &Ty) -> bool {
    matches!(&ty.innermost().spelled, Spelled::Named(name, _)
        if name.starts_with("Atomic") || name.ends_with("UnsafeCell") || name == "Cell")
}

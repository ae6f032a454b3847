//! A function against its prototype.

use clayout_core::catalog::{self, Arity, Signature};

use super::pairs::CUse;
use super::{Comparer, Result};
use crate::input::binding::Function;
use crate::matching::boundary::comparison::{Role, Site};
use crate::matching::boundary::convention::{rust_abis, without_unwind};

impl Comparer<'_> {
    pub(super) fn function(&mut self, rust: &Function, c: &catalog::Function) -> Result<()> {
        let id = match &c.signature {
            Ok(id) => *id,
            Err(cause) => return self.refused(cause),
        };
        let signature = self.side.library.catalog.signature(id);
        self.arity(rust, signature)?;
        self.convention(rust, signature)?;
        self.symbol(&rust.symbol, &c.linkage, Some(signature))?;
        let name = &self.binding.name;
        for (index, (value, parameter)) in
            rust.arguments.iter().zip(&signature.parameters).enumerate()
        {
            let site = Site {
                span: value.span,
                subject: format!("argument {} of `{name}`", index + 1),
                c_subject: self.in_c(&parameter.spelling),
                place: self.place.clone(),
            };
            self.value(value, CUse::Argument(parameter), Role::Passed, false, site);
        }
        let site = Site {
            span: rust.result.span,
            subject: format!("the result of `{name}`"),
            c_subject: self.in_c(&signature.result_spelling),
            place: self.place.clone(),
        };
        let is_from_c = !rust.symbol.is_exported;
        self.value(
            &rust.result,
            CUse::Result(signature),
            Role::Passed,
            is_from_c,
            site,
        );
        Ok(())
    }

    fn arity(&mut self, rust: &Function, c: &Signature) -> Result<()> {
        let own = (rust.arguments.len(), rust.variadic.is_some());
        let wanted = (c.parameters.len(), c.arity == Arity::Variadic);
        if own == wanted {
            return Ok(());
        }
        if c.arity == Arity::NoPrototype {
            return self.unchecked("is declared without its arguments");
        }
        let span = match (rust.arguments.get(wanted.0), rust.variadic) {
            (Some(surplus), _) => surplus.span,
            (None, Some(dots)) if !wanted.1 => dots,
            _ => self.binding.span,
        };
        let mut listed: Vec<&str> = c.parameters.iter().map(|it| it.spelling.as_str()).collect();
        if wanted.1 {
            listed.push("...");
        }
        let fix = format!("its parameters are `({})`", listed.join(", "));
        Err(self.differs(span, &takes(own), &takes(wanted), &fix))
    }

    fn convention(&self, rust: &Function, c: &Signature) -> Result<()> {
        let abis = rust_abis(c, self.side.triple);
        if abis.contains(&without_unwind(&rust.abi.value)) {
            return Ok(());
        }
        let own = format!("is `extern {:?}`", rust.abi.value);
        let (wanted, fix) = match abis.first() {
            Some(abi) => (
                format!("has the convention of `extern {abi:?}`"),
                format!("write `extern {abi:?}`"),
            ),
            None => (
                "has a calling convention that Rust lacks".to_owned(),
                "call it through a C function".to_owned(),
            ),
        };
        Err(self.differs(self.binding.span, &own, &wanted, &fix))
    }
}

fn takes((count, is_variadic): (usize, bool)) -> String {
    let plural = if count == 1 { "" } else { "s" };
    let dots = if is_variadic { " and `...`" } else { "" };
    format!("takes {count} argument{plural}{dots}")
}

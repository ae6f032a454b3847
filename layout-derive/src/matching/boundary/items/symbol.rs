//! The symbol that Rust links to, against the one that a C caller would.

use clayout_core::catalog::{Convention, LinkName, Linkage, Signature};
use clayout_core::targets::Target;
use clayout_core::units::Bytes;

use super::{Comparer, Result};
use crate::input::binding::{Symbol, SymbolName};

/// Before a `link_name`, it tells LLVM to add nothing, as an `asm` label does.
const VERBATIM: char = '\u{1}';

impl Comparer<'_> {
    pub(super) fn symbol(
        &mut self,
        rust: &Symbol,
        c: &Linkage,
        signature: Option<&Signature>,
    ) -> Result<()> {
        let c = match c {
            Linkage::External(name) => name,
            Linkage::Cpp => return self.unchecked("has C++ linkage, so its symbol is mangled"),
            Linkage::Static => {
                let fix = "write it in Rust, or export a wrapper from C";
                return Err(self.differs(
                    rust.span,
                    "has a symbol",
                    "is `static` and has none",
                    fix,
                ));
            }
        };
        let own = match &rust.name {
            SymbolName::Known(own) if !c.is_verbatim && *own == c.text => return Ok(()),
            SymbolName::Known(own) => own,
            SymbolName::Computed(_) => {
                self.check.symbol = Some((self.link_names(c, signature), self.own_site(rust.span)));
                return Ok(());
            }
        };
        let right = self.link_names(c, signature);
        if right.contains(own) {
            return Ok(());
        }
        // `name@GLIBC_2.2.5` may be the version that the header declares, or an older one.
        if own.split_once('@').is_some_and(|(name, version)| {
            name == right[0]
                && version
                    .trim_start_matches('@')
                    .starts_with(char::is_alphabetic)
        }) {
            return self.unchecked("does not say which version of the symbol it is");
        }
        let attribute = match rust.is_exported {
            true => format!("#[unsafe(export_name = {:?})]", right[0]),
            false => format!("#[link_name = {:?}]", right[0]),
        };
        let [own, right] = [own, &right[0]].map(|it| format!("links to `{}`", it.escape_debug()));
        Err(self.differs(rust.span, &own, &right, &format!("write `{attribute}`")))
    }

    /// Each `link_name` that gives C's symbol, the plainest first.
    fn link_names(&self, c: &LinkName, signature: Option<&Signature>) -> Vec<String> {
        let catalog = &self.side.library.catalog;
        // A target that is not in the table is taken to decorate nothing, as ELF does.
        let decorated = |name: &str| match Target::find(self.side.triple) {
            Ok(target) => {
                let name = LinkName {
                    text: name.to_owned(),
                    is_verbatim: false,
                };
                let bytes =
                    signature.and_then(|it| catalog.argument_bytes(it, target.pointer.size));
                let convention = signature.map_or(Convention::C, |it| it.convention);
                target.symbol(&name, convention, bytes.unwrap_or(Bytes(0)))
            }
            Err(_) => name.to_owned(),
        };
        if !c.is_verbatim {
            return vec![c.text.clone(), format!("{VERBATIM}{}", decorated(&c.text))];
        }
        let undecorated = c.text.strip_prefix(['_', '@']).unwrap_or(&c.text);
        let undecorated = undecorated.split('@').next().unwrap_or(undecorated);
        let mut names = Vec::new();
        for plain in [&c.text, undecorated] {
            if names.is_empty() && decorated(plain) == c.text {
                names.push(plain.to_owned());
            }
        }
        names.push(format!("{VERBATIM}{}", c.text));
        names
    }
}

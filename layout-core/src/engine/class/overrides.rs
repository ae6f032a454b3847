//! Which functions of virtual bases a class overrides. With MSVC that decides whether it needs a
//! vfptr of its own, and which virtual bases get a vtordisp: see `msvc_adds_a_vtordisp`.

use super::{Base, ClassPlacer};
use crate::decl::{MethodDecl, MethodKind, RecordId};
use crate::error::Result;
use crate::token::Symbol;

impl ClassPlacer<'_> {
    pub(super) fn inherit_vtordisps(&mut self, direct: &[Base]) {
        for base in direct {
            for inherited in &self.class(base.class).bases {
                if let Some(index) = self.virtual_index(inherited) {
                    self.class.bases[index].has_vtordisp |= inherited.has_vtordisp;
                }
            }
        }
    }

    /// Sets the class's `introduced` functions, and adds the vtordisps that it needs.
    pub(super) fn find_overrides(&mut self) -> Result<()> {
        let methods = &self.info.methods;
        let mut signatures = Vec::new();
        let mut has_constructor_or_destructor = false;
        self.shared.signature_marks.clear();
        for method in methods {
            let signature = self.signature(method);
            self.shared
                .signature_marks
                .insert(signature.0, signatures.len());
            signatures.push(signature);
            has_constructor_or_destructor |=
                method.kind.is_constructor() || method.kind == MethodKind::Destructor;
        }
        let mut overrides = vec![false; methods.len()];
        for base in 0..self.class.bases.len() {
            let Base {
                class, is_virtual, ..
            } = self.class.bases[base];
            if !is_virtual || methods.is_empty() {
                continue;
            }
            for index in self.methods_overriding(class)? {
                let method = &methods[index];
                overrides[index] = true;
                self.class.bases[base].has_vtordisp |= has_constructor_or_destructor
                    && method.kind != MethodKind::Destructor
                    && !method.is_pure;
            }
        }
        for (index, method) in methods.iter().enumerate() {
            if method.is_virtual && !overrides[index] {
                self.class.microsoft.introduced.push(signatures[index]);
            }
        }
        Ok(())
    }

    /// Destructors override each other whatever their names, and constructors nothing.
    fn signature(&mut self, method: &MethodDecl) -> Symbol {
        self.shared.signatures.intern(match method.kind {
            MethodKind::Destructor => "~",
            kind if kind.is_constructor() => "",
            _ => &method.signature,
        })
    }

    /// The indices of our methods that override one from the non-virtual part of `base`.
    fn methods_overriding(&mut self, base: RecordId) -> Result<Vec<usize>> {
        let mut found = Vec::new();
        let mut pending = vec![base];
        self.shared.record_marks.clear();
        while let Some(id) = pending.pop() {
            let class = self.class(id);
            if !class.properties.is_polymorphic || !self.shared.record_marks.insert(id.0, 0) {
                continue;
            }
            self.shared.budget.spend(1)?;
            for signature in &class.microsoft.introduced {
                if let Some(index) = self.shared.signature_marks.get(signature.0) {
                    found.push(index);
                }
            }
            for base in &class.bases {
                if !base.is_virtual {
                    pending.push(base.class);
                }
            }
        }
        Ok(found)
    }
}

//! Which bases a class has.

use super::{Base, ClassPlacer, unmodelled, without_alignment};
use crate::decl::{BaseDecl, ClassInfo, Declarations, Definition, RecordDecl, RecordKeyword, Type};
use crate::engine::{Failure, Layouts, record::describe};
use crate::error::{Error, Result};
use crate::targets::Compiler;
use crate::units::Bits;

/// The least that the C++ standard asks of a compiler. Each class lists all of its own, so a long
/// chain of them would take quadratic time.
const MOST_VIRTUAL_BASES: usize = 1024;

/// In the Itanium ABI a virtual base that is the primary base of some subobject shares its
/// address. Of several such subobjects, the first in the hierarchy has it.
#[derive(Clone, Copy)]
pub struct Claim {
    /// The index in `Class::bases` of the base that holds that subobject, or `None` for the class.
    pub host: Option<usize>,
    pub offset: Bits,
}

impl Layouts {
    pub(super) fn direct_bases(
        &mut self,
        declarations: &Declarations,
        record: &RecordDecl,
        info: &ClassInfo,
    ) -> std::result::Result<Vec<Base>, Failure> {
        let mut bases = Vec::new();
        self.classes.shared.record_marks.clear();
        for declaration in &info.bases {
            match self.direct_base(declarations, record, declaration, bases.len()) {
                Ok(base) => bases.push(base),
                Err(cause) => {
                    let context =
                        format!("base `{}` of {}", declaration.spelling, describe(record));
                    let cause = cause.at(&declaration.position);
                    return Err(self.blame(declarations, declaration.ty, &context, cause));
                }
            }
        }
        Ok(bases)
    }

    fn direct_base(
        &mut self,
        declarations: &Declarations,
        derived: &RecordDecl,
        declaration: &BaseDecl,
        index: usize,
    ) -> Result<Base> {
        let ty = without_alignment(declarations, declaration.ty);
        let facts = self.know(declarations, ty).facts?;
        let Type::Record(class) = *declarations.ty(ty) else {
            return Err(Error::new("a base must be a class".to_owned()));
        };
        check_derivation(derived, declarations.record(class))?;
        if !self.classes.shared.record_marks.insert(class.0, index) {
            return Err(Error::new("it is a direct base twice".to_owned()));
        }
        Ok(Base {
            class,
            ty,
            is_virtual: declaration.is_virtual,
            declared_by: index,
            offset: Bits(0),
            has_vtordisp: false,
            facts,
            claim: None,
            is_embedded: false,
        })
    }
}

fn check_derivation(derived: &RecordDecl, base: &RecordDecl) -> Result<()> {
    if derived.keyword == RecordKeyword::Union || base.keyword == RecordKeyword::Union {
        return Err(Error::new(
            "a union can neither be nor have a base".to_owned(),
        ));
    }
    if let Definition::Complete(body) = &base.definition
        && let Some(ClassInfo { is_final: true, .. }) = body.class
    {
        return Err(Error::new("a `final` class cannot be a base".to_owned()));
    }
    Ok(())
}

impl ClassPlacer<'_> {
    /// Fills `Class::bases`, and leaves each virtual base's index in `record_marks`. Itanium has a
    /// virtual base before its own virtual bases, and Microsoft after them.
    pub(super) fn list_bases(&mut self, direct: &[Base]) -> Result<()> {
        for base in direct {
            if !base.is_virtual {
                self.class.bases.push(*base);
            }
        }
        let most = self.class.bases.len() + MOST_VIRTUAL_BASES;
        self.shared.record_marks.clear();
        for base in direct {
            if self.target.compiler != Compiler::Msvc {
                self.list_if_virtual(base, base.declared_by);
            }
            for inherited in &self.class(base.class).bases {
                self.list_if_virtual(inherited, base.declared_by);
            }
            self.list_if_virtual(base, base.declared_by);
        }
        if self.class.bases.len() > most {
            return Err(unmodelled(format!(
                "it has more than {MOST_VIRTUAL_BASES} virtual bases"
            )));
        }
        Ok(())
    }

    fn list_if_virtual(&mut self, base: &Base, declared_by: usize) {
        let bases = &mut self.class.bases;
        if base.is_virtual && self.shared.record_marks.insert(base.class.0, bases.len()) {
            bases.push(Base {
                declared_by,
                claim: None,
                is_embedded: false,
                has_vtordisp: false,
                ..*base
            });
        }
    }

    /// The index in `Class::bases` of a virtual base, while the marks of `list_bases` last.
    pub(super) fn virtual_index(&self, base: &Base) -> Option<usize> {
        if base.is_virtual {
            self.shared.record_marks.get(base.class.0)
        } else {
            None
        }
    }

    /// Takes over the claims that were made within each direct base.
    pub(super) fn inherit_claims(&mut self, direct: &[Base]) {
        let mut non_virtual_count = 0;
        for base in direct {
            let base_index = self.virtual_index(base).unwrap_or(non_virtual_count);
            non_virtual_count += usize::from(!base.is_virtual);
            let inherited = &self.class(base.class).bases;
            for guest in inherited {
                if let (Some(claim), Some(index)) = (guest.claim, self.virtual_index(guest))
                    && self.class.bases[index].claim.is_none()
                {
                    let claim = self.inherited_claim(claim, inherited, base_index);
                    self.class.bases[index].claim = Some(claim);
                }
            }
        }
    }

    /// `claim` refers to `inherited`, which are the bases of our base at `base_index`.
    fn inherited_claim(&self, claim: Claim, inherited: &[Base], base_index: usize) -> Claim {
        let (mut host, mut offset) = (base_index, claim.offset);
        if let Some(inner) = claim.host {
            match self.virtual_index(&inherited[inner]) {
                Some(index) => host = index,
                None => offset = offset + inherited[inner].offset,
            }
        }
        Claim {
            host: Some(host),
            offset,
        }
    }

    pub(super) fn has_virtual_bases(&self) -> bool {
        matches!(self.class.bases.last(), Some(base) if base.is_virtual)
    }
}

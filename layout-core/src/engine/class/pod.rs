//! What kind of class it is: empty, dynamic, plain old data.
//!
//! A derived class may reuse the tail padding of a base that is not plain old data. Compilers mean
//! three different things by that: see `tail_padding_depends_on_special_members`.

use super::{Base, ClassPlacer, Field};
use crate::decl::{Access, MethodBody, MethodDecl, MethodKind};
use crate::targets::{Arch, Compiler, Os};
use crate::units::Bits;

#[derive(Clone, Copy, Default)]
pub struct Properties {
    pub is_empty: bool,
    pub is_polymorphic: bool,
    /// By C++03, as the target's compiler carries that over to later features.
    pub is_pod: bool,
    /// The special members that are not trivial.
    non_trivial: u8,
    /// By C++11.
    is_standard_layout: bool,
    /// Its own, or those of a base.
    has_fields: bool,
}

const DEFAULT_CONSTRUCTOR: u8 = 1;
const COPY_OR_DESTRUCTOR: u8 = 2;
const MOVE_CONSTRUCTOR: u8 = 4;
const MOVE_ASSIGNMENT: u8 = 8;
const MOVES: u8 = MOVE_CONSTRUCTOR | MOVE_ASSIGNMENT;

impl ClassPlacer<'_> {
    pub(super) fn properties(&self, direct: &[Base]) -> Properties {
        let mut is_polymorphic = false;
        let mut is_empty = !self.has_virtual_bases() && self.has_only_empty_fields();
        let mut bases_with_fields = 0;
        for method in &self.info.methods {
            is_polymorphic |= method.is_virtual;
        }
        for base in direct {
            let base = self.class(base.class).properties;
            is_polymorphic |= base.is_polymorphic;
            is_empty &= base.is_empty;
            bases_with_fields += usize::from(base.has_fields);
        }
        let is_dynamic = is_polymorphic || self.has_virtual_bases();
        let holders = bases_with_fields + usize::from(self.first_field().is_some());
        Properties {
            is_empty: is_empty && !is_polymorphic,
            is_polymorphic,
            is_pod: !is_dynamic && direct.is_empty() && self.has_pod_members(),
            non_trivial: self.non_trivial_members(direct),
            is_standard_layout: !is_dynamic && holders <= 1 && self.has_standard_parts(direct),
            has_fields: holders != 0,
        }
    }

    /// Whether no derived class may use the tail padding.
    pub(super) fn keeps_tail_padding(&self) -> bool {
        let properties = &self.class.properties;
        match (self.target.os, self.target.arch) {
            (Os::Apple, Arch::Aarch64) | (Os::Fuchsia, _) | (_, Arch::Wasm32) => {
                properties.non_trivial == 0
                    && properties.is_standard_layout
                    && !self.is_laid_out_too_early()
            }
            _ => properties.is_pod,
        }
    }

    /// Clang lays a class out to check its `alignas`, before it has found the defaulted and deleted
    /// members to be trivial: see `tail_padding_depends_on_special_members`.
    fn is_laid_out_too_early(&self) -> bool {
        let is_pending = |method: &MethodDecl| special_member(method.kind) & !MOVES != 0;
        self.info.has_alignas && self.info.methods.iter().any(is_pending)
    }

    /// Apple and IBM kept the rules of Clang 15, where later versions came closer to GCC.
    pub(super) fn follows_old_clang(&self) -> bool {
        matches!(self.target.os, Os::Apple | Os::Aix)
    }

    pub(super) fn has_only_empty_fields(&self) -> bool {
        for field in &self.fields {
            if field.member.width != Some(Bits(0)) && !self.takes_no_room(field) {
                return false;
            }
        }
        true
    }

    pub(super) fn takes_no_room(&self, field: &Field) -> bool {
        let Some(class) = field.class else {
            return false;
        };
        let class = self.class(class);
        let is_kept_by_msvc =
            self.target.compiler == Compiler::Msvc && class.microsoft.has_class_fields;
        field.may_overlap && class.properties.is_empty && !is_kept_by_msvc
    }

    fn has_pod_members(&self) -> bool {
        for method in &self.info.methods {
            if self.ends_pod(method) {
                return false;
            }
        }
        for (index, field) in self.fields.iter().enumerate() {
            let declaration = &self.body.fields[index];
            if is_unnamed_bit_field(field) && !self.is_gcc() {
                continue;
            }
            if declaration.access != Access::Public
                || declaration.has_initializer
                || declaration.no_unique_address && self.is_gcc()
                || field.is_reference
                || field.is_atomic
                || matches!(field.class, Some(class) if !self.class(class).properties.is_pod)
            {
                return false;
            }
        }
        true
    }

    /// GCC is taken in its default dialect: with `-std=c++20` any constructor counts.
    fn ends_pod(&self, method: &MethodDecl) -> bool {
        let is_user_provided = method.body == MethodBody::UserProvided;
        match method.kind {
            MethodKind::Other => false,
            _ if self.follows_old_clang() => true,
            MethodKind::MoveAssignment => false,
            _ => is_user_provided || method.is_explicit && self.is_gcc(),
        }
    }

    fn non_trivial_members(&self, direct: &[Base]) -> u8 {
        let mut inherited = 0;
        for base in direct {
            inherited |= self.class(base.class).properties.non_trivial;
        }
        for (index, field) in self.fields.iter().enumerate() {
            if let Some(class) = field.class {
                inherited |= self.class(class).properties.non_trivial;
            }
            if self.body.fields[index].has_initializer {
                inherited |= DEFAULT_CONSTRUCTOR;
            }
        }
        let (mut declared, mut provided, mut has_constructor) = (0, 0, false);
        for method in &self.info.methods {
            let member = special_member(method.kind);
            declared |= member;
            has_constructor |= method.kind.is_constructor();
            if method.body == MethodBody::UserProvided {
                provided |= member;
            }
        }
        if has_constructor && declared & DEFAULT_CONSTRUCTOR == 0 {
            provided |= DEFAULT_CONSTRUCTOR;
        }
        // Declaring any of these leaves the class without the moves that it does not declare.
        if declared & (COPY_OR_DESTRUCTOR | MOVES) != 0 {
            inherited &= declared | !MOVES;
        }
        inherited | provided
    }

    fn has_standard_parts(&self, direct: &[Base]) -> bool {
        let first = self.first_field();
        for base in direct {
            let is_first_field =
                matches!(first, Some(at) if self.fields[at].class == Some(base.class));
            if is_first_field || !self.class(base.class).properties.is_standard_layout {
                return false;
            }
        }
        let Some(first) = first else {
            return true;
        };
        for (index, field) in self.fields.iter().enumerate() {
            let has_other_access = self.body.fields[index].access != self.body.fields[first].access;
            if has_other_access && !is_unnamed_bit_field(field)
                || field.is_reference
                || matches!(field.class, Some(id) if !self.class(id).properties.is_standard_layout)
            {
                return false;
            }
        }
        true
    }

    fn first_field(&self) -> Option<usize> {
        self.fields
            .iter()
            .position(|field| !is_unnamed_bit_field(field))
    }
}

fn is_unnamed_bit_field(field: &Field) -> bool {
    field.member.width.is_some() && !field.member.is_named
}

fn special_member(kind: MethodKind) -> u8 {
    match kind {
        MethodKind::DefaultConstructor => DEFAULT_CONSTRUCTOR,
        MethodKind::CopyConstructor | MethodKind::CopyAssignment | MethodKind::Destructor => {
            COPY_OR_DESTRUCTOR
        }
        MethodKind::MoveConstructor => MOVE_CONSTRUCTOR,
        MethodKind::MoveAssignment => MOVE_ASSIGNMENT,
        MethodKind::Constructor | MethodKind::Other => 0,
    }
}

//! A C type with its pointees and signatures. Each variant is the facade's of the same name.

use clayout_core::catalog::{Arity, CTypeId, Catalog, Kind, Parameter, Signature, Unsized};
use clayout_core::decl::RecordKeyword;
use clayout_core::error::Error;
use clayout_core::targets::Target;
use clayout_core::units::Bytes;

use super::convention::rust_abis;
use super::passing::Passing;
use crate::matching::rule::{Expected, ExpectedKind, Fingerprint, Scalar};

/// Callbacks that take one another can double at every level. No real type comes near these.
const MAX_PARTS: u32 = 2048;
const MAX_DEPTH: u32 = 24;

pub enum DeepType {
    Value(Expected),
    Record(Expected, Passing),
    Unpassable(Expected, &'static str),
    Size(Bytes),
    Void,
    NoReturn(Box<DeepType>),
    Immutable(Box<DeepType>, bool),
    Incomplete(String),
    Refused(String, Error),
    Pointer {
        size: Bytes,
        is_const: bool,
        identity: String,
        pointee: Box<DeepType>,
    },
    Array(u64, Box<DeepType>),
    Callback {
        pointer_size: Bytes,
        abis: Vec<&'static str>,
        arity: Arity,
        /// The result, then the arguments.
        parts: Vec<DeepType>,
    },
    AnyOf(Vec<DeepType>),
}

impl DeepType {
    /// Whether the check of a layout leaves something of it uncompared.
    pub fn has_parts(&self) -> bool {
        match self {
            DeepType::Pointer { .. } | DeepType::Array(..) | DeepType::Callback { .. } => true,
            DeepType::AnyOf(choices) => choices.iter().any(DeepType::has_parts),
            _ => false,
        }
    }
}

/// Follows one C type through the catalog.
pub struct Descent<'a> {
    catalog: &'a Catalog,
    triple: &'a str,
    parts_left: u32,
    depth: u32,
}

impl<'a> Descent<'a> {
    pub fn new(catalog: &'a Catalog, triple: &'a str) -> Descent<'a> {
        Descent {
            catalog,
            triple,
            parts_left: MAX_PARTS,
            depth: 0,
        }
    }

    /// As the type of a static or an alias. A function type stands for a pointer to it.
    pub fn stored(&mut self, id: CTypeId) -> DeepType {
        if self.parts_left == 0 || self.depth == MAX_DEPTH {
            let why = Error::new("it nests too many pointers and callbacks".to_owned());
            return DeepType::Refused(String::new(), why);
        }
        self.parts_left -= 1;
        self.depth += 1;
        let ty = self.catalog.ty(id);
        let deep = match ty.kind {
            Kind::Pointer { pointee, .. } => self.pointer(ty.size, pointee, id),
            Kind::Array { element, length } if self.holds_pointers(element) => {
                DeepType::Array(length, Box::new(self.stored(element)))
            }
            Kind::Unsized(Unsized::Void) => DeepType::Void,
            Kind::Unsized(Unsized::Function(_)) => self.pointer(self.pointer_size(), id, id),
            Kind::Unsized(Unsized::Incomplete(_)) => DeepType::Incomplete(self.name(id)),
            Kind::Unsized(Unsized::Refused { why, .. }) => {
                let undeclared = self.catalog.undeclared_type(why);
                let name = undeclared.map_or_else(|| self.name(id), str::to_owned);
                DeepType::Refused(name, self.catalog.refusal(why).clone())
            }
            // Its size is all that a header says of it.
            Kind::Opaque if self.is_va_list(id) || self.is_first_va_list(id) => {
                DeepType::Size(ty.size)
            }
            _ => DeepType::Value(Expected::of(self.catalog, id)),
        };
        self.depth -= 1;
        deep
    }

    /// As a member. A pointer may stand for a union, or a transparent wrapper for a record, and is
    /// then compared with the pointers in it.
    pub fn member(&mut self, id: CTypeId, is_spelled_as_pointer: bool) -> DeepType {
        let mut choices = Vec::new();
        if is_spelled_as_pointer {
            self.pointers_in(id, &mut choices);
        }
        match choices.is_empty() {
            true => self.stored(id),
            false => DeepType::AnyOf(choices),
        }
    }

    fn pointers_in(&mut self, id: CTypeId, found: &mut Vec<DeepType>) {
        let Kind::Record(record) = self.catalog.ty(id).kind else {
            return;
        };
        let record = self.catalog.record(record);
        if record.keyword != RecordKeyword::Union && record.members.len() != 1 {
            return;
        }
        for member in &record.members {
            if self.parts_left == 0 {
                return;
            }
            self.parts_left -= 1;
            match self.catalog.ty(member.ty).kind {
                Kind::Pointer { .. } => found.push(self.stored(member.ty)),
                _ => self.pointers_in(member.ty, found),
            }
        }
    }

    pub fn argument(&mut self, parameter: &Parameter) -> DeepType {
        let ty = self.catalog.ty(parameter.ty);
        let mut choices = vec![self.passed(parameter.ty)];
        match ty.kind {
            Kind::Opaque | Kind::Pointer { .. } if self.is_va_list(parameter.ty) => {
                // Where it is no pointer, it is passed as one or by the address of a copy.
                choices[0] = DeepType::Pointer {
                    size: self.pointer_size(),
                    is_const: false,
                    identity: String::new(),
                    pointee: Box::new(DeepType::Void),
                };
                if ty.kind == Kind::Opaque {
                    choices.push(DeepType::Size(ty.size));
                }
            }
            Kind::Record(id) if self.catalog.record(id).is_transparent_union => {
                for member in &self.catalog.record(id).members {
                    choices.push(self.passed(member.ty));
                }
                // An error is clearer against the first member, and an alias is opened as it is.
                choices.rotate_left(1);
            }
            Kind::Pointer { pointee, .. } => {
                if let Some(length) = parameter.declared_length {
                    choices.push(self.pointer_to_array(ty.size, pointee, length));
                }
            }
            _ => {}
        }
        match choices.len() {
            1 => choices.remove(0),
            _ => DeepType::AnyOf(choices),
        }
    }

    pub fn result(&mut self, signature: &Signature) -> DeepType {
        let mut result = self.passed(signature.result);
        let ty = self.catalog.ty(signature.result);
        if let (DeepType::Record(..), Kind::Record(record)) = (&result, ty.kind)
            && !self.catalog.record(record).is_like_c
            && self.triple.ends_with("-msvc")
        {
            let what = "a class that MSVC returns through a hidden pointer";
            result = DeepType::Unpassable(Expected::anything(ty.size), what);
        }
        match signature.is_noreturn {
            true => DeepType::NoReturn(Box::new(result)),
            false => result,
        }
    }

    fn passed(&mut self, id: CTypeId) -> DeepType {
        let ty = self.catalog.ty(id);
        let deep = self.stored(id);
        let DeepType::Value(expected) = deep else {
            return deep;
        };
        let what = match ty.kind {
            Kind::Record(_) => match Passing::of(self.catalog, id) {
                Ok(passing) => return DeepType::Record(expected, passing),
                Err(what) => what,
            },
            Kind::Float if !matches!(ty.size.0, 4 | 8) => "a float that Rust cannot pass",
            Kind::Lanes { .. } => "a vector or a complex number, passed by rules of its own",
            Kind::Opaque => "of a type of which only the size is known",
            _ => return DeepType::Value(expected),
        };
        DeepType::Unpassable(Expected::anything(expected.size), what)
    }

    fn pointer(&mut self, size: Bytes, pointee: CTypeId, id: CTypeId) -> DeepType {
        let target = self.catalog.ty(pointee);
        let deep = match target.kind {
            Kind::Unsized(Unsized::Function(id)) => {
                return self.callback(size, self.catalog.signature(id));
            }
            Kind::Char(_) => DeepType::Value(either_sign()),
            _ => self.stored(pointee),
        };
        DeepType::Pointer {
            size,
            is_const: target.is_const,
            identity: Fingerprint::identity(self.catalog, id, None),
            pointee: Box::new(deep),
        }
    }

    /// What `int fds[2]` is before it decays, behind a pointer.
    fn pointer_to_array(&mut self, size: Bytes, element: CTypeId, length: u64) -> DeepType {
        let ty = self.catalog.ty(element);
        let array = if self.holds_pointers(element) {
            DeepType::Array(length, Box::new(self.stored(element)))
        } else {
            let element = match ty.kind {
                Kind::Char(_) => either_sign(),
                _ => Expected::of(self.catalog, element),
            };
            DeepType::Value(Expected {
                size: Bytes(ty.size.0.saturating_mul(length)),
                kind: ExpectedKind::Array(length, Box::new(element)),
            })
        };
        DeepType::Pointer {
            size,
            is_const: ty.is_const,
            identity: String::new(),
            pointee: Box::new(array),
        }
    }

    fn callback(&mut self, pointer_size: Bytes, signature: &Signature) -> DeepType {
        let mut parts = vec![self.result(signature)];
        for parameter in &signature.parameters {
            parts.push(self.argument(parameter));
        }
        DeepType::Callback {
            pointer_size,
            abis: rust_abis(signature, self.triple),
            arity: signature.arity,
            parts,
        }
    }

    fn is_va_list(&self, id: CTypeId) -> bool {
        let typedefs = self.catalog.typedefs(id);
        typedefs.iter().any(|name| name.text.ends_with("va_list"))
    }

    /// Whether it is the compiler's own type, which the first typedef of `va_list` names.
    fn is_first_va_list(&self, id: CTypeId) -> bool {
        let mut names = self.catalog.names.iter();
        names.any(|name| name.ty == id && name.text.ends_with("va_list"))
    }

    fn pointer_size(&self) -> Bytes {
        match Target::find(self.triple) {
            Ok(target) => target.pointer.size,
            // Only a probe serves such a target, and it always measures a pointer.
            Err(_) => {
                let mut types = self.catalog.types.iter();
                let pointer = types.find(|ty| matches!(ty.kind, Kind::Pointer { .. }));
                pointer.map_or(Bytes(0), |ty| ty.size)
            }
        }
    }

    fn holds_pointers(&self, mut id: CTypeId) -> bool {
        while let Kind::Array { element, .. } = self.catalog.ty(id).kind {
            id = element;
        }
        matches!(self.catalog.ty(id).kind, Kind::Pointer { .. })
    }

    /// The name that a handle for it has.
    fn name(&self, id: CTypeId) -> String {
        Fingerprint::named(self.catalog, id).name
    }
}

/// What a pointer to `char` may point to.
fn either_sign() -> Expected {
    let size = Bytes(1);
    let choices = [Scalar::Signed, Scalar::Unsigned].map(|scalar| Expected {
        size,
        kind: ExpectedKind::Scalar(scalar),
    });
    Expected {
        size,
        kind: ExpectedKind::AnyOf(choices.into()),
    }
}

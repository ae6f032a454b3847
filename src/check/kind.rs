//! Which Rust kinds may mirror which C types.

use super::{Abi, Expected, Message};
use crate::packed::{Spelling, same_text};
use crate::shape::{Element, Fingerprint, Kind, ShapeRef};

/// A field's type, or one level of it, on the target that is being checked.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    pub shape: ShapeRef,
    pub elsewhere: Option<Element>,
}

impl Found {
    pub const fn here(shape: ShapeRef) -> Found {
        Found {
            shape,
            elsewhere: None,
        }
    }

    /// On the target being built, or on another if its spelling tells what it is there.
    pub const fn on(abi: Option<&Abi>, shape: ShapeRef, spelling: &'static str) -> Option<Found> {
        let Some(abi) = abi else {
            return Some(Found::here(shape));
        };
        match abi.element(shape, Spelling(spelling)) {
            Some(element) => Some(Found {
                shape,
                elsewhere: Some(element),
            }),
            None => None,
        }
    }

    pub const fn elements(self) -> Option<(u64, Found)> {
        let Some((mut length, shape)) = self.shape.elements else {
            return None;
        };
        let mut inner = Found { shape, ..self };
        if let Some(element) = &mut inner.elsewhere
            && let Some(there) = element.outer_length.take()
        {
            length = there;
        }
        Some((length as u64, inner))
    }

    const fn kind(self) -> Kind {
        match (self.elsewhere, self.shape.elements) {
            (Some(element), None) => element.kind,
            _ => self.shape.kind,
        }
    }

    pub const fn size(self) -> u64 {
        match (self.elsewhere, self.elements()) {
            (None, _) => self.shape.size as u64,
            (Some(element), None) => element.size as u64,
            (Some(_), Some((length, element))) => length * element.size(),
        }
    }

    /// A mirror's hash is that of the target being built, so elsewhere only the name counts.
    const fn is_mirror_of(self, own: Fingerprint, expected: Fingerprint) -> bool {
        (own.hash == expected.hash || self.elsewhere.is_some())
            && same_text(own.name, expected.name)
    }

    /// Whether the kinds agree at every level. The caller compares the outermost size.
    pub const fn fits(self, expected: &Expected) -> bool {
        let kind = self.kind();
        match (expected, self.shape.fingerprint) {
            (Expected::Anything(_), _) => true,
            (Expected::AnyOf(_, choices) | Expected::OneOf(_, choices), _) => {
                self.fits_any(choices)
            }
            (Expected::Enum(_, fingerprint) | Expected::Record(_, fingerprint), Some(own)) => {
                self.is_mirror_of(own, *fingerprint)
            }
            (Expected::StoredEnum(_, _, fingerprint), Some(own)) if matches!(kind, Kind::Enum) => {
                self.is_mirror_of(own, *fingerprint)
            }
            (_, None) if matches!(kind, Kind::Opaque) => true,
            (Expected::StoredEnum(size, scalar, _), _) => {
                self.fits(&Expected::Scalar(*size, *scalar))
            }
            (Expected::Uniform(_, element), own) => {
                let innermost = Found {
                    shape: self.shape.innermost(),
                    ..self
                };
                own.is_none()
                    && self.elements().is_some()
                    && innermost.size() == element.size()
                    && !matches!(innermost.kind(), Kind::Opaque)
                    && innermost.fits(element)
            }
            // It was checked against a C enum, and `_Bool` is not that enum.
            (Expected::Scalar(_, Kind::Bool), Some(_)) if matches!(kind, Kind::Enum) => false,
            (Expected::Enum(..), None) => {
                matches!(kind, Kind::Signed | Kind::Unsigned | Kind::Enum)
            }
            (Expected::Record(..), None) => self.is_integer_array(),
            (Expected::Scalar(_, Kind::Signed | Kind::Unsigned | Kind::Bool), _)
                if matches!(kind, Kind::Enum) =>
            {
                true
            }
            (Expected::Scalar(_, scalar), _) => kind as u8 == *scalar as u8,
            (Expected::Array(_, length, element), _) => match self.elements() {
                Some((found_length, found)) => {
                    found_length == *length && found.size() == element.size() && found.fits(element)
                }
                None => false,
            },
        }
    }

    /// The arm of a `OneOf` that this type mirrors, or else the first. Any other type as it is.
    pub const fn chosen<'a>(self, expected: &'a Expected<'a>) -> &'a Expected<'a> {
        let Expected::OneOf(_, all @ [first, ..]) = expected else {
            return expected;
        };
        let mut arms = *all;
        while let [arm, rest @ ..] = arms {
            if self.size() == arm.size() && self.fits(arm) {
                return arm;
            }
            arms = rest;
        }
        first
    }

    const fn fits_any(self, mut choices: &[Expected]) -> bool {
        while let [choice, rest @ ..] = choices {
            if self.fits(choice) {
                return true;
            }
            choices = rest;
        }
        false
    }

    const fn is_integer_array(self) -> bool {
        matches!(self.shape.kind, Kind::Array)
            && matches!(self.shape.innermost().kind, Kind::Signed | Kind::Unsigned)
    }

    pub const fn describe(self, message: &mut Message) {
        if let Some(Fingerprint { name, .. }) = self.shape.fingerprint {
            message.text("a mirror of ");
            describe_named(name, message);
        } else if self.elements().is_some() {
            let mut element = self;
            message.text("an array `");
            while let (None, Some((length, inner))) =
                (element.shape.fingerprint, element.elements())
            {
                message.text("[").number(length).text("]");
                element = inner;
            }
            element.describe(message.text("`, each element "));
            message.text(" of size ").number(element.size());
        } else {
            message.text(kind_name(self.kind()));
        }
    }
}

impl Expected<'_> {
    pub(crate) const fn describe(&self, message: &mut Message) {
        match self {
            Expected::Scalar(_, kind) => {
                message.text(kind_name(*kind));
            }
            Expected::Enum(_, fingerprint) | Expected::StoredEnum(_, _, fingerprint) => {
                describe_named(fingerprint.name, message.text("the enum "))
            }
            Expected::Record(_, fingerprint) => {
                describe_named(fingerprint.name, message.text("the record "))
            }
            Expected::Array(..) => {
                let mut element = self;
                message.text("an array `");
                while let Expected::Array(_, length, inner) = element {
                    message.text("[").number(*length).text("]");
                    element = inner;
                }
                element.describe(message.text("`, each element "));
                message.text(" of size ").number(element.size());
            }
            Expected::AnyOf(_, [itself, ..]) => itself.describe(message),
            Expected::AnyOf(..)
            | Expected::OneOf(..)
            | Expected::Uniform(..)
            | Expected::Anything(_) => {
                message.text("a C type");
            }
        }
    }

    /// Whether `found` mirrors a type of the same name, which therefore has other members.
    pub(super) const fn is_namesake_of(&self, found: Found) -> bool {
        match (self, found.shape.fingerprint) {
            (Expected::Enum(_, fingerprint) | Expected::Record(_, fingerprint), Some(own)) => {
                same_text(own.name, fingerprint.name)
            }
            (Expected::AnyOf(_, [itself, Expected::Uniform(..)]), _) => {
                itself.is_namesake_of(found)
            }
            _ => false,
        }
    }
}

const fn describe_named(name: &str, message: &mut Message) {
    message.quoted(if name.is_empty() { "(unnamed)" } else { name });
}

const fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Signed => "a signed integer",
        Kind::Unsigned => "an unsigned integer",
        Kind::Bool => "a bool",
        Kind::Float => "a float",
        Kind::Pointer => "a pointer",
        Kind::Enum => "an enum",
        Kind::PaddedEnum => "an enum with padding after its value",
        Kind::Array => "an array",
        Kind::Record => "a record",
        Kind::Opaque => "an opaque type",
        Kind::NotFfiSafe => "not FFI-safe",
    }
}

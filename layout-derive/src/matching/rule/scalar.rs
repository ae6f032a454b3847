//! The kinds of scalar that C and Rust share.

use clayout_core::catalog::Kind;
use clayout_core::decl::Sign;

#[derive(Clone, Copy, PartialEq)]
pub enum Scalar {
    Signed,
    Unsigned,
    Bool,
    Float,
    Pointer,
}

impl Scalar {
    pub fn of(kind: Kind) -> Option<Scalar> {
        match kind {
            Kind::Int(Sign::Signed) | Kind::Char(Sign::Signed) => Some(Scalar::Signed),
            Kind::Int(Sign::Unsigned) | Kind::Char(Sign::Unsigned) => Some(Scalar::Unsigned),
            Kind::Bool => Some(Scalar::Bool),
            Kind::Float => Some(Scalar::Float),
            Kind::Pointer { .. } => Some(Scalar::Pointer),
            _ => None,
        }
    }
}

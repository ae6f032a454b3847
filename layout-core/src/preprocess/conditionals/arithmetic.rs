//! The operators of `#if`, on values that may be in doubt.

use crate::preprocess::lex::literal::Integer;
use crate::token::{DoubtId, Symbol};

#[derive(Clone, Copy)]
pub enum Value {
    Known(Integer),
    InDoubt(DoubtId),
    /// An error, unless `&&`, `||` or `?:` leaves it unevaluated: the token, and what is wrong.
    Fault(Symbol, &'static str),
}

impl Value {
    pub fn of_truth(truth: bool) -> Value {
        Value::Known(Integer {
            bits: truth.into(),
            is_unsigned: false,
        })
    }

    fn truth(self) -> Option<bool> {
        match self {
            Value::Known(integer) => Some(integer.bits != 0),
            _ => None,
        }
    }

    /// The result of an operator of which at least one operand is not known.
    fn or_worse(self, other: Value) -> Value {
        match (self, other) {
            (Value::Known(_), _) | (Value::Fault(..), Value::InDoubt(_)) => other,
            _ => self,
        }
    }
}

/// How tightly a binary operator binds; 0 for any other token.
pub fn precedence(operator: &str) -> u8 {
    match operator.as_bytes() {
        b"*" | b"/" | b"%" => 10,
        b"+" | b"-" => 9,
        b"<<" | b">>" => 8,
        b"<" | b">" | b"<=" | b">=" => 7,
        b"==" | b"!=" => 6,
        b"&" => 5,
        b"^" => 4,
        b"|" => 3,
        b"&&" => 2,
        b"||" => 1,
        _ => 0,
    }
}

pub fn unary(operator: &str, operand: Value) -> Value {
    let Value::Known(integer) = operand else {
        return operand;
    };
    let bits = match operator {
        "!" => return Value::of_truth(integer.bits == 0),
        "-" => integer.bits.wrapping_neg(),
        "~" => !integer.bits,
        _ => integer.bits,
    };
    Value::Known(Integer { bits, ..integer })
}

pub fn binary(operator: &str, symbol: Symbol, left: Value, right: Value) -> Value {
    if let "&&" | "||" = operator {
        let decisive = operator == "||";
        return match (left.truth(), right.truth()) {
            _ if matches!(left, Value::Fault(..)) => left,
            (a, b) if a == Some(decisive) || b == Some(decisive) => Value::of_truth(decisive),
            (Some(_), Some(_)) => Value::of_truth(!decisive),
            _ => left.or_worse(right),
        };
    }
    let (Value::Known(a), Value::Known(b)) = (left, right) else {
        return left.or_worse(right);
    };
    match operator {
        "/" | "%" if b.bits == 0 => Value::Fault(symbol, "divides by zero"),
        "<<" | ">>" if b.bits >= 64 => Value::Fault(symbol, "shifts out of range"),
        _ => exact(operator, a, b),
    }
}

fn exact(operator: &str, left: Integer, right: Integer) -> Value {
    let is_shift = matches!(operator, "<<" | ">>");
    let is_unsigned = left.is_unsigned || (right.is_unsigned && !is_shift);
    let (a, b): (i128, i128) = match is_unsigned {
        true => (left.bits.into(), right.bits.into()),
        false => ((left.bits as i64).into(), (right.bits as i64).into()),
    };
    let result = match operator.as_bytes() {
        b"*" => a.wrapping_mul(b),
        b"/" => a / b,
        b"%" => a % b,
        b"+" => a + b,
        b"-" => a - b,
        b"<<" => a << b,
        b">>" => a >> b,
        b"&" => a & b,
        b"^" => a ^ b,
        b"|" => a | b,
        b"<" => return Value::of_truth(a < b),
        b">" => return Value::of_truth(a > b),
        b"<=" => return Value::of_truth(a <= b),
        b">=" => return Value::of_truth(a >= b),
        b"==" => return Value::of_truth(a == b),
        _ => return Value::of_truth(a != b),
    };
    Value::Known(Integer {
        bits: result as u64,
        is_unsigned,
    })
}

/// `condition ? yes : no`. The arm that is not taken still decides the sign.
pub fn select(condition: Value, yes: Value, no: Value) -> Value {
    let (taken, other) = match condition.truth() {
        Some(true) => (yes, no),
        Some(false) => (no, yes),
        None => return condition,
    };
    match (taken, other) {
        (Value::Known(integer), Value::Known(other)) => Value::Known(Integer {
            bits: integer.bits,
            is_unsigned: integer.is_unsigned || other.is_unsigned,
        }),
        (Value::Known(_), Value::InDoubt(_)) => other,
        _ => taken,
    }
}

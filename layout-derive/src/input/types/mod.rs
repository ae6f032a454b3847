//! A Rust type as it is written: its name, its layers, its lengths and its text for messages.

mod arithmetic;
mod layers;
mod readable;
mod written_type;

pub use arithmetic::evaluate;
pub use layers::{Layers, standing_alone};
pub use written_type::{Element, Spelled, SpelledOut, Ty, is_literal_arithmetic};

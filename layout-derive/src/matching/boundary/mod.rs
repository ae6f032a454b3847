//! What `strict` and `check` compare beyond a layout: pointees, callbacks, signatures, symbols and
//! constants. The facade's `boundary` has the other half.

mod comparison;
mod convention;
mod deep_type;
mod fields;
#[cfg(feature = "check")]
mod items;
mod passing;

pub use comparison::{Role, Site, Wanted};
pub use convention::without_unwind;
pub use deep_type::DeepType;
pub use fields::{StrictField, strict_field};
#[cfg(feature = "check")]
pub use items::{CItem, Check, Mismatch, PairId, Pairs, Side, UNCHECKED, compare};

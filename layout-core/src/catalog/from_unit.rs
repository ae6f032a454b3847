//! Fills a catalog from the engines' results.

use super::Catalog;
use crate::parse::Unit;
use crate::target::Target;

pub fn from_unit(_unit: &mut Unit, _target: &Target) -> Catalog {
    unimplemented!()
}

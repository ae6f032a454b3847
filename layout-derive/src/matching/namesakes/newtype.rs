//! Finds a newtype's constant, such as `VK_FORMAT_R8` for `Format::R8`.

use std::collections::HashMap;

use clayout_core::catalog::{Catalog, Tag};
use clayout_core::decl::EnumId;

use super::{Namesake, Namesakes, Sought, constants, only};
use crate::matching::lookup;
use crate::names::{fold, words};
use crate::source::Library;

/// The enumerators and constant variables of one C type.
pub struct Constants {
    enums: Vec<EnumId>,
    /// By the names that Rust may give them, folded.
    by_short_name: HashMap<String, Vec<(Cut, String)>>,
}

/// What was cut from the front of a C name. The earlier is the better match.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cut {
    Nothing,
    TypeName,
    CommonPrefix,
    LessThanThose,
}

impl Namesakes {
    pub(super) fn of_newtype<'a>(
        &mut self,
        library: &'a Library,
        newtype: &str,
        sought: &Sought<'_>,
    ) -> Namesake<'a> {
        let catalog = &library.catalog;
        let by_name = |name: &str| constants::named(library, name, Some(newtype));
        let own = self
            .newtypes
            .entry(newtype.to_owned())
            .or_insert_with(|| Constants::of(library, newtype));
        // No name starts with a digit in Rust, so ash puts `TYPE_` before one.
        let numbered = sought
            .name
            .strip_prefix("TYPE_")
            .filter(|rest| rest.starts_with(char::is_numeric));
        let mut found = Namesake::Missing;
        for name in [Some(sought.name), numbered].into_iter().flatten() {
            found = found.or_else(|| {
                only(&own.best(name), &|name| {
                    own.value(catalog, name).or_else(|| by_name(name))
                })
            });
        }
        // A macro has no type that would tell whose it is, so its name must.
        let stem = newtype.strip_suffix("_t").unwrap_or(newtype);
        let singular = stem.strip_suffix(['s', 'S']).unwrap_or(stem);
        for prefix in [stem, singular, &without_flags(stem)] {
            for suffix in ["", "_BIT"] {
                found = found.or_else(|| {
                    self.loosely(catalog, &[prefix, sought.name, suffix].concat(), &by_name)
                });
            }
        }
        // Nor does the enumerator of an enum without a name.
        match self.newtypes[newtype].enums.is_empty() && !sought.is_optional {
            true => found.or_else(|| by_name(sought.name)),
            false => found,
        }
    }
}

impl Constants {
    fn of(library: &Library, newtype: &str) -> Constants {
        let catalog = &library.catalog;
        let mut type_names = vec![newtype.to_owned()];
        for named in lookup::candidates(library, newtype) {
            let typedefs = catalog.typedefs(named.ty).into_iter().map(|it| &it.text);
            type_names.extend(
                typedefs
                    .filter(|it| fold(newtype).starts_with(&fold(it)))
                    .cloned(),
            );
        }
        let bits: Vec<String> = type_names
            .iter()
            .map(|name| name.replace("Flags", "FlagBits"))
            .collect();
        type_names.extend(bits);
        let mut enums = Vec::new();
        for named in type_names
            .iter()
            .flat_map(|name| lookup::candidates(library, name))
        {
            if let Some(Tag::Enum(id)) = catalog.ty(named.ty).tag()
                && !enums.contains(&id)
            {
                enums.push(id);
            }
        }
        let mut names: Vec<&str> = Vec::new();
        for enumeration in enums.iter().map(|&id| catalog.enumeration(id)) {
            names.extend(enumeration.enumerators.iter().map(|it| &*it.name));
            names.extend(
                enumeration
                    .refused_enumerators
                    .iter()
                    .map(|(name, _)| &**name),
            );
        }
        for variable in catalog.variables.iter().filter(|it| it.value.is_some()) {
            let typedef = variable
                .ty
                .as_ref()
                .ok()
                .and_then(|&ty| catalog.ty(ty).typedef);
            if typedef.is_some_and(|id| type_names.contains(&catalog.name(id).text)) {
                names.push(&variable.name);
            }
        }
        Constants {
            by_short_name: short_names(&names, newtype),
            enums,
        }
    }

    fn best(&self, name: &str) -> Vec<&str> {
        let parts: Vec<&str> = name.split('_').collect();
        let found = self
            .by_short_name
            .get(&key(&parts))
            .map_or(&[][..], Vec::as_slice);
        let best = found.iter().map(|(cut, _)| *cut).min();
        let mut names: Vec<&str> = found
            .iter()
            .filter(|(cut, _)| Some(*cut) == best)
            .map(|(_, name)| &**name)
            .collect();
        names.dedup();
        // Only the underscores tell `1_10` from `11_0`.
        let is_spelled_alike = |c: &&str| {
            format!("_{c}_")
                .to_ascii_uppercase()
                .contains(&format!("_{name}_").to_ascii_uppercase())
        };
        if names.len() > 1 && names.iter().any(is_spelled_alike) {
            names.retain(is_spelled_alike);
        }
        names
    }

    fn value<'a>(&self, catalog: &'a Catalog, name: &str) -> Namesake<'a> {
        let mut found = catalog.enumerators_named(name);
        found.retain(|(id, _)| self.enums.contains(id));
        constants::one_enumerator(catalog, found)
    }
}

fn without_flags(type_name: &str) -> String {
    type_name.replace("Flags", "").replace("_flags", "")
}

fn short_names(names: &[&str], type_name: &str) -> HashMap<String, Vec<(Cut, String)>> {
    let (stem, suffix) = (fold(&without_flags(type_name)), words(type_name).pop());
    let names: Vec<(&str, Vec<&str>)> = names
        .iter()
        .map(|&name| (name, name.split('_').collect()))
        .collect();
    let shared_with_first = |(_, parts): &(&str, Vec<&str>)| {
        let pairs = parts[..parts.len() - 1].iter().zip(&names[0].1);
        pairs.take_while(|(own, first)| own == first).count()
    };
    let common = names.iter().map(shared_with_first).min().unwrap_or(0);
    let mut index: HashMap<String, Vec<(Cut, String)>> = HashMap::new();
    for (name, parts) in &names {
        let in_type_name = (1..parts.len())
            .take_while(|&end| stem.starts_with(&fold(&parts[..end].concat())))
            .count();
        for start in 0..=common.max(in_type_name) {
            let cut = match start {
                0 => Cut::Nothing,
                _ if start == in_type_name => Cut::TypeName,
                _ if start == common => Cut::CommonPrefix,
                _ => Cut::LessThanThose,
            };
            let mut add = |parts: &[&str]| {
                index
                    .entry(key(parts))
                    .or_default()
                    .push((cut, (*name).to_owned()))
            };
            add(&parts[start..]);
            if let [short @ .., last] = &parts[start..]
                && Some(*last) == suffix
                && !short.is_empty()
            {
                add(short);
            }
        }
    }
    index
}

/// Folded, and without `_BIT`.
fn key(parts: &[&str]) -> String {
    let kept = parts
        .iter()
        .enumerate()
        .filter(|&(index, part)| index == 0 || *part != "BIT");
    fold(&kept.map(|(_, part)| *part).collect::<String>())
}

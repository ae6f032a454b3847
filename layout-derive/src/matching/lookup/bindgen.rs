//! The names that bindgen makes up for types.

use clayout_core::catalog::{Catalog, Kind, Meaning, NameSpace, Record};

use crate::matching::context::{Context, NamedType};

/// A type defined inside a record: `outer_inner` by its tag or member, and `outer__bindgen_ty_2`
/// for the second one without a tag.
pub fn nested_type<'a>(context: &Context<'a>, name: &str) -> Option<NamedType<'a>> {
    let catalog = context.catalog();
    for (split, _) in name.rmatch_indices('_') {
        let (outer, rest) = name.split_at(split);
        for &index in context.library.types.get(outer) {
            let candidate = &catalog.names[index];
            if candidate.text.replace("::", "_") == outer
                && let Some(record) = record_of(catalog, &candidate.meaning)
                && let Some(meaning) = descend(catalog, record, rest)
            {
                let position = &record_of(catalog, &meaning).unwrap_or(record).position;
                return Some(NamedType {
                    name: name.to_owned(),
                    space: NameSpace::Typedef,
                    meaning,
                    position,
                });
            }
        }
    }
    None
}

fn record_of<'a>(catalog: &'a Catalog, meaning: &Meaning) -> Option<&'a Record> {
    if let Meaning::Type(ty) = meaning
        && let Kind::Record(id) = catalog.ty(*ty).kind
    {
        return Some(catalog.record(id));
    }
    None
}

/// `path` starts with the underscore that follows `record`'s own name.
fn descend(catalog: &Catalog, record: &Record, path: &str) -> Option<Meaning> {
    let path = path.strip_prefix('_')?;
    let mut steps = Vec::new();
    let mut unnamed = 0;
    for nested in &record.nested_types {
        let step = match &nested.tag {
            Some(tag) => tag.rsplit("::").next().unwrap_or(tag).to_owned(),
            None => {
                unnamed += 1;
                format!("_bindgen_ty_{unnamed}")
            }
        };
        steps.push((step, nested.meaning.clone()));
    }
    for member in &record.members {
        let meaning = Meaning::Type(member.ty);
        if let Some(name) = &member.name
            && record_of(catalog, &meaning).is_some_and(|record| record.name.is_none())
        {
            steps.push((name.clone(), meaning));
        }
    }
    steps
        .into_iter()
        .find_map(|(step, meaning)| match path.strip_prefix(&step)? {
            "" => Some(meaning),
            rest => descend(catalog, record_of(catalog, &meaning)?, rest),
        })
}

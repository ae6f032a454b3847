//! The names that bindgen makes up, so that its output takes the derive unedited.

use clayout_core::catalog::{Catalog, Kind, Meaning, Record, Role};
use clayout_core::decl::RecordKeyword;

use super::claims::Claim;
use super::tree::{NodeId, Tree};
use super::{CType, Context, Place, va_list};
use crate::input::{Field, Item};

/// What a field with one of bindgen's own names stands for. `None` for any other name.
pub fn claim(tree: &Tree<'_>, name: &str) -> Option<Claim> {
    if va_list::is_mirrored(tree) {
        return Some(Claim::PartOf(Tree::ROOT));
    }
    let members = || tree.direct_members();
    let numbered = |prefix| {
        name.strip_prefix(prefix)?
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
    };
    let with_role = |role| members().filter(move |(_, member)| member.role == role);
    if let Some(index) = numbered("__bindgen_anon_") {
        let (node, _) = with_role(Role::Data)
            .filter(|(_, member)| member.name.is_none())
            .nth(index)?;
        return Some(Claim::Member(node));
    }
    if let Some(index) = numbered("_bitfield_") {
        let run = bit_field_runs(tree).into_iter().nth(index)?;
        return Some(Claim::Covers(
            run.into_iter()
                .map(|node| (node, Place::Anywhere))
                .collect(),
        ));
    }
    let (node, _) = match name {
        "bindgen_union_field" | "_bindgen_opaque_blob" => {
            return Some(Claim::Covers(vec![(Tree::ROOT, Place::Anywhere)]));
        }
        "vtable_" => with_role(Role::Vptr).next()?,
        "_base" => with_role(Role::Base).find(|(_, base)| base.size.0 > 0)?,
        _ => with_role(Role::Base).nth(numbered("_base_")? + 1)?,
    };
    Some(Claim::Member(node))
}

/// The named bit-fields of each unbroken run, for which bindgen makes one unit.
fn bit_field_runs(tree: &Tree<'_>) -> Vec<Vec<NodeId>> {
    let members: Vec<_> = tree.direct_members().collect();
    let mut runs = Vec::new();
    for run in members.split(|(_, member)| member.role != Role::BitField) {
        // A probe cannot measure unnamed bit-fields, so their width is read from their spelling.
        if run.iter().any(|(_, member)| {
            member.size.0 > 0 || !member.spelling.replace(' ', "").ends_with(":0")
        }) {
            runs.push(
                run.iter()
                    .filter(|(_, member)| member.name.is_some())
                    .map(|(node, _)| *node)
                    .collect(),
            );
        }
    }
    runs
}

/// `__BindgenUnionField<T>` stands for an arm of type `T`, but takes no space.
pub fn is_overlay(tree: &Tree<'_>, field: &Field) -> bool {
    field.ty.argument_of("__BindgenUnionField").is_some()
        && tree
            .record(Tree::ROOT)
            .is_some_and(|record| record.keyword == RecordKeyword::Union)
}

/// bindgen gives one byte to a type that C first mentions inside a declaration and never defines.
pub fn is_placeholder(item: &Item) -> bool {
    matches!(&item.fields[..], [only] if only.name == "_address" && only.ty.text == "u8")
}

/// A type defined inside a record: `outer_inner` by its tag or member, and `outer__bindgen_ty_2`
/// for the second one without a tag.
pub fn nested_type<'a>(context: &Context<'a>, name: &str) -> Option<CType<'a>> {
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
                return Some(CType {
                    name: name.to_owned(),
                    meaning,
                    position,
                });
            }
        }
    }
    None
}

fn record_of<'a>(catalog: &'a Catalog, meaning: &Meaning) -> Option<&'a Record> {
    if let Meaning::Type(shape) = meaning
        && let Kind::Record(id) = catalog.ty(*shape).kind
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

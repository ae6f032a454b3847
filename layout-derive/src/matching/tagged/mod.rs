//! An enum with fields, against a tag and a union.
//!
//! The variants are paired with the tag's enumerators as those of any enum are. Each variant's fields
//! are then paired with the members of its arm, as if they were a struct's.

mod body;
mod union;

use clayout_core::catalog::{CTypeId, Enumerator, Role};
use clayout_core::units::Bytes;
use syn::Result;
use syn::ext::IdentExt;

use crate::errors::Errors;
use crate::input::{Options, Text};
use crate::matching::context::{Context, NamedType};
use crate::matching::members::{MemberTree, NodeId};
use crate::matching::record::{self, Findings, Pairing};
use crate::matching::rule::Rule;
use crate::matching::{enums, hints};
use crate::names::fold;
use body::Body;
use union::TaggedUnion;

/// An enum whose variants and arms are all accounted for.
pub struct Variants<'a> {
    union: TaggedUnion<'a>,
    /// `None` for a variant that C lacks, if that is waived.
    enumerators: Vec<Option<&'a Enumerator>>,
    /// `None` for a variant that has no arm.
    bodies: Vec<Option<Body<'a>>>,
}

impl<'a> Variants<'a> {
    pub fn new(context: &Context<'a>, found: &NamedType<'a>, ty: CTypeId) -> Result<Variants<'a>> {
        let mut union = TaggedUnion::new(context, found, ty)?;
        let values = context.catalog().enumeration(union.values);
        let (options, ignored) = without_members(&mut union, &values.enumerators)?;
        let name = values.name.as_deref().unwrap_or(&found.name);
        let pairs = enums::pair(
            &Context {
                options: &options,
                ..*context
            },
            context.in_c(name),
            name,
            &values.enumerators,
        )?;
        let mut variants = Variants {
            enumerators: pairs
                .iter()
                .map(|pair| pair.map(|index| &values.enumerators[index]))
                .collect(),
            bodies: Vec::new(),
            union,
        };
        let mut errors = Errors::default();
        let mut is_taken = vec![false; variants.union.arms.len()];
        let template = body::template(context);
        for index in 0..pairs.len() {
            let arm = variants.arm_of(index, &mut errors);
            variants.bodies.push(match arm {
                Some(arm) => {
                    is_taken[arm] = true;
                    let union = &mut variants.union;
                    Some(Body::new(
                        &mut union.tree,
                        &union.arms[arm],
                        index,
                        &template,
                    )?)
                }
                None => None,
            });
        }
        // A variant without an arm has had the error.
        if errors.is_empty() {
            variants.report_spare_arms(&is_taken, &ignored, &options.ignored, &mut errors);
        }
        errors.finish().map(|()| variants)
    }

    /// By the variant's `rename`, its name, its enumerator's, or the first member of an anonymous arm.
    fn arm_of(&self, index: usize, errors: &mut Errors) -> Option<usize> {
        let (tree, arms) = (&self.union.tree, &self.union.arms);
        let Context {
            item,
            options,
            triple,
            ..
        } = tree.context;
        let (variant, enumerator) = (&item.variants[index], self.enumerators[index]?);
        let fields = &item.fields[variant.fields.clone()];
        let renames = options.fields[item.fields.len() + index].renames.iter();
        let mut names: Vec<String> = renames.map(|name| fold(&name.value)).collect();
        names.extend([fold(&variant.name), fold(&enumerator.name)]);
        let first_field = fields
            .first()
            .and_then(|field| field.ident.as_ref())
            .map(|name| fold(&name.unraw().to_string()));
        let by_name = names
            .iter()
            .find_map(|name| arms.iter().position(|arm| arm.names.contains(name)));
        let found = by_name.or_else(|| {
            arms.iter().position(|arm| {
                tree.is_anonymous(arm.node) && arm.names.first() == first_field.as_ref()
            })
        });
        let (whole, position) = (tree.subject(MemberTree::ROOT), tree.position);
        let problem = match found {
            Some(arm) if tree.role(arms[arm].node) != Role::Data => format!(
                "cannot mirror {}, which is not a plain member\ndeclared at {position}; mirror the type as a struct of a tag and a union",
                tree.subject(arms[arm].node)
            ),
            None if fields.iter().any(|field| !field.ty.is_marker()) => format!(
                "has fields, but {whole} has no arm of that name on {triple}\ndeclared at {position}; name its arm with `#[c_layout(rename = \"…\")]`, or remove the fields"
            ),
            _ => return found,
        };
        errors.add(
            variant.ident.span(),
            format!("`{}::{}` {problem}", item.name, variant.name),
        );
        None
    }

    /// An arm that no variant has could be the data of one that the mirror gives no fields.
    fn report_spare_arms(
        &self,
        is_taken: &[bool],
        ignored: &[NodeId],
        ignored_values: &[Text],
        errors: &mut Errors,
    ) {
        let tree = &self.union.tree;
        let Context { item, triple, .. } = tree.context;
        for (arm, _) in self
            .union
            .arms
            .iter()
            .zip(is_taken)
            .filter(|(_, is_taken)| !**is_taken)
        {
            let shown = match tree.is_anonymous(arm.node) {
                true => tree[arm.node].children[usize::from(arm.has_tag)],
                false => arm.node,
            };
            let is_of_ignored_value = |value: &Text| {
                arm.names
                    .iter()
                    .any(|name| fold(&value.value).ends_with(name))
            };
            if !ignored.contains(&shown)
                && !tree.is_reserved(shown)
                && !ignored_values.iter().any(is_of_ignored_value)
            {
                let name = tree.member_name(shown).unwrap_or_default();
                errors.add(item.ident.span(), format!(
                    "`{}` has no variant that holds {} on {triple}\ndeclared at {}; give its variant those fields, and if their names differ, mark it `#[c_layout(rename = \"{name}\")]`{}",
                    item.name, tree.subject(shown), tree.position_of(shown), hints::ignore(tree, &[shown])));
            }
        }
    }

    /// `None` for a variant that has no arm.
    pub fn pairing(&self, variant: usize) -> Option<Result<Pairing<'_>>> {
        Some(
            self.bodies[variant]
                .as_ref()?
                .pairing(&self.union.tree.context),
        )
    }

    pub fn tag_size(&self) -> Bytes {
        self.union.tree[self.union.tag].size.ceil_bytes()
    }

    pub fn findings(&self) -> Result<Findings> {
        let (union, context) = (&self.union, &self.union.tree.context);
        let fix = format!("use `{}`", union.repr());
        let has_other_form = context.item.repr.is_c == union.tree.is_union(MemberTree::ROOT);
        let (mut all, mut errors) = (Findings::default(), Errors::default());
        all.rules.push(Rule::Tag {
            size: self.tag_size(),
            note: union.tree.note(union.tag).with_fix(fix.clone()),
        });
        for (index, enumerator) in self.enumerators.iter().enumerate() {
            let Some(enumerator) = enumerator else {
                continue;
            };
            all.rules
                .push(enums::variant_rule(context, index, enumerator));
            let fields = context.item.variants[index].fields.clone();
            match self
                .pairing(index)
                .map(|pairing| record::findings(pairing?))
            {
                Some(Ok(own)) => all.append(own, fields.start),
                Some(Err(mistake)) => errors.push(mistake),
                None => all.rules.extend(fields.map(|field| Rule::Marker {
                    field,
                    note: union.tree.note(MemberTree::ROOT),
                })),
            }
        }
        for rule in all.rules.iter_mut().filter(|_| has_other_form) {
            if let Rule::Member { note, .. } = rule {
                note.offset_fix.clone_from(&fix);
            }
        }
        errors.finish().map(|()| all)
    }
}

/// `ignore` and `rename` may name members as well as enumerators. Returns the options without the
/// members, and the members that are ignored.
fn without_members(
    union: &mut TaggedUnion<'_>,
    enumerators: &[Enumerator],
) -> Result<(Options, Vec<NodeId>)> {
    let context = union.tree.context;
    let is_enumerator = |name: &Text| enumerators.iter().any(|it| it.name == name.value);
    let (mut options, mut ignored) = (context.options.clone(), Vec::new());
    options.ignored.clear();
    for path in &context.options.ignored {
        let members = union.tree.resolve(MemberTree::ROOT, &path.value, true)?;
        if members.is_empty() || is_enumerator(path) {
            options.ignored.push(path.clone());
        }
        ignored.extend(members);
    }
    for variant in &mut options.fields[context.item.fields.len()..] {
        let is_arm = |name: &Text| {
            union
                .arms
                .iter()
                .any(|arm| arm.names.contains(&fold(&name.value)))
        };
        variant
            .renames
            .retain(|name| is_enumerator(name) || !is_arm(name));
    }
    Ok((options, ignored))
}

//! The rules for a struct or union.

mod coverage;
mod extends;
mod subobject;

use clayout_core::catalog::{CTypeId, Kind, Role, names_an_instance};
use clayout_core::source::Language;
use clayout_core::units::Bits;
use syn::Result;

use crate::errors::error;
use crate::input::{Form, Waiver};
use crate::matching::boundary::{StrictField, strict_field};
use crate::matching::claims::{self, Claim, Unclaimed, stretches};
use crate::matching::context::{Context, NamedType};
use crate::matching::members::{MemberTree, NodeId};
use crate::matching::rule::{Expected, ExpectedKind, Note, Place, Rule};
use crate::matching::{hints, unmatched, va_list};

/// A record whose every member is accounted for.
pub struct Pairing<'a> {
    pub tree: MemberTree<'a>,
    /// One for each field.
    pub claims: Vec<Claim>,
    unclaimed: Unclaimed,
    /// Where a `prefix` ends.
    prefix_end: Option<Bits>,
    last_claimed_offset: Option<Bits>,
}

pub fn pair<'a>(context: &Context<'a>, found: &NamedType<'a>, ty: CTypeId) -> Result<Pairing<'a>> {
    let attempt = |hides_instances| {
        let mut tree = MemberTree::new(context, found, ty);
        tree.hides_instances = hides_instances;
        pair_with(tree)
    };
    if context.library.language == Language::C || names_an_instance(&found.name) {
        return attempt(false);
    }
    // A mirror may hold an instance in one field: see `may_be_opaque`. Only names tell that it does not.
    match context.item.form == Form::Tuple {
        true => attempt(true).or_else(|_| attempt(false)),
        false => attempt(false).or_else(|error| attempt(true).map_err(|_| error)),
    }
}

pub fn pair_with(mut tree: MemberTree<'_>) -> Result<Pairing<'_>> {
    let context = tree.context;
    let mut claims = claims::assign(&mut tree)?;
    let mut unclaimed = Unclaimed::of(&mut tree, None)?;
    let mut has_paired = stretches::pair_anonymous(&mut tree, &mut claims, &unclaimed.missing);
    let mut with_filler = claims::with_bare_filler(context.item, &claims);
    if let Some(with_filler) = &mut with_filler {
        let missing = Unclaimed::of(&mut tree, None)?.missing;
        has_paired |= stretches::pair_anonymous(&mut tree, with_filler, &missing);
    }
    let prefix_end = context.options.prefix.map(|_| {
        claims
            .iter()
            .flat_map(Claim::nodes)
            .map(|node| tree[node].end())
            .max()
            .unwrap_or(Bits(0))
    });
    if has_paired || prefix_end.is_some() {
        unclaimed = Unclaimed::of(&mut tree, prefix_end)?;
    }
    // Beside a missing member, a field called `reserved` is more likely that member's old name.
    if let Some(with_filler) = with_filler.filter(|_| unclaimed.missing.is_empty()) {
        claims = with_filler;
    }
    if unclaimed.missing.is_empty() && !unclaimed.reserved.is_empty() {
        unclaimed.missing = stretches::dropped_reserved(&tree, &claims, &unclaimed.reserved);
    }
    if !unclaimed.missing.is_empty() {
        unmatched::report(&mut tree, &claims, &unclaimed.missing)?;
    }
    let claimed = claims.iter().flat_map(Claim::nodes);
    Ok(Pairing {
        last_claimed_offset: claimed.map(|node| tree[node].offset).max(),
        tree,
        claims,
        unclaimed,
        prefix_end,
    })
}

#[derive(Default)]
pub struct Findings {
    /// In the order of the fields, since the first failure is the one most likely to be the cause.
    pub rules: Vec<Rule>,
    pub strict_fields: Vec<StrictField>,
    /// An array that `extends` makes the mirror larger than C's type.
    pub runs_past_end: bool,
    /// It ends in fields that this version of the header lacks, and that is waived.
    pub has_newer_fields: bool,
}

impl Findings {
    /// Adds those for a variant, whose fields start at `first_field`. They cannot let the enum grow.
    pub fn append(&mut self, mut variant: Findings, first_field: usize) {
        let strict = variant
            .strict_fields
            .iter_mut()
            .map(|strict| &mut strict.field);
        for field in variant
            .rules
            .iter_mut()
            .filter_map(Rule::field_mut)
            .chain(strict)
        {
            *field += first_field;
        }
        self.rules.append(&mut variant.rules);
        self.strict_fields.append(&mut variant.strict_fields);
    }
}

pub fn findings(mut pairing: Pairing<'_>) -> Result<Findings> {
    let (context, mut strict_fields) = (pairing.tree.context, Vec::new());
    let is_newer = pairing.newer_fields();
    let mut rules = va_list::member_rules(&pairing.tree);
    let hosts =
        stretches::reserved_hosts(&pairing.tree, &pairing.claims, &pairing.unclaimed.reserved);
    let mut reserved = std::mem::take(&mut pairing.unclaimed.reserved)
        .into_iter()
        .peekable();
    for (field, host) in hosts.into_iter().enumerate() {
        if let Claim::Member(member) = pairing.claims[field] {
            if context.options.strict.is_some() && !pairing.is_idle(field, member) {
                strict_fields.extend(strict_field(&pairing.tree, field, member));
            }
            while let Some(node) =
                reserved.next_if(|&node| pairing.tree[node].end() <= pairing.tree[member].offset)
            {
                rules.push(pairing.reserved_rule(node));
            }
        }
        if let Some(span) = context.options.fields[field].extends {
            rules.push(extends::rule(
                &pairing.tree,
                field,
                &pairing.claims[field],
                span,
            )?);
        } else if !is_newer[field] {
            pairing.field_rules(field, host, &mut rules)?;
        }
    }
    rules.extend(reserved.map(|node| pairing.reserved_rule(node)));
    pairing.filler_rules(&mut rules);
    pairing.tail_rules(&mut rules);
    pairing.coverage_rules(&mut rules);
    Ok(Findings {
        runs_past_end: rules
            .iter()
            .any(|rule| matches!(rule, Rule::Extends { most: None, .. })),
        has_newer_fields: is_newer.contains(&true),
        rules,
        strict_fields,
    })
}

/// C only declares the type, so the mirror may hold nothing.
pub fn incomplete_rules(context: &Context<'_>, found: &NamedType<'_>) -> Result<Vec<Rule>> {
    const FIX: &str = "include the header that defines it, or mirror it as opaque, with one field `_private: [u8; 0]`";
    let item = context.item;
    if claims::is_placeholder(item) {
        return Ok(Vec::new());
    }
    let subject = context.in_c(&found.spelling());
    if !item.variants.is_empty()
        || item
            .fields
            .iter()
            .any(|field| field.ty.is_primitive() && field.ty.innermost().text == field.ty.text)
    {
        let message = format!(
            "{subject} is declared but not defined on {}\ndeclared at {}; {FIX}",
            context.triple, found.position
        );
        return Err(error(item.ident.span(), message));
    }
    let marker = |field| Rule::Marker {
        field,
        note: Note::new(format!("{subject}, which is not defined,"), found.position)
            .with_fix(FIX.to_owned()),
    };
    Ok((0..item.fields.len()).map(marker).collect())
}

impl Pairing<'_> {
    /// Whether it could as well be filler, so that a foreign type there hides nothing.
    fn is_idle(&self, field: usize, member: NodeId) -> bool {
        self.tree.context.item.fields[field].name.starts_with('_')
            && self.tree.is_reserved(member)
            && !matches!(self.tree.kind(member), Kind::Pointer { .. })
    }

    /// For each field, whether `allow(missing)` excuses it: C lacks it, and all that follow it.
    fn newer_fields(&self) -> Vec<bool> {
        let Context { item, options, .. } = self.tree.context;
        let mut is_newer = vec![false; self.claims.len()];
        for (index, claim) in self.claims.iter().enumerate().rev() {
            let waivers = options.waivers.union(options.fields[index].waivers);
            match claim {
                Claim::Unmatched => {
                    is_newer[index] =
                        waivers.allows(Waiver::Missing) && !item.fields[index].ty.is_marker()
                }
                Claim::Filler => {}
                _ if item.form == Form::Union => {}
                _ => break,
            }
        }
        is_newer
    }

    /// `host` is the reserved member in the place of an unmatched field.
    fn field_rules(
        &mut self,
        field: usize,
        host: Option<NodeId>,
        rules: &mut Vec<Rule>,
    ) -> Result<()> {
        let tree = &self.tree;
        match &self.claims[field] {
            &Claim::Member(node) => rules.push(self.member_rule(field, node)?),
            Claim::Covers(covered) => {
                let compares_kind = tree.context.options.fields[field].layout_only.is_none();
                for (node, place) in covered {
                    if compares_kind
                        && matches!(place, Place::Lowest)
                        && tree.role(*node) == Role::BitField
                    {
                        rules.push(Rule::Integral {
                            field,
                            expected: Expected::of(tree.context.catalog(), tree[*node].ty),
                            note: tree.note(*node).with_fix("use an integer".to_owned()),
                        });
                    }
                    rules.push(Rule::Holds {
                        field,
                        bits: tree[*node].offset..tree[*node].end(),
                        place: place.clone(),
                        path: tree.path(*node),
                        note: tree.note(*node),
                    });
                }
                rules.extend(claims::bit_field_unit(tree, field));
            }
            &Claim::PartOf(node) => rules.push(Rule::PartOf {
                field,
                bytes: tree[node].bytes(),
                note: tree
                    .note(node)
                    .with_fix("a part must lie within its member".to_owned()),
            }),
            Claim::Unmatched => {
                let fix = hints::extra_field(
                    &tree.context.item.fields[field],
                    host.map(|host| tree.qualified_path(host)),
                );
                rules.push(Rule::Marker {
                    field,
                    note: tree.note(MemberTree::ROOT).with_fix(fix),
                });
            }
            Claim::Filler => {}
        }
        Ok(())
    }

    fn member_rule(&mut self, field: usize, node: NodeId) -> Result<Rule> {
        let tree = &self.tree;
        let context = tree.context;
        let (catalog, ty) = (context.catalog(), tree[node].ty);
        let size = catalog.ty(ty).size;
        let arms = claims::anonymous_arms(tree, &context.item.fields[field], node);
        let expected = match node {
            _ if context.options.fields[field].layout_only.is_some() => Expected::anything(size),
            MemberTree::ROOT => Expected::of_wrapped(&context, ty),
            _ if arms.len() > 1 => {
                let arms = arms
                    .iter()
                    .map(|&arm| Expected::in_context(&context, tree[arm].ty));
                Expected {
                    size,
                    kind: ExpectedKind::OneOf(arms.collect()),
                }
            }
            _ => Expected::in_context(&context, ty),
        };
        let offset = tree[node].offset.floor_bytes();
        let fix = hints::type_fix(tree, node, &context.item.fields[field]);
        let mut note = tree.note(node).with_fix(fix);
        note.offset_fix = self.order_fix(field, node).unwrap_or_default();
        if claims::is_overlay(tree, &context.item.fields[field]) {
            return Ok(Rule::Overlay {
                field,
                expected,
                note,
            });
        }
        let own_size = tree[node].size.ceil_bytes();
        if own_size == size {
            return Ok(Rule::Member {
                field,
                offset,
                expected,
                note,
            });
        }
        let (room, fix) = subobject::room(&mut self.tree, node, size)?;
        Ok(Rule::Subobject {
            field,
            offset,
            sizes: own_size..=room,
            expected,
            note: note.with_fix(fix),
        })
    }

    /// Where a neighbour shows that the fields are in another order than the members.
    fn order_fix(&self, field: usize, node: NodeId) -> Option<String> {
        const LOOK_AHEAD: usize = 16;
        let offset = self.tree[node].offset;
        let is_earlier = |later: &usize| matches!(self.claims[*later], Claim::Member(other) if self.tree[other].offset < offset);
        let earlier = (field + 1..self.claims.len().min(field + LOOK_AHEAD)).rfind(is_earlier)?;
        Some(format!(
            "C has it after `{}`: put the fields in C's order",
            self.tree.context.item.fields[earlier].name
        ))
    }
}

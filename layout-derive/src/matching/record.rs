//! The rules for a struct or union.

use clayout_core::catalog::{CTypeId, Role};
use clayout_core::units::{Bits, Bytes};
use syn::Result;

use super::account::Account;
use super::claims::{self, Claim};
use super::tree::{NodeId, Tree};
use super::{CType, Context, Expected, Note, Rule, bindgen, gaps, hints, leftovers, va_list};
use crate::errors::error;

/// A record whose every member is accounted for.
pub struct Pairing<'a> {
    pub tree: Tree<'a>,
    /// One for each field.
    pub claims: Vec<Claim>,
    account: Account,
    /// Where a `prefix` ends.
    cut: Option<Bits>,
}

pub fn pair<'a>(context: &Context<'a>, found: &CType<'a>, shape: CTypeId) -> Result<Pairing<'a>> {
    let mut tree = Tree::new(context, found, shape);
    let mut claims = claims::assign(&mut tree)?;
    let mut account = Account::of(&mut tree, None)?;
    let has_paired = gaps::pair_anonymous(&mut tree, &mut claims, &account.missing);
    let cut = context.options.prefix.map(|_| {
        claims
            .iter()
            .flat_map(Claim::nodes)
            .map(|node| tree[node].end())
            .max()
            .unwrap_or(Bits(0))
    });
    if has_paired || cut.is_some() {
        account = Account::of(&mut tree, cut)?;
    }
    if account.missing.is_empty() && !account.reserved.is_empty() {
        account.missing = gaps::dropped_reserved(&tree, &claims, &account.reserved);
    }
    if !account.missing.is_empty() {
        leftovers::report(&mut tree, &claims, &account.missing)?;
    }
    Ok(Pairing {
        tree,
        claims,
        account,
        cut,
    })
}

/// In the order of the fields, since the first failure is the one most likely to be the cause.
pub fn rules<'a>(context: &Context<'a>, found: &CType<'a>, shape: CTypeId) -> Result<Vec<Rule>> {
    let mut pairing = pair(context, found, shape)?;
    let mut rules = va_list::member_rules(&pairing.tree);
    let hosts = gaps::reserved_hosts(&pairing.tree, &pairing.claims, &pairing.account.reserved);
    let mut reserved = std::mem::take(&mut pairing.account.reserved)
        .into_iter()
        .peekable();
    for (field, host) in hosts.into_iter().enumerate() {
        if let Claim::Member(member) = pairing.claims[field] {
            while let Some(node) =
                reserved.next_if(|&node| pairing.tree[node].end() <= pairing.tree[member].offset)
            {
                rules.push(pairing.reserved_rule(node));
            }
        }
        pairing.field_rules(field, host, &mut rules)?;
    }
    rules.extend(reserved.map(|node| pairing.reserved_rule(node)));
    pairing.coverage_rules(&mut rules);
    Ok(rules)
}

/// C only declares the type, so the mirror may hold nothing.
pub fn incomplete_rules(context: &Context<'_>, found: &CType<'_>) -> Result<Vec<Rule>> {
    const FIX: &str = "include the header that defines it, or mirror it as opaque, with one field `_private: [u8; 0]`";
    let item = context.item;
    if bindgen::is_placeholder(item) {
        return Ok(Vec::new());
    }
    let subject = context.in_c(&found.name);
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
                for (node, place) in covered {
                    let note = tree.note(*node).with_fix(tree.path(*node));
                    rules.push(Rule::Holds {
                        field,
                        bits: tree[*node].offset..tree[*node].end(),
                        place: place.clone(),
                        note,
                    });
                }
            }
            &Claim::PartOf(node) => rules.push(Rule::PartOf {
                field,
                bytes: tree[node].bytes(),
                note: tree.note(node),
            }),
            Claim::Unmatched => {
                let fix = hints::extra_field(host.map(|host| tree.qualified_path(host)));
                rules.push(Rule::Marker {
                    field,
                    note: tree.note(Tree::ROOT).with_fix(fix),
                });
            }
            Claim::Filler => {}
        }
        Ok(())
    }

    fn member_rule(&mut self, field: usize, node: NodeId) -> Result<Rule> {
        let tree = &self.tree;
        let context = tree.context;
        let (catalog, shape) = (context.catalog(), tree[node].shape);
        let size = catalog.ty(shape).size;
        let expected = match node {
            _ if context.options.fields[field].layout_only.is_some() => Expected::anything(size),
            Tree::ROOT => Expected::of_wrapped(catalog, shape),
            _ => Expected::of(catalog, shape),
        };
        let offset = tree[node].offset.floor_bytes();
        let fix = hints::type_fix(tree, node, &context.item.fields[field]);
        let mut note = tree.note(node).with_fix(fix);
        note.offset_fix = self.order_fix(field, node).unwrap_or_default();
        if bindgen::is_overlay(tree, &context.item.fields[field]) {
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
        let (room, fix) = self.room(node, size)?;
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

    /// How large a field for a base may be, given that C++ reuses its tail padding, and why no larger.
    fn room(&mut self, base: NodeId, full_size: Bytes) -> Result<(Bytes, String)> {
        if self.tree[base].size == Bits(0) {
            return Ok((Bytes(0), "it is empty, so C++ gives it no space: leave it out, or give the field a zero-sized type".to_owned()));
        }
        let (start, end) = (self.tree[base].offset, self.tree[base].end());
        let after = self.tree.inherited(&|tree, node| {
            tree[node].offset >= end
                && !tree.is_void(node)
                && tree[node].offset < start + full_size.bits()
        })?;
        let flat = "so a field of its whole type cannot mirror it: list its members as fields of this type";
        Ok(
            match after.into_iter().min_by_key(|&node| self.tree[node].offset) {
                Some(next) => {
                    let room = Bits(self.tree[next].offset.0 - start.0).floor_bytes();
                    (
                        room,
                        format!(
                            "its tail padding is reused for {}, {flat}",
                            self.tree.subject(next)
                        ),
                    )
                }
                None => match self.first_virtual_base(base) {
                    Some(offset) => (
                        offset,
                        format!("its virtual bases lie elsewhere in this class, {flat}"),
                    ),
                    None => (full_size, "use a mirror of that type".to_owned()),
                },
            },
        )
    }

    /// Where a complete object of the base's class has the virtual bases that a subobject lacks.
    fn first_virtual_base(&self, base: NodeId) -> Option<Bytes> {
        let members = self
            .tree
            .record(base)
            .filter(|_| self.tree.is_base(base))?
            .members
            .iter();
        members
            .filter(|member| member.role == Role::VirtualBase && member.size > Bits(0))
            .map(|member| member.offset)
            .filter(|&offset| offset >= self.tree[base].size)
            .min()
            .map(Bits::floor_bytes)
    }

    fn reserved_rule(&self, node: NodeId) -> Rule {
        let bytes = self.tree[node].bytes();
        let fix = format!(
            "add filler for it, such as `_reserved: [u8; {}]`{}",
            bytes.end.0 - bytes.start.0,
            hints::ignore(&self.tree.qualified_path(node))
        );
        Rule::Mirrored {
            bytes,
            note: self.tree.note(node).with_fix(fix),
        }
    }

    fn coverage_rules(&self, rules: &mut Vec<Rule>) {
        let tree = &self.tree;
        let mut tiled = None;
        for claim in &self.claims {
            if let Claim::PartOf(node) = *claim
                && tiled.replace(node) != Some(node)
            {
                let fix = "its parts and filler must fill all of it".to_owned();
                rules.push(Rule::Mirrored {
                    bytes: tree[node].bytes(),
                    note: tree.note(node).with_fix(fix),
                });
            }
        }
        for &node in &self.account.overlaid {
            let fix = format!(
                "every arm of a union must lie within mirrored bytes: mirror the largest, or add filler{}",
                hints::ignore(&tree.qualified_path(node))
            );
            let mut bytes = tree[node].bytes();
            if let Some(cut) = self.cut {
                bytes.end = bytes.end.min(cut.ceil_bytes());
            }
            rules.push(Rule::Mirrored {
                bytes,
                note: tree.note(node).with_fix(fix),
            });
        }
        for &node in &self.account.beyond {
            let fix = format!(
                "a `prefix` must stop before it; give it a field, or name it in `covers({})`",
                tree.path(node)
            );
            rules.push(Rule::Unmirrored {
                bytes: tree[node].bytes(),
                note: tree.note(node).with_fix(fix),
            });
        }
    }
}

//! Decides what each field stands for: first by its options, then by its name or position.

use clayout_core::catalog::Role;
use proc_macro2::Span;
use syn::Result;

use super::tree::{NodeId, Tree};
use super::{Place, bindgen};
use crate::errors::{Errors, error, listed};
use crate::input::{Field, FieldOptions, FieldRole, Form, Text};
use crate::names::{did_you_mean, is_reserved};

#[derive(Clone)]
pub enum Claim {
    /// It has this member's offset, size and kind.
    Member(NodeId),
    /// Its bytes hold these members.
    Covers(Vec<(NodeId, Place)>),
    PartOf(NodeId),
    Filler,
    /// Nothing in C answers to it, which only a zero-sized marker may do.
    Unmatched,
}

impl Claim {
    pub fn nodes(&self) -> Vec<NodeId> {
        match self {
            Claim::Member(node) | Claim::PartOf(node) => vec![*node],
            Claim::Covers(covered) => covered.iter().map(|(node, _)| *node).collect(),
            Claim::Filler | Claim::Unmatched => Vec::new(),
        }
    }
}

pub struct Claims<'t, 'a> {
    tree: &'t mut Tree<'a>,
    claims: Vec<Claim>,
    errors: Errors,
}

type Pass<'t, 'a> = fn(&mut Claims<'t, 'a>, &Field, &FieldOptions) -> Result<Option<Claim>>;

/// One claim for each field. The claimed members are marked in `tree`.
pub fn assign(tree: &mut Tree<'_>) -> Result<Vec<Claim>> {
    let context = tree.context;
    tree.open(Tree::ROOT)?;
    let mut claims = Claims {
        tree,
        claims: vec![Claim::Unmatched; context.item.fields.len()],
        errors: Errors::default(),
    };
    for path in &context.options.ignored {
        claims.ignore(path)?;
    }
    claims.pass(Claims::by_options);
    if context
        .options
        .fields
        .iter()
        .any(|options| options.role.is_some())
    {
        claims.pass(Claims::table_pointer);
    }
    if context.item.form == Form::Tuple {
        claims.whole();
        claims.by_position()?;
    } else {
        claims.pass(Claims::by_exact_name);
        claims.pass(Claims::by_loose_name);
        claims.whole();
        claims.pass(Claims::filler);
    }
    claims.errors.finish().map(|()| claims.claims)
}

impl<'t, 'a> Claims<'t, 'a> {
    /// Offers `rule` each field that is still unmatched.
    fn pass(&mut self, rule: Pass<'t, 'a>) {
        let context = self.tree.context;
        for index in 0..self.claims.len() {
            if matches!(self.claims[index], Claim::Unmatched) {
                match rule(
                    self,
                    &context.item.fields[index],
                    &context.options.fields[index],
                ) {
                    Ok(Some(claim)) => self.record(index, claim),
                    Ok(None) => {}
                    Err(mistake) => {
                        self.errors.push(mistake);
                        self.claims[index] = Claim::Filler;
                    }
                }
            }
        }
    }

    fn record(&mut self, index: usize, claim: Claim) {
        for node in claim.nodes() {
            self.tree.claim(node);
        }
        self.claims[index] = claim;
    }

    fn ignore(&mut self, path: &Text) -> Result<()> {
        let found = self.tree.resolve(Tree::ROOT, &path.value, true)?;
        // A portable mirror may have to ignore what only some targets declare.
        if found.is_empty() && self.tree.context.options.portable.is_none() {
            self.errors
                .push(self.tree.no_such_member(&path.value, path.span)?);
        }
        for node in found {
            self.tree.ignore(node);
        }
        Ok(())
    }

    /// A field that is named after a bit-field cannot be its twin, only hold it.
    fn member(&self, node: NodeId) -> Claim {
        match self.tree.role(node) {
            Role::BitField => Claim::Covers(vec![(node, Place::Lowest)]),
            _ => Claim::Member(node),
        }
    }

    fn by_options(&mut self, field: &Field, options: &FieldOptions) -> Result<Option<Claim>> {
        if let Some(role) = &options.role {
            return Ok(match &role.value {
                FieldRole::Padding => Some(Claim::Filler),
                FieldRole::PartOf(path) => Some(self.part_of(path, role.span)?),
                FieldRole::Base(class) => Some(Claim::Member(self.base(class, role.span)?)),
                FieldRole::Vptr => None,
            });
        }
        let renamed = self.renamed(&options.renames)?;
        if options.covers.is_empty() {
            return Ok(renamed.map(|node| self.member(node)));
        }
        let mut covered = Vec::new();
        for one in &options.covers {
            let node = self.tree.require(&one.path.value, one.path.span)?;
            covered.push((node, one.bits.clone().map_or(Place::Anywhere, Place::At)));
        }
        // The name still counts for a bit-field that the list leaves out.
        let namesake = renamed.or(self
            .tree
            .namesakes(Tree::ROOT, &field.name)?
            .pop()
            .filter(|&node| self.tree.role(node) == Role::BitField));
        if let Some(node) = namesake.filter(|node| covered.iter().all(|(other, _)| other != node)) {
            covered.push((node, Place::Lowest));
        }
        Ok(Some(Claim::Covers(covered)))
    }

    fn renamed(&mut self, alternatives: &[Text]) -> Result<Option<NodeId>> {
        let first = match alternatives {
            [] => return Ok(None),
            [only] => return self.tree.require(&only.value, only.span).map(Some),
            [first, ..] => first,
        };
        let mut found = Vec::new();
        for path in alternatives {
            found.append(&mut self.tree.resolve(Tree::ROOT, &path.value, true)?);
        }
        found.dedup();
        if let [node] = found[..] {
            return Ok(Some(node));
        }
        let count = if found.is_empty() {
            "none"
        } else {
            "more than one"
        };
        let paths: Vec<String> = alternatives.iter().map(|path| path.value.clone()).collect();
        let (subject, triple) = (self.tree.subject(Tree::ROOT), self.tree.context.triple);
        let message = format!(
            "{subject} has {count} of {} on {triple}\ndeclared at {}; exactly one alternative must exist",
            listed(&paths),
            self.tree.position
        );
        Err(error(first.span, message))
    }

    fn part_of(&mut self, path: &str, span: Span) -> Result<Claim> {
        let node = self.tree.require(path, span)?;
        if self.tree.role(node) == Role::BitField {
            return Err(error(
                span,
                format!(
                    "{} is a bit-field, which has no parts\nhold it whole, with `covers({path})`",
                    self.tree.subject(node)
                ),
            ));
        }
        Ok(Claim::PartOf(node))
    }

    fn base(&mut self, class: &str, span: Span) -> Result<NodeId> {
        let mut bases = self
            .tree
            .inherited(&|tree, node| tree.is_base(node) && !tree[node].is_claimed)?;
        bases.sort_by_key(|&base| self.tree[base].offset);
        let name = |base: &NodeId| {
            self.tree
                .member(*base)
                .and_then(|member| member.name.as_deref())
                .unwrap_or("")
        };
        let is_named = |base: &&NodeId| {
            name(base)
                .strip_suffix(class)
                .is_some_and(|scopes| scopes.is_empty() || scopes.ends_with("::"))
        };
        bases.iter().find(is_named).copied().ok_or_else(|| {
            let hint = did_you_mean(class, &mut bases.iter().map(name));
            error(
                span,
                format!(
                    "{} has no base `{class}`\ndeclared at {}{hint}",
                    self.tree.subject(Tree::ROOT),
                    self.tree.position
                ),
            )
        })
    }

    /// `vptr` fields take the table pointers in order, but not those in a base that has its own field.
    fn table_pointer(&mut self, _: &Field, options: &FieldOptions) -> Result<Option<Claim>> {
        let Some(role) = &options.role else {
            return Ok(None);
        };
        let pointers = self
            .tree
            .inherited(&|tree, node| tree.is_table_pointer(node) && !tree[node].is_claimed)?;
        let Some(first) = pointers
            .iter()
            .copied()
            .min_by_key(|&node| self.tree[node].offset)
        else {
            let (subject, triple) = (self.tree.subject(Tree::ROOT), self.tree.context.triple);
            return Err(error(
                role.span,
                format!(
                    "{subject} has no vtable pointer left for this field on {triple}\ndeclared at {}",
                    self.tree.position
                ),
            ));
        };
        // A class may share its pointer with a virtual base.
        for node in pointers {
            if self.tree[node].offset == self.tree[first].offset {
                self.tree.claim(node);
            }
        }
        Ok(Some(Claim::Member(first)))
    }

    fn by_exact_name(&mut self, field: &Field, _: &FieldOptions) -> Result<Option<Claim>> {
        let found = self.tree.namesakes(Tree::ROOT, &field.name)?;
        Ok(match self.tree.unique(&found, &field.name, field.span)? {
            Some(node) => Some(self.member(node)),
            None => bindgen::claim(self.tree, &field.name),
        })
    }

    fn by_loose_name(&mut self, field: &Field, _: &FieldOptions) -> Result<Option<Claim>> {
        if field.ty.is_marker() {
            return Ok(None);
        }
        let is_free = |tree: &Tree<'_>, node: NodeId| {
            !tree[node].is_claimed && !tree[node].is_ignored && !tree.is_reserved(node)
        };
        let mut found = self.tree.loose_namesakes(Tree::ROOT, &field.name)?;
        found.retain(|&node| is_free(self.tree, node));
        if found.is_empty() {
            found = self
                .tree
                .through_macro(Tree::ROOT, &field.name, &|name| name == field.name)?;
        }
        if found.is_empty() {
            found = self
                .tree
                .through_macro(Tree::ROOT, &field.name, &|_| true)?;
            found.retain(|&node| is_free(self.tree, node));
        }
        Ok(self
            .tree
            .unique(&found, &field.name, field.span)?
            .map(|node| self.member(node)))
    }

    /// A newtype's only field stands for the whole C type, unless it can stand for a member.
    fn whole(&mut self) {
        let item = self.tree.context.item;
        let wraps_whole = match self.tree.record(Tree::ROOT) {
            None => true,
            Some(_) if self.tree.is_union(Tree::ROOT) => {
                item.form == Form::Tuple || item.repr.is_transparent
            }
            Some(record) => {
                item.repr.is_transparent
                    && !matches!(&record.members[..], [only] if only.role == Role::BitField)
            }
        };
        if !wraps_whole || self.tree[Tree::ROOT].holds_claim {
            return;
        }
        let mut data: Vec<usize> = (0..item.fields.len())
            .filter(|&index| {
                matches!(self.claims[index], Claim::Unmatched) && !item.fields[index].ty.is_marker()
            })
            .collect();
        if data.len() > 1 {
            data.retain(|&index| !item.fields[index].name.starts_with('_'));
        }
        if let [only] = data[..] {
            self.record(only, Claim::Member(Tree::ROOT));
        }
    }

    fn by_position(&mut self) -> Result<()> {
        let mut members = Vec::new();
        self.positional_members(Tree::ROOT, &mut members)?;
        let mut members = members.into_iter();
        for (index, field) in self.tree.context.item.fields.iter().enumerate() {
            if matches!(self.claims[index], Claim::Unmatched)
                && !field.ty.is_marker()
                && let Some(node) = members.next()
            {
                self.record(index, self.member(node));
            }
        }
        Ok(())
    }

    fn positional_members(&mut self, record: NodeId, members: &mut Vec<NodeId>) -> Result<()> {
        if self.tree[record].is_claimed {
            return Ok(());
        }
        for child in self.tree.open(record)? {
            let node = &self.tree[child];
            if self.tree.is_base(child) {
                self.positional_members(child, members)?;
            } else if !node.holds_claim
                && !node.is_ignored
                && (self.tree.member_name(child).is_some() || self.tree.is_anonymous(child))
            {
                members.push(child);
            }
        }
        Ok(())
    }

    /// A field called `reserved` needs no underscore where C has reserved bytes too.
    fn filler(&mut self, field: &Field, _: &FieldOptions) -> Result<Option<Claim>> {
        let is_filler = field.name.starts_with('_')
            || (is_reserved(&field.name) && self.tree.has_unclaimed_reserved());
        Ok(is_filler.then_some(Claim::Filler))
    }
}

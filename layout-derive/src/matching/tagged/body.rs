//! One variant's fields as a struct of their own, and the arm that it mirrors.

use clayout_core::catalog::{CTypeId, Meaning, NameSpace};
use clayout_core::units::Bits;
use syn::Result;
use syn::ext::IdentExt;

use super::union::Arm;
use crate::input::{Form, Item, Options, Repr, Text};
use crate::matching::context::{Context, NamedType};
use crate::matching::members::MemberTree;
use crate::matching::record::{self, Pairing};

pub struct Body<'a> {
    item: Item,
    arm: NamedType<'a>,
    ty: CTypeId,
    /// What leads from the whole type to its members, such as `rect.`.
    arm_path: String,
    offset: Bits,
    has_tag: bool,
}

/// What the bodies of an enum share. It has no fields, so it is cheap to clone.
pub fn template(context: &Context<'_>) -> Item {
    Item {
        fields: Vec::new(),
        variants: Vec::new(),
        instances: Vec::new(),
        repr: Repr::default(),
        options: Options {
            ignored: Vec::new(),
            fields: Vec::new(),
            ..context.options.clone()
        },
        ..context.item.clone()
    }
}

impl<'a> Body<'a> {
    pub fn new(
        tree: &mut MemberTree<'a>,
        arm: &Arm,
        variant: usize,
        template: &Item,
    ) -> Result<Body<'a>> {
        let context = tree.context;
        let variant = &context.item.variants[variant];
        let mut item = Item {
            ident: variant.ident.clone(),
            name: format!("{}::{}", template.name, variant.name),
            fields: context.item.fields[variant.fields.clone()].to_vec(),
            form: Form::Struct,
            ..template.clone()
        };
        for (index, field) in item.fields.iter_mut().enumerate() {
            field.name = match &field.ident {
                Some(ident) => ident.unraw().to_string(),
                None => {
                    item.form = Form::Tuple;
                    index.to_string()
                }
            };
        }
        item.options.fields = context.options.fields[variant.fields.clone()].to_vec();
        let mut arm_path = tree.path(arm.node);
        if !arm_path.is_empty() {
            arm_path.push('.');
        }
        for path in &context.options.ignored {
            if let Some(inner) = path.value.strip_prefix(&arm_path)
                && !tree.resolve(arm.node, inner, true)?.is_empty()
            {
                item.options.ignored.push(Text {
                    value: inner.to_owned(),
                    span: path.span,
                });
            }
        }
        item.repr.is_transparent = holds_arm_whole(tree, arm, &item)?;

        let (node, spelling) = (
            &tree[arm.node],
            tree.member(arm.node).map(|it| it.spelling.clone()),
        );
        let record_name = tree.record(arm.node).and_then(|record| record.name.clone());
        let name = record_name
            .filter(|_| !item.repr.is_transparent)
            .or(spelling)
            .unwrap_or_default();
        Ok(Body {
            item,
            arm: NamedType {
                name,
                space: NameSpace::Typedef,
                meaning: Meaning::Type(node.ty),
                ty: Some(node.ty),
                position: tree.position_of(arm.node),
            },
            ty: node.ty,
            arm_path,
            offset: node.offset,
            has_tag: arm.has_tag,
        })
    }

    pub fn pairing<'b>(&'b self, context: &Context<'b>) -> Result<Pairing<'b>> {
        let context = Context {
            item: &self.item,
            options: &self.item.options,
            ..*context
        };
        let mut tree = MemberTree::new(&context, &self.arm, self.ty);
        tree[MemberTree::ROOT].offset = self.offset;
        tree.arm_path = Some(&self.arm_path);
        if self.has_tag {
            let tag = tree.open(MemberTree::ROOT)?[0];
            tree.ignore(tag);
        }
        record::pair_with(tree)
    }
}

/// Whether the variant's one field has the arm's own type, as in `At(Point)` for `struct Point at`.
/// cbindgen instead wraps the fields in a record, where those of a tuple are `_0`, `_1` and so on.
fn holds_arm_whole(tree: &mut MemberTree<'_>, arm: &Arm, body: &Item) -> Result<bool> {
    let mut fields = body.fields.iter().filter(|field| !field.ty.is_marker());
    let (Some(only), None) = (fields.next(), fields.next()) else {
        return Ok(false);
    };
    let is_wrapped = arm.has_tag
        || tree.is_anonymous(arm.node)
        || !tree.loose_namesakes(arm.node, &only.name)?.is_empty();
    Ok(!is_wrapped)
}

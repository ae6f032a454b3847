//! What `strict` asks of a field beyond its layout.

use clayout_core::catalog::Kind;

use super::comparison::{Role, Site, Usage, Wanted};
use super::deep_type::{DeepType, Descent};
use crate::input::Spelled;
use crate::matching::hints;
use crate::matching::members::{MemberTree, NodeId};
use crate::matching::rule::Expected;
use crate::source::remapped;

pub struct StrictField {
    pub field: usize,
    pub wanted: Wanted,
    pub site: Site,
}

/// `None` if the check of the layout says all there is to say of the field.
pub fn strict_field(tree: &MemberTree<'_>, index: usize, node: NodeId) -> Option<StrictField> {
    let context = tree.context;
    let (field, options) = (&context.item.fields[index], &context.options.fields[index]);
    let written = options.stated_type.as_ref().unwrap_or(&field.ty);
    let written = written
        .argument_of("__BindgenUnionField")
        .unwrap_or(written);
    let is_pointer = matches!(written.spelled, Spelled::Pointer | Spelled::Callback { .. });
    let mut ty = Descent::new(context.catalog(), context.triple).member(tree[node].ty, is_pointer);
    let member = context.catalog().ty(tree[node].ty);
    if !is_pointer
        && matches!(member.kind, Kind::Record(_))
        && matches!(
            written.innermost().spelled,
            Spelled::Pointer | Spelled::Callback { .. }
        )
    {
        let what = "a record, whose pointees an array's elements cannot be compared with";
        ty = DeepType::Unpassable(Expected::anything(member.size), what);
    }
    // bindgen's helper types are as much as Rust can say of what they stand for.
    let is_helper = matches!(&written.innermost().spelled, Spelled::Named(name, _) if name.starts_with("__Bindgen"));
    if options.layout_only.is_some() || is_helper || (written.is_primitive() && !ty.has_parts()) {
        return None;
    }
    // `void` takes any pointee, so a raw pointer's syntax settles what is left to compare.
    if let (
        DeepType::Pointer {
            is_const, pointee, ..
        },
        Spelled::Pointer,
    ) = (&ty, &written.spelled)
        && matches!(**pointee, DeepType::Void)
        && written
            .text
            .starts_with(if *is_const { "*const " } else { "*mut " })
    {
        return None;
    }
    let fix = match &ty {
        DeepType::Value(_) => String::new(),
        _ => hints::matching_type(context.catalog(), tree[node].ty),
    };
    Some(StrictField {
        field: index,
        wanted: Wanted {
            ty,
            usage: Usage {
                role: Role::Field,
                is_from_c: true,
                waivers: context.options.waivers.union(options.waivers),
            },
            fix,
        },
        site: Site {
            span: field.span,
            subject: format!("`{}::{}`", context.item.name, field.name),
            c_subject: tree.subject(node),
            place: format!("declared at {}", remapped(tree.position_of(node))),
        },
    })
}

//! What can be refused before any C is read.

use proc_macro2::TokenTree;
use syn::ext::IdentExt;
use syn::{Error, Result};

use super::read::{Draft, Understood};
use super::{FieldOptions, Form, Item, Options, SourceOption, Spelled, Ty};
use crate::errors::Errors;
use crate::tokens::{is_punct, ungrouped};

/// The item, or every mistake that reading and validating found.
pub fn validate(mut draft: Draft) -> Result<Item> {
    whole(&draft.item, draft.understood, &mut draft.errors);
    draft.errors.finish().map(|()| draft.item)
}

fn whole(item: &Item, understood: Understood, errors: &mut Errors) {
    if understood.form {
        repr(item, errors);
    }
    field_types(item, understood, errors);
    if item.instances.is_empty() {
        options(item, &item.options, understood, errors);
    }
    for instance in &item.instances {
        if !item.is_generic() {
            errors.add(
                instance.span,
                format!(
                    "`{}` has no type or const parameters, so it needs no `instance`",
                    item.name
                ),
            );
        } else if !is_path_to(&item.name, &instance.ty) {
            errors.push(Error::new_spanned(
                &instance.ty.tokens,
                format!("expected an instance of `{}`", item.name),
            ));
        }
        options(item, &instance.options, understood, errors);
    }
}

fn is_path_to(name: &str, ty: &Ty) -> bool {
    let mut last = None;
    for token in ungrouped(ty.tokens.clone()) {
        match token {
            TokenTree::Ident(segment) => last = Some(segment),
            _ if is_punct(&token, ':') => {}
            _ if is_punct(&token, '<') => break,
            _ => return false,
        }
    }
    last.is_some_and(|last| last.unraw() == name)
}

fn repr(item: &Item, errors: &mut Errors) {
    let (name, repr) = (&item.name, &item.repr);
    let message = match item.form {
        Form::Enum if item.variants.is_empty() => {
            format!(
                "`{name}` has no variants, and so no layout\nmirror an opaque C type as a `repr(C)` struct with a `[u8; 0]` field"
            )
        }
        Form::Enum if !repr.is_c && repr.integer.is_none() => {
            format!(
                "`{name}` needs `#[repr(C)]` or an integer repr such as `#[repr(u8)]`\nwithout one, rustc chooses its size"
            )
        }
        Form::Struct | Form::Tuple | Form::Union if !repr.is_c && !repr.is_transparent => {
            format!(
                "`{name}` needs `#[repr(C)]`\nwithout it, rustc may place the fields as it likes"
            )
        }
        _ => return,
    };
    errors.add(item.ident.span(), message);
}

fn field_types(item: &Item, understood: Understood, errors: &mut Errors) {
    for (field, options) in item.fields.iter().zip(&item.options.fields) {
        let complaint = match field.ty.innermost().spelled {
            Spelled::Unsized => "has no fixed size\nmirror a flexible array as `[T; 0]`",
            Spelled::Callback { has_rust_abi: true }
                if understood.options && options.layout_only.is_none() =>
            {
                "is not FFI-safe: C cannot call a function of Rust's ABI\nwrite `extern \"C\" fn`"
            }
            _ => continue,
        };
        errors.push(Error::new_spanned(
            &field.ty.tokens,
            format!("`{}::{}` {complaint}", item.name, field.name),
        ));
    }
}

fn options(item: &Item, options: &Options, understood: Understood, errors: &mut Errors) {
    if let (true, Err(mistake)) = (understood.options, validate_source(options)) {
        errors.push(mistake);
    }
    if let Some(portable) = &options.portable
        && item.is_conditional
    {
        let message = format!(
            "`portable` cannot check `{}`: it has `cfg` fields, and a derive sees only those of the target being built\n\
             drop `portable`, and run `cargo check --target` for each target",
            item.name
        );
        errors.add(portable.span, message);
    }
    let mut allows = options.fields.iter().map(|field| field.allow);
    if let Some(span) = options.allow.or_else(|| allows.find_map(|span| span))
        && understood.options
        && options.strict.is_none()
    {
        let message = "`allow` waives what `strict` or `#[clayout::check]` would refuse\nadd `strict` to the type's `#[c_layout(…)]`";
        errors.add(span, message.to_owned());
    }
    if item.form == Form::Enum
        && let Some(span) = options.prefix
    {
        errors.add(
            span,
            "`prefix` is for structs\nleave out enumerators with `ignore(…)`".to_owned(),
        );
    }
    for (index, field) in options.fields.iter().enumerate() {
        if index >= item.fields.len() {
            variant_options(field, errors);
        } else if let Some(span) = field.extends
            && item.form == Form::Enum
        {
            errors.add(
                span,
                "`extends` is not for the fields of an enum, whose size is fixed".to_owned(),
            );
        } else if let Some(span) = field.extends
            && let Some(other) = field
                .role
                .as_ref()
                .map(|role| role.value.key())
                .or(field.covers.first().map(|_| "covers"))
        {
            errors.add(span, format!("`extends` cannot be combined with `{other}`"));
        } else if let Some(role) = &field.role
            && let Some((other @ ("rename" | "covers"), _)) = field.c_side()
        {
            errors.add(
                role.span,
                format!("`{}` cannot be combined with `{other}`", role.value.key()),
            );
        }
    }
}

pub fn validate_source(options: &Options) -> Result<()> {
    let source = options.source.as_ref().map(|source| &source.value);
    let include = options.includes.first().map(|dir| dir.span);
    match include.or(options.macros.first().map(|option| option.span)) {
        Some(span)
            if !matches!(
                source,
                Some(SourceOption::Inline(..) | SourceOption::Header(_))
            ) =>
        {
            let message = "`include`, `define` and `undef` apply to `c`, `cpp` and `header`\nfor a probe, set them in the build script";
            Err(Error::new(span, message))
        }
        _ => Ok(()),
    }
}

fn variant_options(options: &FieldOptions, errors: &mut Errors) {
    const MESSAGE: &str = "a variant takes only `rename`";
    let spans = [
        options.offset.as_ref().map(|pin| pin.span),
        options.covers.first().map(|covered| covered.path.span),
        options.role.as_ref().map(|role| role.span),
        options.layout_only,
        options.extends,
    ];
    for span in spans.into_iter().flatten() {
        errors.add(span, MESSAGE.to_owned());
    }
    if let Some(ty) = &options.stated_type {
        errors.push(Error::new_spanned(&ty.tokens, MESSAGE));
    }
}

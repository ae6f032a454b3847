//! What to check for one type or instance: on which targets, and against what.

use std::sync::Arc;

use clayout_core::catalog::Meaning;
use clayout_core::targets::{RustAbi, Target};
use syn::Result;

use crate::build_target::BuildTarget;
use crate::errors::{Errors, error};
use crate::input::{Item, Options, Text, Waiver, Written};
use crate::matching::boundary::StrictField;
use crate::matching::{self, Context, Fingerprint, Rule};
use crate::source::{self, Dependencies, Library, Origin, OriginKind};

pub struct ItemPlan {
    /// One for the type, or one for each `instance` of a generic type.
    pub types: Vec<TypePlan>,
    /// Set if a generic type asks for checks but names no instance.
    pub error: Option<syn::Error>,
    pub dependencies: Dependencies,
}

pub struct TypePlan {
    pub checks: Result<Checks>,
    /// Of the C type. It is known even if the mirror is wrong, which spares outer types an error.
    pub fingerprint: Option<Fingerprint>,
}

pub struct Checks {
    /// For the target being built.
    pub rules: Vec<Rule>,
    /// For `portable`.
    pub elsewhere: Vec<(Target, Vec<Rule>)>,
    /// For `strict`, each with its target if that is one of `portable`.
    pub strict_fields: Vec<(Option<Target>, StrictField)>,
    /// Of the target being built, unless it is a custom one.
    pub abi: Option<RustAbi>,
}

pub fn for_item(item: &Item, target: &BuildTarget) -> ItemPlan {
    let mut planner = Planner {
        item,
        options: &item.options,
        target,
        dependencies: &mut Dependencies::default(),
        fingerprint: None,
    };
    let (mut types, mut error) = (Vec::new(), None);
    if !item.is_generic() {
        types.push(planner.type_plan());
    } else if item.instances.is_empty() {
        error = planner.refuse_checks().err();
    }
    for instance in &item.instances {
        planner.options = &instance.options;
        types.push(planner.type_plan());
    }
    ItemPlan {
        types,
        error,
        dependencies: std::mem::take(planner.dependencies),
    }
}

struct Planner<'a> {
    item: &'a Item,
    options: &'a Options,
    target: &'a BuildTarget,
    dependencies: &'a mut Dependencies,
    fingerprint: Option<Fingerprint>,
}

impl Planner<'_> {
    fn type_plan(&mut self) -> TypePlan {
        TypePlan {
            checks: self.checks(),
            fingerprint: self.fingerprint.take(),
        }
    }

    fn checks(&mut self) -> Result<Checks> {
        let origin = source::origin(self.item.ident.span(), self.options, self.dependencies)?;
        let mut plan = Checks {
            rules: Vec::new(),
            elsewhere: Vec::new(),
            strict_fields: Vec::new(),
            abi: self.target.known().ok().map(|target| target.rust_abi()),
        };
        match &origin {
            None => self.refuse_c_options()?,
            Some(origin) => {
                if let Some(library) = self.library_here(origin)?
                    && !self.is_lost_with_a_header(origin, &library)
                {
                    let matched = self
                        .context(origin, &library, &self.target.triple)
                        .matched();
                    self.fingerprint = matched.fingerprint;
                    plan.rules = matched.rules?;
                    plan.strict_fields
                        .extend(matched.strict_fields.into_iter().map(|field| (None, field)));
                }
            }
        }
        if let Some(portable) = &self.options.portable {
            plan.elsewhere = self.elsewhere(portable, origin.as_ref(), &mut plan.strict_fields)?;
        }
        Ok(plan)
    }

    /// A generic type without `instance` has no layout to check.
    fn refuse_checks(&mut self) -> Result<()> {
        let (item, options) = (self.item, self.options);
        let origin = source::origin(item.ident.span(), options, self.dependencies)?;
        let pins = options
            .fields
            .iter()
            .map(|field| &field.offset)
            .chain([&options.size, &options.align]);
        let asked = pins
            .flatten()
            .map(|pin| pin.span)
            .chain(options.no_padding)
            .chain(options.portable.as_ref().map(|portable| portable.span));
        let Some(span) = origin
            .as_ref()
            .map(|origin| origin.span)
            .into_iter()
            .chain(asked)
            .next()
        else {
            return self.refuse_c_options();
        };
        let name = &item.name;
        let mut message = format!(
            "`{name}` is generic, so only its instances have a layout to check\nname each with `#[c_layout(instance({name}<…>))]`"
        );
        if origin.is_some() && options.source.is_none() {
            message += "\nif it has no C side, mark it `#[c_layout(rust_only)]`";
        }
        Err(error(span, message))
    }

    /// These would go unchecked, and a source is most likely forgotten.
    fn refuse_c_options(&self) -> Result<()> {
        let strict = self
            .options
            .strict
            .filter(|_| self.options.source.is_none());
        match self
            .options
            .refers_to_c()
            .or(strict.map(|span| ("strict", span)))
        {
            Some((key, span)) => {
                let name = &self.item.name;
                Err(error(
                    span,
                    format!(
                        "`{key}` refers to C, but `{name}` has no C source\nadd `c`, `cpp`, `header` or `probe` to the type's `#[c_layout(…)]`"
                    ),
                ))
            }
            None => Ok(()),
        }
    }

    /// On docs.rs, whether an included header is missing and the C type has no layout without it.
    fn is_lost_with_a_header(&mut self, origin: &Origin, library: &Library) -> bool {
        if library.catalog.unread_headers.is_empty() || !source::is_excused(self.dependencies) {
            return false;
        }
        let context = self.context(origin, library, &self.target.triple);
        !matching::find(&context).is_ok_and(|found| matches!(found.meaning, Meaning::Type(_)))
    }

    fn context<'a>(
        &'a self,
        origin: &'a Origin,
        library: &'a Library,
        triple: &'a str,
    ) -> Context<'a> {
        Context {
            item: self.item,
            options: self.options,
            origin,
            library,
            triple,
        }
    }

    /// `None` where the C side is absent on docs.rs.
    fn library_here(&mut self, origin: &Origin) -> Result<Option<Arc<Library>>> {
        let triple = &self.target.triple;
        let library = source::library(origin, self.target, self.dependencies)
            .map_err(|cause| matching::refusal(self.item, origin, triple, &cause))?;
        if let (Some(library), Some(_)) = (&library, self.options.strict)
            && !self.options.waivers.allows(Waiver::Unread)
            && !source::is_excused(self.dependencies)
        {
            refuse_unread(origin, library, triple)?;
        }
        Ok(library)
    }

    fn elsewhere(
        &mut self,
        portable: &Written<Vec<Text>>,
        origin: Option<&Origin>,
        strict_fields: &mut Vec<(Option<Target>, StrictField)>,
    ) -> Result<Vec<(Target, Vec<Rule>)>> {
        let mut plans = Vec::new();
        let mut failure: Option<(syn::Error, Vec<&str>)> = None;
        for target in other_targets(portable, origin, self.target)? {
            match (self.rules_on(&target, origin, strict_fields), &mut failure) {
                (Ok(rules), _) => plans.push((target, rules)),
                (Err(first), None) => failure = Some((first, Vec::new())),
                (Err(_), Some((_, others))) => others.push(target.triple),
            }
        }
        match failure {
            None => Ok(plans),
            Some((first, others)) if others.is_empty() => Err(first),
            Some((first, others)) => Err(error(
                first.span(),
                format!("{first}\nalso wrong on {}", others.join(", ")),
            )),
        }
    }

    fn rules_on(
        &mut self,
        target: &Target,
        origin: Option<&Origin>,
        strict_fields: &mut Vec<(Option<Target>, StrictField)>,
    ) -> Result<Vec<Rule>> {
        let Some(
            origin @ Origin {
                kind: OriginKind::Declarations(source),
                ..
            },
        ) = origin
        else {
            return Ok(Vec::new());
        };
        let library = source::declared(source, target, self.dependencies)
            .map_err(|cause| matching::refusal(self.item, origin, target.triple, &cause))?;
        if self.is_lost_with_a_header(origin, &library) {
            return Ok(Vec::new());
        }
        let matched = self.context(origin, &library, target.triple).matched();
        strict_fields.extend(
            matched
                .strict_fields
                .into_iter()
                .map(|field| (Some(*target), field)),
        );
        matched.rules
    }
}

/// Whatever such a header declares would be missing, or be read wrongly.
pub fn refuse_unread(origin: &Origin, library: &Library, triple: &str) -> Result<()> {
    let Some(header) = library.catalog.unread_headers.first() else {
        return Ok(());
    };
    let message = format!(
        "cannot find the header {}, which {} includes on {triple}\n\
         add its folder with `include = \"…\"`, or use a `probe`\n\
         to check without it, add `allow(unread)`",
        header, origin.description
    );
    Err(error(origin.span, message))
}

/// Those of `portable`, without the one being built.
pub fn other_targets(
    portable: &Written<Vec<Text>>,
    origin: Option<&Origin>,
    here: &BuildTarget,
) -> Result<Vec<Target>> {
    if origin.is_some_and(|origin| matches!(origin.kind, OriginKind::Probe(_))) {
        let message = "`portable` cannot use a probe, which measures only the target being built\nuse `header`, `c` or `cpp`";
        return Err(error(portable.span, message.to_owned()));
    }
    let tier_1: Vec<Text> = Target::TIER_1
        .iter()
        .map(|&triple| Written {
            value: triple.to_owned(),
            span: portable.span,
        })
        .collect();
    let (mut targets, mut errors) = (Vec::new(), Errors::default());
    for triple in if portable.value.is_empty() {
        &tier_1
    } else {
        &portable.value
    } {
        match Target::find(&triple.value) {
            Ok(target) if target.triple == here.triple => {}
            Ok(target) => targets.push(target),
            Err(cause) => errors.add(triple.span, cause.to_string()),
        }
    }
    errors.finish().map(|()| targets)
}

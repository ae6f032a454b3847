//! All that the macro knows of one type or instance, on the target being built.

use clayout_core::field_order::Footprint;
use clayout_core::targets::Target;
use clayout_core::units::Bytes;
use syn::Result;

use super::c_side::{self, CSide, Covered, Mirrored, Mirrors};
use super::html::Html;
use super::spelled::{self, Extent, Placer};
use crate::build_target::BuildTarget;
use crate::emit::Concrete;
use crate::input::{FieldOptions, Form, Item, Options, Pin, Visibility, Waiver, evaluate};
use crate::matching::Context;
use crate::names::fold;
use crate::source::{self, Dependencies, Origin, OriginKind};

/// Each number is `None` where only rustc knows it.
pub struct Sheet<'a> {
    pub item: &'a Item,
    pub options: &'a Options,
    pub name: &'a str,
    pub target: &'a BuildTarget,
    pub origin: Option<Origin>,
    pub c: Option<CSide>,
    pub language: &'static str,
    /// One for each field, and then one for an enum's discriminant.
    pub lines: Vec<Line<'a>>,
    pub size: Option<Bytes>,
    pub align: Option<Bytes>,
}

/// One field.
pub struct Line<'a> {
    pub label: String,
    /// `None` if rustdoc does not show the field. The label is then made up.
    pub ty: Option<&'a str>,
    pub options: Option<&'a FieldOptions>,
    pub mirrored: Mirrored,
    pub spelled: Option<Footprint>,
    pub offset: Option<Bytes>,
    pub size: Option<Bytes>,
}

impl Line<'_> {
    pub fn is_padding(&self) -> bool {
        self.options.is_some_and(FieldOptions::is_padding)
    }

    pub fn write_label(&self, html: &mut Html) {
        match self.ty {
            Some(_) => html.code(&self.label),
            None => html.raw("<i>").text(&self.label).raw("</i>"),
        };
    }
}

impl<'a> Sheet<'a> {
    pub fn new(
        item: &'a Item,
        concrete: &Concrete<'a>,
        target: &'a BuildTarget,
        dependencies: &mut Dependencies,
    ) -> Result<Sheet<'a>> {
        let mut sheet = Sheet {
            item,
            options: concrete.options,
            name: concrete.text,
            target,
            origin: source::origin(item.ident.span(), concrete.options, dependencies)?,
            c: None,
            language: "C",
            lines: Vec::new(),
            size: None,
            align: None,
        };
        let known = target.known().ok();
        if let Some((c, language)) = sheet.c_side(known.as_ref(), dependencies) {
            (sheet.c, sheet.language) = (Some(c), language);
        }
        let mut placer = Placer::new(item, concrete.options, known.as_ref());
        sheet.add_fields(&mut placer, known.as_ref());
        if item.form == Form::Enum {
            sheet.add_discriminant(known.as_ref());
        }
        sheet.settle_totals(placer.whole());
        Ok(sheet)
    }

    /// Also names the language. A probe knows only the target being built.
    pub fn c_side(
        &self,
        target: Option<&Target>,
        dependencies: &mut Dependencies,
    ) -> Option<(CSide, &'static str)> {
        let origin = self.origin.as_ref()?;
        let library = match &origin.kind {
            OriginKind::Declarations(text) => source::declared(text, target?, dependencies).ok()?,
            OriginKind::Probe(library) => library.clone(),
            OriginKind::Absent(_) => return None,
        };
        let side = c_side::read(&Context {
            item: self.item,
            options: self.options,
            origin,
            library: &library,
            triple: target.map_or(&self.target.triple, |target| target.triple),
        })?;
        Some((side, library.language_name()))
    }

    fn add_fields(&mut self, placer: &mut Placer<'_>, target: Option<&Target>) {
        let mut private_count = 0;
        for (index, field) in self.item.fields.iter().enumerate() {
            let options = &self.options.fields[index];
            let mirrored = self.c.as_ref().and_then(|c| c.members.get(index));
            let mirrored = mirrored.cloned().unwrap_or_default();
            let spelled = target.and_then(|it| spelled::of_field(self.item, field, options, it));
            let proven = mirrored.proven;
            let mut line = Line {
                label: field.name.clone(),
                ty: Some(&field.ty.text),
                options: Some(options),
                mirrored,
                spelled,
                offset: placer.place(spelled, proven),
                size: proven.map(|it| it.size).or(spelled.map(|it| it.size)),
            };
            let mut variants = self.item.variants.iter();
            if !is_shown(field.visibility)
                || variants.any(|it| it.fields.contains(&index) && !is_shown(it.visibility))
            {
                private_count += 1;
                conceal(&mut line, private_count);
            }
            self.lines.push(line);
        }
    }

    fn add_discriminant(&mut self, target: Option<&Target>) {
        let spelled = target.and_then(|target| spelled::tag(self.item, target));
        let whole = self.c.as_ref().and_then(|c| c.whole);
        let in_c = match self.item.is_tagged() {
            true => self.c.as_ref().and_then(|c| c.tag_size),
            false => whole
                .filter(|_| self.item.repr.align.is_none())
                .map(|it| it.size),
        };
        self.lines.push(Line {
            label: "discriminant".to_owned(),
            ty: None,
            options: None,
            mirrored: Mirrored::default(),
            spelled,
            offset: Some(Bytes(0)),
            size: in_c.or(spelled.map(|it| it.size)),
        });
    }

    fn settle_totals(&mut self, spelled: Option<Footprint>) {
        let options = self.options;
        let whole = self.c.as_ref().and_then(|c| c.whole);
        let in_c = whole.filter(|_| options.prefix.is_none() && !self.may_outgrow_c());
        let pinned = |pin: &Option<Pin>| Some(Bytes(evaluate(&pin.as_ref()?.expression)?));
        self.size = pinned(&options.size).or(in_c.or(spelled).map(|it| it.size));
        let in_c = in_c.filter(|_| options.align.is_none());
        self.align = pinned(&options.align).or(in_c.or(spelled).map(|it| it.align));
    }

    /// Whether a field lets the type be larger than C's.
    pub fn may_outgrow_c(&self) -> bool {
        let waivers = |field: &FieldOptions| self.options.waivers.union(field.waivers);
        self.lines.iter().any(|line| {
            line.options.is_some_and(|it| {
                it.extends.is_some()
                    || (line.mirrored.what == Mirrors::Nothing
                        && waivers(it).allows(Waiver::Missing))
            })
        })
    }

    /// The lines with their indices, as the table shows them: an enum's discriminant first.
    pub fn rows(&self) -> Vec<(usize, &Line<'a>)> {
        let mut rows: Vec<_> = self.lines.iter().enumerate().collect();
        rows.rotate_right(self.lines.len() - self.item.fields.len());
        rows
    }

    /// Whether the check vouches for every number that the macro shows.
    pub fn is_proven(&self) -> bool {
        self.c.as_ref().is_some_and(|c| c.whole.is_some())
            && self.options.prefix.is_none()
            && self.options.align.is_none()
            && self.lines.iter().all(|line| line.mirrored.proven.is_some())
    }

    /// How the fields share the bytes: `struct` if their order could be improved.
    pub fn form_name(&self) -> &'static str {
        match self.item.form {
            Form::Union => "union",
            Form::Enum if self.item.is_tagged() => "union",
            Form::Enum => "enum",
            _ if self.item.repr.is_transparent => "transparent",
            _ if self.item.repr.packed.is_some() => "packed",
            Form::Struct | Form::Tuple => "struct",
        }
    }

    /// The holes that are known, each with the number of lines before it; and whether that is all.
    pub fn holes(&self) -> (Vec<(usize, Extent)>, bool) {
        let (mut holes, mut is_complete) = (Vec::new(), true);
        let (mut filled_to, mut lines_before) = (Some(Bytes(0)), 0);
        let mut gap = |from: Option<Bytes>, to: Option<Bytes>, lines_before| match (from, to) {
            (Some(offset), Some(end)) if end > offset => {
                let size = Bytes(end.0 - offset.0);
                holes.push((lines_before, Extent { offset, size }));
            }
            (Some(_), Some(_)) => {}
            _ => is_complete = false,
        };
        let mut rows = self.rows();
        if self.item.is_tagged() {
            // One whose offset is unknown comes first, as it may fill any hole.
            rows.sort_by_key(|(_, line)| line.offset);
            lines_before = rows.len();
        }
        for (index, (_, line)) in rows.into_iter().enumerate() {
            if line.is_padding() || line.size == Some(Bytes(0)) {
                continue;
            }
            // A field of unknown size may be empty, and then does not end a hole.
            gap(filled_to, line.size.and(line.offset), lines_before);
            let end = line
                .offset
                .and_then(|it| Some(Bytes(it.0.checked_add(line.size?.0)?)));
            filled_to = match self.item.form {
                Form::Union | Form::Enum => filled_to.and_then(|so_far| Some(so_far.max(end?))),
                _ => end,
            };
            lines_before = lines_before.max(index + 1);
        }
        gap(filled_to, self.size, lines_before);
        (holes, is_complete)
    }

    pub fn padding(&self) -> Option<Bytes> {
        let (holes, is_complete) = self.holes();
        let mut total = 0;
        for (_, hole) in &holes {
            total = hole.size.0.saturating_add(total);
        }
        is_complete.then_some(Bytes(total))
    }
}

/// The macro runs inside rustdoc, whose command line is all that tells what it will show.
pub fn is_shown(visibility: Visibility) -> bool {
    let has_flag = |flag: &str| std::env::args_os().any(|argument| argument == flag);
    (!visibility.is_private || has_flag("--document-private-items"))
        && (!visibility.is_doc_hidden || has_flag("--document-hidden-items"))
}

/// Takes out whatever would give the field's name away.
fn conceal(line: &mut Line<'_>, number: usize) {
    let name = fold(&line.label);
    (line.label, line.ty) = (format!("private {number}"), None);
    line.mirrored.declaration.clear();
    for Covered {
        name: own,
        declaration,
        ..
    } in &mut line.mirrored.covered
    {
        if fold(declaration).contains(&name) {
            own.clear();
            declaration.clear();
        }
    }
}

//! The summary on a checked module's page: what was checked, what was waived, and what wastes most.
//!
//! A module's page has no place for a number that only rustc knows, so all of it is the macro's.

use std::cmp::Reverse;

use clayout_core::catalog::{CTypeId, Catalog, Kind, Role};
use clayout_core::decl::RecordKeyword;
use clayout_core::field_order::{Footprint, Reordering, size_in_order};
use clayout_core::units::Bytes;

use super::html::Html;
use super::sheet::Sheet;
use super::summary::description;
use crate::build_target::BuildTarget;
use crate::emit::Concrete;
use crate::input::Item;
use crate::source::{Dependencies, Origin};

#[derive(Default)]
pub struct ModuleSummary<'a> {
    /// Each with whether it was there to be read.
    pub sources: Vec<(&'a Origin, bool)>,
    pub tallies: Vec<Tally>,
    /// Those whose items are checked where they expand, and are in no tally.
    pub macro_calls: usize,
    pub pointers_through_void: usize,
    pub pointers_to_foreign: usize,
    pub waivers: Vec<WaiverLine>,
    /// Each item that a waiver left unchecked, and what kept it from being checked.
    pub passed_over: Vec<(String, &'static str)>,
    pub types: Vec<RankedType>,
}

/// The items of one kind.
pub struct Tally {
    pub kind: &'static str,
    pub checked: usize,
    pub unchecked: usize,
    pub rust_only: usize,
}

pub struct WaiverLine {
    /// The item or pattern. Empty for the whole module.
    pub subject: String,
    /// As written, such as `allow(missing)`.
    pub option: String,
    pub reason: Option<String>,
}

pub struct RankedType {
    pub name: String,
    /// From the module's page. `None` if the type may have no page.
    pub link: Option<String>,
    pub waste: Waste,
}

#[derive(Clone, Copy)]
pub struct Waste {
    size: Bytes,
    padding: Option<Bytes>,
    saving: Option<Bytes>,
}

impl Waste {
    /// Of a type that is checked against `c`. `None` for a handle.
    pub fn of(
        item: &Item,
        (catalog, c): (&Catalog, CTypeId),
        target: &BuildTarget,
        dependencies: &mut Dependencies,
    ) -> Option<Waste> {
        let sheet = Sheet::new(item, Concrete::all(item).first()?, target, dependencies).ok()?;
        let size = sheet.size.filter(|_| !item.is_handle)?;
        Some(Waste {
            size,
            padding: sheet.padding(),
            saving: saving(catalog, c).filter(|_| size == catalog.ty(c).size),
        })
    }
}

/// What another order would save in a struct of plain members, each at its own alignment.
fn saving(catalog: &Catalog, ty: CTypeId) -> Option<Bytes> {
    let whole = catalog.ty(ty);
    let Kind::Record(id) = whole.kind else {
        return None;
    };
    let record = catalog.record(id);
    let mut fields = Vec::new();
    for member in &record.members {
        let own = catalog.ty(member.ty);
        let is_movable = member.role == Role::Data && own.align <= whole.align;
        fields.push(is_movable.then_some(Footprint {
            size: own.size,
            align: own.align,
        })?);
    }
    if record.keyword == RecordKeyword::Union || size_in_order(&fields, whole.align)? != whole.size
    {
        return None;
    }
    Reordering::find(
        &fields,
        Footprint {
            size: whole.size,
            align: whole.align,
        },
    )
    .map(|it| it.saving())
}

impl ModuleSummary<'_> {
    /// Markdown, to follow the module's own.
    pub fn doc(mut self, target: &BuildTarget) -> String {
        let mut html = Html::default();
        html.raw("\n\n# Checked against C\n\n<div class=\"clayout cl-module\"><style>")
            .asset(super::STYLE)
            .raw("</style>");
        self.write_sources(&mut html, target);
        self.write_tallies(&mut html);
        self.write_waivers(&mut html);
        self.types
            .sort_by_key(|it| Reverse((it.waste.padding, it.waste.saving)));
        self.write_types(&mut html);
        html.raw("</div>\n");
        html.0
    }

    fn write_sources(&self, html: &mut Html, target: &BuildTarget) {
        for (origin, was_read) in &self.sources {
            html.raw("<p class=\"cl-source\">");
            match was_read {
                true => description(html.raw("<b>Checked</b> against "), origin)
                    .raw(" on ")
                    .code(&target.triple),
                false => description(html.raw("<b>Unchecked</b>: "), origin)
                    .raw(" was not available when these docs were built"),
            }
            .raw(".</p>");
        }
    }

    fn write_tallies(&self, html: &mut Html) {
        start_table(
            html,
            "cl-tally",
            &["Items", "Checked", "Unchecked", "Rust only"],
        );
        for Tally {
            kind,
            checked,
            unchecked,
            rust_only,
        } in &self.tallies
        {
            html.raw(&format!(
                "<tr><th>{kind}</th><td>{checked}</td><td>{unchecked}</td><td>{rust_only}</td></tr>"
            ));
        }
        html.raw(END_TABLE).raw(&format!(
            "<p class=\"cl-pointers\">Pointers that pass through <code>void</code>: <b>{}</b>. \
             Pointers to a type that is not checked here: <b>{}</b>.</p>",
            self.pointers_through_void, self.pointers_to_foreign
        ));
        if self.macro_calls > 0 {
            html.raw(&format!(
                "<p class=\"cl-note\">Macro calls whose items are checked too, but not counted: {}.</p>",
                self.macro_calls
            ));
        }
    }

    fn write_waivers(&self, html: &mut Html) {
        if self.waivers.is_empty() {
            html.raw("<p>Nothing is waived.</p>");
            return;
        }
        html.raw("<p class=\"cl-title\"><b>Waived</b></p><ul class=\"cl-checks cl-waivers\">");
        for WaiverLine {
            subject,
            option,
            reason,
        } in &self.waivers
        {
            match subject.as_str() {
                "" => html.raw("<li>The whole module"),
                _ => html.raw("<li>").code(subject),
            };
            html.raw(": ").code(option);
            if let Some(reason) = reason {
                html.raw(", because ").text(reason);
            }
            html.raw("</li>");
        }
        html.raw("</ul>");
        if !self.passed_over.is_empty() {
            html.raw("<details><summary>What those leave unchecked</summary><ul class=\"cl-checks cl-passed-over\">");
            for (name, why) in &self.passed_over {
                html.raw("<li>").code(name).raw(" ").raw(why).raw("</li>");
            }
            html.raw("</ul></details>");
        }
    }

    fn write_types(&self, html: &mut Html) {
        if self.types.is_empty() {
            return;
        }
        html.raw("<p class=\"cl-title\"><b>Types by padding</b>, in bytes</p>");
        start_table(
            html,
            "cl-ranking",
            &["Type", "Size", "Padding", "Another order saves"],
        );
        for RankedType { name, link, waste } in &self.types {
            match link {
                Some(link) => html
                    .raw("<tr><th><a href=\"")
                    .text(link)
                    .raw("\">")
                    .code(name)
                    .raw("</a>"),
                None => html.raw("<tr><th>").code(name),
            };
            html.raw("</th><td>").number(Some(waste.size));
            html.raw("</td><td>").number(waste.padding).raw("</td><td>");
            if waste.saving.is_some() {
                html.number(waste.saving);
            }
            html.raw("</td></tr>");
        }
        html.raw(END_TABLE);
    }
}

const END_TABLE: &str = "</tbody></table></div>";

fn start_table(html: &mut Html, class: &str, headings: &[&str]) {
    html.raw("<div class=\"cl-scroll\"><table class=\"")
        .raw(class)
        .raw("\"><thead><tr><th>");
    html.raw(&headings.join("</th><th>"))
        .raw("</th></tr></thead><tbody>");
}

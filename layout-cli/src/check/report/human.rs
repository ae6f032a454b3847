//! Each failure as rustc would show it, and then a tally by kind.

use std::collections::BTreeMap;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::TargetReport;
use crate::check::locate::Place;
use crate::check::verdicts::{Finding, Verdict};

const COLUMNS: [&str; 5] = ["ok", "differs", "missing", "unchecked", "waived"];

pub fn render(report: &TargetReport) -> String {
    let mut text = String::new();
    for item in report.items.iter().filter(|item| item.finding.has_failed()) {
        for (remark, place) in item.finding.remarks.iter().zip(&item.parts) {
            text += &diagnostic(COLUMNS[column(&item.finding)], &remark.message, place);
        }
    }
    if let Some(unbound) = &report.unbound {
        text += &format!("C items with no binding: {}\n", unbound.len());
        for item in unbound {
            text += &format!(
                "  {}:{}: {} {}\n",
                item.file,
                item.line,
                item.kind.noun(),
                item.name
            );
        }
        text.push('\n');
    }
    text + &tally(report)
}

fn diagnostic(verdict: &str, message: &str, place: &Place) -> String {
    let mut lines = message.lines();
    let (line, name) = place.in_line();
    let snippet = Snippet::source(line)
        .line_start(place.line())
        .path(place.path())
        .annotation(AnnotationKind::Primary.span(name));
    let title = Level::ERROR.primary_title(lines.next().unwrap_or_default());
    let group = title.id(verdict).element(snippet);
    let group = group.elements(lines.map(|line| Level::NOTE.message(line)));
    Renderer::styled().render(&[group]) + "\n\n"
}

fn column(finding: &Finding) -> usize {
    match finding.verdict {
        _ if finding.is_waived => 4,
        Verdict::Ok => 0,
        Verdict::Differs => 1,
        Verdict::Missing => 2,
        Verdict::Unchecked => 3,
    }
}

fn tally(report: &TargetReport) -> String {
    let (mut by_kind, mut total) = (BTreeMap::<_, [usize; 5]>::new(), [0; 5]);
    for item in &report.items {
        by_kind.entry(item.finding.item.kind).or_default()[column(&item.finding)] += 1;
        total[column(&item.finding)] += 1;
    }
    let width = report.target.len().max("constant".len());
    let row = |label: &str, cells: [String; 5]| {
        format!(
            "{label:width$}{}\n",
            cells.map(|cell| format!("{cell:>11}")).concat()
        )
    };
    let mut text = row(&report.target, COLUMNS.map(str::to_owned));
    let rows = by_kind
        .into_iter()
        .map(|(kind, counts)| (kind.noun(), counts));
    for (label, counts) in rows.chain([("total", total)]) {
        text += &row(label, counts.map(|count| count.to_string()));
    }
    text
}

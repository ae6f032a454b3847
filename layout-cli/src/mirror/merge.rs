//! Joins the bindings for several targets. An item that differs between them gets a `cfg`.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use cargo_metadata::cargo_platform::Cfg;

use super::Section;
use crate::tools;

/// Those that read best come first. Together they tell apart any two targets with different ABIs.
const KEYS: [&str; 7] = [
    "target_os",
    "target_pointer_width",
    "target_arch",
    "target_env",
    "target_vendor",
    "target_abi",
    "target_endian",
];

/// Indices of targets.
type TargetSet = BTreeSet<usize>;

#[derive(Default)]
pub struct Merged {
    triples: Vec<String>,
    imports: BTreeSet<&'static str>,
    /// By section, name and text.
    items: BTreeMap<(Section, String, String), TargetSet>,
}

impl Merged {
    pub fn add(
        &mut self,
        triple: &str,
        items: BTreeMap<(Section, String), String>,
        imports: BTreeSet<&'static str>,
    ) {
        for ((section, name), text) in items {
            self.items
                .entry((section, name, text))
                .or_default()
                .insert(self.triples.len());
        }
        self.triples.push(triple.to_owned());
        self.imports.extend(imports);
    }

    pub fn text(&self) -> Result<String> {
        if self.items.is_empty() {
            return Ok(String::new());
        }
        let is_common = |targets: &TargetSet| targets.len() == self.triples.len();
        let mut values = Vec::new();
        let mut text = format!("// For {}.\n", self.triples.join(", "));
        if !self.items.values().all(is_common) {
            values = self
                .triples
                .iter()
                .map(|it| cfg_values(it))
                .collect::<Result<_>>()?;
            text += "#[allow(unused_imports)]\n";
        }
        text += &format!(
            "use core::ffi::{{{}}};\n",
            Vec::from_iter(self.imports.iter().copied()).join(", ")
        );
        let cfg = |targets: &TargetSet| match is_common(targets) {
            true => String::new(),
            false => format!("#[cfg({})]\n", condition(targets, &values)),
        };

        let items: Vec<_> = self.items.iter().collect();
        for section in items.chunk_by(|a, b| a.0.0 == b.0.0) {
            let texts = section
                .iter()
                .map(|((_, _, text), targets)| cfg(targets) + text + "\n");
            text += &match section[0].0.0 {
                Section::Records => texts.map(|text| format!("\n{text}")).collect(),
                Section::Constants | Section::Aliases => format!("\n{}", texts.collect::<String>()),
                Section::Extern(abi) => {
                    // Even an empty block is an error on a target that lacks its ABI.
                    let targets = section
                        .iter()
                        .flat_map(|(_, targets)| *targets)
                        .copied()
                        .collect();
                    let body: String = texts
                        .collect::<String>()
                        .lines()
                        .map(|line| format!("    {line}\n"))
                        .collect();
                    format!("\n{}unsafe extern \"{abi}\" {{\n{body}}}\n", cfg(&targets))
                }
            };
        }
        Ok(text)
    }
}

/// A target's value for each of the `KEYS`.
fn cfg_values(triple: &str) -> Result<[String; KEYS.len()]> {
    let output = tools::rustc()
        .args(["--print=cfg", "--target", triple])
        .output();
    let output = output.context("cannot run rustc")?;
    ensure!(
        output.status.success(),
        "rustc does not know the target `{triple}`"
    );
    let cfgs: Vec<Cfg> = String::from_utf8(output.stdout)?
        .lines()
        .filter_map(|it| it.parse().ok())
        .collect();
    Ok(KEYS.map(|wanted| {
        let value = cfgs.iter().find_map(|cfg| match cfg {
            Cfg::KeyPair(key, value) if key.as_str() == wanted => Some(value.clone()),
            _ => None,
        });
        value.unwrap_or_default()
    }))
}

/// True on `targets` and on none of the others. It uses as few keys as it can.
fn condition(targets: &TargetSet, values: &[[String; KEYS.len()]]) -> String {
    let mut key_sets: Vec<u32> = (1..1 << KEYS.len()).collect();
    key_sets.sort_by_key(|keys| keys.count_ones());
    let test = |keys: u32, target: usize| {
        let chosen = (0..KEYS.len()).filter(|key| keys & 1 << key != 0);
        joined(
            "all",
            chosen
                .map(|key| format!("{} = {:?}", KEYS[key], values[target][key]))
                .collect(),
        )
    };
    let tests = |keys| {
        targets
            .iter()
            .map(|&target| test(keys, target))
            .collect::<BTreeSet<_>>()
    };
    let others: Vec<usize> = (0..values.len())
        .filter(|it| !targets.contains(it))
        .collect();
    let separates = |&keys: &u32| {
        !others
            .iter()
            .any(|&other| tests(keys).contains(&test(keys, other)))
    };
    let keys = key_sets.into_iter().find(separates).unwrap_or(u32::MAX);
    joined("any", tests(keys).into_iter().collect())
}

fn joined(operator: &str, tests: Vec<String>) -> String {
    match &tests[..] {
        [only] => only.clone(),
        _ => format!("{operator}({})", tests.join(", ")),
    }
}

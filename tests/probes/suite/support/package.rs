//! A scratch package with a probe, and the C compiler for its target.

use std::ops::Deref;

use clayout_test_support::Outcome;

use super::toolchain::Toolchain;

pub struct Package {
    scratch: clayout_test_support::Package,
    target: Option<Toolchain>,
}

impl Deref for Package {
    type Target = clayout_test_support::Package;

    fn deref(&self) -> &Self::Target {
        &self.scratch
    }
}

impl Package {
    /// `calls` continues `Probe::new("c")` in the build script.
    pub fn new(calls: &str) -> Package {
        Package {
            scratch: clayout_test_support::Package::unnamed().with_probe(calls),
            target: None,
        }
    }

    pub fn for_target(mut self, toolchain: Toolchain) -> Package {
        self.target = Some(toolchain);
        self
    }

    pub fn mirrors(&self, text: &str) {
        let head = "#![no_std] #![allow(nonstandard_style, unused)] use clayout::CLayout;";
        self.write("src/lib.rs", &format!("{head}\n{text}"));
    }

    pub fn run(&self, args: &str, variables: &[(&str, &str)]) -> Outcome {
        let mut command = self.command();
        command.args(args.split(' '));
        if let Some(Toolchain { triple, c, .. }) = self.target {
            command.args(["--target", triple]).env("TARGET_CC", c);
        }
        Outcome::of(command.envs(variables.iter().copied()))
    }

    /// Returns Cargo's messages.
    #[track_caller]
    pub fn passes(&self, args: &str, variables: &[(&str, &str)]) -> String {
        self.run(args, variables).assert_passed().messages.clone()
    }

    #[track_caller]
    pub fn fails(&self, args: &str, variables: &[(&str, &str)], mentions: &[&str]) {
        self.run(args, variables).assert_failed(mentions);
    }
}

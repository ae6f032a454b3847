//! What rustc said in the last run, which it would say again of the same input.

use std::cell::Cell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::compilation::Error;

#[derive(Deserialize, Serialize)]
pub struct Said {
    pub ledger: String,
    pub errors: Vec<Error>,
}

/// It has a file for each compilation of a run, in order.
pub struct Memory {
    dir: PathBuf,
    count: Cell<usize>,
}

impl Memory {
    pub fn new(dir: &Path) -> Memory {
        Memory {
            dir: dir.to_owned(),
            count: Cell::new(0),
        }
    }

    /// `hash_inputs` must take in everything that `compile` depends on.
    pub fn recall_or(
        &self,
        hash_inputs: impl Fn(&mut DefaultHasher) -> Result<()>,
        compile: impl FnOnce() -> Result<Said>,
    ) -> Result<Said> {
        let digest = || -> Result<u64> {
            let mut hasher = DefaultHasher::new();
            super::stamp::of([std::env::current_exe()?]).hash(&mut hasher);
            hash_inputs(&mut hasher)?;
            Ok(hasher.finish())
        };
        let number = self.count.replace(self.count.get() + 1);
        let (file, inputs) = (self.dir.join(format!("said-{number}.json")), digest()?);
        // A file that an interruption has cut short does not parse.
        let text = fs_err::read(&file).unwrap_or_default();
        if let Ok((earlier, said)) = serde_json::from_slice::<(u64, Said)>(&text)
            && earlier == inputs
        {
            return Ok(said);
        }
        let said = compile()?;
        // Otherwise something was edited while rustc ran.
        if digest()? == inputs {
            fs_err::write(file, serde_json::to_vec(&(inputs, &said))?)?;
        }
        Ok(said)
    }
}

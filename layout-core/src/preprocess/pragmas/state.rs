//! The state that layout pragmas keep: for each family, a setting and a stack of earlier ones.

use crate::token::{DoubtId, Pragmas, Symbol, Tokens};
use crate::units::Bytes;

/// Of these only `Pack` is modelled. The others are in their default state or refused.
#[derive(Clone, Copy)]
pub enum Family {
    Pack,
    Align,
    MsStruct,
    StorageOrder,
    Vtordisp,
    MemberPointers,
    ClangAttribute,
    Optimize,
    Unknown,
}

const FAMILIES: usize = Family::Unknown as usize + 1;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Setting {
    #[default]
    Default,
    Packed(Bytes),
    Refused(DoubtId),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stack {
    #[default]
    Empty,
    /// An index into `PragmaStacks::nodes`.
    Top(u32),
    Unknown(DoubtId),
}

#[derive(Clone, Copy, PartialEq)]
struct Node {
    saved: Setting,
    label: Option<Symbol>,
    below: Stack,
}

/// Cheap to copy, since every conditional in doubt saves it.
#[derive(Clone, Copy, Default)]
pub struct PragmaState {
    settings: [Setting; FAMILIES],
    stacks: [Stack; FAMILIES],
}

#[derive(Default)]
pub struct PragmaStacks {
    state: PragmaState,
    /// Whether the output has yet to hear of `state`.
    has_changed: bool,
    /// Never changed once pushed, so that saved states stay valid.
    nodes: Vec<Node>,
}

impl PragmaStacks {
    pub fn state(&self) -> PragmaState {
        self.state
    }

    pub fn are_default(&self) -> bool {
        self.state.settings == [Setting::Default; FAMILIES]
    }

    pub fn restore(&mut self, state: PragmaState) {
        (self.state, self.has_changed) = (state, true);
    }

    /// Puts the settings in force from the next token of `out` on.
    pub fn publish(&mut self, out: &mut Tokens) {
        if !self.has_changed {
            return;
        }
        self.has_changed = false;
        let mut pragmas = Pragmas::default();
        for setting in self.state.settings {
            match setting {
                Setting::Default => {}
                Setting::Packed(bytes) => pragmas.pack = Some(bytes),
                Setting::Refused(doubt) => {
                    pragmas.refusal = Some(out.doubts[doubt.0 as usize].clone())
                }
            }
        }
        match out.pragmas.last() {
            Some((_, last)) if last.pack == pragmas.pack && last.refusal == pragmas.refusal => {}
            _ => out.pragmas.push((out.tokens.len(), pragmas)),
        }
    }

    pub fn set(&mut self, family: Family, setting: Setting) {
        self.state.settings[family as usize] = setting;
        self.has_changed = true;
    }

    pub fn push(&mut self, family: Family, label: Option<Symbol>) {
        let index = family as usize;
        self.nodes.push(Node {
            saved: self.state.settings[index],
            label,
            below: self.state.stacks[index],
        });
        self.state.stacks[index] = Stack::Top(self.nodes.len() as u32 - 1);
    }

    /// Pops one setting, or down to the one with `label`. Does nothing, and returns `false`, if
    /// there is none. `steps` counts the settings passed over.
    pub fn pop(&mut self, family: Family, label: Option<Symbol>, steps: &mut usize) -> bool {
        let mut stack = self.state.stacks[family as usize];
        while let Stack::Top(top) = stack {
            let node = self.nodes[top as usize];
            stack = node.below;
            if label.is_none() || label == node.label {
                self.state.stacks[family as usize] = stack;
                self.set(family, node.saved);
                return true;
            }
            *steps += 1;
        }
        if let Stack::Unknown(doubt) = stack {
            self.forget(family, doubt);
        }
        stack != Stack::Empty
    }

    /// From here on neither the setting nor the stack is known.
    pub fn forget(&mut self, family: Family, doubt: DoubtId) {
        self.set(family, Setting::Refused(doubt));
        self.state.stacks[family as usize] = Stack::Unknown(doubt);
    }

    /// What is known if either state may hold.
    pub fn join(&self, mut a: PragmaState, b: PragmaState, doubt: DoubtId) -> PragmaState {
        for index in 0..FAMILIES {
            if a.settings[index] != b.settings[index] {
                a.settings[index] = Setting::Refused(doubt);
            }
            let is_same = match (a.stacks[index], b.stacks[index]) {
                (Stack::Top(a), Stack::Top(b)) => self.nodes[a as usize] == self.nodes[b as usize],
                (a, b) => a == b,
            };
            if !is_same {
                a.stacks[index] = Stack::Unknown(doubt);
            }
        }
        a
    }
}

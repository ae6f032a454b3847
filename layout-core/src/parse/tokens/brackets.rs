//! Pairs brackets, once, so that skipping a group takes one step.

use super::words::Word;
use crate::token::Token;

/// For each opening bracket, the index of the one that closes it. Zero for all other tokens.
///
/// All branches of an undecidable `#if` are present, and each may open or close the same brace. If
/// braces do not balance as they stand, those that one run of tokens in doubt leaves open count as
/// one, and so do those with which it closes earlier ones.
pub fn pair(words: &[Word], tokens: &[Token]) -> Vec<u32> {
    let (closers, balanced) = pair_with(words, tokens, false);
    match balanced {
        true => closers,
        false => pair_with(words, tokens, true).0,
    }
}

fn pair_with(words: &[Word], tokens: &[Token], merge_runs: bool) -> (Vec<u32>, bool) {
    let mut pairing = Pairing {
        words,
        closers: vec![0; words.len()],
        open: Vec::new(),
        run_start: 0,
        run_closed_outer: false,
        balanced: true,
    };
    let mut index = 0;
    while index < words.len() {
        if !merge_runs || tokens[index].doubt.is_none() {
            pairing.run_start = index;
            pairing.run_closed_outer = false;
        }
        match words[index] {
            Word::OpenParen | Word::OpenBracket | Word::OpenAttribute | Word::OpenBrace => {
                pairing.open.push((index, pairing.run_start));
            }
            Word::CloseParen | Word::CloseBracket => pairing.close_group(index),
            Word::CloseBrace => pairing.close_brace(index),
            _ => {}
        }
        index += 1;
    }
    let balanced = pairing.balanced && pairing.open.is_empty();
    (pairing.closers, balanced)
}

struct Pairing<'a> {
    words: &'a [Word],
    closers: Vec<u32>,
    /// Each open bracket, and the start of its run.
    open: Vec<(usize, usize)>,
    /// The last token beyond doubt, which stands for the run of tokens in doubt after it.
    run_start: usize,
    run_closed_outer: bool,
    balanced: bool,
}

impl Pairing<'_> {
    fn close_group(&mut self, index: usize) {
        let Some(&(opener, _)) = self.open.last() else {
            return;
        };
        if let (Word::OpenParen, Word::CloseParen)
        | (Word::OpenBracket | Word::OpenAttribute, Word::CloseBracket) =
            (self.words[opener], self.words[index])
        {
            self.closers[opener] = index as u32;
            self.open.pop();
        }
    }

    fn close_brace(&mut self, index: usize) {
        while let Some(&(opener, _)) = self.open.last()
            && self.words[opener] != Word::OpenBrace
        {
            self.open.pop();
        }
        let Some(&(opener, run)) = self.open.last() else {
            self.balanced = false;
            return;
        };
        let closes_outer = opener <= self.run_start;
        if closes_outer && std::mem::replace(&mut self.run_closed_outer, true) {
            return;
        }
        self.closers[opener] = index as u32;
        self.open.pop();
        while let Some(&(twin, twin_run)) = self.open.last()
            && closes_outer
            && twin_run == run
            && twin > run
        {
            if self.words[twin] == Word::OpenBrace {
                self.closers[twin] = index as u32;
            }
            self.open.pop();
        }
    }
}

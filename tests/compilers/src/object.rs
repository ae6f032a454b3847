//! Questions as C definitions, and their answers as bytes in an object file.
//!
//! Each answer is followed by a tag with its index and length, so no object format is parsed.

use clayout_core::targets::Endian;

use crate::toolchain::Question;

const TAG: &[u8; 8] = b"\xc1\xa7\xf0\x9d\x5e\xb3\x88\xe4";

/// The bytes of the index and of the length that follow a tag, least significant first.
const WORD: usize = 3;

/// The definitions to append to the source.
pub fn definitions(questions: &[Question]) -> String {
    let mut text = "\n#pragma pack()\n".to_owned();
    let tag = TAG.map(|byte| byte.to_string()).join(",");
    for (index, question) in questions.iter().enumerate() {
        let (ty, value) = match question {
            Question::Value(expression) => (
                "unsigned long long",
                format!("(unsigned long long)({expression})"),
            ),
            Question::FirstBit { ty, member } => (ty.as_str(), format!("{{ .{member} = -1 }}")),
        };
        let (index_bytes, length_bytes) =
            (word(&index.to_string()), word(&format!("sizeof({ty})")));
        text += &format!(
            "struct clayout_answer_{index} {{ {ty} value; unsigned char tag[{}]; }} \
             clayout_answer_{index} = {{ {value}, {{ {tag}, {index_bytes}, {length_bytes} }} }};\n",
            TAG.len() + 2 * WORD
        );
    }
    text
}

fn word(expression: &str) -> String {
    [1, 256, 65_536]
        .map(|unit| format!("{expression} / {unit} % 256"))
        .join(", ")
}

pub fn answers(object: &[u8], endian: Endian, questions: &[Question]) -> Vec<u64> {
    let mut answers = vec![None; questions.len()];
    for (end, window) in object.windows(TAG.len() + 2 * WORD).enumerate() {
        let Some(words) = window.strip_prefix(TAG) else {
            continue;
        };
        let index = number(&words[..WORD], Endian::Little) as usize;
        let length = number(&words[WORD..], Endian::Little) as usize;
        let bytes = &object[end - length..end];
        answers[index] = match questions[index] {
            Question::Value(_) => Some(number(bytes, endian)),
            Question::FirstBit { .. } => first_bit(bytes, endian),
        };
    }
    let pairs = answers.into_iter().zip(questions);
    pairs
        .map(|(answer, question)| answer.unwrap_or_else(|| panic!("no answer to {question:?}")))
        .collect()
}

fn number(bytes: &[u8], endian: Endian) -> u64 {
    let append = |sum: u64, byte: &u8| sum << 8 | u64::from(*byte);
    match endian {
        Endian::Little => bytes.iter().rfold(0, append),
        Endian::Big => bytes.iter().fold(0, append),
    }
}

/// In the target's allocation order.
fn first_bit(bytes: &[u8], endian: Endian) -> Option<u64> {
    let index = bytes.iter().position(|&byte| byte != 0)?;
    let bit = match endian {
        Endian::Little => bytes[index].trailing_zeros(),
        Endian::Big => bytes[index].leading_zeros(),
    };
    Some(index as u64 * 8 + u64::from(bit))
}

/// NVPTX has no object files. Its assembly lists each aggregate's bytes in braces, in decimal, and
/// leaves out the zeros at the end.
pub fn bytes_of_ptx(assembly: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (_, list) in assembly.lines().filter_map(|line| line.split_once("= {")) {
        let numbers = list.trim_end_matches("};").split(", ");
        bytes.extend(numbers.map(|number| number.parse::<u8>().expect("a byte")));
        bytes.extend([0; 2 * WORD]);
    }
    bytes
}

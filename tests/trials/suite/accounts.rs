//! `accounts/*.txt`: why each item that the settings do not settle is as it is.
//!
//! | Line | Meaning |
//! |---|---|
//! | `differs \| ITEM \| WORDS \| FACT` | an error has these words, and C confirms the fact |
//! | `harmless \| TYPE::FIELD \| FACT` | the other sign is no mistake there, given the fact |
//! | `unseen \| TYPE::FIELD` | nothing shows a swap with the next field: both are opaque, of one size, and for anonymous members |

#[derive(Default)]
pub struct Accounts {
    pub differences: Vec<Difference>,
    /// Fields, and facts.
    pub either_sign: Vec<(String, String)>,
    /// Fields.
    pub unseen_swaps: Vec<String>,
}

pub struct Difference {
    pub item: String,
    pub words: String,
    pub fact: String,
}

impl Accounts {
    pub fn read(files: &[&str]) -> Accounts {
        let mut accounts = Accounts::default();
        for line in files.iter().flat_map(|text| text.lines()) {
            match line.split(" | ").collect::<Vec<_>>()[..] {
                _ if line.is_empty() || line.starts_with('#') => {}
                ["differs", item, words, fact] => accounts.differences.push(Difference {
                    item: item.into(),
                    words: words.into(),
                    fact: fact.into(),
                }),
                ["harmless", field, fact] => accounts.either_sign.push((field.into(), fact.into())),
                ["unseen", field] => accounts.unseen_swaps.push(field.into()),
                _ => panic!("cannot read the account `{line}`"),
            }
        }
        accounts
    }

    pub fn facts(&self) -> Vec<&str> {
        let differences = self.differences.iter().map(|difference| &difference.fact);
        let signs = self.either_sign.iter().map(|(_, fact)| fact);
        differences.chain(signs).map(String::as_str).collect()
    }
}

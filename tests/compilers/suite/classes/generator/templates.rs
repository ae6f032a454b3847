//! Turns a random class into an instance of a template, among specialisations that must not be
//! chosen.

use super::Generator;

pub const PRELUDE: &str = "\
template <bool, class A, class B> struct If { typedef A type; };
template <class A, class B> struct If<false, A, B> { using type = B; };
template <class A, class> struct First { typedef A type; };
template <class T, int N = 2> struct Row { T cells[N]; };
template <class T> using Pair = Row<T>;
template <class T> struct Strip { typedef T type; };
template <class T> struct Strip<T *> { typedef typename Strip<T>::type type; };
template <class T, int N> struct Strip<Row<T, N>> { struct type { T first; char rest[N]; }; };
template <int N> struct Sum { static constexpr int value = N + Sum<N - 1>::value; };
template <> struct Sum<0> { enum { value = 0 }; };
";

/// Types for members, in terms of the parameters `T`, `N` and `U`.
pub const DEPENDENT_TYPES: [&str; 10] = [
    "T",
    "U",
    "T *",
    "Row<T, N>",
    "Pair<U>",
    "Row<Pair<T>, (N > 2) + 1>",
    "Row<char, Sum<N>::value>",
    "typename Strip<T>::type",
    "typename Strip<U>::type",
    "typename If<(sizeof(T) > N), T, char>::type",
];

const SCALARS: [&str; 8] = [
    "char",
    "bool",
    "short",
    "unsigned",
    "long",
    "long long",
    "double",
    "Small",
];

impl Generator {
    /// `head` ends with the template's name, and `rest` is the bases and the body.
    pub fn template(&mut self, head: &str, rest: &str) -> String {
        let name = self.class.constructor.clone();
        let keyword = head.split(' ').next().unwrap();
        let (scalar, count) = (*self.random.pick(&SCALARS), self.random.below(4) + 1);
        let decoy = |parameters: &str, arguments: &str| {
            format!(
                "template <{parameters}> {keyword} {name}<{arguments}> {{ char decoy[99]; }};\n"
            )
        };
        let parameters = "class T, int N = 3, class U = Row<T, N>";
        let declaration =
            format!("template <{parameters}> {keyword} {name} {{ char decoy[99]; }};\n");
        let mut text = match self.random.below(4) {
            0 => {
                let arguments = format!("{scalar} *, {count}");
                let before = declaration + &decoy("class T, int N, class U", "const T *, N, U");
                let definition =
                    format!("template <class T, int N, class U> {head}<T *, N, U>{rest}");
                self.instance(before + &definition, &arguments)
            }
            1 => {
                let arguments = format!("Row<{scalar}, {count}>, 1, short");
                let before = declaration + &decoy("class T, class U", "T, 1, U");
                let definition =
                    format!("template <class U, int N, class T> {head}<Row<T, N>, 1, U>{rest}");
                self.instance(before + &definition, &arguments)
            }
            2 => {
                let before = declaration + &decoy("class T", &format!("T, {count}"));
                let values = [scalar, &count.to_string(), &format!("Row<{scalar}, 5>")];
                let rest = substituted(rest, values);
                let definition = format!("template <> {head}<{scalar}, {count}>{rest}");
                self.instance(before + &definition, &format!("{scalar}, {count} + 0"))
            }
            _ => {
                let after =
                    decoy("", &format!("{scalar}, 9")) + &decoy("class T, int N", "T, N, T");
                let arguments = match self.random.percent(50) {
                    true => scalar.to_owned(),
                    false => format!("{scalar}, {count}, {}**", self.random.pick(&SCALARS)),
                };
                self.instance(
                    format!("template <{parameters}> {head}{rest}{after}"),
                    &arguments,
                )
            }
        };
        // A use under another packing must not change the instance.
        if self.random.percent(20) {
            let alias = &self.class.name;
            text += &format!(
                "#pragma pack(push, 1)\nenum {{ size{alias} = sizeof({alias}) }};\n#pragma pack(pop)\n"
            );
        }
        text
    }

    fn instance(&self, templates: String, arguments: &str) -> String {
        let (alias, template) = (&self.class.name, &self.class.constructor);
        format!("{templates}typedef {template}<{arguments}> {alias};\n")
    }
}

/// `text` with these in the place of `T`, `N` and `U`.
fn substituted(text: &str, values: [&str; 3]) -> String {
    let is_separator = |c: char| !c.is_alphanumeric();
    let mut result = String::new();
    for part in text.split_inclusive(is_separator) {
        let word = part.trim_end_matches(is_separator);
        let parameter = ["T", "N", "U"].iter().position(|name| *name == word);
        result += parameter.map_or(word, |index| values[index]);
        result += &part[word.len()..];
    }
    result
}

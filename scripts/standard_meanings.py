#!/usr/bin/env python3
"""standard_meanings.py ZIG_INCLUDE: lists what real libraries declare, and their macros' values.

It rewrites `meanings.txt`, which `mod.rs` beside it describes, and needs what `standard_names.py` does.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from standard_names import ALL_FEATURES, HEADERS, KINDS, OUT, Supplier, expand, libraries, preprocess

C_HEADERS = [header for header in HEADERS if header not in KINDS]
TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|\.?\d(?:[eEpP][+-]|[\w.])*|\w+|\S')
INTEGER = re.compile(r"(0[xX][\da-fA-F]+|\d+)[uUlL]*")
KEYWORDS = """char const double enum extern float inline int long restrict short signed static struct
    typedef union unsigned void volatile""".split()
KEPT = "?"
# Long lists of codes, such as `R_…` and `SYS_…`, would be most of the file, and size no array.
LARGEST_FAMILY = 60


def plain(body: str, parameters: list[str]) -> str:
    """As `Macro::plain_text` writes it."""
    text = ""
    for token in TOKEN.findall(body):
        if token in parameters:
            text += f"${parameters.index(token)}"
        elif number := INTEGER.fullmatch(token):
            digits = number[1]
            text += str(int(digits, 16 if digits[1:2] in ("x", "X") else 8 if digits[0] == "0" else 10))
        elif token not in "()":
            text += token.strip("_")
    return text


def value(expansion: str) -> int | None:
    """Of arithmetic that means the same in Python as in every C type."""
    text = " ".join(it if it in "()" else plain(it, []) for it in TOKEN.findall(expansion)).replace("< <", "<<")
    if re.fullmatch(r"[( ]*- \d+[) ]*", text) or re.fullmatch(r"([\d ()+|*]|<<)+", text):
        try:
            number = eval(text)
        except (SyntaxError, TypeError):
            return None
        return number if isinstance(number, int) and (number < 1 << 31 or "<<" not in text) else None
    return None


@cache
def guarded_in(file: str) -> set[str]:
    text = re.sub(r"/\*.*?\*/", "", Path(file).read_text(errors="replace"), flags=re.S)
    guarded = re.findall(r"#\s*(?:ifndef\s+|if\s*!\s*defined[ (]*)(\w+)\)?\s*\n\s*#\s*define\s+\1\b", text)
    defined = re.findall(r"#\s*(?:define|undef)\s+(\w+)", text)
    return {name for name in guarded if defined.count(name) == guarded.count(name)}


def declared(code: str) -> Iterator[str]:
    """The identifiers outside all brackets, and the enumerators."""
    closers, previous, is_enum = [], "", False
    for token in TOKEN.findall(code):
        if token in "([{":
            closers.append(token == "{" and is_enum)
        elif token in ")]}":
            closers = closers[:-1]
        elif token[0].isalpha() and token not in KEYWORDS and (not closers or (closers[-1] and previous in "{,")):
            yield token
        is_enum = token == "enum" or (previous == "enum" and token.isidentifier())
        previous = token


def read(command: list[str]) -> tuple[dict[str, set[str]], set[str]]:
    """The texts that mean what each macro does, and the names that are declared."""
    definitions: dict[str, tuple[list[str] | None, str]] = {}
    overwritten = set()
    for stack, line in preprocess(command, C_HEADERS):
        if directive := re.match(r"#(define|undef) (\w+)(?:\(([^)]*)\))? ?(.*)", line):
            name = directive[2]
            if name not in guarded_in(stack[-1]):
                overwritten.add(name)
            if directive[1] == "define":
                definitions[name] = (None if directive[3] is None else re.findall(r"\w+", directive[3]), directive[4])
    # Of the reserved names, projects define only those for attributes.
    names = [name for name, (_, body) in definitions.items() if name[0] != "_" or "__attribute__" in body]
    questions = "".join(f'@"{name}" {name}\n' for name in names if definitions[name][0] is None)
    output = expand([*command, "-P"], C_HEADERS, f"@@\n{questions}")
    code, _, answers = output.partition("@@")
    expansions = dict(re.findall(r'@"(\w+)"([^@]*)', answers))
    meanings = {name: set() if name in overwritten or not body else {KEPT} for name, (_, body) in definitions.items()}
    for name in names:
        parameters, body = definitions[name]
        number, text = value(expansions.get(name, "")), plain(body, parameters or [])
        texts = set() if number is None else {str(number)}
        is_arithmetic = parameters and not re.search(r"[a-zA-Z]", text)
        if is_arithmetic or "attribute" in text or re.fullmatch(r"[\d.]+|[A-Z_]+", text):
            texts.add(text)
        meanings[name] |= {f"={it}" for it in texts if len(it) <= 40 and not re.search(r"\s|\*$", it)}
        meanings[name] |= {"("} if parameters is not None and name.isupper() else set()
    return meanings, set(declared(re.sub(r"(?m)^#.*", "", code)))


def main(zig: Path) -> None:
    agreed: dict[tuple[str, Supplier], set[str]] = {}
    lines: dict[str, int] = defaultdict(int)
    for library in libraries(zig):
        print(library.supplier.name, *library.compilers[0][:2], file=sys.stderr)
        for command in (it for it in library.compilers if "++" not in it[0]):
            for features in [ALL_FEATURES, []]:
                meanings, names = read(command + features)
                for name, texts in meanings.items():
                    agreed.setdefault((name, library.supplier), texts).intersection_update(texts)
                for name in names:
                    lines[name] |= 1 << library.supplier
    families = Counter(name.split("_")[0] for name in {name for name, _ in agreed})
    for (name, supplier), texts in agreed.items():
        if families[name.split("_")[0]] > LARGEST_FAMILY and name[0] != "_":
            continue
        for text in texts & {KEPT, "("} if KEPT in texts else texts:
            lines[name + text] |= 1 << supplier
    (OUT / "meanings.txt").write_text("".join(f"{key} {bits:x}\n" for key, bits in sorted(lines.items())))


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)

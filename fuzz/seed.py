#!/usr/bin/env python3
"""Fills corpus/ with the paragraphs of the tests' headers, and the C in the tests' strings."""

import re
from collections.abc import Iterator
from pathlib import Path

FUZZ: Path = Path(__file__).resolve().parent
TESTS: list[str] = ["layout-core/tests", "tests/compilers", "tests/probes/headers"]
EXPECT: str = "#define EXPECT(e, v) static_assert((e) == (v))\n"


def snippets() -> Iterator[str]:
    for path in sorted(path for tests in TESTS for path in (FUZZ.parent / tests).rglob("*")):
        if path.suffix in (".h", ".hpp"):
            paragraphs = path.read_text().split("\n\n")
            yield from (f"{EXPECT}{text}" if "EXPECT(" in text else text for text in paragraphs)
        elif path.suffix == ".rs":
            for literal in re.findall(r'"((?:[^"\\]|\\.)*)"', path.read_text(), re.DOTALL):
                if ";" in literal or "#" in literal:
                    yield re.sub(r"\\\n\s*", "", literal).replace("\\n", "\n").replace('\\"', '"')


def main() -> None:
    for target in ("preprocessor", "c", "cpp"):
        corpus = FUZZ / "corpus" / target
        corpus.mkdir(parents=True, exist_ok=True)
        for index, snippet in enumerate(snippets()):
            (corpus / f"seed-{index}").write_bytes(snippet.encode() + bytes([10, index % 64]))


if __name__ == "__main__":
    main()

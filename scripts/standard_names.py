#!/usr/bin/env python3
"""standard_names.py ZIG_INCLUDE: lists the macros that real libraries define in standard headers.

It rewrites `names.txt` and `header_sets.txt` in the folder `OUT`, whose `mod.rs` describes them.
It needs the packages in `.ci/suites/headers.packages`. ZIG_INCLUDE is `lib/libc/include` of a Zig
release, which has the headers of Apple's and the BSDs' libraries, and of recent glibc, musl and
MinGW-w64 for every processor.
"""

import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from pathlib import Path

OUT = Path(__file__).parent.parent / "layout-core/src/preprocess/system/standard_names"
HEADERS = (OUT / "headers.txt").read_text().split()
BIT = {header: 1 << index for index, header in enumerate(HEADERS)}
# Each of these stands for all the headers of its kind.
CPP, X86, ARM, SANITIZERS = "iostream", "immintrin.h", "arm_neon.h", "sanitizer/asan_interface.h"
KINDS = {CPP: re.findall(r"\w+", (OUT / "cpp_headers.txt").read_text()),
         X86: ["x86intrin.h", "mm_malloc.h", "cpuid.h", "cet.h"], ARM: ["arm_neon.h", "arm_acle.h"],
         SANITIZERS: [f"sanitizer/{it}_interface.h" for it in ["asan", "lsan", "msan", "tsan"]]}


class Supplier(IntEnum):
    """Numbered as `Supplier` in `mod.rs` is."""

    COMPILER = auto()
    CPP_LIBRARY = auto()
    FUNCTION = auto()
    GLIBC = auto()
    MUSL = auto()
    MINGW = auto()
    NEWLIB = auto()
    AVR_LIBC = auto()
    WASI = auto()
    APPLE = auto()
    FREEBSD = auto()
    NETBSD = auto()


# Reserved prefixes, of which each release has new names. One line stands for them all.
FAMILIES = """_GLIBCXX __GLIBCXX __glibcxx _LIBCPP _PSTL_ __cpp_lib_ __GLIBC_ __glibc_ __USE_ _BITS_
    __DARWIN_ __API_ __AVAILABILITY __MAC_ __IPHONE_ __TVOS_ __WATCHOS_ __BRIDGEOS_ __DRIVERKIT_
    __VISIONOS_ MAC_OS_X_VERSION_ MAC_OS_VERSION_ __MINGW_ _CRT_ __CRT_ _NEWLIB_ _SC_ _PC_ _CS_ _NL_
    _POSIX_ _POSIX2_ _XOPEN_ __NR_ __stub_ __STDC_VERSION_ _mm _MM_ __builtin_ __arm_ __aarch64_v
    __noswap_ __DECL_SIMD_ __NEED_ __DEFINED_ __WASI_ __wasilibc_ __TGMATH_ __INTRINSIC_""".split()
ALL_FEATURES = """-O2 -D_FORTIFY_SOURCE=2 -D_GNU_SOURCE -D_ALL_SOURCE -D_DARWIN_C_SOURCE -D_NETBSD_SOURCE
    -D_LARGEFILE64_SOURCE -D_POSIX_THREAD_SAFE_FUNCTIONS -D__STDC_WANT_LIB_EXT1__
    -D__STDC_WANT_IEC_60559_TYPES_EXT__ -D_USE_MATH_DEFINES -D_WASI_EMULATED_SIGNAL
    -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_PROCESS_CLOCKS""".split()
OTHER_FEATURES = [[], ["-D_XOPEN_SOURCE=500"], ["-D_GNU_SOURCE", "-D_FILE_OFFSET_BITS=64", "-D_TIME_BITS=64"]]


@dataclass
class Library:
    supplier: Supplier
    # Each header is read alone by the first compiler, and all of them at once by every one.
    compilers: list[list[str]]


def clang(triple: str, *folders: str | Path) -> list[str]:
    return ["clang-19", f"--target={triple}", "-std=gnu2x", "-nostdlibinc", *(f"-isystem{it}" for it in folders)]


def libraries(zig: Path) -> Iterator[Library]:
    def linux(libc: str, generic: str, cpus: dict[str, str]) -> list[list[str]]:
        kernel = {"i686": "x86", "x86_64": "x86", "armv7": "arm"}
        return [
            clang(f"{cpu}-linux-{libc}", zig / f"{folder}-linux-{libc}", zig / generic, zig / "any-linux-any",
                  zig / f"{kernel.get(cpu, re.sub(r'(?<!aarch)64(le)?$', '', cpu))}-linux-any")
            + ["-D__GLIBC_MINOR__=99"] * (libc == "gnu")
            for cpu, folder in cpus.items()
        ]

    same = {"aarch64": "aarch64", "armv7": "arm", "i686": "x86", "s390x": "s390x"}
    glibc = {"x86_64": "x86", "powerpc": "powerpc", "powerpc64le": "powerpc", "riscv64": "riscv",
             "sparc64": "sparc", "loongarch64": "loongarch"}
    musl = {cpu: cpu for cpu in ["x86_64", "powerpc64", "riscv64", "loongarch64"]}
    for gcc in ["gcc", "aarch64-linux-gnu-gcc", "arm-none-eabi-gcc"]:
        own = subprocess.check_output([gcc, "-print-file-name=include"], text=True).strip()
        options = ["-ffreestanding", "-nostdinc", f"-isystem{own}", f"-isystem{own}-fixed", "-D_LIBC_LIMITS_H_"]
        yield Library(Supplier.COMPILER, [[gcc, *options], ["g++", *options]])
    yield Library(Supplier.COMPILER, [clang(cpu) + ["-ffreestanding"] for cpu in ["x86_64", "aarch64", "armv7"]]
                  + [["clang++-19", "-ffreestanding", "-nostdlibinc"]])
    yield Library(Supplier.GLIBC, [
        ["gcc", "-std=gnu2x"], *([f"{it}-gcc"] for it in ["i686-linux-gnu", "aarch64-linux-gnu", "arm-linux-gnueabihf"]),
        ["g++", "-std=gnu++23"], ["clang++-19", "-std=gnu++23", "-stdlib=libc++"]])
    yield Library(Supplier.GLIBC, linux("gnu", "generic-glibc", glibc | same))
    yield Library(Supplier.MUSL, [clang("x86_64-linux-musl", "/usr/include/x86_64-linux-musl")])
    yield Library(Supplier.MUSL, linux("musl", "generic-musl", musl | same))
    yield Library(Supplier.MINGW, [["x86_64-w64-mingw32-gcc", "-D_POSIX"], ["i686-w64-mingw32-gcc"], ["x86_64-w64-mingw32-g++", "-std=gnu++23"]])
    yield Library(Supplier.MINGW, [clang(f"{cpu}-windows-gnu", zig / "any-windows-any") + ["-D_POSIX"] for cpu in ["x86_64", "i686", "aarch64"]])
    yield Library(Supplier.NEWLIB, [["arm-none-eabi-gcc"]])
    yield Library(Supplier.AVR_LIBC, [["avr-gcc"]])
    yield Library(Supplier.WASI, [clang("wasm32-wasi", "/usr/include/wasm32-wasi"), clang("wasm32-wasi", zig / "wasm-wasi-musl", zig / "generic-musl")])
    yield Library(Supplier.APPLE, [clang(f"{cpu}-apple-macos14", zig / "any-darwin-any") for cpu in ["arm64", "x86_64"]])
    yield Library(Supplier.FREEBSD, [
        clang(f"{cpu}-freebsd14", zig / f"{folder}-freebsd-none", zig / "generic-freebsd") + ["-D___FreeBSD_version=1400000"]
        for cpu, folder in [("x86_64", "x86_64"), ("i686", "x86"), ("aarch64", "aarch64")]])
    yield Library(Supplier.NETBSD, [clang("x86_64-netbsd", zig / "x86_64-netbsd-none", zig / "generic-netbsd")])


def expand(command: list[str], headers: list[str], text_after: str = "") -> str:
    """The preprocessor's output for those of `headers` that the library has."""
    files = [(header, file) for header in headers for file in KINDS.get(header, [header])]
    text = "".join(f"#if __has_include(<{file}>)\n#include <{file}>\n#endif\n" for _, file in files)
    language = "c++" if "++" in command[0] else "c"
    run = subprocess.run([*command, "-w", "-x", language, "-E", "-"], input=text + text_after,
                         capture_output=True, text=True, errors="replace")
    # An `#error`, such as that of a header for another processor, does not end the output. A missing
    # file does, so the header that includes it is left out for the sake of those after it.
    before, fatal, _ = run.stderr.partition("fatal error")
    if fatal and len(headers) > 1:
        broken, _ = files[int(re.findall(r"<stdin>:(\d+)", before)[-1]) // 3]
        return expand(command, [header for header in headers if header != broken], text_after)
    return run.stdout


def preprocess(command: list[str], headers: list[str]) -> Iterator[tuple[list[str], str]]:
    """Each directive that the headers yield, and each of musl's other lines, with the stack of files that it stands in."""
    stack: list[str] = []
    for line in expand([*command, "-dD"], headers).splitlines():
        if line[:1] != "#" and not (line and stack and "musl" in stack[-1]):
            continue
        if marker := re.match(r'# \d+ "([^"]*)" ([12])', line):
            stack = [*stack, marker[1]] if marker[2] == "1" else stack[:-1]
        if stack and not stack[0].startswith("<"):
            yield stack, line


def short(path: str) -> str:
    """The same for a file in each processor's folder."""
    return re.sub(r".*(include|include-fixed|generic-\w+|-(linux|freebsd)-\w+)/", "", path)


class Names:
    def __init__(self) -> None:
        # For each name and supplier, the headers that bring it.
        self.headers: dict[str, dict[Supplier, int]] = defaultdict(lambda: defaultdict(int))

    def add(self, name: str, supplier: Supplier, headers: int) -> None:
        name = next((f"{prefix}*" for prefix in FAMILIES if name.startswith(prefix)), name)
        self.headers[name][supplier] |= headers

    def read(self, supplier: Supplier, command: list[str], headers: list[str], reach: dict[str, int]) -> None:
        """`reach` has the headers that lead to each file, which are learnt from reading one alone."""
        defined: dict[str, list[str]] = {}
        for stack, line in preprocess(command, headers):
            if len(headers) == 1:
                if stack[0].endswith(f"/{headers[0]}"):
                    self.add(headers[0], supplier, BIT[headers[0]])
                reach[short(stack[-1])] = reach.get(short(stack[-1]), 0) | BIT[headers[0]]
            if directive := re.match(r"#(define|undef) (\w+)", line):
                if directive[1] == "define":
                    defined[directive[2]] = stack
                elif len(headers) == 1 or not directive[2].startswith("_"):
                    defined.pop(directive[2], None)
            elif supplier == Supplier.MUSL and len(headers) == 1 and "musl" in stack[-1]:
                if prototype := re.match(r"(?!typedef)\w[\w *]*[ *]([a-z]\w*) ?\(", line):
                    self.add(prototype[1], Supplier.FUNCTION, BIT[headers[0]])
        for name, stack in defined.items():
            known = (reach[short(file)] for file in reversed(stack) if short(file) in reach)
            bits = BIT[headers[0]] if len(headers) == 1 else next(known, BIT[CPP if "++" in command[0] else ARM])
            self.add(name, Supplier.CPP_LIBRARY if "/c++/" in stack[-1] else supplier, bits)

    def write(self) -> None:
        sets = sorted({bits for by_supplier in self.headers.values() for bits in by_supplier.values()})
        index = {bits: position for position, bits in enumerate(sets)}
        assert len(sets) <= 0x1000 and len(HEADERS) <= 128
        with open(OUT / "names.txt", "w") as out:
            for name, by_supplier in sorted(self.headers.items()):
                codes = (f"{supplier:x}{index[bits]:03x}" for supplier, bits in sorted(by_supplier.items()))
                print(name, "".join(codes), file=out)
        (OUT / "header_sets.txt").write_text("".join(f"{bits:032x}\n" for bits in sets))


def main(zig: Path) -> None:
    names, behind_cpp = Names(), 0
    for library in libraries(zig):
        print(library.supplier.name, *library.compilers[0][:2], file=sys.stderr)
        # The compiler's headers are slow to read, and the same with every library.
        left_out = [CPP] if library.supplier == Supplier.COMPILER else list(KINDS)
        c_headers = [header for header in HEADERS if header not in left_out]
        reach: dict[str, int] = {}
        for header in c_headers:
            # With X/Open's features, some of glibc's headers include others that they otherwise do not.
            for features in [ALL_FEATURES] + [["-D_XOPEN_SOURCE=500"], ["-D_XOPEN_SOURCE=700"]] * (library.compilers[0][0] == "gcc"):
                names.read(library.supplier, library.compilers[0] + features, [header], reach)
        assert len(reach) > 8, "this library is not installed"
        for command in library.compilers:
            if "++" not in command[0]:
                # On each processor it includes other headers of the kernel.
                names.read(library.supplier, command + ALL_FEATURES, ["sys/syscall.h"], reach)
            headers = list(c_headers)
            if "++" in command[0]:
                headers.append(CPP)
                for stack, _ in preprocess(command, [CPP]):
                    behind_cpp |= BIT.get(short(stack[-1]), 0)
            for features in [ALL_FEATURES, *OTHER_FEATURES * (library.supplier != Supplier.COMPILER)]:
                names.read(library.supplier, command + features, headers, reach)
    for by_supplier in names.headers.values():
        for supplier, bits in by_supplier.items():
            by_supplier[supplier] |= BIT[CPP] if bits & behind_cpp else 0
    names.write()


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)

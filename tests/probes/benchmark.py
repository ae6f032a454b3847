#!/usr/bin/env python3
"""Compares a probe of MinGW's windows.h, in a dev build, with compiling a file that includes it.

Run it from the repository's root. It exits with 1 if the probe costs more than its budget.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

COMPILER = "x86_64-w64-mingw32-gcc"
RUNS = 5
MOST_RATIO = 10
MOST_MIB = 1024


def build_script() -> str:
    """Builds the stand-in for a build script, unoptimised as Cargo builds real ones."""
    command = ["cargo", "build", "-q", "-p", "clayout-probe-tests", "--message-format=json"]
    lines = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    return next(path for line in lines if (path := json.loads(line).get("executable")))


def cost(command: list[str], folder: str, variables: dict[str, str]) -> tuple[float, float]:
    """CPU seconds of a command and its children, and the peak MiB of the largest of them."""
    child = subprocess.Popen(
        command, cwd=folder, env=os.environ | variables, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> int:
    script = build_script()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "windows.c").write_text("#include <windows.h>\n")
        variables = {
            "CARGO_MANIFEST_DIR": folder,
            "CARGO_PKG_NAME": "benchmark",
            "OUT_DIR": folder,
            "HOST": "x86_64-unknown-linux-gnu",
            "TARGET": "x86_64-pc-windows-gnu",
            "CC": COMPILER,
            "OPT_LEVEL": "0",
            "DEBUG": "true",
        }
        compiles, probes = [], []
        for _ in range(RUNS):
            compiles.append(cost([COMPILER, "-c", "windows.c"], folder, {}))
            probes.append(cost([script, "header=windows.h", "run"], folder, variables))

    compile_seconds = statistics.median(seconds for seconds, _ in compiles)
    probe_seconds = statistics.median(seconds for seconds, _ in probes)
    ratio = probe_seconds / compile_seconds
    peak = max(mib for _, mib in probes)
    print(f"gcc -c  {compile_seconds:.2f} s CPU, {max(mib for _, mib in compiles):.0f} MiB")
    print(f"probe   {probe_seconds:.2f} s CPU, {peak:.0f} MiB")
    print(f"ratio   {ratio:.1f} (medians of {RUNS} runs; the budget is {MOST_RATIO})")
    return int(ratio > MOST_RATIO or peak > MOST_MIB)


if __name__ == "__main__":
    sys.exit(main())

"""Times whole commands against each other, taking turns, and prints the ratios."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

BENCH = Path(__file__).resolve().parent
YALL = BENCH.parent / "yall"
CACHE = Path(os.environ.get("YALL_CACHE") or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "yall")


@dataclass
class Run:
    seconds: float
    gibibytes: float
    log: str

    def number(self, pattern):
        return float(re.search(pattern, self.log)[1])


def script(name, *arguments):
    """The command that runs one of this folder's Python files."""
    return [sys.executable, BENCH / name, *arguments]


def run(command, output=os.devnull):
    """Runs a command to its end. A child's peak memory starts from ours, so never import torch here."""
    with open(output, "wb") as out, tempfile.TemporaryFile("w+") as log:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=out, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        log.seek(0)
        if status != 0:
            sys.exit(f"{log.read()}\nThis failed: {subprocess.list2cmdline(command)}")
        return Run(seconds, usage.ru_maxrss / (2**30 if sys.platform == "darwin" else 2**20), log.read())


def race(title, commands, rounds, rate, targets=None, limit=None, outputs=None, before=lambda name: None):
    """Prints a table of the commands, by name, and returns their runs. The others are measured against the first.

    rate: from a Run to the items that it did in a second
    targets: by name, how many times faster than that command the first should be
    limit: the rate that the hardware allows
    outputs: a folder that keeps each command's standard output under its name
    before: called with a command's name, each time before it runs
    """
    runs = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            before(name)
            runs[name].append(run(command, outputs / name if outputs else os.devnull))

    ours = [rate(each) for each in next(iter(runs.values()))]
    rows = [["", "command, s", "peak GiB", "a second", "of limit" if limit else "", "first's lead", "target"]]
    for name, measured in runs.items():
        rates = [rate(each) for each in measured]
        leads = [a / b for a, b in zip(ours, rates)]
        target = (targets or {}).get(name)
        rows.append(
            [
                name,
                spread([each.seconds for each in measured]),
                f"{max(each.gibibytes for each in measured):.2f}",
                spread(rates),
                f"{statistics.median(rates) / limit:.0%}" if limit else "",
                spread(leads) if len(rows) > 1 else "",
                f"{target}: {'met' if statistics.median(leads) >= target else 'missed'}" if target else "",
            ]
        )
    print(f"\n{title}")
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths)).rstrip(), flush=True)
    return runs


def spread(values):
    """The median, and of several values also the range."""
    median = statistics.median(values)
    digits = 4 if median < 0.1 else 2 if median < 10 else 1 if median < 1000 else 0
    low, middle, high = (f"{value:,.{digits}f}" for value in (min(values), median, max(values)))
    return f"{middle} ({low}-{high})" if len(values) > 1 else middle

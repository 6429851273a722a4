"""Times yall and its peers on the same work. docs/speed.md explains the tables."""

import argparse
import importlib
import tempfile
from pathlib import Path

SUITES = ["training", "inference", "miners", "whole", "growth", "tracking"]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True, help="the data folder that docs/speed.md describes")
parser.add_argument("--only", nargs="+", choices=SUITES, default=SUITES)
parser.add_argument("--rounds", type=int, default=3, help="how often each command runs")
parser.add_argument("--scale", type=float, default=1, help="the share of each large input's full size")
parser.add_argument("--cases", nargs="+", help="of training, only these, such as base-europarl")
parser.add_argument("--compile", action="store_true", help="of training, also the peer with torch.compile")
options = parser.parse_args()

for suite in options.only:
    with tempfile.TemporaryDirectory() as scratch:
        # Each suite is a module with measure(options, scratch).
        importlib.import_module(suite).measure(options, Path(scratch))

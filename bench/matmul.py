"""Measures this CPU's operations a second in a matrix product of BERT-base's shape, and prints them as JSON."""

import json
import sys
import timeit

import torch

ROWS, INPUTS, OUTPUTS = 1024, 768, 3072
types = {"fp32": torch.float32}
if torch.cpu._is_avx512_bf16_supported():
    types["bf16"] = torch.bfloat16


def best_rate(dtype):
    x, weight, out = (torch.randn(shape, dtype=dtype) for shape in ((ROWS, INPUTS), (OUTPUTS, INPUTS), (ROWS, OUTPUTS)))
    seconds = min(timeit.repeat(lambda: torch.mm(x, weight.T, out=out), number=5, repeat=10)) / 5
    return 2 * ROWS * INPUTS * OUTPUTS / seconds


print(json.dumps({name: best_rate(dtype) for name, dtype in types.items()}), file=sys.stderr)

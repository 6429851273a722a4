"""`yall evaluate` and `yall predict` against Transformers and ONNX Runtime, with one fine-tuned MiniLM."""

import json
import sys

import pyarrow.feather

import workload
from race import YALL, race, run, script

TEXTS = 20_000
RUNTIMES = {"fp32": {"Transformers, tuned": "torch", "ONNX Runtime": "onnx"}, "bf16": {"Transformers, tuned": "torch"}}
TOLERANCE = {"fp32": 1e-3, "bf16": 5e-2}


def measure(options, scratch):
    table = workload.examples(options.data, workload.RELEASE, scratch)
    few = workload.save(table.slice(TEXTS, 240), scratch / "few.arrow")
    run([YALL, "finetune", "--train", few, "--dev", few, "--epochs=1", "--checks=1", "--model", workload.checkpoint("mini"), "--out", scratch])
    model = scratch / "model"
    run(script("peers/export_onnx.py", model, scratch / "model.onnx"))

    test = table.slice(0, round(TEXTS * options.scale))
    examples = workload.save(test, scratch / "test.arrow")
    texts = write_texts(test["text"].to_pylist(), scratch / "texts.jsonl")

    def peers(precision, file):
        return {
            name: script("peers/classify.py", model, file, f"--precision={precision}", *(["--onnx", scratch / "model.onnx"] if runtime == "onnx" else []))
            for name, runtime in RUNTIMES[precision].items()
        }

    def compete(title, ours, precision, file, count, target, limit=None):
        theirs = peers(precision, file)
        race(
            f"{title}, {workload.MODELS['mini']} in {precision}",
            {"yall": [YALL, *ours, "--model", model, "--device=cpu", f"--precision={precision}"], **theirs},
            options.rounds,
            rate=lambda each: count / each.seconds,
            targets={name: target for name in theirs if limit or RUNTIMES[precision][name] == "torch"},
            limit=limit,
            outputs=scratch,
        )
        return theirs

    for precision in workload.flops():
        limit = workload.forward_limit(model, test, precision)
        evaluate = ["evaluate", "--test", examples, "--out", scratch / "scores"]
        theirs = compete(f"evaluate on {len(test):,} examples", evaluate, precision, examples, len(test), 1.2, limit)
        ours = pyarrow.feather.read_table(scratch / "scores" / "predictions.arrow")["plural"].to_pylist()
        for name in theirs:
            require_agreement(ours, scratch / name, TOLERANCE[precision])
        compete(f"predict on {len(test):,} texts", ["predict", texts], precision, texts, len(test), 1.2, limit)

    line = write_texts(["Thank you, friends and neighbours."], scratch / "line.jsonl")
    compete("predict on one line", ["predict", line], "fp32", line, 1, 4)


def write_texts(texts, file):
    file.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    return file


def require_agreement(ours, file, tolerance):
    theirs = [json.loads(line)["you"][0]["plural"] for line in file.read_text().splitlines()]
    gap = max(abs(a - b) for a, b in zip(ours, theirs, strict=True))
    if gap > tolerance:
        sys.exit(f"{file.name} did other work than yall: a probability differs by {gap:.2g}.")

"""How each step's time and memory grow with ten times the input, and training's memory with ten times the steps."""

import sys

import pyarrow.feather

import miners
import workload
from race import YALL, run

# The paper's Twitter corpus.
USUAL = 74_000
# Of 34 steps each.
EPOCHS = 30
# Enough to keep the heap from hiding native memory.
SMALL_HEAP = ["env", "JAVA_OPTS=-Xms128m -Xmx128m -XX:+AlwaysPreTouch"]


def measure(options, scratch):
    inputs = miners.input_folder(options.data, 1) / "large"
    run([YALL, "mine-twitter", "--posts", *sorted(inputs.glob("*_tweets.txt")), "--rule=paper", "--out", scratch / "mined"])
    mined = pyarrow.feather.read_table(scratch / "mined" / "examples.arrow")
    model = ["--model", workload.checkpoint("mini"), "--checks=1", "--device=cpu"]

    usual = min(round(USUAL * options.scale), len(mined) // 10)
    small, large = (every_step(mined.slice(0, count), model, scratch / str(count)) for count in (usual, 10 * usual))
    compare(f"{usual:,} examples, and ten times as many", small, large)

    few = workload.save(pyarrow.feather.read_table(scratch / str(usual) / "dev.arrow").slice(0, 100), scratch / "few.arrow")
    train = [*SMALL_HEAP, YALL, "finetune", *model, "--train", few, "--dev", few, "--layers=2", "--batch=3", "--threads=1", "--out", scratch / "tuned"]
    short, long = (run([*train, f"--epochs={epochs}"]) for epochs in (EPOCHS, 10 * EPOCHS))
    compare(f"{EPOCHS * 34:,} training steps, and ten times as many", {"finetune": short}, {"finetune": long})
    if long.gibibytes > 1.1 * short.gibibytes:
        sys.exit("Training's memory grows with its steps.")


def every_step(examples, model, folder):
    """The model has one frozen layer, so that it hides as little of the rest as it can."""
    folder.mkdir()
    table = workload.save(examples, folder / "all.arrow")
    run([YALL, "show", table, "--format=jsonl"], folder / "all.jsonl")
    train, dev, test = (folder / f"{part}.arrow" for part in ("train", "dev", "test"))
    commands = {
        "import": [folder / "all.jsonl", "--out", folder / "imported"],
        "split": [table, "--out", folder],
        "decontaminate": [train, "--held-out", dev, test, "--out", folder / "clean"],
        "audit": [train, dev, test, "--out", folder],
        "finetune": [*model, "--train", train, "--dev", dev, "--layers=1", "--freeze=1", "--epochs=1", "--batch=96", "--out", folder],
        "evaluate": ["--model", folder / "model", "--test", train, "--device=cpu", "--out", folder],
        "report": ["--title=growth", "--table", f"twitter/train={train}", f"twitter/test={train}", "--predictions", f"twitter/twitter/1={folder / 'predictions.arrow'}", "--out", folder],
    }
    return {step: run([YALL, step, *arguments]) for step, arguments in commands.items()}


def compare(title, small, large):
    print(f"\n{title}")
    for step, before in small.items():
        after = large[step]
        print(
            f"{step:14} {before.seconds:6.1f} s to {after.seconds:6.1f} s ({after.seconds / before.seconds:4.1f} times)"
            f"   {before.gibibytes:.2f} GiB to {after.gibibytes:.2f} GiB",
            flush=True,
        )

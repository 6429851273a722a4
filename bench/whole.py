"""From the released files to a model that passes the paper on Europarl: `yall run fast` against a Transformers script."""

import shutil
import sys

import workload
from race import YALL, race, script

PAPER = 77.1
PEER = "Transformers, tuned"


def measure(options, scratch):
    precision = list(workload.flops())[-1]
    model = workload.checkpoint("distil")
    release = options.data / "yall-release" / "europarl"
    home = scratch / "home"
    commands = {
        "yall": ["env", "-u", "MLFLOW_TRACKING_URI", f"YALL_HOME={home}", YALL, "run", "fast", "--data", options.data, f"--set=finetune.model={model}", "--set=finetune.device=cpu"],
        PEER: script(
            "peers/finetune_tuned.py",
            *("--train", release / "europarl.balanced.train.jsonl", "--dev", release / "europarl.balanced.test.jsonl"),
            *("--model", model, "--freeze=3", "--learning-rate=8e-5", f"--precision={precision}", "--out", scratch / "peer"),
        ),
    }
    runs = race(
        f"From the released files to a model, in {precision}",
        commands,
        options.rounds,
        rate=lambda run: 1 / run.seconds,
        targets={PEER: 2},
        before=lambda name: shutil.rmtree(home, ignore_errors=True),
    )
    for name, measured in runs.items():
        accuracy = min(run.number(r"accuracy ([\d.]+)% on") for run in measured)
        print(f"{name}: {accuracy} on the test set")
        if accuracy <= PAPER:
            sys.exit(f"{name} did not pass the paper's {PAPER}, so its time does not count.")

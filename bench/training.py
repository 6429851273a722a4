"""`yall finetune` against Transformers: one epoch at batch 24, with dropout, on the same examples."""

import workload
from race import YALL, race, script

BATCH = 24
# The steps of each case at full scale.
CASES = {"base-europarl": 50, "base-twitter": 50, "mini-europarl": 200, "large-europarl": 15}
TARGETS = {"Transformers, tuned": 1.4, "Transformers, compiled": 1.4, "Trainer as it comes": 8}


def measure(options, scratch):
    precision = list(workload.flops())[-1]
    for case in options.cases or CASES:
        size, domain = case.split("-")
        model = workload.checkpoint(size)
        count = BATCH * max(2, round(CASES[case] * options.scale))
        table = workload.examples(options.data, [domain], scratch)
        train = table.slice(0, count)
        work = [
            *("--train", workload.save(train, scratch / "train.arrow")),
            *("--dev", workload.save(table.slice(count, BATCH), scratch / "dev.arrow")),
            *("--model", model, f"--batch={BATCH}", "--out"),
        ]
        commands = {
            "yall": [YALL, "finetune", "--epochs=1", "--checks=1", "--device=cpu", f"--precision={precision}", *work, scratch / "yall"],
            "Transformers, tuned": script("peers/finetune_tuned.py", f"--precision={precision}", *work, scratch / "peer"),
        }
        if options.compile:
            commands["Transformers, compiled"] = [*commands["Transformers, tuned"], "--compile"]
        if size == "base":
            commands["Trainer as it comes"] = script("peers/finetune_trainer.py", *work, scratch / "peer")
        race(
            f"Training {workload.MODELS[size]} in {precision} on {count:,} examples of {domain}",
            commands,
            options.rounds,
            rate=lambda run: run.number(r"trained at ([\d.]+) examples/s"),
            targets=TARGETS,
            limit=workload.forward_limit(model, train, precision) / 3,
        )

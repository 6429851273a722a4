"""What Python users get from a registered model: the other half of PredictIT.

Takes the model's URI, a file of texts and a file to write the answers to.
"""

import json
import sys
from pathlib import Path

import mlflow
import pandas
import torch
import transformers

uri, texts_file, answers_file = sys.argv[1:]
texts = Path(texts_file).read_text("utf-8").splitlines()
folder = mlflow.artifacts.download_artifacts(uri, dst_path=str(Path(answers_file).with_suffix("")))

loaded = mlflow.pyfunc.load_model(uri)
rows = loaded.predict(texts)
assert loaded.predict(pandas.DataFrame({"text": texts})) == rows

# Transformers alone, with none of yall's code. It has no answer for a text beyond its window.
tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
by_token = "ForTokenClassification" in Path(folder, "config.json").read_text("utf-8")
auto = transformers.AutoModelForTokenClassification if by_token else transformers.AutoModelForSequenceClassification
model = auto.from_pretrained(folder)
gap = tokenizer.mask_token if hasattr(model.config, "cloze_token_id") else ""
for row in rows:
    for you in row["you"]:
        batch = tokenizer(row["text"][: you["end"]] + gap + row["text"][you["end"] :], return_tensors="pt")
        if batch["input_ids"].shape[1] <= tokenizer.model_max_length:
            with torch.inference_mode():
                plural = model(**batch).logits.softmax(-1)[0, ..., model.config.label2id["plural"]]
            you["transformers"] = (plural[batch.char_to_token(you["start"])] if by_token else plural).item()

answers = {"rows": rows, "card": Path(folder, "README.md").read_text("utf-8")}
Path(answers_file).write_text(json.dumps(answers), "utf-8")

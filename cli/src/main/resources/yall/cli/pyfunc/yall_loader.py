"""Loads a yall model for mlflow.pyfunc. It answers as `yall predict --json` does."""

import re
from pathlib import Path

import torch
import transformers

APOSTROPHE = "['’‘ʼ`´]"
SPACE = "[\t \xa0\u1680\u2000-\u200a\u202f\u205f\u3000]"
LETTER = r"[^\Wʼ]"
WORD = re.compile(rf"(?<![@#])(?:https?://|www\.)\S*|[@#]?{LETTER}(?:{LETTER}|[\u0300-\u036f])*", re.I)
NEXT_WORD = re.compile(rf"(?:-|{SPACE})*({LETTER}*)")
LAST_WORD = re.compile(rf"([^\W\d_]*)(?:-|{SPACE})*\Z")
REACH = 40  # how far back the words that belong to a "you" are looked for
BATCH = 32


def _load_pyfunc(path):
    return Model(Path(path))


class Model:
    def __init__(self, folder):
        config = transformers.AutoConfig.from_pretrained(folder)
        self.by_token = config.architectures[0].endswith("ForTokenClassification")
        self.after_target = [config.cloze_token_id] if hasattr(config, "cloze_token_id") else []
        auto = (
            transformers.AutoModelForTokenClassification
            if self.by_token
            else transformers.AutoModelForSequenceClassification
        )
        self.network = auto.from_pretrained(folder, dtype=torch.float32).eval()
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        self.forms = PluralForms(folder)

    def predict(self, model_input, params=None):
        """Takes a text, a list or Series of them, or a DataFrame with a column `text`."""
        if isinstance(model_input, dict) or hasattr(model_input, "columns"):
            model_input = model_input["text"]
        texts = [model_input] if isinstance(model_input, str) else list(model_input)
        rows, open_yous = [], []
        for text in texts:
            if not isinstance(text, str):
                raise TypeError(f"Text {len(rows) + 1} is {text!r}, not a string.")
            yous = [self.settle(text, *word.span()) for word in WORD.finditer(text) if word[0].lower() == "you"]
            rows.append({"text": text, "you": yous})
            open_yous += self.windows(text, [you for you in yous if "form" not in you])
        open_yous.sort(key=lambda window: len(window[1]))
        for start in range(0, len(open_yous), BATCH):
            self.score(*zip(*open_yous[start : start + BATCH]))
        return rows

    def settle(self, text, start, end):
        form = self.forms.around(text, start, end)
        return {"start": start, "end": end} | ({"label": "plural", "plural": 1.0, "form": form} if form else {})

    def windows(self, text, yous):
        """For each "you": itself, the tokens around it between the two markers, and its place in them."""
        if not yous:
            return
        encoding = self.tokenizer(re.sub("[\ud800-\udfff]", "\ufffd", text), return_offsets_mapping=True, verbose=False)
        ids, spans = encoding["input_ids"], encoding["offset_mapping"]
        whole = len(ids) + len(self.after_target)
        length = min(whole, self.tokenizer.model_max_length)
        token = 1
        for you in yous:
            while spans[token][1] <= you["start"]:
                token += 1
            end = token + 1
            while end < len(ids) - 1 and spans[end][0] < you["end"]:
                end += 1
            skipped = max(0, min(token - length // 2, whole - length))
            inner = [*ids[skipped + 1 : end], *self.after_target, *ids[end : end + length]]
            yield you, [ids[0], *inner[: length - 2], ids[-1]], token - skipped

    @torch.inference_mode()
    def score(self, yous, windows, targets):
        batch = self.tokenizer.pad({"input_ids": list(windows)}, padding_side="right", return_tensors="pt")
        logits = self.network(**batch).logits
        if self.by_token:
            logits = logits[range(len(targets)), targets]
        for you, plural in zip(yous, logits.softmax(-1)[:, 1].tolist()):
            you.update(label="plural" if plural > 0.5 else "singular", plural=plural)


class PluralForms:
    """The forms that settle a "you" without the model, from the two lists that yall itself reads."""

    def __init__(self, folder):
        self.before, self.after, self.lookalikes = [], [], set()
        for line in self.entries(folder / "plural-forms.txt"):
            spellings = re.split(r"\s*[:,]\s*", line)
            for spelling in spellings:
                if spelling.endswith(" you"):
                    self.before.append((spellings[0], re.compile(rf"\b{self.regex(spelling[:-3])}\Z", re.I)))
                elif re.match("you[ '-]", spelling):
                    self.after.append((spellings[0], re.compile(rf"{self.regex(spelling[3:])}(?!{LETTER})", re.I)))
        for line in self.entries(folder / "lookalikes.txt"):
            form, side, words = re.split(" ([<>]) ", line)
            self.lookalikes |= {(form, side, word) for word in words.split()}

    def around(self, text, start, end):
        """The form that the "you" from start to end is part of, or None."""
        for form, words in self.after:
            match = words.match(text, end)
            if match and not self.is_lookalike(form, text, start, match.end()):
                return form
        return next((form for form, words in self.before if words.search(text, max(0, start - REACH), start)), None)

    def is_lookalike(self, form, text, start, end):
        following = NEXT_WORD.match(text, end)[1].lower()
        preceding = LAST_WORD.search(text, max(0, start - REACH), start)[1].lower()
        # In "thank you both of you", the "both" belongs to the second "you".
        shared = re.compile(rf"{SPACE}+of{SPACE}+you\b", re.I).match(text, end) and form in ("you all", "you both")
        return shared or not self.lookalikes.isdisjoint({(form, ">", following), (form, "<", preceding)})

    @staticmethod
    def regex(words):
        return words.replace("'", APOSTROPHE).replace(" ", SPACE + "+")

    @staticmethod
    def entries(file):
        return [line for line in file.read_text("utf-8").splitlines() if line.strip() and not line.startswith("#")]

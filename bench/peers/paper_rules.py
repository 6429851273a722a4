"""The paper's word lists for the miners' peers, as patterns that both Python and DuckDB take."""

from pathlib import Path

STATES = Path(__file__).resolve().parents[2] / "steps/mine-twitter/src/main/resources/yall/twitter/states.tsv"

BEFORE = r"(?:all|both) +of +"
PRONOUN = r"(?:y['’‘`]all|youse? +guys|youse?|yinz|yees?|ye|yiz|allyuh)\b"
AFTER = r"(?: +(?:all|guys|lot|girls)|-uns)\b"

# Each Spanish word's label and form.
SPANISH = {
    word: (label, words[0])
    for label, words in [
        ("singular", ["tú"]),
        ("singular", ["usted", "ud", "vd"]),
        ("plural", ["ustedes", "uds", "vds"]),
        ("plural", ["vosotros"]),
        ("plural", ["vosotras"]),
    ]
    for word in words
}


def states():
    """Postal codes by the lower-case code or name."""
    rows = [line.split("\t") for line in STATES.read_text().splitlines()]
    return {name.lower(): row[0] for row in rows for name in row}

"""`write FILE` makes a table with pyarrow, and `read FILE` prints one as JSON, for PredictIT."""

import json
import sys

import pyarrow
import pyarrow.feather

command, file = sys.argv[1:]
if command == "write":
    table = pyarrow.table(
        {
            "n": [2**60, 2, 3, 4, 5],
            "kind": pyarrow.array(["a", "b", "a", "b", "a"]).dictionary_encode(),
            "tags": [["x"], [], None, ["y", "z"], []],
            "body": pyarrow.array(["🎉 you guys, you", None, "none", "you", "all of you"], pyarrow.large_string()),
        }
    )
    pyarrow.feather.write_feather(table, file, chunksize=2)
else:
    table = pyarrow.feather.read_table(file)
    table.validate(full=True)
    print(json.dumps(table.to_pylist()))

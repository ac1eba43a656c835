"""What the release promised: its piped output and exit statuses, and a record that it wrote."""

import re
import shutil

import pytest
from support import SAMPLES

RELEASE = SAMPLES / "release"
PROMISES = re.findall(
    r"(?ms)^\$ (.*?)\n(.*?)\[exit (\d)\]$", (RELEASE / "promises.txt").read_text("utf-8")
)


@pytest.mark.slow
@pytest.mark.parametrize(
    "line, printed, status", PROMISES, ids=[line[:50] for line, *_ in PROMISES]
)
def test_a_line_does_what_it_did(out, tmp_path, line, printed, status):
    shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)
    (tmp_path / "wordletools").mkdir()
    shutil.copy(RELEASE / "record", tmp_path / "wordletools" / "games")
    assert out(line, status=int(status), XDG_DATA_HOME=str(tmp_path)) == printed

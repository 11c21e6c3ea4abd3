import json
import os
import subprocess
import sys

import pytest

from annotation.lyrics.structure import Structure
from tests.processes import CAIMAP, ROOT, own_environment

pytestmark = pytest.mark.standalone

FILES = ROOT / "tests/fixtures/lyrics"
EXPECTED = json.loads((FILES / "expected.json").read_text("utf-8"))


def preannotate(folder, *files, command=CAIMAP, **environment):
    return subprocess.run(
        [*command, "preannotate", *files],
        env=own_environment(folder / "home") | environment,
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
    )


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Every sample file and a missing one, on a console that cannot show Chinese."""
    files = [*(FILES / name for name in EXPECTED), "missing.lrc"]
    return preannotate(tmp_path_factory.mktemp("run"), *files, PYTHONIOENCODING="ascii")


@pytest.fixture(scope="module")
def printed(run):
    return {row["file"]: row for row in map(json.loads, run.stdout.splitlines())}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_as_people_save_it_is_read_rightly(printed, name):
    expected, row = EXPECTED[name], printed[str(FILES / name)]
    if expected.get("error"):
        assert row.keys() == {"file", "error"}
        assert ("empty" if name == "empty.lrc" else "JSON") in row["error"]
        return
    lines = [line for section in row["sections"] for line in section["lines"]]
    found = {
        "about": expected["about"],
        "lines": [[line["start_ms"], line["text"]] for line in lines],
        "labels": [section["label"] for section in row["sections"]],
        "last_pinyin": [line["pinyin"][-1] for line in lines],
    }
    assert {key: found[key] for key in expected} == expected
    assert all(len(line["pinyin"]) == len(line["text"]) for line in lines)


def test_a_bad_file_gets_its_line_in_order_and_fails_the_run_at_the_end(run, printed):
    assert list(printed) == [*(str(FILES / name) for name in EXPECTED), "missing.lrc"]
    assert "No such file" in printed["missing.lrc"]["error"]
    assert (run.returncode, run.stderr) == (1, "")


def test_a_printed_line_is_a_structure_answer(printed):
    row = printed[str(FILES / "clean.lrc")]
    assert row.keys() == {"file", "sections"}
    assert row["sections"][0].keys() == {"label", "lines"}
    assert row["sections"][0]["lines"][0].keys() == {"id", "text", "start_ms", "pinyin", "rhyme"}
    assert len({line.id for line in Structure.model_validate(row).lines()}) == 8


def test_it_needs_no_database_or_data_folder_and_loads_nothing_heavy(tmp_path):
    traced = [sys.executable, "-X", "importtime", "-m", "caimap"]
    run = preannotate(tmp_path, FILES / "clean.lrc", command=traced)
    assert run.returncode == 0
    loaded = {row.rpartition("|")[2].strip() for row in run.stderr.splitlines()}
    assert "numpy" in loaded
    assert not loaded & {"django", "celery", "torch", "jax", "scipy", "av"}
    assert not list(tmp_path.iterdir())


def test_the_scorer_of_muchin_finds_the_shipped_model_and_the_rhymes_sound(
    shared, muchin, tmp_path
):
    """The model was fitted on these songs, so this guards the parameters and is no measure."""
    script = tmp_path / "caimap"
    script.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m caimap "$@"\n')
    script.chmod(0o755)
    songs = sorted((muchin / "bm-data").iterdir())[::7]
    scorer = [sys.executable, shared / "tools/score_preannotation.py", script, *songs]
    figures = json.loads(subprocess.check_output(scorer, env=os.environ | {"PYTHONPATH": ROOT}))
    assert figures["label_accuracy"] >= 0.86
    assert figures["boundary_f1"] >= 0.85
    assert figures["edits_per_song"] <= 4.3
    assert figures["rhyme_agreement"] >= 0.99

from dataclasses import replace
from pathlib import Path
from threading import Thread

import pytest

from pipelines.analysis.material import Material
from pipelines.analysis.resident import Resident
from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import STAGES, Unavailable
from tests.pipelines.analysing.stand_ins import runs
from tests.processes import wait_for

pytestmark = [pytest.mark.usefixtures("stand_ins"), pytest.mark.standalone]


@pytest.fixture
def songs(tmp_path):
    return lambda *titles: [Material(tmp_path, 1, title) for title in titles]


def ended(pid):
    status = Path(f"/proc/{pid}/status")
    return not status.exists() or "State:\tZ" in status.read_text()


def test_models_stay_loaded_between_batches_and_stages(songs):
    with Resident(Setup()) as resident:
        for stage in ("theme", "separate", "theme"):
            assert len(list(resident.run(STAGES[stage], songs("a", "b")))) == 2
    (process,) = {run[3] for run in runs()}
    wait_for(lambda: ended(process))


@pytest.mark.parametrize("how", ["raises", "dies"])
def test_a_failed_song_is_retried_smaller_and_the_rest_run_once(songs, how):
    with Resident(Setup()) as resident:
        outcomes = list(resident.run(STAGES["theme"], songs("a", f"theme {how} 2", "b")))
    assert [theme.text for theme in outcomes] == ["关于a", f"关于theme {how} 2", "关于b"]
    assert [run[2] for run in runs()] == [0, 0, 1, 2, 0]


@pytest.mark.parametrize(("how", "cause"), [("raises", "too large"), ("dies", "want of memory")])
def test_a_song_that_keeps_failing_gets_its_error(songs, how, cause):
    with Resident(Setup()) as resident:
        fault, theme = resident.run(STAGES["theme"], songs(f"theme {how} 9", "b"))
    assert cause in fault
    assert theme.text == "关于b"


def test_a_hung_run_is_ended_with_the_programs_that_it_started(songs, tmp_path):
    with Resident(Setup(analysis_timeout="4")) as resident:
        (theme,) = resident.run(STAGES["theme"], songs("theme hangs 1"))
        assert theme.text
        wait_for(lambda: ended((tmp_path / "program").read_text()))


def test_ending_interrupts_a_run_and_blames_no_song(songs):
    with Resident(Setup()) as resident:
        Thread(target=lambda: wait_for(runs) and resident.end()).start()
        with pytest.raises(InterruptedError):
            list(resident.run(STAGES["theme"], songs("theme hangs 9")))
    assert len(runs()) == 1


def test_a_missing_package_is_named_with_the_way_to_get_it():
    stage = replace(STAGES["theme"], packages=("no_such_package",))
    with Resident(Setup()) as resident:
        with pytest.raises(Unavailable, match=r"no_such_package.*pip install"):
            resident.load(stage)
        resident.load(STAGES["embed"])

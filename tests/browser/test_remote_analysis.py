"""Real music through all five stages, on a worker that shares only PostgreSQL, Redis and S3."""

import io
import json
import shutil
import signal
import subprocess
import zipfile
from uuid import uuid4

import httpx
import pytest
from django.conf import settings
from playwright.sync_api import expect

from pipelines.models import Analysis, Analyst
from tests import answers
from tests.browser.admin.screen import rows
from tests.browser.workbench.bench import WATCH_AUDIO, Bench
from tests.pipelines.analysis.speech import LINES
from tests.pipelines.real_stages import small_models, write_songs
from tests.processes import CAIMAP, running, serving, shared_environment, wait_for
from tests.s3 import seaweedfs

pytestmark = pytest.mark.services


@pytest.fixture
def environment(transactional_db, tmp_path_factory):
    if settings.EMBEDDED:
        pytest.skip("needs PostgreSQL and Redis: run it under tests/with-services")
    if not shutil.which("weed"):
        pytest.skip("needs SeaweedFS from conda-forge, on PATH")
    with seaweedfs(tmp_path_factory.mktemp("s3")) as s3:
        yield shared_environment() | s3 | {"CAIMAP_SECRET_KEY": settings.SECRET_KEY}


@pytest.fixture
def site(environment, tmp_path):
    with serving([*CAIMAP, "serve"], env=environment | {"CAIMAP_HOME": tmp_path / "site"}) as url:
        yield url


def hear_a_character(visit, worker, task, spoken):
    """Its task's page, playing the vocals alone at the middle of a character that was spoken."""
    page = visit(worker, "about:blank")
    page.context.add_init_script(WATCH_AUDIO)
    bench = Bench(page, worker, task).open()
    bench.button("Vocals only").click()
    bench.wait_for_audio("audio.currentSrc.endsWith('/vocals/') && audio.readyState == 4")
    assert bench.audio("audio.duration * 1000") == pytest.approx(bench.song.duration_ms, abs=100)
    bench.hold_at(sum(spoken.times[1][2]) / 2000)
    expect(bench.sounding).to_have_text(LINES[1][2])
    return page


def test_real_music_is_analysed_seen_and_exported(team, site, environment, visit, shoot, tmp_path):
    recital = write_songs(tmp_path / "songs", tmp_path)
    node = environment | small_models(tmp_path) | {"CAIMAP_HOME": tmp_path / "node"}
    admin = team.hire("admin")
    token = {"Authorization": f"Token {admin.token}"}
    api = httpx.Client(base_url=f"{site}/api/campaigns/pop/", headers=token, trust_env=False)
    batch = str(uuid4())
    for file in (tmp_path / "songs").iterdir():
        reply = api.put(f"uploads/{batch}/", params={"path": file.name}, content=file.read_bytes())
        assert reply.status_code == 204
    admin.post("imports/", batch=batch, instrumental=True)
    assert wait_for(lambda: admin.get("imports/")["items"][0]["report"])["added"] == 2

    def analysed():
        assert not list(Analysis.objects.filter(state="failed").values_list("error"))
        assert not list(Analyst.objects.exclude(problems={}).values_list("problems"))
        return not Analysis.objects.exclude(state="done").exists()

    with running([*CAIMAP, "worker", "--queues", "analysis"], env=node) as worker:
        wait_for(analysed, 400)
        person = team.hire("professional")
        task = person.claim()
        starts = [line["start_ms"] for s in task["answer"]["sections"] for line in s["lines"]]
        assert starts == pytest.approx([line[0][0] for line in recital.times], abs=200)
        page = hear_a_character(visit, person, task, recital)
        shoot(page, "real-structure")
        page.close()

        person.submit(task, answers.careful)
        team.hire("professional").do("structure", answers.careful)
        aids = f"/api/songs/{task['song']['number']}/aids/"
        wait_for(lambda: admin.get(aids)["alignment"], 200)
        page = visit(admin, "/c/pop/admin/pipelines")
        expect(rows(page, "Stages", "Done")).to_have_count(5)
        expect(page.get_by_role("article")).to_contain_text("qwen")
        shoot(page, "real-pipelines")
        worker.send_signal(signal.SIGTERM)
        assert worker.wait(60) == 0
    assert not Analyst.objects.exists()
    assert not list(tmp_path.glob("*/files"))

    vocals = site + admin.get(aids)["vocals_url"]
    whole, part = api.get(vocals), api.get(vocals, headers={"Range": "bytes=1000-"})
    assert (part.status_code, part.content) == (206, whole.content[1000:])
    assert api.get(vocals, headers={"If-None-Match": whole.headers["ETag"]}).status_code == 304

    theme = admin.get(aids)["theme"]["text"]
    page.goto(f"/c/pop/admin/songs/{task['song']['number']}")
    expect(rows(page, "Analysis", "Done")).to_have_count(5)
    expect(page.get_by_role("region", name="Analysis")).to_contain_text(theme)
    stem = page.get_by_label("Accompaniment")
    stem.press("Space")
    page.wait_for_function("audio => audio.currentTime > 0", arg=stem.element_handle())
    shoot(page, "real-song")

    writer = team.hire("amateur")
    described = next(t for t in iter(writer.claim, None) if t["song"] == task["song"])
    writer.listen(described)
    page = hear_a_character(visit, writer, described, recital)
    expect(page.locator("[data-question=theme] .machine-answer")).to_contain_text(theme)
    page.locator(".machine-answer").scroll_into_view_if_needed()
    shoot(page, "real-description")

    job = admin.post("exports/", format="analysis")
    wait_for(lambda: admin.get("exports/")["items"][0]["file"])
    files = zipfile.ZipFile(io.BytesIO(api.get(f"exports/{job['id']}/file/").content))
    assert "夜晨的风" in files.read("analysis/sung/alignment.TextGrid").decode()
    assert files.read("analysis/sung/leadsheet.mid").startswith(b"MThd")
    export = [*CAIMAP, "export", tmp_path / "songs.jsonl", "--campaign", "pop"]
    subprocess.run(export, env=node, check=True)
    found = json.loads((tmp_path / "songs.jsonl").read_text("utf-8"))["analysis"]
    assert found["theme"]["model"] == "qwen"
    assert found["theme"]["text"]
    assert found["align"]["lines"][0]["units"][0]["text"] == "夜"

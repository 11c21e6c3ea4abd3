"""The Pipelines page, and a song's analysis."""

from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from pipelines import storage
from pipelines.models import Analysis, Analyst
from tests.browser.admin.screen import ask, button, confirm, link, rows
from tests.browser.analysed import THEME, analyse, fail, report_worker


def stage(page, name):
    return rows(page, "Stages", name)


def test_the_page_follows_workers_as_they_come_fail_and_go(team, admin, visit):
    done, broken, *_waiting = team.songs(4)
    page = visit(admin, "about:blank")
    page.clock.install()
    page.goto("/c/pop/admin/pipelines")
    trouble = page.get_by_role("status").filter(has_text="Annotation is not held up.")
    expect(trouble).to_contain_text("No analysis worker is running.")
    expect(trouble).to_contain_text("caimap worker --queues analysis")
    expect(page.get_by_text("No song has failed.")).to_be_visible()

    analyse(done)
    Analysis.objects.update(finished_at=timezone.now() - timedelta(minutes=49))
    fail(broken, "separate", "MemoryError: <too large>")
    report_worker("gpu-1", lacks={"theme": "The model qwen could not be loaded."})
    page.clock.fast_forward(5000)
    expect(trouble).to_contain_text("no worker can run: Theme.")
    worker = page.get_by_role("article", name="gpu-1")
    expect(worker).to_contain_text("separate-model")
    expect(worker).to_contain_text("Theme cannot run on this worker. It reports:The model qwen")
    expect(rows(page, "Failures")).to_contain_text("河边的灯SeparationMemoryError: <too large>")
    # One song took 49 minutes. Three wait, of which only two will get stems.
    for name, cells in {
        "Embedding": ["Waiting", "1 / 4", "3", "0", "1.2", "3 hours"],
        "Alignment": ["Waiting for stems", "1 / 4", "3", "0", "1.2", "2 hours"],
        "Theme": ["Cannot run", "1 / 4", "3", "0", "1.2", "–"],
    }.items():
        expect(stage(page, name).locator("td")).to_contain_text([name, *cells])

    Analyst.objects.update(seen_at=timezone.now() - timedelta(hours=1))
    page.clock.fast_forward(5000)
    expect(worker).to_contain_text("This worker stopped answering")
    expect(trouble).to_contain_text("No analysis worker is running.")


def test_retry_queues_what_failed_and_redo_asks_before_it_queues_the_rest(team, manage):
    done, broken = team.songs(2)
    analyse(done)
    fail(broken, "embed", "MemoryError")
    report_worker("gpu-1", lacks={"theme": "The model could not be loaded."})
    embeddings = Analysis.objects.filter(stage="embed").order_by("song__key")
    page = manage("/pipelines")

    button(stage(page, "Embedding"), "Retry").click()
    expect(page.get_by_text("Embedding: 1 song queued again.")).to_be_visible()
    expect(page.get_by_text("No song has failed.")).to_be_visible()
    button(stage(page, "Theme"), "Retry").click()
    expect(page.get_by_text("no worker can run")).to_be_hidden()

    dialog = ask(stage(page, "Embedding"), "Redo")
    expect(dialog).to_contain_text("This queues 1 song again.")
    assert [row.state for row in embeddings.all()] == ["done", "waiting"]
    confirm(dialog)
    expect(stage(page, "Embedding")).to_contain_text("0 / 2")


def test_a_songs_analysis_is_read_heard_and_downloaded(team, manage):
    song = team.song(seconds=22)
    analyse(song)
    fail(song, "align", "Its worker stopped 3 times.")
    page = manage(f"/songs/{song.pk}")
    analysis = page.get_by_role("region", name="Analysis")
    for words in (
        "Made by models",
        THEME,
        "KeyEb majorBeats a minute92",
        "Eb, Cm, Bb7",
        "Alignment failed. The worker reports:Its worker stopped 3 times.",
    ):
        expect(analysis).to_contain_text(words)
    expect(rows(page, "Analysis", "Separation")).to_contain_text("Doneseparate-model")

    button(page, "Play").click()
    expect(button(page, "Pause")).to_be_visible()
    drums = analysis.get_by_label("Drums")
    drums.press("Space")
    page.wait_for_function("audio => audio.currentTime > 0", arg=drums.element_handle())
    expect(button(page, "Play")).to_be_visible()

    with page.expect_download() as download:
        link(analysis, "leadsheet.mid").click()
    assert download.value.suggested_filename == f"{song.key}.leadsheet.mid"
    folder = song.analyses.get(stage="leadsheet").folder
    assert download.value.path().read_bytes() == storage.read(f"{folder}/leadsheet.mid")

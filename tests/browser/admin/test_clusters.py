import re

import pytest
from playwright.sync_api import expect

from annotation.models import Song
from tests import answers
from tests.browser.admin.screen import button, link, rows
from tests.browser.flaws import flaws
from tests.corpus import cluster, embed, styled

# The middle of all that is painted, and how many pixels that is.
PAINTED = """(canvas) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [x, y, count] = [0, 0, 0];
    for (let at = 0; at < data.length / 4; at++)
        if (data[4 * at + 3])
            [x, y, count] = [x + at % width, y + Math.floor(at / width), count + 1];
    return { x: x / count, y: y / count, count };
}"""


def wait_for_paint(canvas, condition):
    canvas.page.wait_for_function(
        f"() => (({{ count }}) => {condition})(({PAINTED})(document.querySelector('canvas')))"
    )
    return canvas.evaluate(PAINTED)


def test_from_no_songs_to_listening_on_the_map(team, manage):
    page = manage()
    link(page, "Clusters").click()
    expect(page.get_by_role("link", name="Import songs with audio")).to_be_visible()
    song = team.song(seconds=20)
    page.reload()
    expect(page.get_by_text("No running worker can embed songs, with 1 song")).to_be_visible()

    embed([song], styled([0]))
    cluster(team.campaign)
    canvas = page.get_by_role("img", name="Map of the songs")
    expect(canvas).to_be_visible()  # with no reload
    expect(page.get_by_text("Nobody has worked on these songs yet.")).to_be_visible()
    whole = wait_for_paint(canvas, "count > 0")
    middle = {"x": whole["x"], "y": whole["y"]}
    canvas.hover(position={"x": whole["x"] + 15, "y": whole["y"]})
    expect(page.locator(".map-tip b")).to_have_text("河边的灯")

    page.mouse.wheel(0, -500)
    zoomed = wait_for_paint(canvas, f"count > {3 * whole['count']}")
    assert zoomed["x"] < whole["x"] - 10, "it did not zoom about the pointer"
    button(page, "Show all").click()
    wait_for_paint(canvas, f"count === {whole['count']}")
    canvas.click(position=middle)
    expect(button(page, "Pause")).to_be_visible()
    expect(page.get_by_role("region", name="Player")).to_contain_text(re.compile(r"0:0[1-9] /"))
    expect(page.get_by_role("list", name="Cluster 1")).to_have_text("河边的灯")


@pytest.mark.parametrize(("locale", "scheme"), [("en-GB", "light"), ("zh-CN", "dark")])
def test_the_list_works_by_keyboard_beside_the_spread(team, admin, manage, shoot, locale, scheme):
    songs = team.songs(9)
    for number, song in enumerate(songs):
        Song.objects.filter(pk=song.pk).update(title=f"第 {number} 首")
    embed(songs, styled([0] * 5 + [1] * 4))
    cluster(team.campaign)
    team.annotate(times=2)
    team.hire("amateur").do("description", answers.described)
    last = admin.get("clusters/map/")["clusters"][-1]

    page = manage("/clusters", locale=locale, color_scheme=scheme)
    page.locator(".cluster-list select").focus()
    page.keyboard.press("End")
    expect(page.locator(".cluster-list li")).to_have_text(last["titles"])
    with page.expect_response(f"**/api/songs/{last['songs'][1]}/audio/"):
        for key in ("Tab", "Tab", "Enter"):
            page.keyboard.press(key)
    expect(link(page, last["titles"][1])).to_be_visible()
    # Two songs of nine drawn by lot are from both clusters 5 times in 9.
    figures = rows(page, "Structure" if locale == "en-GB" else "结构标注").locator(".numeric")
    expect(figures).to_have_text(["2", "1.56", "2", "1.56", "0%", "22%"])
    figures.last.scroll_into_view_if_needed()
    shoot(page, f"admin-clusters-{locale[:2]}-{scheme}")
    assert flaws(page) == []

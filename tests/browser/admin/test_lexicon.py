from playwright.sync_api import expect

from annotation import lexicon
from annotation.answers.description import DescriptionAnswer
from tests.browser.admin.screen import ask, button, confirm, link, rows


def test_new_tags_are_reviewed_renamed_imported_and_downloaded(team, manage, shoot):
    written = DescriptionAnswer(fields={"emotion": {"tags": ["感伤", "<b>好听</b>", "神曲"]}})
    lexicon.learn(team.campaign.pk, [written])
    page = manage("/lexicon")
    button(page, "New 3").click()
    shoot(page, "admin-lexicon")
    confirm(ask(rows(page, "Lexicon", "感伤"), "伤感"))
    expect(rows(page, "Lexicon")).to_have_count(2)
    expect(rows(page, "Lexicon").first).to_contain_text("<b>好听</b>")
    page.get_by_label("Select all shown").check()
    button(page, "Reject").click()
    expect(page.get_by_text("No new tag is waiting")).to_be_visible()
    expect(button(page, "Rejected 2")).to_be_visible()

    page.get_by_role("button", name="Approved").click()
    page.get_by_role("searchbox").fill("ganshang")
    expect(rows(page, "Lexicon")).to_have_count(1)
    dialog = ask(page, "Rename")
    dialog.get_by_label("New name").fill("孤独")
    button(dialog, "Rename").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Merge into it instead")
    dialog.get_by_label("New name").fill("悲伤")
    confirm(dialog)
    expect(page.get_by_role("checkbox", name="悲伤")).to_be_visible()
    confirm(ask(page, "感伤"))
    expect(button(page, "New 1")).to_be_visible()

    dialog = ask(page, "Import")
    table = "维度,标签\n情绪,狂喜\n颜色,蓝\n".encode("gb18030")
    file = {"name": "词库.csv", "mimeType": "text/csv", "buffer": table}
    dialog.get_by_label("File", exact=True).set_input_files(file)
    confirm(dialog)
    expect(rows(page, "Left out")).to_contain_text("no dimension “颜色”")
    dialog = ask(page, "Import")
    dialog.get_by_label("Or type them").fill("做饭\n遛狗")
    dialog.get_by_label("Dimension").select_option("use")
    confirm(dialog)
    expect(page.get_by_text("2 added")).to_be_visible()
    with page.expect_download() as download:
        link(page, "Download CSV").click()
    saved = download.value.path().read_text("utf-8-sig")
    assert '"emotion","狂喜","approved"' in saved
    assert '"emotion","伤感","merged","悲伤"' in saved

import re

import pytest

from annotation.guidelines import MAX_CHARS, render
from annotation.refusals import Refused


def test_markdown_becomes_html_that_runs_and_loads_nothing():
    html = render(
        "# 副歌\n\n| 段落 | 说明 |\n|---|---|\n| **副歌** | ![谱](https://example.org/a.png) |\n\n"
        "<script>alert(1)</script> <img src=x onerror=alert(1)>\n\n"
        '[点我](javascript:alert(1)) [![内](//example.org/b.png)](/c "\\" onclick=\\"x") '
        "![![内](/d.png)](/e.png)"
    )
    assert set(re.findall(r"<(\w+)", html)) == {
        "h3", "table", "thead", "tbody", "tr", "th", "td", "strong", "a", "p"
    }  # fmt: skip
    assert set(re.findall(r' (\w+)="', html)) == {"href", "target", "rel", "title"}
    assert 'href="https://example.org/a.png" target="_blank"' in html
    assert 'href="javascript' not in html


@pytest.mark.parametrize(
    "text",
    ["a|" * 200 + "\n" + "-|" * 200 + "\na" * 2000, "[a]: /" + "x" * 9000 + "\n\n" + "[a] " * 200],
    ids=["cells", "links"],
)
def test_a_short_text_cannot_grow_without_bound(text):
    with pytest.raises(Refused):
        render(text)


def test_an_admin_does_not_overwrite_anothers_edit(team):
    first, second, worker = team.hire("admin"), team.hire("admin"), team.hire("amateur")
    assert worker.get("guidelines/") == {"html": "", "version": 0, "changed_at": None}
    assert first.post("guidelines/preview/", text="*听完*") == {"html": "<p><em>听完</em></p>\n"}
    for _ in range(2):
        assert first.put("guidelines/source/", text="先听完", base=0)["version"] == 1

    def change(admin, text, base):
        return admin.request("put", "guidelines/source/", {"text": text, "base": base})

    assert change(second, "再动笔", 0).json()["code"] == "stale"
    assert change(second, "字" * (MAX_CHARS + 1), 1).status_code == 400
    assert change(worker, "再动笔", 1).status_code == 403
    assert worker.get("guidelines/")["html"] == "<p>先听完</p>\n"
    assert change(second, "再动笔", 1).json()["author"]["id"] == second.id

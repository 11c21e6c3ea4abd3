from playwright.sync_api import expect


def test_the_api_can_be_browsed_with_nothing_from_another_host(visit, site, shoot):
    page = visit(path="about:blank")
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto("/api/docs/")
    page.get_by_placeholder("Filter by tag").fill("tasks")
    page.get_by_text("/api/tasks/claim/").click()
    expect(page.get_by_text("Lease the next task.")).to_be_visible()
    shoot(page, "api-docs")
    assert [url for url in requested if not url.startswith((site, "data:"))] == []

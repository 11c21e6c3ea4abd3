"""A campaign's guidelines: Markdown in, HTML that runs and loads nothing out."""

from collections.abc import Iterator

from django.db import transaction
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt
from markdown_it.token import Token

from annotation.audit import audit
from annotation.locks import lock_campaign
from annotation.models import Campaign, Person
from annotation.models.guidelines import GuidelinesVersion
from annotation.refusals import Conflict, invalid

MAX_CHARS = 50_000
# Short rows of a wide table are filled out, and a link's definition is repeated at each use.
MAX_CELLS = 100_000
MAX_HTML_CHARS = 1_000_000

MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(
    ["table", "strikethrough"]
)


def render(text: str) -> str:
    lines = text.splitlines()
    too_much = invalid("text", _("These guidelines have too many table cells or links."))
    if len(lines) * max((line.count("|") for line in lines), default=0) > MAX_CELLS:
        raise too_much
    tokens = MARKDOWN.parse(text)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):  # they sit under the page's own two
            token.tag = f"h{min(int(token.tag[1]) + 2, 6)}"
        if token.children:
            token.children = list(_inert(token.children))
    html: str = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    if len(html) > MAX_HTML_CHARS:
        raise too_much
    return html


def _inert(inline: list[Token]) -> Iterator[Token]:
    """An image becomes a link to it, and a link leaves the task on the screen."""
    away: dict[str, str | int | float] = {"target": "_blank", "rel": "noopener noreferrer"}
    for token in inline:
        if token.type == "image":
            address = str(token.attrs["src"])
            yield Token("link_open", "a", 1, attrs={"href": address, **away})
            yield Token("text", "", 0, content=token.content or address)
            yield Token("link_close", "a", -1)
            continue
        if token.type == "link_open":
            token.attrs |= away
        yield token


def current(campaign: Campaign) -> GuidelinesVersion:
    """Version 0, which is empty, until some are written."""
    latest = campaign.guidelines.order_by("number").last()
    return latest or GuidelinesVersion(campaign=campaign, number=0)


def publish(
    campaign: Campaign, text: str, *, base: int, acting: Person | None
) -> GuidelinesVersion:
    """Refused if `base`, the version that was edited, is no longer the latest."""
    html = render(text)
    with transaction.atomic():
        latest = current(lock_campaign(campaign.pk))
        if latest.text == text:
            return latest
        if latest.number != base:
            message = _("Someone else has changed the guidelines since you opened them.")
            raise Conflict("stale", message)
        audit("guidelines.changed", campaign, acting, version=base + 1)
        return GuidelinesVersion.objects.create(
            campaign=campaign, number=base + 1, author=acting, text=text, html=html
        )

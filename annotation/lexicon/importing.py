"""Adding the rows of a file to the lexicon. What an admin has decided already is never undone."""

import unicodedata
from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import Field

from annotation.audit import audit
from annotation.lexicon.curating import fault_of, tidy
from annotation.lexicon.growing import BATCH, LONGEST_TAG, new_tag
from annotation.lexicon.reading import Row
from annotation.locks import lock_campaign
from annotation.lyrics.structure import Shape
from annotation.models import Campaign, Person, Tag
from annotation.questionnaire import Question
from annotation.refusals import invalid

MOST_LISTED = 200
STATES = {"": Tag.State.APPROVED, **{state.value: state for state in Tag.State}}
STATES |= {"待审核": Tag.State.NEW, "已通过": Tag.State.APPROVED, "已拒绝": Tag.State.REJECTED}


class LeftOut(Shape):
    row: int
    tag: str
    reason: str


class TagReport(Shape):
    added: int = 0
    reviewed: int = Field(0, description="They awaited review, and the file has settled them.")
    known: int = 0
    left_out: int = 0
    reasons: list[LeftOut] = Field([], description=f"For up to {MOST_LISTED} of those left out.")

    def leave_out(self, row: Row, reason: str) -> None:
        self.left_out += 1
        if len(self.reasons) < MOST_LISTED:
            self.reasons.append(LeftOut(row=row.number, tag=row.tag[:LONGEST_TAG], reason=reason))


def dimensions(campaign: Campaign) -> list[Question]:
    return [question for question in campaign.rules.questions if "tags" in question.type]


def import_rows(
    campaign: Campaign, rows: Sequence[Row], dimension: str, *, acting: Person
) -> TagReport:
    """`dimension` is for a file that names none. Each batch commits by itself."""
    asked = dimensions(campaign)
    names = {_plain(name): q.id for q in asked for name in (q.label.zh, q.label.en)}
    names |= {question.id: question.id for question in asked}
    if not any(row.dimension for row in rows):
        if dimension not in names:
            raise invalid("dimension", _("The file names no dimension, so choose one here."))
        names[""] = names[dimension]
    report, usable = TagReport(), []
    for row in rows:
        own, state = names.get(_plain(row.dimension)), STATES.get(_plain(row.state))
        if not row.dimension and not own:
            report.leave_out(row, _("The dimension is missing."))
        elif not own:
            message = _("The questionnaire has no dimension “%(name)s”.")
            report.leave_out(row, message % {"name": row.dimension[:LONGEST_TAG]})
        elif not state or (state == Tag.State.MERGED and not row.current):
            report.leave_out(row, _("The status must be new, approved or rejected."))
        else:
            usable.append(row._replace(dimension=own, state="merged" if row.current else state))
    # A former name comes after the tag that it belongs to.
    for former in (False, True):
        some = [row for row in usable if bool(row.current) == former]
        for start in range(0, len(some), BATCH):
            _add(campaign, some[start : start + BATCH], report)
    report.reasons.sort(key=lambda reason: reason.row)
    audit("tags.imported", campaign, acting, **report.model_dump(exclude={"reasons"}))
    return report


def _add(campaign: Campaign, rows: Sequence[Row], report: TagReport) -> None:
    made = [new_tag(campaign.pk, row.dimension, row.tag[:LONGEST_TAG], row.state) for row in rows]
    texts = {text for row in rows for text in (row.tag, row.current)}
    with transaction.atomic():
        lock_campaign(campaign.pk)
        there = Tag.objects.filter(campaign=campaign, text__in=texts).select_related("current")
        known = {(tag.dimension, tag.text): tag for tag in there}
        added, reviewed = [], []
        for row, tag in zip(rows, made, strict=True):
            if named := known.get((row.dimension, row.current)):
                tag.current = named.current or named
            earlier = known.get((row.dimension, row.tag))
            if row.current and not tag.current:
                message = _("This dimension has no tag “%(tag)s”.")
                report.leave_out(row, message % {"tag": row.current[:LONGEST_TAG]})
            elif not earlier:
                if fault := fault_of(row.tag, campaign):
                    report.leave_out(row, fault)
                else:
                    known[row.dimension, row.tag] = tag
                    added.append(tag)
            elif row.state == Tag.State.NEW or _standing(earlier) == _standing(tag):
                report.known += 1
            elif earlier.state == Tag.State.NEW and not tag.current:
                earlier.state = tag.state
                reviewed.append(earlier)
            else:
                report.leave_out(row, _decided(earlier))
        Tag.objects.bulk_create(added)
        for state in {tag.state for tag in reviewed}:
            settled = [tag.pk for tag in reviewed if tag.state == state]
            Tag.objects.filter(pk__in=settled).update(state=state)
    report.added += len(added)
    report.reviewed += len(reviewed)


def _standing(tag: Tag) -> tuple[str, Tag | None]:
    return tag.state, tag.current


def _decided(tag: Tag) -> str:
    if tag.current:
        return _("It is a former name of “%(tag)s”.") % {"tag": tag.current.text}
    if tag.state == Tag.State.REJECTED:
        return _("It has been rejected. Approve it on the Lexicon page.")
    return _("It is in use already. Reject or merge it on the Lexicon page.")


def _plain(name: str) -> str:
    return tidy(unicodedata.normalize("NFKC", name)).casefold().rstrip(".。:")

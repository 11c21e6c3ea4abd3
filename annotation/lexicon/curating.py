"""What an admin does with tags: review, rename, merge, and take a merge back."""

import re
from collections.abc import Collection

from django.db import transaction
from django.db.models import F, Sum
from django.utils.translation import gettext as _

from annotation.audit import audit
from annotation.lexicon.growing import new_tag
from annotation.locks import lock_campaign
from annotation.models import Campaign, Person, Tag
from annotation.refusals import Conflict, invalid

DIVIDERS = re.compile(r"[,，、;；]")  # the workbench cuts what is typed at these


def tidy(text: str) -> str:
    return " ".join(text.split())


def fault_of(text: str, campaign: Campaign) -> str | None:
    """Why a writer could not use this as a tag."""
    most = campaign.rules.description.max_tag_chars
    if not text:
        return _("The tag is missing.")
    if len(text) > most:
        return _("A tag has at most %(n)s characters.") % {"n": most}
    if DIVIDERS.search(text):
        return _("A tag cannot hold a comma or a semicolon.")
    return None


@transaction.atomic
def review(campaign: Campaign, ids: Collection[int], state: str, *, acting: Person) -> None:
    tags = _lock(campaign, ids)
    Tag.objects.filter(pk__in=ids).update(state=state)
    audit(f"tags.{state}", campaign, acting, tags=[tag.text for tag in tags])


@transaction.atomic
def rename(campaign: Campaign, id: int, text: str, *, acting: Person) -> None:
    """The old name stays, as a former name of the new one."""
    (tag,), text = _lock(campaign, [id]), tidy(text)
    if text == tag.text:
        return
    if fault := fault_of(text, campaign):
        raise invalid("text", fault)
    renamed = _named(tag, text)
    if renamed and renamed.current_id != tag.pk:
        message = _("“%(tag)s” is in this dimension already. Merge into it instead.")
        raise invalid("text", message % {"tag": text})
    if renamed:
        _separate(renamed)
        tag.refresh_from_db()
    else:
        renamed = new_tag(campaign.pk, tag.dimension, text, Tag.State.APPROVED)
        renamed.save()
    _absorb(renamed, [tag])
    audit("tag.renamed", campaign, acting, dimension=tag.dimension, tag=tag.text, into=text)


@transaction.atomic
def merge(campaign: Campaign, ids: Collection[int], into: str, *, acting: Person) -> None:
    """Make these tags former names of another, which may be one of them."""
    tags = _lock(campaign, ids)
    if len({tag.dimension for tag in tags}) > 1:
        raise invalid("into", _("Only tags of one dimension can be merged."))
    named = _named(tags[0], into) or _named(tags[0], tidy(into))
    if not named:
        raise invalid("into", _("This dimension has no tag “%(tag)s”.") % {"tag": into})
    kept = named.current or named
    if not (others := [tag for tag in tags if tag != kept]):
        raise invalid("into", _("A tag cannot be merged into itself."))
    _absorb(kept, others)
    texts = [tag.text for tag in others]
    audit("tags.merged", campaign, acting, dimension=kept.dimension, tags=texts, into=kept.text)


@transaction.atomic
def separate(campaign: Campaign, id: int, *, acting: Person) -> None:
    """Make a former name a tag of its own again, to be reviewed."""
    lock_campaign(campaign.pk)
    tag = Tag.objects.get(campaign=campaign, pk=id)
    if tag.current_id:
        _separate(tag)
        audit("tag.separated", campaign, acting, dimension=tag.dimension, tag=tag.text)


def _lock(campaign: Campaign, ids: Collection[int]) -> list[Tag]:
    lock_campaign(campaign.pk)
    tags = list(Tag.objects.filter(campaign=campaign, pk__in=ids).order_by("pk"))
    if len(tags) < len(set(ids)):
        raise Tag.DoesNotExist
    for tag in tags:
        if tag.current:
            message = _("“%(tag)s” has become “%(current)s” in the meantime.")
            raise Conflict("merged", message % {"tag": tag.text, "current": tag.current.text})
    return tags


def _named(beside: Tag, text: str) -> Tag | None:
    same = Tag.objects.filter(campaign=beside.campaign_id, dimension=beside.dimension)
    return same.filter(text=text).first()


def _absorb(kept: Tag, others: list[Tag]) -> None:
    """A former name keeps only its own count, so that it can be separated again."""
    former = Tag.objects.filter(current__in=others)
    inherited = dict(former.values_list("current").annotate(Sum("uses")))
    former.update(current=kept)
    kept.state, kept.uses = Tag.State.APPROVED, kept.uses + sum(tag.uses for tag in others)
    kept.save(update_fields=["state", "uses"])
    Tag.objects.filter(pk__in=[tag.pk for tag in others]).update(
        state=Tag.State.MERGED, current=kept
    )
    for pk, uses in inherited.items():
        Tag.objects.filter(pk=pk).update(uses=F("uses") - uses)


def _separate(tag: Tag) -> None:
    Tag.objects.filter(former=tag).update(uses=F("uses") - tag.uses)
    tag.state, tag.current = Tag.State.NEW, None
    tag.save(update_fields=["state", "current"])

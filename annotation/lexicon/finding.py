"""Finding tags: for a writer, for the admin, and under the names that answers hold."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Case, Max, Min, Q, QuerySet, When
from django.db.models.functions import Coalesce
from rapidfuzz import fuzz, process

from annotation.models import Campaign, Tag

SUGGESTED = (Tag.State.NEW, Tag.State.APPROVED)
COMPARED = 1000  # of a dimension's most used tags, for each new one
ALIKE_FROM = 66
MOST_ALIKE = 3


def search(campaign: Campaign, query: str, dimension: str, limit: int) -> list[str]:
    """Tags that match by characters, full pinyin or initials; the dimension's own come first.

    A former name finds the current one.
    """
    tags = Tag.objects.filter(campaign=campaign)
    own = tags.filter(dimension=dimension)
    if not (match := _match(query)):
        most_used = own.filter(state__in=SUGGESTED).order_by("-uses", "pk")
        return list(most_used.values_list("text", flat=True)[:limit])
    exact = _match(query, whole=True)
    found = _ranked(own.filter(match), exact, limit)
    if len(found) < limit:
        others = tags.filter(match).exclude(dimension=dimension)
        more = _ranked(others, exact, limit)
        # What this dimension has rejected or renamed does not come back from another.
        unwanted = own.filter(text__in=more).exclude(state__in=SUGGESTED)
        passed_over = {*found, *unwanted.values_list("text", flat=True)}
        found += [text for text in more if text not in passed_over]
    return found[:limit]


def browse(campaign: Campaign, query: str, dimension: str, state: str) -> QuerySet[Tag]:
    """Tags under their current names, the most used first. An empty filter lets all through."""
    tags = Tag.objects.filter(campaign=campaign)
    if dimension:
        tags = tags.filter(dimension=dimension)
    if match := _match(query):
        renamed = tags.filter(match, state=Tag.State.MERGED)
        tags = tags.filter(match | Q(pk__in=renamed.values("current")))
    tags = tags.filter(state=state) if state else tags.exclude(state=Tag.State.MERGED)
    return tags.order_by("-uses", "pk")


def likely_duplicates(campaign: Campaign, tags: Iterable[Tag]) -> dict[int, list[str]]:
    """By ID, the tags of the same dimension that sound the same or share most characters."""
    by_dimension = defaultdict(list)
    for tag in tags:
        by_dimension[tag.dimension].append(tag)
    usable = Tag.objects.filter(campaign=campaign, state__in=SUGGESTED).order_by("-uses", "pk")
    sounds = {tag.pinyin for some in by_dimension.values() for tag in some}
    homophones = defaultdict(list)
    for dimension, sound, text in usable.filter(pinyin__in=sounds).values_list(
        "dimension", "pinyin", "text"
    ):
        homophones[dimension, sound].append(text)
    found = {}
    for dimension, some in by_dimension.items():
        texts = list(usable.filter(dimension=dimension).values_list("text", flat=True)[:COMPARED])
        keys = list(map(_characters, texts))
        for tag in some:
            close = process.extract(
                _characters(tag.text), keys, scorer=fuzz.ratio, score_cutoff=ALIKE_FROM
            )
            alike = [*homophones[dimension, tag.pinyin], *(texts[n] for *_, n in close)]
            found[tag.pk] = [text for text in dict.fromkeys(alike) if text != tag.text][:MOST_ALIKE]
    return found


def current_names(campaign: Campaign) -> dict[tuple[str, str], str]:
    """By dimension and former name."""
    former = Tag.objects.filter(campaign=campaign, state=Tag.State.MERGED)
    rows = former.values_list("dimension", "text", "current__text")
    return {(dimension, text): current for dimension, text, current in rows}


def _match(query: str, *, whole: bool = False) -> Q:
    typed = query.strip()
    plain = unicodedata.normalize("NFKC", typed)
    spelled = "".join(plain.lower().replace("ü", "v").replace("'", " ").split())
    if not spelled:
        return Q()
    if whole:
        return Q(text__in=[typed, plain]) | Q(pinyin=spelled) | Q(initials=spelled)
    match = Q(text__icontains=plain) | Q(pinyin__startswith=spelled)
    match |= Q(initials__startswith=spelled)
    return match if typed == plain else match | Q(text__icontains=typed)


def _ranked(tags: QuerySet[Tag], exact: Q, limit: int) -> list[str]:
    named = tags.alias(standing=Coalesce("current__state", "state")).filter(standing__in=SUGGESTED)
    ranked = named.values(name=Coalesce("current__text", "text")).annotate(
        exact=Max(Case(When(exact, then=1), default=0)),
        total=Max(Coalesce("current__uses", "uses")),
        first=Min("pk"),
    )
    return [tag["name"] for tag in ranked.order_by("-exact", "-total", "first")[:limit]]


def _characters(text: str) -> str:
    """感伤 is 伤感 again, but letters in another order are another word."""
    return text.casefold() if text.isascii() else "".join(sorted(text))

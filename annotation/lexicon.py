"""A campaign's vocabulary of tags: a starter set that grows from accepted and imported work."""

import tomllib
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from importlib import resources

from django.db import transaction
from django.db.models import Case, F, Max, Q, Sum, When

from annotation.answers.description import DescriptionAnswer
from annotation.locks import lock_campaign
from annotation.lyrics.pinyin import readings
from annotation.models import Campaign, Tag

LONGEST_TAG = 100
BATCH = 500


def add_starter_set(campaign: Campaign) -> None:
    source = resources.files("annotation").joinpath("starter_lexicon.toml").read_text("utf-8")
    Tag.objects.bulk_create(
        _new_tag(campaign.pk, dimension, text, uses=0)
        for dimension, texts in tomllib.loads(source).items()
        for text in texts.split()
    )


@transaction.atomic
def learn(campaign_id: int, descriptions: Iterable[DescriptionAnswer]) -> None:
    """Count the tags of accepted descriptions, adding those that are new."""
    uses = Counter(
        (dimension, text)
        for description in descriptions
        for dimension, field in description.fields.items()
        for text in map(str.strip, field.tags)
        if 0 < len(text) <= LONGEST_TAG
    )
    lock_campaign(campaign_id)
    known = Tag.objects.filter(campaign_id=campaign_id, text__in={text for _, text in uses})
    by_increase = defaultdict(list)
    for pk, dimension, text in known.values_list("pk", "dimension", "text"):
        if increase := uses.pop((dimension, text), 0):
            by_increase[increase].append(pk)
    for increase, pks in by_increase.items():
        Tag.objects.filter(pk__in=pks).update(uses=F("uses") + increase)
    Tag.objects.bulk_create(
        (_new_tag(campaign_id, *key, uses=count) for key, count in uses.items()), BATCH
    )


def search(campaign: Campaign, query: str, dimension: str, limit: int) -> list[str]:
    """Tags that match by characters, full pinyin or initials; the dimension's own come first."""
    query = unicodedata.normalize("NFKC", query).strip()
    spelled = "".join(query.lower().replace("ü", "v").replace("'", " ").split())
    tags = Tag.objects.filter(campaign=campaign)
    if spelled:
        tags = tags.filter(
            Q(text__icontains=query)
            | Q(pinyin__startswith=spelled)
            | Q(initials__startswith=spelled)
        )
    else:
        tags = tags.filter(dimension=dimension)
    exact = Q(text=query) | Q(pinyin=spelled) | Q(initials=spelled)
    ranked = tags.values("text").annotate(
        here=Sum("uses", filter=Q(dimension=dimension), default=0),
        own=Max(Case(When(dimension=dimension, then=1), default=0)),
        exact=Max(Case(When(exact, then=1), default=0)),
        anywhere=Sum("uses"),
        latest=Max("pk"),
    )
    ordered = ranked.order_by("-own", "-exact", "-here", "-anywhere", "latest")
    return [tag["text"] for tag in ordered[:limit]]


def _new_tag(campaign_id: int, dimension: str, text: str, uses: int) -> Tag:
    syllables = [
        reading[:-1] if reading else character.lower()
        for character, reading in zip(text, readings(text), strict=True)
        if not character.isspace()
    ]
    return Tag(
        campaign_id=campaign_id,
        dimension=dimension,
        text=text,
        pinyin="".join(syllables),
        initials="".join(syllable[0] for syllable in syllables),
        uses=uses,
    )

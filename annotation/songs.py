"""A song's suggestion, and the moment that it and the song's policy become final."""

from collections.abc import Mapping
from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet

from annotation.locks import lock_campaign, lock_song
from annotation.lyrics.reading import parse
from annotation.lyrics.rhyme import mark_rhymes
from annotation.lyrics.sections.model import SectionModel, shipped_model
from annotation.lyrics.structure import Suggestion
from annotation.lyrics.suggestion import suggest
from annotation.models import Campaign, Lyrics, Song


def section_model(campaign: Campaign) -> SectionModel:
    fitted = campaign.fitted_models.order_by("pk").last()
    return SectionModel.from_bytes(bytes(fitted.parameters)) if fitted else shipped_model()


def unseen(campaign: Campaign) -> QuerySet[Song]:
    """Songs whose suggestion nobody has had on their screen, so that it may still change."""
    return campaign.songs.filter(frozen=False, structure=None, structure_round=1)


def suggest_again(song: Song, earlier: Suggestion, model: SectionModel) -> Suggestion:
    """From the song's lyric file, with the times that `earlier` has."""
    sheet = parse(song.lyrics.raw)
    lines = zip(sheet.lines, earlier.lines(), strict=True)
    sheet = replace(sheet, lines=tuple(replace(sung, start_ms=old.start_ms) for sung, old in lines))
    suggestion = suggest(sheet, song.rules.structure.rhyme_groups, model)
    suggestion.timed_by = earlier.timed_by
    return suggestion


@transaction.atomic
def replace_suggestions(campaign: Campaign, suggestions: Mapping[int, Suggestion]) -> int:
    """By song ID, passing over songs that were claimed meanwhile. Returns how many changed."""
    lock_campaign(campaign.pk)
    for song_id in sorted(suggestions):
        lock_song(song_id)
    return Lyrics.objects.bulk_update(
        [
            Lyrics(song_id=song_id, suggestion=suggestions[song_id].model_dump(mode="json"))
            for song_id in unseen(campaign).filter(pk__in=suggestions).values_list("pk", flat=True)
        ],
        ["suggestion"],
    )


def freeze(song: Song, campaign: Campaign) -> None:
    """At the first claim, bring the song up to the campaign's policy and keep it there."""
    if song.frozen:
        return
    groups = campaign.rules.structure.rhyme_groups
    if groups != song.rules.structure.rhyme_groups:
        suggestion = Suggestion.model_validate(song.lyrics.suggestion)
        mark_rhymes(suggestion, groups)
        song.lyrics.suggestion = suggestion.model_dump(mode="json")
        song.lyrics.save(update_fields=["suggestion"])
    song.policy_id, song.frozen = campaign.policy_id, True
    song.save(update_fields=["policy", "frozen"])

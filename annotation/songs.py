"""A song's suggestion, and the moment that it and the song's policy become final."""

from annotation.lyrics.rhyme import mark_rhymes
from annotation.lyrics.structure import Suggestion
from annotation.models import Campaign, Song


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

"""Many songs at little cost: copies of one, which share its audio."""

from itertools import count
from pathlib import PurePosixPath

from annotation.models import Lyrics, Song
from pipelines.intake.admitting import admit
from pipelines.intake.pairing import Candidate
from pipelines.intake.preparing import Arrival
from pipelines.intake.report import Report

SHARED = ("campaign", "policy", "title", "instrumental", "rendition", "peaks", "duration_ms")
_numbers = count(1)


def copy_song(pattern, number):
    arrivals = []
    for _ in range(number):
        n = next(_numbers)
        song = Song(key=f"copy-{n}", digest=f"{n:064}", **{k: getattr(pattern, k) for k in SHARED})
        lyrics = Lyrics(raw=pattern.lyrics.raw, suggestion=pattern.lyrics.suggestion)
        arrivals.append(Arrival(Candidate(song.key, PurePosixPath(song.key)), song, lyrics))
    admit(pattern.campaign, arrivals, Report(), None)
    return [arrival.song for arrival in arrivals]

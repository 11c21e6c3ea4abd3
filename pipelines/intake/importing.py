"""An import from start to end."""

import errno
import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from annotation.models import Campaign, Person, Song
from annotation.refusals import Refused
from annotation.suggestions import section_model
from pipelines.intake.admitting import Known, admit
from pipelines.intake.pairing import pair
from pipelines.intake.preparing import Arrival, identify, prepare
from pipelines.intake.report import BadFile, Rejection, Report
from pipelines.intake.sources import Source, unpack
from pipelines.jobs import Progress

BATCH = 32


def import_files(
    campaign: Campaign,
    sources: Iterable[Source],
    *,
    acting: Person | None = None,
    instrumental: bool = False,
    progress: Progress = lambda done, total: None,
) -> Report:
    """Each batch can be claimed as soon as it is in, and a second run skips what is there."""
    report = Report()
    # Beside the data, since the system's temporary folder may be too small for an archive.
    with TemporaryDirectory(prefix="import-", dir=settings.HOME) as workspace:
        candidates, unpaired = pair(_opened(sources, Path(workspace), report))
        report.rejected += unpaired
        if not candidates and not report.rejected:
            raise Refused("empty", _("There are no songs there: no audio and no MuChin folders."))
        make_ready = partial(
            prepare, policy=campaign.rules, model=section_model(campaign), instrumental=instrumental
        )
        for start in range(0, len(candidates), BATCH):
            progress(start, len(candidates))
            arrivals = []
            for candidate in candidates[start : start + BATCH]:
                song = Song(campaign=campaign, policy_id=campaign.policy_id, key=candidate.key)
                arrivals.append(Arrival(candidate, song))
            arrivals = _each(identify, arrivals, report)
            known = Known(campaign, arrivals)
            wanted = [arrival for arrival in arrivals if known.wants(arrival.song)]
            report.duplicates += len(arrivals) - len(wanted)
            admit(campaign, _each(make_ready, wanted, report), report, acting)
        progress(len(candidates), len(candidates))
    report.rejected.sort(key=lambda rejection: rejection.path)
    return report


def _opened(sources: Iterable[Source], workspace: Path, report: Report) -> list[Source]:
    files = []
    for source in sources:
        try:
            files += (
                unpack(source, workspace) if source.is_archive and not source.hidden else [source]
            )
        except BadFile as bad:
            report.rejected.append(bad.rejection)
    return [source for source in files if not source.hidden]


def _each(
    step: Callable[[Arrival], None], arrivals: Sequence[Arrival], report: Report
) -> list[Arrival]:
    """Run a step on every core, and return the arrivals that it did not refuse."""
    language = translation.get_language()

    def attempt(arrival: Arrival) -> Rejection | None:
        try:
            with translation.override(language):
                step(arrival)
        except BadFile as bad:
            return bad.rejection
        except OSError as error:
            if error.errno == errno.ENOSPC:
                raise
            return Rejection(path=str(arrival.candidate.path), reason=str(error.strerror))
        return None

    # The codecs let go of the interpreter's lock; text alone would only fight over it.
    cores = os.cpu_count() if any(arrival.candidate.audio for arrival in arrivals) else 1
    with ThreadPoolExecutor(cores) as pool:
        refusals = list(pool.map(attempt, arrivals))
    report.rejected += filter(None, refusals)
    return [arrival for arrival, refusal in zip(arrivals, refusals, strict=True) if not refusal]

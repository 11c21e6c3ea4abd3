"""Structure QA: agreements, arbitration, audits, and revisions of those rulings."""

import random

from django.db.models import QuerySet

from annotation.answers.structure import StructureAnswer
from annotation.models import Answer, Role, Song
from annotation.prepared import prepared
from annotation.tasks.opening import cancel, new_task
from qa import cases, spot_checks, standing
from qa.appeals import docket
from qa.comparison import agree
from qa.flags import flagging
from qa.progress import advance
from qa.rulings import PASSES, Ruling, inspector_outcome, outcome_for, passed
from qa.settlement.ledger import Finding, judge
from qa.settlement.pay import Outcome


def pair_of(song: Song, track: str) -> list[Answer]:
    """The annotators' answers in a round, the earlier first."""
    pair = _structures(song.pk, track)
    for answer in pair:
        answer.song = song
    return pair


@prepared
def _structures(song_id: int, track: str) -> QuerySet[Answer]:
    return Answer.objects.filter(song=song_id, kind="structure", track=track).order_by("pk")


def structure_submitted(answer: Answer) -> None:
    song = answer.song
    flagging.examine(answer)
    pair = pair_of(song, answer.track)
    if len(pair) < 2:
        return
    first, second = (StructureAnswer.model_validate(one.data) for one in pair)
    rules = song.rules.structure
    if agree(first, second, rules.time_tolerance_ms):
        untouched = pair[0].untouched
        outcome = Outcome.SKIP_AGREED if first.skip else Outcome.AGREED
        judge(*(Finding(one, outcome, None if untouched else True) for one in pair))
        _make_final(pair[0], song)
        idle = untouched or first.skip
        if random.random() < (rules.idle_audit_share if idle else rules.audit_share):
            new_task(song, "audit", Role.INSPECTOR, answer.track).save()
    advance(song)


def ruling_submitted(ruling: Answer) -> None:
    """After an arbitration or an audit."""
    song = ruling.song
    if ruling.role == Role.ADMIN:
        # The song was too hard. That was paid for, and this settles only the data.
        cancel(song.tasks.filter(kind="ruling_check", track=ruling.track))
    else:
        outcomes = _judge_pair(ruling)
        earned = Outcome.AUDITED if ruling.kind == "audit" else inspector_outcome(outcomes)
        judge(Finding(ruling, earned))
        spot_checks.draw(ruling)
    _make_final(ruling, song)
    advance(song)


def check_submitted(final: Answer) -> None:
    """After a spot check or an appeal, whose ruling replaces the earlier ones."""
    song, track = final.song, cases.home(final.track)
    pair, outcomes = pair_of(song, track), _judge_pair(final)
    rules, ruling = pair[0].rules.structure, Ruling.model_validate(final.data)

    def upholds(earlier: Answer) -> bool:
        own = Ruling.model_validate(earlier.data)
        if own.too_hard or ruling.too_hard:
            return own.too_hard == ruling.too_hard
        close = outcome_for(own, [own, own], ruling, rules) in PASSES
        return close and _outcomes(pair, earlier) == outcomes

    cases.take_last_word(final, upholds)
    if track == song.structure_track:
        # An admin may have settled the data of a song that was too hard for the annotators.
        settled = cases.judgements(song, track).filter(kind="arbitration", role=Role.ADMIN)
        if not (ruling.too_hard and settled.exists()):
            cancel(song.tasks.filter(kind="arbitration", track=track))
            _make_final(final, song)
    elif song.structure and cases.home(song.structure.track) == track and not ruling.too_hard:
        # An admin excluded the song, which ended the round and kept its structure.
        reasons = song.excluded_for
        _make_final(final, song)
        song.excluded_for = reasons or song.excluded_for
    docket.arrange(song, final)
    advance(song)


def _outcomes(pair: list[Answer], ruling: Answer) -> list[Outcome]:
    answers = [StructureAnswer.model_validate(one.data) for one in pair]
    final, rules = Ruling.model_validate(ruling.data), pair[0].rules.structure
    return [outcome_for(one, answers, final, rules) for one in answers]


def _judge_pair(ruling: Answer) -> list[Outcome]:
    pair = pair_of(ruling.song, cases.home(ruling.track))
    outcomes = _outcomes(pair, ruling)
    findings = (Finding(one, o, passed(o)) for one, o in zip(pair, outcomes, strict=True))
    judge(*findings, basis=ruling)
    standing.review_on_commit(*pair)
    return outcomes


def _make_final(answer: Answer, song: Song) -> None:
    too_hard, skip = answer.data.get("too_hard"), answer.data["skip"]
    song.structure = None if too_hard or skip else answer
    song.excluded_for = skip
    if too_hard:
        song.aside = Song.Aside.TOO_HARD
    elif song.aside == Song.Aside.TOO_HARD:
        song.aside = ""

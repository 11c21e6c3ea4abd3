"""A statement as a table for its payee to read: the amounts add up to the last row."""

from django.utils.translation import gettext as _

from qa.settlement.currency import in_units
from qa.settlement.itemising import Itemised
from qa.settlement.pay import Outcome


def statement_sheet(itemised: Itemised) -> tuple[list[str], list[list[object]]]:
    statement, kinds, outcomes = itemised.statement, _kinds(), _outcomes()
    currency, correction = statement.period.rules.pay.currency, _("Corrects an earlier verdict")
    rows: list[list[object]] = [
        [
            line.judged_at,
            kinds.get(line.kind, line.kind),
            in_units(line.amount_minor, currency),
            outcomes.get(line.outcome, line.outcome),
            correction if line.correction else "",
            *(line.song_id, line.song_title, line.submission),
        ]
        for line in itemised.lines()
    ]
    ended = statement.period.created_at
    extra = _("Bonus") if statement.adjustment_minor > 0 else _("Penalty")
    rate = _("%(passed)s of %(judged)s passed") % vars(statement)
    others = [
        *(
            (made.created_at, _("Adjustment"), made.entry.amount_minor, made.reason)
            for made in itemised.adjustments
        ),
        (ended, extra, statement.adjustment_minor, rate),
        (ended, _("Earlier debt"), -statement.debt_before_minor, ""),
        (ended, _("Debt carried forward"), statement.debt_after_minor, ""),
    ]
    last = _("Payout") if statement.pk else _("Payout so far")
    total = (ended, last, statement.payout_minor, statement.reference)
    for when, item, minor, note in [*(row for row in others if row[2]), total]:
        rows.append([when, item, in_units(minor, currency), "", note, "", "", None])
    header = [_("Time"), _("Item"), currency, _("Outcome"), _("Note")]
    return [*header, _("Song ID"), _("Song title"), _("Submission")], rows


def _kinds() -> dict[str, str]:
    return {
        "structure": _("Structure"),
        "arbitration": _("Arbitration"),
        "audit": _("Audit"),
        "description": _("Description"),
        "scoring": _("Scoring"),
        "ruling_appeal": _("Structure appeal"),
        "score_appeal": _("Score appeal"),
    }


def _outcomes() -> dict[Outcome, str]:
    return {
        Outcome.AGREED: _("Agreed"),
        Outcome.RIGHT: _("Right"),
        Outcome.WRONG: _("Wrong"),
        Outcome.TOO_HARD: _("Too hard"),
        Outcome.MISSED_SKIP: _("Should have been skipped"),
        Outcome.PARTNER_SKIPPED: _("Skipped by the partner"),
        Outcome.SKIP_AGREED: _("Skip agreed"),
        Outcome.SKIP_RIGHT: _("Rightly skipped"),
        Outcome.SKIP_BAD_REASON: _("Skipped for a wrong reason"),
        Outcome.SKIP_WRONG: _("Wrongly skipped"),
        Outcome.UNJUDGED: _("Closed unjudged"),
        Outcome.ACCEPTED: _("Accepted"),
        Outcome.REJECTED: _("Rejected"),
        Outcome.CHOSE: _("Chose an answer"),
        Outcome.CORRECTED: _("Corrected"),
        Outcome.RULED_TOO_HARD: _("Ruled too hard"),
        Outcome.RULED_SKIP: _("Ruled a skip"),
        Outcome.RULED_REASONS: _("Ruled on the reasons"),
        Outcome.RULED_SKIPS_WRONG: _("Overruled both skips"),
        Outcome.AUDITED: _("Audited"),
        Outcome.SCORED: _("Scored"),
        Outcome.HEARD_APPEAL: _("Ruled on an appeal"),
        Outcome.OVERTURNED: _("Overturned"),
    }

from qa.models import appeals, flags, gold, quality, tallies, training  # noqa: F401
from qa.models.judgements import Description, Lot, Verdict
from qa.models.money import LedgerEntry, Period, Statement, StatementLine

__all__ = ["Description", "LedgerEntry", "Lot", "Period", "Statement", "StatementLine", "Verdict"]

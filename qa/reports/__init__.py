"""A campaign's progress, cost and people, from running totals."""

from qa.reports.output import Output, output_by_person

__all__ = ["Output", "output_by_person"]

"""What a campaign tells its people about how to do the work."""

from django.db import models

from annotation.models.campaigns import Campaign
from annotation.models.people import Person
from annotation.models.records import AppendOnly


class GuidelinesVersion(AppendOnly):
    campaign = models.ForeignKey(
        Campaign, models.PROTECT, related_name="guidelines", db_index=False
    )
    number = models.PositiveIntegerField()
    author = models.ForeignKey(Person, models.PROTECT, null=True, related_name="+", db_index=False)
    text = models.TextField(blank=True)  # Markdown
    html = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint("campaign", "number", name="one_guidelines_a_number")
        ]

"""A campaign, and the versions of its policy and its section model."""

from functools import lru_cache

from django.db import models
from django.utils import timezone

from annotation.models.records import AppendOnly
from annotation.policy import Policy


class Campaign(models.Model):
    name = models.CharField(max_length=64, unique=True)
    # Null only inside the transaction that creates the campaign.
    version = models.ForeignKey("PolicyVersion", models.PROTECT, null=True, related_name="+")
    clustered = models.BooleanField(default=False)  # it has clusters; saves a claim from asking
    trains = models.JSONField(default=list)  # the roles that have a practice set
    created_at = models.DateTimeField(default=timezone.now)

    @property
    def policy_id(self) -> int:
        assert self.version_id is not None
        return self.version_id

    @property
    def rules(self) -> Policy:
        return policy_of(self.policy_id)


class PolicyVersion(AppendOnly):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField()
    data = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "number", name="one_policy_a_number")]


@lru_cache(maxsize=256)
def policy_of(version_id: int) -> Policy:
    return Policy.model_validate(PolicyVersion.objects.get(pk=version_id).data)


class FittedModel(AppendOnly):
    """A section model fitted on a campaign's songs. The latest is the one in use."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="fitted_models")
    name = models.CharField(max_length=40)
    parameters = models.BinaryField()

"""People, the campaigns that they belong to, and what a campaign owns apart from songs."""

from functools import lru_cache

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from annotation.models.records import AppendOnly
from annotation.policy import Policy


class Role(models.TextChoices):
    PROFESSIONAL = "professional"
    AMATEUR = "amateur"
    INSPECTOR = "inspector"
    ADMIN = "admin"
    RESEARCHER = "researcher"


class Person(AbstractBaseUser):
    username = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=100, blank=True)

    objects = BaseUserManager["Person"]()

    USERNAME_FIELD = "username"


class ApiToken(models.Model):
    person = models.ForeignKey(Person, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)


class Campaign(models.Model):
    name = models.CharField(max_length=64, unique=True)
    # Null only inside the transaction that creates the campaign.
    version = models.ForeignKey("PolicyVersion", models.PROTECT, null=True, related_name="+")
    clustered = models.BooleanField(default=False)  # it has clusters; saves a claim from asking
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


class Membership(models.Model):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="members")
    person = models.ForeignKey(Person, models.PROTECT, related_name="memberships")
    roles = models.JSONField(default=list)
    group = models.CharField(max_length=64, blank=True)
    warned = models.BooleanField(default=False)
    suspended = models.BooleanField(default=False)
    # Standing counts the work judged since this moment.
    counted_from = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "campaign"], name="member_once")]

    def works_as(self, role: str) -> bool:
        return role in self.roles and not self.suspended


class Tag(models.Model):
    """A lexicon entry. Answers hold the text itself, so they outlive any change here."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    dimension = models.CharField(max_length=40)
    text = models.CharField(max_length=100)
    pinyin = models.TextField()
    initials = models.TextField()
    uses = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "text", "dimension"], name="tag_once")
        ]

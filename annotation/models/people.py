"""People, and their places in campaigns."""

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone


class Role(models.TextChoices):
    PROFESSIONAL = "professional"
    AMATEUR = "amateur"
    INSPECTOR = "inspector"
    ADMIN = "admin"
    RESEARCHER = "researcher"


class Person(AbstractBaseUser):
    username = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=100, blank=True)
    # Where their pay goes. Shown only to them and to their admins.
    payee_name = models.CharField(max_length=100, blank=True)
    payee_account = models.CharField(max_length=64, blank=True)
    payee_bank = models.CharField(max_length=100, blank=True)

    objects = BaseUserManager["Person"]()

    USERNAME_FIELD = "username"


class ApiToken(models.Model):
    person = models.ForeignKey(Person, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)


class Membership(models.Model):
    campaign = models.ForeignKey("Campaign", models.PROTECT, related_name="members")
    person = models.ForeignKey(Person, models.PROTECT, related_name="memberships")
    roles = models.JSONField(default=list)
    group = models.CharField(max_length=64, blank=True)
    trainee = models.JSONField(default=list)  # the roles that they have yet to qualify for
    active = models.BooleanField(default=True)
    warned = models.BooleanField(default=False)
    suspended = models.BooleanField(default=False)
    suspended_for = models.CharField(max_length=10, blank=True)
    # Standing counts the work judged since this moment.
    counted_from = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "campaign"], name="member_once")]

    def holds(self, role: str) -> bool:
        return role in self.roles and self.active and not self.suspended

    def works_as(self, role: str) -> bool:
        return self.holds(role) and role not in self.trainee

"""People, and their places in campaigns."""

from typing import Literal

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
    erased_at = models.DateTimeField(null=True)

    objects = BaseUserManager["Person"]()

    USERNAME_FIELD = "username"

    @property
    def has_payee(self) -> bool:
        return bool(self.payee_account)


class ApiToken(models.Model):
    person = models.ForeignKey(Person, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)


class PasswordLink(models.Model):
    person = models.ForeignKey(Person, models.CASCADE, related_name="password_links")
    digest = models.CharField(max_length=64, unique=True)
    issued_by = models.ForeignKey(Person, models.PROTECT, related_name="+")
    expires_at = models.DateTimeField()


InvitationState = Literal["open", "used", "expired", "revoked"]


class Invitation(models.Model):
    campaign = models.ForeignKey("Campaign", models.PROTECT, related_name="invitations")
    digest = models.CharField(max_length=64, unique=True)
    roles = models.JSONField()
    group = models.CharField(max_length=64, blank=True)
    uses = models.PositiveIntegerField(default=0)
    max_uses = models.PositiveIntegerField()
    revoked = models.BooleanField(default=False)
    expires_at = models.DateTimeField()
    created_by = models.ForeignKey(Person, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    @property
    def state(self) -> InvitationState:
        if self.uses >= self.max_uses:
            return "used"
        if self.revoked:
            return "revoked"
        return "expired" if self.expires_at <= timezone.now() else "open"


class Membership(models.Model):
    campaign = models.ForeignKey("Campaign", models.PROTECT, related_name="members")
    person = models.ForeignKey(Person, models.PROTECT, related_name="memberships")
    roles = models.JSONField(default=list)
    group = models.CharField(max_length=64, blank=True)
    trainee = models.JSONField(default=list)  # the roles that they have yet to qualify for
    active = models.BooleanField(default=True)
    daily_quota = models.PositiveIntegerField(null=True)  # null for the policy's, 0 for no limit
    warned = models.BooleanField(default=False)
    suspended = models.BooleanField(default=False)
    suspended_for = models.CharField(max_length=10, blank=True)
    # Standing counts the work judged since this moment.
    counted_from = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "campaign"], name="member_once")]

    @property
    def roles_in_force(self) -> list[str]:
        return list(self.roles) if self.active else []

    @property
    def is_admin(self) -> bool:
        return Role.ADMIN in self.roles_in_force

    def holds(self, role: str) -> bool:
        return role in self.roles and self.active and not self.suspended

    def works_as(self, role: str) -> bool:
        return self.holds(role) and role not in self.trainee

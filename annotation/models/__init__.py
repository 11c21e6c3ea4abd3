from annotation.models import guidelines  # noqa: F401
from annotation.models.campaigns import Campaign, FittedModel, PolicyVersion, policy_of
from annotation.models.people import ApiToken, Membership, Person, Role
from annotation.models.records import AppendOnly, AuditEntry, Feedback
from annotation.models.songs import Cluster, Lyrics, Song
from annotation.models.tags import Tag
from annotation.models.work import Answer, Assignment, Task

__all__ = [
    "Answer",
    "ApiToken",
    "AppendOnly",
    "Assignment",
    "AuditEntry",
    "Campaign",
    "Cluster",
    "Feedback",
    "FittedModel",
    "Lyrics",
    "Membership",
    "Person",
    "PolicyVersion",
    "Role",
    "Song",
    "Tag",
    "Task",
    "policy_of",
]

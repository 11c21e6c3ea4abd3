from annotation.models.campaigns import (
    ApiToken,
    Campaign,
    FittedModel,
    Membership,
    Person,
    PolicyVersion,
    Role,
    Tag,
    policy_of,
)
from annotation.models.records import AppendOnly, AuditEntry, Feedback
from annotation.models.songs import Cluster, Lyrics, Song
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

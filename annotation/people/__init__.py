"""Accounts, their roles in a campaign, and their credentials."""

from annotation.people.accounts import create_person, find_person, new_password, set_password
from annotation.people.members import set_membership
from annotation.people.tokens import issue_token, token_holder

__all__ = [
    "create_person",
    "find_person",
    "issue_token",
    "new_password",
    "set_membership",
    "set_password",
    "token_holder",
]

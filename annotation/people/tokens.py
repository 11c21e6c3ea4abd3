"""Secrets that stand for a person or a right. Only their digests are stored."""

import hashlib
import secrets

from annotation.models import ApiToken, Person


def new_token() -> str:
    return secrets.token_hex(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def issue_token(person: Person) -> str:
    token = new_token()
    ApiToken.objects.create(person=person, digest=digest(token))
    return token


def token_holder(token: str) -> Person | None:
    return Person.objects.filter(tokens__digest=digest(token)).first()

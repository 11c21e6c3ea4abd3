from annotation.models import Membership


def within_quota(members: list[Membership]) -> list[Membership]:
    return members

"""A person's own standing, and where it is heading."""

from annotation.models import Membership
from caimap.api.access import MEMBERS
from caimap.api.endpoints import endpoint
from qa.outlook import Outlook, outlook_of


@endpoint(MEMBERS)
def my_standing(member: Membership) -> Outlook:
    """How near a warning or a suspension is, and the bonus or penalty of the period so far."""
    return outlook_of(member)

"""Creating many accounts from a spreadsheet."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from pydantic import Field
from rest_framework.request import Request

from annotation.lyrics.structure import Shape
from annotation.models import Membership
from annotation.people import roster
from annotation.people.roster import RosterRow
from annotation.refusals import TooLarge
from caimap.api.access import ADMINS
from caimap.api.endpoints import Input, endpoint
from caimap.api.sheets import Format, sheet_response


class RosterQuery(Input):
    name: str = Field(min_length=1, max_length=300, description="The file's name.")
    role: str = Field("", max_length=100, description="Stands in for an empty cell of roles.")
    create: bool = Field(False, description="Without it, nothing changes.")


class Roster(Shape):
    rows: list[RosterRow]


class TemplateQuery(Input):
    format: Format = "xlsx"


@endpoint(ADMINS, raw_body=True)
def import_members(request: Request, member: Membership, query: RosterQuery) -> Roster:
    """The body is a CSV or Excel file of at most 2 MB and 500 people. Bad rows are left out."""
    most = roster.MAX_MEGABYTES * 2**20
    content = request._request.read(most + 1)
    if len(content) > most:
        limit = {"name": query.name, "most": roster.MAX_MEGABYTES}
        raise TooLarge("too_large", _("%(name)s is over %(most)d MB.") % limit)
    rows = roster.read_roster(member.campaign, query.name, content, query.role)
    if query.create:
        roster.create_accounts(member.campaign, rows, acting=member.person)
    return Roster(rows=rows)


@endpoint(ADMINS)
def members_template(query: TemplateQuery) -> HttpResponse:
    roles = _("Roles (professional, amateur, inspector)")
    header = [_("Username"), _("Name"), roles, _("Group"), _("Daily quota")]
    return sheet_response("people", query.format, header, [])

"""Accounts from a spreadsheet. They start without a password, which a link then sets."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Literal

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _
from pydantic import Field

from annotation.audit import audit
from annotation.locks import lock_campaign
from annotation.lyrics.structure import Shape
from annotation.models import Campaign, Membership, Person, Role
from annotation.people.accounts import checked_username
from annotation.people.members import give_roles
from annotation.refusals import Conflict, Refused
from annotation.spreadsheets import read_table
from annotation.tasks.quotas import MAX_QUOTA

MAX_ROWS = 500
MAX_MEGABYTES = 2

COLUMNS = {
    "username": (
        "Username",
        "用户名",
        "账号",
        "帐号",
        "登录名",
        "用戶名",
        "帳號",
        "login",
        "account",
    ),
    "name": ("Name", "姓名", "名字", "真实姓名", "full name"),
    "roles": ("Roles", "角色", "岗位", "身份", "role"),
    "group": ("Group", "分组", "组别", "小组", "组", "分組", "組別", "team"),
    "quota": ("Daily quota", "每日限额", "每日上限", "每日配额", "配额"),
}
_ROLE_NAMES = {
    Role.PROFESSIONAL: r"pro(fessional)?s?|(专业|專業)(标注|標[注註])?(人?[员員]|者|人士)?",
    Role.AMATEUR: r"amateurs?|(业余|業餘|非专业|非專業)(标注|標[注註])?(人?[员員]|者|人士)?",
    Role.INSPECTOR: r"inspectors?|(质检|質檢|审核|審核)(人?[员員])?",
    Role.ADMIN: r"admin(istrator)?s?|管理(人?[员員])?",
    Role.RESEARCHER: r"researchers?|研究(人?[员員]|者)?",
}
_BETWEEN_ROLES = re.compile(r"[\s,;/|+&、和兼]+|\b(?:and|annotators?)\b")
_ROUNDED = re.compile(r"\d(\.\d+)?e\+\d+", re.I)
_WHOLE_NUMBER = re.compile(r"([0-9]+)\.0+")


class RosterRow(Shape):
    row: int = Field(description="Its number in the file.")
    username: str
    name: str
    roles: list[Role]
    group: str
    daily_quota: int | None
    state: Literal["new", "member", "bad"] = Field(description="Only `new` rows become accounts.")
    faults: list[str]
    person_id: int | None = Field(None, description="Of the account, once it has been created.")


def read_roster(
    campaign: Campaign, name: str, content: bytes, default_role: str
) -> list[RosterRow]:
    table = read_table(name, content, COLUMNS, required=["username"], most_rows=MAX_ROWS)
    rows = [_row(number, cells, default_role) for number, cells in table]
    accounts = Person.objects.filter(username__in=[row.username for row in rows])
    taken = set(accounts.values_list("username", flat=True))
    members = dict(accounts.filter(memberships__campaign=campaign).values_list("username", "name"))
    first: dict[str, int] = {}
    for row in rows:
        if row.username and first.setdefault(row.username, row.row) != row.row:
            row.faults.append(_("Row %(row)d has this username.") % {"row": first[row.username]})
        elif row.username in members and len({members[row.username], row.name} - {""}) < 2:
            row.state = "member"  # under another name, it would be someone else
        elif row.username in taken:
            row.faults.append(_("This username is taken."))
        if row.faults:
            row.state = "bad"
    return rows


def _row(number: int, cells: Mapping[str, str], default_role: str) -> RosterRow:
    faults: list[str] = []
    username = _number_as_typed(cells["username"])
    if _ROUNDED.fullmatch(username):
        faults.append(
            _("The spreadsheet rounded this number. Format it as text and type it again.")
        )
    elif not username:
        faults.append(_("The username is missing."))
    else:
        try:
            username = checked_username(username)
        except Refused as refusal:
            faults.append(refusal.detail)
    name, group = (" ".join(cells[column].split()) for column in ("name", "group"))
    if len(name) > 100 or len(group) > 64:
        faults.append(_("A name has at most 100 characters, and a group 64."))
    return RosterRow(
        row=number,
        username=username[:100],
        name=name[:100],
        roles=_roles(cells["roles"] or default_role, faults),
        group=group[:64],
        daily_quota=_quota(_number_as_typed(cells["quota"]), faults),
        state="new",
        faults=faults,
    )


def _number_as_typed(cell: str) -> str:
    """Without the marks that keep a number text in a spreadsheet, or that make it a float."""
    text = unicodedata.normalize("NFKC", cell[:200]).removeprefix("'")
    if guarded := re.fullmatch(r'="(.*)"', text) or _WHOLE_NUMBER.fullmatch(text):
        return guarded[1]
    return text


def _roles(cell: str, faults: list[str]) -> list[Role]:
    words = _BETWEEN_ROLES.split(unicodedata.normalize("NFKC", cell[:200]).casefold())
    found = set()
    for word in dict.fromkeys(filter(None, words)):
        named = {role for role, names in _ROLE_NAMES.items() if re.fullmatch(names, word)}
        if not named:
            faults.append(_("“%(word)s” is not a role.") % {"word": word})
        found |= named
    if not any(words):
        faults.append(_("The role is missing."))
    return [role for role in Role if role in found]


def _quota(cell: str, faults: list[str]) -> int | None:
    digits = re.sub(r"(?<=\d),(?=\d{3}$)", "", cell)
    if digits.isdecimal() and int(digits) <= MAX_QUOTA:
        return int(digits)
    if cell:
        faults.append(_("The quota is a whole number up to %(most)d.") % {"most": MAX_QUOTA})
    return None


def create_accounts(campaign: Campaign, rows: Sequence[RosterRow], *, acting: Person) -> None:
    """Those of the new rows, which get their `person_id`."""
    rows = [row for row in rows if row.state == "new"]
    people = [Person(username=row.username, name=row.name) for row in rows]
    for person in people:
        person.set_unusable_password()
    try:
        with transaction.atomic():
            Person.objects.bulk_create(people)
            campaign, members = lock_campaign(campaign.pk), []
            for row, person in zip(rows, people, strict=True):
                row.person_id = person.pk
                member = Membership(campaign=campaign, person=person)
                member.group, member.daily_quota = row.group, row.daily_quota
                give_roles(member, row.roles)
                members.append(member)
                audit("member.set", campaign, acting, person=person.pk, roles=member.roles)
            Membership.objects.bulk_create(members)
    except IntegrityError:
        raise Conflict(
            "stale", _("One of these usernames has just been taken. Try again.")
        ) from None

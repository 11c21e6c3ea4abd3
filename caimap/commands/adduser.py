"""Create an account with a role in a campaign, or give an existing account that role."""

import argparse
import sys

from django.db import transaction

from annotation import people
from annotation.campaigns import open_campaign
from annotation.models import Role


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", help="the username")
    parser.add_argument("--campaign", required=True, help="created if it is new")
    parser.add_argument("--role", required=True, choices=Role.values)
    parser.add_argument("--group", help="the group that progress is reported under")
    parser.add_argument("--token", action="store_true", help="print an API token as the last line")
    parser.add_argument(
        "--password-stdin",
        action="store_true",
        help="read the password from standard input; otherwise a new account gets a random one",
    )


def run(args: argparse.Namespace) -> int:
    chosen = sys.stdin.readline().rstrip("\r\n") if args.password_stdin else None
    generated = None
    with transaction.atomic():
        campaign = open_campaign(args.campaign)
        person = people.find_person(args.name)
        if person is None:
            generated = people.new_password() if chosen is None else None
            person = people.create_person(args.name, generated or chosen or "")
        elif chosen is not None:
            people.set_password(person, chosen)
        member = person.memberships.filter(campaign=campaign).first()
        roles = [*(member.roles if member else []), args.role]
        member = people.set_membership(campaign, person, roles, args.group, acting=None)
    print(f"{person.username} is {' and '.join(member.roles)} in {campaign.name}.")
    if not member.active:
        print("They are deactivated there. An admin can reactivate them on the People page.")
    if generated:
        print(f"Password: {generated}")
    if args.token:
        print(people.issue_token(person))
    return 0

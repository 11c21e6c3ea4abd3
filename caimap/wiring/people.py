from annotation.people.password_links import drop_expired_links

KINDS = ()
SWEEPS = (drop_expired_links,)


def campaign_routes():
    from caimap.api import accounts, joining, members, roster
    from caimap.api.endpoints import route

    return [
        route("me/quota/", get=accounts.my_quota),
        route(
            "members/",
            get=members.list_members,
            post=members.add_member,
            put=members.change_members,
        ),
        route("members/import/", put=roster.import_members),
        route("members/template/", get=roster.members_template),
        route("members/links/", post=joining.download_password_links),
        route("members/<int:id>/", put=members.change_member),
        route("members/<int:id>/password/", post=joining.reset_password),
        route("members/<int:id>/payee/", get=members.member_payee),
        route("members/<int:id>/erase/", post=members.erase_member),
        route("groups/rename/", post=members.rename_group),
        route("invitations/", get=joining.list_invitations, post=joining.create_invitation),
        route("invitations/<int:id>/revoke/", post=joining.revoke_invitation),
    ]


def api_routes():
    from caimap.api import accounts, joining
    from caimap.api.endpoints import route

    return [
        route("me/payee/", get=accounts.my_payee, put=accounts.change_payee),
        route("invitation/", post=joining.read_invitation),
        route("invitation/sign-up/", post=joining.sign_up),
        route("invitation/accept/", post=joining.accept_invitation),
        route("password-link/", post=joining.read_password_link),
        route("password-link/use/", post=joining.choose_password),
    ]

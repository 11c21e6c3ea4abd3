KINDS = ()
SWEEPS = ()


def campaign_routes():
    from caimap.api import members
    from caimap.api.endpoints import route

    return [
        route("members/", get=members.list_members, post=members.add_member),
        route("members/<int:id>/", put=members.change_member),
        route("members/<int:id>/password/", post=members.reset_password),
    ]


def api_routes():
    return []

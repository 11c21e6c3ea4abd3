KINDS = ()
SWEEPS = ()


def campaign_routes():
    from caimap.api import campaigns
    from caimap.api.endpoints import route

    return [
        route("phases/", get=campaigns.phases),
        route("progress/", get=campaigns.progress),
        route("blockages/", get=campaigns.blockages),
    ]


def api_routes():
    return []

from qa.reports import tallying

KINDS = ()
SWEEPS = (tallying.catch_up,)


def campaign_routes():
    from caimap.api import campaigns, submissions
    from caimap.api.endpoints import route

    return [
        route("phases/", get=campaigns.phases),
        route("progress/", get=campaigns.progress),
        route("blockages/", get=campaigns.blockages),
        route("submissions/total/", get=submissions.submissions_total),
    ]


def api_routes():
    return []

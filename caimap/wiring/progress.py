from pipelines.analysing.overview import STAGE_COUNTS
from pipelines.clusters.atlas import ATLAS
from pipelines.clusters.headway import HEADWAY
from pipelines.clusters.spread import SPREADS
from qa.reports import tallying

KINDS = ()
SWEEPS = (tallying.tally_new_work, STAGE_COUNTS.renew, HEADWAY.renew, SPREADS.renew, ATLAS.renew)


def campaign_routes():
    from caimap.api import campaigns, dashboard, submissions
    from caimap.api.endpoints import route

    return [
        route("phases/", get=campaigns.phases),
        route("progress/", get=campaigns.progress),
        route("blockages/", get=campaigns.blockages),
        route("dashboard/", get=dashboard.dashboard),
        route("dashboard/people/", get=dashboard.records),
        route("submissions/total/", get=submissions.submissions_total),
    ]


def api_routes():
    return []

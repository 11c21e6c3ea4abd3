from pipelines.analysing import findings
from qa.flags import flagging, sweep

flagging.machine_theme = findings.theme_of

KINDS = ()
SWEEPS = (sweep.flag_new_work,)


def campaign_routes():
    from caimap.api import flags, standing
    from caimap.api.endpoints import route

    return [
        route("me/standing/", get=standing.my_standing),
        route("signals/", get=flags.signals),
        route("signals/pairs/<int:id>/", get=flags.pair_songs),
        route("signals/pairs/<int:id>/dismiss/", post=flags.dismiss_pair),
        route("flags/", get=flags.list_flags),
        route("flags/dismiss/", post=flags.dismiss_flags),
        route("flags/<int:id>/", put=flags.change_flag),
    ]


def api_routes():
    return []

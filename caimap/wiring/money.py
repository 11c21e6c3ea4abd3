KINDS = ()
SWEEPS = ()


def campaign_routes():
    from caimap.api import settlement
    from caimap.api.endpoints import route

    return [
        route("lots/close/", post=settlement.close_lots),
        route("periods/", get=settlement.list_periods, post=settlement.close_period),
        route("periods/<int:number>/", get=settlement.period_statements),
        route("periods/<int:number>/paid/", post=settlement.mark_paid),
    ]


def api_routes():
    return []

from qa.settlement import tallies

KINDS = ()
SWEEPS = (tallies.keep_up,)


def campaign_routes():
    from caimap.api import audit, settlement, statements
    from caimap.api.endpoints import route

    return [
        route("lots/close/", post=settlement.close_lots),
        route("periods/", get=settlement.list_periods, post=settlement.close_period),
        route("periods/preview/", get=settlement.preview_period),
        route("periods/<int:number>/", get=settlement.period_statements),
        route("periods/<int:number>/paid/", post=settlement.mark_paid),
        route("periods/<int:number>/payout/", post=settlement.payout_file),
        route("periods/<int:number>/summary/", get=settlement.period_summary),
        route("periods/<int:number>/people/<int:payee>/", get=statements.statement),
        route("periods/<int:number>/people/<int:payee>/lines/", get=statements.statement_lines),
        route("periods/<int:number>/people/<int:payee>/file/", get=statements.statement_file),
        route("adjustments/", post=statements.adjust_pay),
        route("audit/", get=audit.audit_log),
        route("audit/actions/", get=audit.audit_actions),
    ]


def api_routes():
    return []

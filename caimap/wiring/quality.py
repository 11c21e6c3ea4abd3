KINDS = ()
SWEEPS = ()


def campaign_routes():
    return []


def api_routes():
    return []

from qa.quality import lots, pairs

KINDS = ()
SWEEPS = (pairs.count_pairs, lots.count_lots)


def campaign_routes():
    from caimap.api import quality
    from caimap.api.endpoints import route

    return [
        route("quality/", get=quality.quality),
        route("quality/pairs/", get=quality.quality_pairs),
        route("quality/lots/", get=quality.quality_lots),
    ]


def api_routes():
    return []

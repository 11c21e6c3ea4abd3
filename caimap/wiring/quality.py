from qa.quality import lots, pairs

KINDS = ()
SWEEPS = (pairs.count_pairs, lots.count_lots)


def campaign_routes():
    from caimap.api import lexicon, quality
    from caimap.api.endpoints import route

    return [
        route("quality/", get=quality.quality),
        route("quality/pairs/", get=quality.quality_pairs),
        route("quality/lots/", get=quality.quality_lots),
        route("lexicon/dimensions/", get=lexicon.lexicon_dimensions),
        route("lexicon/tags/", get=lexicon.list_tags),
        route("lexicon/tags/<int:id>/rename/", post=lexicon.rename_tag),
        route("lexicon/tags/<int:id>/separate/", post=lexicon.separate_tag),
        route("lexicon/review/", post=lexicon.review_tags),
        route("lexicon/merge/", post=lexicon.merge_tags),
        route("lexicon/file/", get=lexicon.download_tags, put=lexicon.import_tags),
    ]


def api_routes():
    return []

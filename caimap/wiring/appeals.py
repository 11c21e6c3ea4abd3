from annotation.models import Role
from annotation.tasks.kinds import Kind
from qa.appeals import docket, hearings
from qa.progress import advance

INSPECTOR, ADMIN = Role.INSPECTOR, Role.ADMIN

# fmt: off
KINDS = (
    Kind("ruling_appeal", (INSPECTOR, ADMIN), hearings.ruling_brief, hearings.check_ruling,
         hearings.ruling_submitted, advance, song_policy=True),
    Kind("score_appeal", (INSPECTOR, ADMIN), hearings.score_brief, hearings.check_score,
         hearings.score_submitted, advance, spans_songs=True),
)
# fmt: on
SWEEPS = (docket.arrange_all,)


def campaign_routes():
    from caimap.api import appeals, guidelines
    from caimap.api.endpoints import route

    return [
        route("me/appeals/", get=appeals.my_appeals),
        route("me/appealable/", get=appeals.my_appealable),
        route("me/submissions/<int:id>/appeal/", get=appeals.my_case, post=appeals.file_appeal),
        route("appeals/", get=appeals.list_appeals),
        route("appeals/<int:id>/take/", post=appeals.take_appeal),
        route("guidelines/", get=guidelines.read_guidelines),
        route(
            "guidelines/source/", get=guidelines.guidelines_source, put=guidelines.change_guidelines
        ),
        route("guidelines/preview/", post=guidelines.preview_guidelines),
    ]


def api_routes():
    return []

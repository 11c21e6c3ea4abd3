from annotation.answers import description, structure
from annotation.models import Role
from annotation.tasks.kinds import Kind
from qa import briefs, scores
from qa.progress import advance
from qa.training import calibration, lessons, practice, sets

PROFESSIONAL, AMATEUR, INSPECTOR = Role.PROFESSIONAL, Role.AMATEUR, Role.INSPECTOR

# fmt: off
KINDS = (
    Kind("structure_practice", (PROFESSIONAL,), practice.structure_brief, structure.check,
         practice.answer_submitted, lessons.keep, song_policy=True, spans_songs=True,
         course=practice.course(PROFESSIONAL)),
    Kind("description_practice", (AMATEUR,), practice.description_brief, description.check,
         practice.answer_submitted, lessons.keep, listens=True, spans_songs=True,
         course=practice.course(AMATEUR)),
    Kind("practice_scoring", (INSPECTOR,), briefs.scoring, scores.check,
         practice.score_submitted, advance, spans_songs=True),
    Kind("calibration", (INSPECTOR,), briefs.scoring, scores.check,
         calibration.score_submitted, lessons.keep, spans_songs=True, course=calibration.COURSE),
)
# fmt: on
SWEEPS = (sets.review_sets, calibration.close_finished_rounds)


def campaign_routes():
    from caimap.api import calibration, training
    from caimap.api.endpoints import route

    return [
        route("me/practice/", get=training.my_practice),
        route("practice/<int:id>/", get=training.practice_review),
        route("training/<str:role>/", get=training.training, put=training.switch_training),
        route("training/<str:role>/candidates/", get=training.practice_candidates),
        route("training/<str:role>/fill/", post=training.fill_practice_set),
        route("training/<str:role>/songs/", post=training.add_practice_song),
        route("training/<str:role>/songs/<int:number>/", delete=training.remove_practice_song),
        route("training/<str:role>/people/<int:id>/", get=training.member_practice),
        route("training/<str:role>/people/<int:id>/qualify/", post=training.qualify),
        route("training/<str:role>/people/<int:id>/attempts/", post=training.send_to_training),
        route(
            "calibration/", get=calibration.calibration_rounds, post=calibration.start_calibration
        ),
        route("calibration/<int:number>/", get=calibration.calibration_round),
        route("calibration/<int:number>/close/", post=calibration.close_calibration),
    ]


def api_routes():
    from caimap.api import studied_songs
    from caimap.api.endpoints import route

    return [route("songs/<int:number>/studied/<str:name>/", get=studied_songs.studied_song)]

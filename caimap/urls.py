from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import URLPattern, URLResolver, include, path, re_path
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from caimap.api import (
    accounts,
    aids,
    analysis,
    campaigns,
    clusters,
    feedback,
    gold,
    media,
    settlement,
    songs,
    submissions,
    tasks,
    transfers,
)
from caimap.api.endpoints import route
from caimap.page import application
from caimap.wiring import appeals as w_appeals
from caimap.wiring import flags as w_flags
from caimap.wiring import money as w_money
from caimap.wiring import people as w_people
from caimap.wiring import progress as w_progress
from caimap.wiring import quality as w_quality
from caimap.wiring import training as w_training

WIRED = (w_people, w_training, w_appeals, w_progress, w_quality, w_money, w_flags)

campaign = [
    *(one for area in WIRED for one in area.campaign_routes()),
    route("waiting/", get=tasks.waiting),
    route("lexicon/", get=aids.search_lexicon),
    route("me/submissions/", get=submissions.my_submissions),
    route("me/feedback/", get=feedback.my_feedback),
    route("policy/", get=campaigns.current_policy, put=campaigns.change_policy),
    route("songs/", get=songs.list_songs),
    route("songs/<int:number>/", get=songs.song_detail),
    route("songs/<int:number>/resume/", post=songs.resume_song),
    route("songs/<int:number>/reopen/", post=songs.reopen_song),
    route("songs/<int:number>/exclude/", post=songs.exclude_song),
    route("songs/<int:number>/analysis/", get=analysis.song_analysis),
    route("songs/<int:number>/analysis/<str:name>/", get=analysis.analysis_file),
    route("pipelines/", get=analysis.pipelines),
    route("pipelines/failures/", get=analysis.analysis_failures),
    route("pipelines/retry/", post=analysis.retry_analysis),
    route("clusters/", get=clusters.clustering),
    route("clusters/map/", get=clusters.cluster_map),
    route("clusters/spread/", get=clusters.cluster_spread),
    route("tasks/", get=songs.list_tasks),
    route("tasks/<int:id>/take/", post=songs.take_task),
    route("submissions/", get=submissions.submissions),
    route("submissions/<int:id>/", get=submissions.submission),
    route("submissions/<int:id>/check/", post=submissions.spot_check),
    route("submissions/<int:id>/return/", post=submissions.return_to_writer),
    route("gold/", get=gold.gold_summary),
    route("gold/songs/", get=gold.gold_songs),
    route("gold/songs/<int:number>/", put=gold.choose_gold),
    route("gold/tasks/", get=gold.gold_tasks),
    route("feedback/", get=feedback.inbox),
    route("feedback/<int:id>/reply/", post=feedback.reply),
    route("uploads/<uuid:batch>/", put=transfers.upload_file),
    route("imports/", get=transfers.list_imports, post=transfers.start_import),
    route("exports/", get=transfers.list_exports, post=transfers.start_export),
    route("exports/<int:id>/file/", get=transfers.download_export),
]

api: list[URLPattern | URLResolver] = [
    route("tasks/claim/", post=tasks.claim),
    route("tasks/<int:id>/submit/", post=tasks.submit),
    route("tasks/<int:id>/draft/", put=tasks.save_draft),
    route("tasks/<int:id>/listen/", post=tasks.listen),
    route("tasks/<int:id>/release/", post=tasks.release),
    route("tasks/<int:id>/feedback/", post=feedback.report_task),
    route("tasks/<int:id>/", get=tasks.task),
    route("tasks/mine/", get=tasks.my_tasks),
    route("songs/<int:number>/audio/", get=media.audio),
    route("songs/<int:number>/peaks/", get=media.peaks),
    route("songs/<int:number>/vocals/", get=analysis.vocals),
    route("songs/<int:number>/aids/", get=analysis.song_aids),
    route("pinyin/", post=aids.read_pinyin),
    route("policies/<int:id>/", get=aids.policy_version),
    route("health/", "health", get=accounts.health),
    route("session/", post=accounts.sign_in, delete=accounts.sign_out),
    route("me/", get=accounts.me),
    route("me/password/", post=accounts.change_password),
    route("me/earnings/", get=settlement.earnings),
    *(one for area in WIRED for one in area.api_routes()),
    path("campaigns/<str:campaign>/", include(campaign)),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view()),
]


@csrf_exempt
def no_such_endpoint(request: HttpRequest) -> HttpResponse:
    detail = _("There is no such endpoint. Paths end with a slash; /api/docs/ lists them.")
    return JsonResponse({"code": "not_found", "detail": detail, "fields": {}}, status=404)


urlpatterns = [
    path("api/", include(api)),
    re_path(r"^api/", no_such_endpoint),
    re_path(r"^tasks/(?P<task>[0-9]{1,16})$", application),
    re_path(r"^(?!static/)", application),
]

"""Work that raises each signal. The texts are model-written."""

from datetime import timedelta

from django.db.models import F

from annotation.lyrics.reading import parse
from annotation.lyrics.suggestion import suggest
from annotation.models import Assignment, Lyrics, Song
from pipelines.models import Analysis
from tests import answers
from tests.corpus import add_songs
from tests.recordings import LYRICS

IMPRESSION = (
    "开头只有一把木吉他，人声贴得很近，像在耳边说话。第二段鼓点进来以后整首歌慢慢亮起来，"
    "结尾又退回到安静里，听完很想给家里打个电话。"
)
EDITED = IMPRESSION.replace("木吉他", "电吉他").replace("家里", "朋友")
THEME = "歌词借河边的一盏灯，写离家的人对故乡和亲人的思念。"
STOCK = "我认为这首歌曲没有明显的地域文化特点，各地的人都能听。"
UNHURRIED = {"active_ms": 300_000, "played_ms": 200_000}


def long_songs(team, count):
    """Of 200 seconds, so that less than 50 is too fast."""
    songs = add_songs(team.campaign, count)
    Song.objects.filter(pk__in=[song.pk for song in songs]).update(duration_ms=200_000)
    Lyrics.objects.filter(song__in=songs).update(suggestion=suggest(parse(LYRICS)).model_dump())
    return songs


def hand_in(worker, kind, answer, signals=UNHURRIED, held_seconds=600):
    task = worker.claim(kind)
    earlier = F("claimed_at") - timedelta(seconds=held_seconds)
    Assignment.objects.filter(task=task["id"]).update(claimed_at=earlier)
    if task["listening"]:
        worker.listen(task)
    path = f"/api/tasks/{task['id']}/submit/"
    return worker.post(path, answer=answer(task), signals=signals)["answer_id"]


def meet(team, first, second, times, own=answers.careful, other=answers.careful):
    long_songs(team, times)
    for _ in range(times):
        hand_in(first, "structure", own)
        hand_in(second, "structure", other)


def collude(team):
    """Two people agree on 6 songs of 6, and on none of 6 with three others."""
    pair = [team.hire("professional", name=name) for name in ("left", "right")]
    for other in [team.hire("professional") for _ in range(3)]:
        for one in pair:
            meet(team, one, other, 2, other=answers.careless)
    meet(team, *pair, 6)
    return pair


def judged(team, person, right, wrong):
    """Gives the person these verdicts, the failures last."""
    partner, inspector = team.hire("professional"), team.hire("inspector")
    meet(team, person, partner, right)
    for _ in range(wrong):
        meet(team, person, partner, 1, own=answers.careless)
        hand_in(inspector, "arbitration", answers.careful)


def writing(**texts):
    def answer(task):
        fields = answers.described(task)["fields"]
        return {"fields": fields | {name: fields[name] | {"text": texts[name]} for name in texts}}

    return answer


def give_themes(songs):
    done = {"state": "done", "key": "made-up", "result": {"text": THEME}}
    Analysis.objects.filter(song__in=songs, stage="theme").update(**done)

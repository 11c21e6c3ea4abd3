"""Lyrics and answers for the workbench's tests. The lyrics are model-written."""

from annotation.lyrics.rhyme import mark_rhymes
from annotation.lyrics.structure import Structure
from annotation.models import Song
from tests import answers

# It has headers, so its sections do not depend on the section model. It lasts SECONDS.
TWO_CHORUSES = """[ti:河边的灯]
[ar:CaiMAP]
[Verse]
[00:01.00]傍晚的风吹过小河
[00:03.00]有人在桥上唱着歌
[00:05.00]渔船慢慢靠了岸
[00:07.00]炊烟飘向远山
[Chorus]
[00:09.00]一盏灯 照亮回家的方向
[00:11.00]一盏灯 暖着我的心房
[00:13.00]不管走了多长的路
[00:15.00]它总在老地方
[Bridge]
[00:17.00]星星落进水里面
[00:19.00]我们说好再见
[Chorus]
[00:21.00]一盏灯 照亮回家的方向
[00:23.00]一盏灯 暖着我的心房
[00:25.00]不管走了多长的路
[00:27.00]它总在老地方
"""
SECONDS = 30


def with_slips(task):
    """Four differences from the suggestion: a word, a merge, a moved divider and a time."""
    answer = answers.retyped(answers.untouched(task), 0)
    verse, chorus, bridge, last = answer["sections"]
    first, gone = verse["lines"][2], verse["lines"].pop(3)
    first |= {"text": f"{first['text']} {gone['text']}"}
    first["pinyin"] += [None, *gone["pinyin"]]
    bridge["lines"].insert(0, chorus["lines"].pop())
    last["lines"][2]["start_ms"] += 900
    verse["lines"][0]["pinyin"] = [
        "la1",
        *task["suggestion"]["sections"][0]["lines"][0]["pinyin"][1:],
    ]
    structure = Structure.model_validate(answer)
    mark_rhymes(structure)
    return structure.model_dump()


def doubt(task, *places):
    """Give the task's suggestion exactly these doubts: (line, about, index)."""
    lyrics = Song.objects.get(pk=task["song"]["number"]).lyrics
    keys = ("line", "about", "index")
    lyrics.suggestion["doubts"] = [dict(zip(keys, place, strict=True)) for place in places]
    lyrics.save()

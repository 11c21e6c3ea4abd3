"""The layout of the MuChin release."""

from pathlib import PurePosixPath

from annotation.models import Campaign, policy_of
from pipelines import storage
from pipelines.export.dataset import Entry, Put, entries
from pipelines.jobs import Progress
from pipelines.muchin import writing
from pipelines.muchin.layout import DESCRIPTION_FILES
from pipelines.muchin.reading import QUESTIONS

TOP = "bm-data"


def write(campaign: Campaign, put: Put, progress: Progress, audio: bool) -> int:
    count = 0
    for entry in entries(campaign, progress):
        song, folder = entry.song, f"{TOP}/{entry.song.key}"
        for name, text in _files(entry).items():
            put(f"{folder}/{name}", text.encode())
        if audio and song.original:
            suffix = PurePosixPath(song.original).suffix
            put(f"{folder}/audio{suffix}", storage.read(song.original))
        count += 1
    versions = campaign.versions.order_by("number").values_list("pk", flat=True)
    questions = [question for version in versions for question in policy_of(version).questions]
    for name, text in writing.id_maps(questions).items():
        put(name, text.encode())
    return count


def _files(entry: Entry) -> dict[str, str]:
    song = entry.song
    files = {"meta_info": writing.meta_info(song)}
    if song.structure:
        files["raw_lyric"] = song.lyrics.raw
        files |= writing.structure_files(song.structure.data["sections"])
        files |= song.structure.irregular
    for role, description in entry.descriptions.items():
        answer, fields, name = description.answer, entry.fields(role), DESCRIPTION_FILES[role]
        questions = QUESTIONS if answer.source else answer.rules.questions
        if name not in answer.irregular:
            files[name] = writing.pretty(writing.description(song.key, role, fields, questions))
        elif fields == answer.data["fields"]:
            files[name] = answer.irregular[name]
        else:
            files[name] = writing.pretty(writing.retagged(answer.irregular[name], role, fields))
    return files

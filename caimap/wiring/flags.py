from annotation.models import Song
from pipelines.analysing import findings
from qa.flags import flagging


def theme_of(song: Song) -> str:
    found = findings.current([song], ["theme"])[song.pk].get("theme")
    return str(found.result["text"]) if found and found.result else ""


flagging.machine_theme = theme_of

KINDS = ()
SWEEPS = ()


def campaign_routes():
    return []


def api_routes():
    return []

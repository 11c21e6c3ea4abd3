"""Stored files, behind the login, with range requests."""

from django.core.files.storage import default_storage
from django.http import HttpResponseBase
from rest_framework.request import Request
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile

from annotation.models import Person
from caimap.api.access import SIGNED_IN, audible_song
from caimap.api.endpoints import endpoint


def send_stored(request: Request, name: str, headers: dict[str, str]) -> HttpResponseBase:
    # Revalidated on every use, so that the next person at a shared computer is checked too.
    headers = {"Cache-Control": "private, no-cache", "Accept-Ranges": "bytes", **headers}
    file = StaticFile(default_storage.path(name), list(headers.items()))
    response: HttpResponseBase = WhiteNoiseMiddleware.serve(file, request)
    response.block_size = 2**18  # type: ignore[attr-defined]
    return response


@endpoint(SIGNED_IN)
def audio(request: Request, person: Person, number: int) -> HttpResponseBase:
    """AAC in MP4, for whoever is working on the song and for admins and researchers."""
    song = audible_song(person, number)
    return send_stored(request, song.rendition, {"Content-Type": "audio/mp4"})


@endpoint(SIGNED_IN)
def peaks(request: Request, person: Person, number: int) -> HttpResponseBase:
    song = audible_song(person, number)
    return send_stored(request, song.peaks, {"Content-Type": "application/octet-stream"})

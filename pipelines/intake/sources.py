"""The files of an import, with archives opened.

A file's name is only a label. Members of archives land under numbers, so that no name can
reach outside the import.
"""

import errno
import lzma
import os
import shutil
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from typing import IO

import chardet
from django.utils.translation import gettext as _

from annotation.lyrics.reading import LyricsError, decode
from annotation.refusals import Refused
from pipelines.intake.report import BadFile
from pipelines.muchin.layout import SONG_FILES

ARCHIVES = (".zip", ".tar", ".tgz", ".tar.gz", ".tar.xz", ".tar.bz2")
NAME_ENCODINGS = ("utf-8", "gb18030", "cp950", "cp437")
MAX_MEMBERS = 1_000_000
# An archive may unpack to this many times its size, plus the allowance.
MAX_EXPANSION = 100
EXPANSION_ALLOWANCE = 256 * 2**20


@dataclass(frozen=True)
class Source:
    path: PurePosixPath
    file: Path

    @property
    def hidden(self) -> bool:
        return any(part.startswith(".") or part == "__MACOSX" for part in self.path.parts)

    @property
    def is_archive(self) -> bool:
        return self.path.name.lower().endswith(ARCHIVES)

    def text(self) -> str:
        try:
            with self.file.open("rb") as file:
                return decode(file.read(2**21))
        except LyricsError as error:
            raise BadFile(self.path, _(error.template) % error.params) from None


def sources_at(path: Path) -> list[Source]:
    if path.is_dir():
        root, files = path, [Path(top, n) for top, _dirs, names in os.walk(path) for n in names]
        if any((path / name).exists() for name in SONG_FILES):  # the folder's name is the ID
            root = path.parent
    elif not path.exists():
        raise Refused("not_found", _("There is nothing at %(path)s.") % {"path": path})
    elif path.name.lower().endswith(ARCHIVES):
        root, files = path.parent, [path]
    else:  # one song: its audio and its lyrics
        root, files = path.parent, [f for f in path.parent.iterdir() if f.stem == path.stem]
    files = [file for file in files if not file.is_dir()]
    labels = _labels([os.fsencode(file.relative_to(root).as_posix()) for file in files])
    return list(map(Source, labels, files))


def unpack(archive: Source, workspace: Path) -> list[Source]:
    folder = Path(mkdtemp(dir=workspace))
    room = archive.file.stat().st_size * MAX_EXPANSION + EXPANSION_ALLOWANCE
    names = []
    try:
        for number, (name, size, content) in enumerate(_members(archive)):
            room -= size
            if room < 0 or number >= MAX_MEMBERS:
                raise BadFile(archive.path, _("It unpacks to far more than an archive of songs."))
            with (folder / str(number)).open("wb") as file:
                shutil.copyfileobj(content, file)
            names.append(name)
    except (
        zipfile.BadZipFile,
        tarfile.TarError,
        lzma.LZMAError,
        zlib.error,
        EOFError,
        OSError,
        RuntimeError,  # encrypted, or packed by an unknown method
    ) as error:
        if getattr(error, "errno", None) == errno.ENOSPC:
            raise
        reason = _("The archive is damaged, encrypted or not an archive (%(cause)s).")
        raise BadFile(archive.path, reason % {"cause": str(error).split("\n")[0]}) from None
    return [Source(archive.path / label, folder / str(n)) for n, label in enumerate(_labels(names))]


def _members(archive: Source) -> Iterator[tuple[bytes, int, IO[bytes]]]:
    if archive.path.suffix.lower() == ".zip":
        with zipfile.ZipFile(archive.file) as zipped:
            for info in zipped.infolist():
                if not info.is_dir():
                    marked_utf8 = info.flag_bits & 0x800
                    name = info.filename.encode("utf-8" if marked_utf8 else "cp437", "replace")
                    with zipped.open(info) as content:
                        yield name, info.file_size, content
    else:
        with tarfile.open(archive.file) as tar:
            for member in tar:
                if member.isfile() and (stream := tar.extractfile(member)):
                    yield os.fsencode(member.name), member.size, stream
            # tarfile takes a garbled header for the end, and stops short of the checksum.
            if tar.fileobj and tar.fileobj.read(2**24).strip(b"\0"):
                raise tarfile.ReadError("a header is garbled")


def _labels(names: list[bytes]) -> list[PurePosixPath]:
    """Names as text. Those from a Chinese Windows are not UTF-8, and read best all together."""
    if not names:
        return []
    joined = b"\n".join(name.replace(b"\n", b" ") for name in names)
    found = chardet.detect(
        joined, max_bytes=len(joined), include_encodings=NAME_ENCODINGS, no_match_encoding="cp437"
    )
    text = joined.decode(found["encoding"] or "utf-8", "replace")
    return [label(name) for name in text.split("\n")]


def label(name: str) -> PurePosixPath:
    parts = unicodedata.normalize("NFC", name).replace("\\", "/").split("/")
    return PurePosixPath(*(part for part in parts if part.strip(".")))

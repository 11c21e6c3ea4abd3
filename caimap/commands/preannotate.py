"""Propose sections, pinyin and rhymes for lyric files, as one line of JSON a file."""

import argparse
import gc
import json
import os
from pathlib import Path

from annotation.lyrics.structure import Section


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="an LRC, plain text or SRT file")


def run(args: argparse.Namespace) -> int:
    # The matrices are too small to share out, and the dictionaries hold no garbage to look for.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(1_000_000)
    failed = False
    for file in args.files:
        outcome = _outcome(Path(file))
        failed |= "error" in outcome
        print(json.dumps({"file": file, **outcome}, ensure_ascii=False))
    return int(failed)


def _outcome(path: Path) -> dict[str, object]:
    # Imported here so that the other commands start without numpy and chardet.
    from annotation.lyrics.reading import MAX_BYTES, LyricsError, read
    from annotation.lyrics.suggestion import suggest

    try:
        with path.open("rb") as file:
            sheet = read(file.read(MAX_BYTES + 1))
    except OSError as error:
        return {"error": f"The file cannot be read: {error.strerror}."}
    except LyricsError as error:
        return {"error": str(error)}
    return {"sections": [_printed(section) for section in suggest(sheet).sections]}


def _printed(section: Section) -> dict[str, object]:
    number = {} if section.number is None else {"number": section.number}
    lines = [line.model_dump(exclude={"rhyme_fixed"}) for line in section.lines]
    return {"label": section.label, **number, "lines": lines}

"""False alarms and catches of the text signals, on MuChin (Wang et al., IJCAI 2024).

The release does not say who wrote what. Each description is therefore held against others of its
role as if one person had written them all: first those before it, then every other.
"""

import argparse
import json
import random
import re
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from annotation.policy import FlagRules
from benchmarks.scratch_site import scratch_site
from qa.flags.likeness import RECENT, Text, from_theme, repeated, text_of, texts_of

Fields = dict[str, dict[str, Any]]
ALIKE_FROM = FlagRules().alike_from
chance = random.Random(0)


def retype(share: float) -> Callable[[str, str], str]:
    def edit(text: str, other: str) -> str:
        characters = list(text)
        for place in chance.sample(range(len(text)), round(share * len(text))):
            characters[place] = chance.choice(other)
        return "".join(characters)

    return edit


def reorder(text: str, _other: str) -> str:
    clauses = re.split(r"[，。,；！]", text)
    return "，".join(chance.sample(clauses, len(clauses)))


EDITS: dict[str, Callable[[str, str], str]] = {
    "unchanged": lambda text, other: text,
    "5% retyped": retype(0.05),
    "10% retyped": retype(0.1),
    "20% retyped": retype(0.2),
    "clauses reordered": reorder,
    "30 characters added": lambda text, other: text + other[:30],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("songs", type=Path, help="the release's bm-data folder")
    folders = sorted(parser.parse_args().songs.iterdir())
    with scratch_site():
        from pipelines.muchin.layout import DESCRIPTION_FILES
        from pipelines.muchin.reading import _description

        for role, name in DESCRIPTION_FILES.items():
            files = [(folder / name).read_text("utf-8") for folder in folders]
            answers = [_description(PurePosixPath(name), text, role, "") for text in files]
            figures = measure([answer.data["fields"] for answer in answers])
            print(role, json.dumps(figures, indent=2))


def measure(descriptions: list[Fields]) -> dict[str, str]:
    # The original platform filled in this field, so it stands for the machine's theme.
    themes = [fields.pop("theme")["text"] for fields in descriptions]
    texts = [texts_of(n, fields) for n, fields in enumerate(descriptions)]
    tallies: dict[str, list[bool]] = {}

    def count(name: str, matches: Sequence[object]) -> None:
        tallies.setdefault(name, []).append(bool(matches))

    for n, (fields, own, theme) in enumerate(zip(descriptions, texts, themes, strict=True)):
        before = [text for back in range(1, RECENT + 1) for text in texts[n - back]]
        rest = [text for other in texts if other is not own for text in other]
        count("alarms against the descriptions before it", repeated(own, before, ALIKE_FROM))
        count("alarms against all others", repeated(own, rest, ALIKE_FROM))
        count("alarms against the song's theme", from_theme(own, theme, ALIKE_FROM))
        count(
            "alarms of a theme against another", from_theme(one(theme), themes[n - 1], ALIKE_FROM)
        )
        filler = fields["impression"]["text"]
        source = descriptions[n - chance.randint(1, RECENT)]
        for name, edit in EDITS.items():
            whole = {
                key: field | {"text": edit(field["text"], filler)} for key, field in source.items()
            }
            moved = [*own, *one(whole["impression"]["text"])]
            count(f"whole copy, {name}", repeated(texts_of(n, whole), before, ALIKE_FROM))
            count(f"impression moved, {name}", repeated(moved, before, ALIKE_FROM))
            count(f"theme, {name}", from_theme(one(edit(theme, filler)), theme, ALIKE_FROM))
    return {
        name: f"{sum(found)} of {len(found)}, {sum(found) / len(found):.1%}"
        for name, found in sorted(tallies.items())
    }


def one(written: str) -> list[Text]:
    return [text_of(0, "theme", written)]


if __name__ == "__main__":
    main()

"""The questions of a description, as data, and the set that a new campaign starts with."""

from typing import Literal

from pydantic import ConfigDict, Field

from annotation.lyrics.structure import Shape

WriterRole = Literal["amateur", "professional"]


class Wording(Shape):
    model_config = ConfigDict(extra="forbid")

    zh: str = Field(min_length=1, max_length=300)
    en: str = Field(min_length=1, max_length=300)


class Demand(Shape):
    """What one role must give in a field, and how much the field counts in its score."""

    model_config = ConfigDict(extra="forbid")

    min_tags: int = Field(0, ge=0, le=50)
    min_chars: int = Field(0, ge=0, le=5000)
    weight: int = Field(10, ge=1, le=100)


class Question(Shape):
    model_config = ConfigDict(extra="forbid")

    id: str = Field(pattern=r"^[a-z][a-z0-9_]{0,39}$", description="Also the lexicon dimension.")
    type: Literal["tags", "text", "tags_and_text", "yes_no"]
    label: Wording
    hint: Wording = Field(description="What a good answer does; the inspector's rubric too.")
    amateur: Demand | None = Field(None, description="Null if amateurs are not asked.")
    professional: Demand | None = None
    allows_none: bool = False
    needs_vocals: bool = Field(False, description="Left out for an instrumental.")

    def demand(self, role: str) -> Demand | None:
        return self.amateur if role == "amateur" else self.professional


def _both(tags: int, chars: int, weight: int) -> dict[str, Demand]:
    demand = Demand(min_tags=tags, min_chars=chars, weight=weight)
    return {"amateur": demand, "professional": demand}


def default_questions() -> list[Question]:
    def ask(
        id: str, type: str, label: tuple[str, str], hint: tuple[str, str], **rest: object
    ) -> Question:
        wordings = {"label": Wording(zh=label[0], en=label[1])}
        wordings["hint"] = Wording(zh=hint[0], en=hint[1])
        return Question.model_validate({"id": id, "type": type, **wordings, **rest})

    expert = Demand(min_tags=3, min_chars=20, weight=8)
    context = {
        "professional": Demand(min_tags=3, min_chars=15, weight=6),
        "allows_none": True,
    }
    return [
        ask(
            "impression",
            "text",
            ("总体印象", "Overall impression"),
            (
                "用自己的话写下听完的感受，要具体到这首歌。",
                "How it left you feeling, in words that fit this song and no other.",
            ),
            **_both(0, 50, 18),
        ),
        ask(
            "standout",
            "tags",
            ("突出之处", "What stands out"),
            ("最先抓住你耳朵的是什么？", "What caught your ear first?"),
            amateur=Demand(min_tags=3, weight=8),
        ),
        ask(
            "pace",
            "tags",
            ("听起来的快慢", "How fast it feels"),
            ("凭感觉就好，不必数拍子。", "Go by feel; there is no need to count beats."),
            amateur=Demand(min_tags=3, weight=8),
        ),
        ask(
            "expressiveness",
            "tags",
            ("表现力", "Expressiveness"),
            ("演唱和演奏是怎样打动人的？", "How does the performance carry the song?"),
            **_both(3, 0, 8),
        ),
        ask(
            "emotion",
            "tags",
            ("情绪", "Emotion"),
            ("音乐传达了哪些情绪？", "Which feelings does the music convey?"),
            **_both(3, 0, 8),
        ),
        ask(
            "theme",
            "tags_and_text",
            ("歌词主题", "Lyric theme"),
            ("概括歌词讲了什么，不要照抄。", "Sum up the lyrics without quoting them."),
            needs_vocals=True,
            **_both(3, 15, 10),
        ),
        ask(
            "instruments",
            "tags_and_text",
            ("乐器与音效", "Instruments and effects"),
            ("写出确实听到的声音，以及出现的位置。", "Name what you really hear, and where."),
            **_both(3, 20, 8),
        ),
        ask(
            "vocals",
            "tags_and_text",
            ("人声", "Vocals"),
            ("谁在唱，音色和唱法如何？", "Who sings, with what tone and technique?"),
            needs_vocals=True,
            **_both(3, 20, 8),
        ),
        ask(
            "genre",
            "tags_and_text",
            ("流派", "Genre"),
            ("指出流派，并说明判断的依据。", "Name the styles, and what shows them."),
            professional=expert,
        ),
        ask(
            "tempo",
            "tags_and_text",
            ("速度与节奏", "Tempo and rhythm"),
            ("写出速度、拍号和律动的变化。", "Tempo, metre, and how the groove changes."),
            professional=expert,
        ),
        ask(
            "clear",
            "yes_no",
            ("录音清晰吗？", "Is the recording clear?"),
            ("留意杂音、破音和发闷。", "Listen for noise, clipping and muffling."),
            **_both(0, 0, 2),
        ),
        ask(
            "live",
            "yes_no",
            ("是现场录音吗？", "Is it live?"),
            ("留意掌声、观众和场地的回响。", "Listen for applause, a crowd and the hall."),
            **_both(0, 0, 2),
        ),
        ask(
            "lofi",
            "yes_no",
            ("有意做成低保真吗？", "Is it lo-fi on purpose?"),
            ("例如磁带、黑胶或老收音机的质感。", "Such as the sound of tape, vinyl or old radio."),
            **_both(0, 0, 2),
        ),
        ask(
            "use",
            "tags_and_text",
            ("用途", "Use"),
            ("你会在什么场合放它？为什么？", "When would you put it on, and why?"),
            amateur=Demand(min_tags=1, min_chars=20, weight=6),
            **context,
        ),
        ask(
            "culture",
            "tags_and_text",
            ("文化与地域", "Culture and region"),
            ("它让你想到哪个地方、年代或传统？", "Which place, era or tradition does it recall?"),
            amateur=Demand(min_tags=1, min_chars=15, weight=6),
            **context,
        ),
        ask(
            "audience",
            "tags_and_text",
            ("听众", "Audience"),
            ("哪些人会喜欢它？为什么？", "Who would enjoy it, and why?"),
            amateur=Demand(min_tags=1, min_chars=15, weight=6),
            **context,
        ),
    ]

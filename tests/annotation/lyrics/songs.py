"""Songs with known sections. The lyrics are model-written and model-labelled."""

from random import Random

from annotation.lyrics.pinyin import readings
from annotation.lyrics.structure import Line, Section, Structure

CHINESE = [
    (
        "verse",
        "清晨的渡口还没有人来 雾气把对岸轻轻地掩盖 我数着石阶上面的青苔 等一条小船慢慢地划开",
    ),
    ("chorus", "河水啊向东流 带不走我的等候 月亮挂在西楼 你何时再回头"),
    (
        "verse",
        "黄昏的集市收起了招牌 卖花的姑娘提着篮离开 我捡起一朵别在了窗台 怕明天的风又把它吹坏",
    ),
    ("chorus", "河水啊向东流 带不走我的等候 月亮挂在西楼 你何时再回头"),
    ("chorus", "河水啊向东流 带不走我的等候 月亮挂在西楼 你何时再回头"),
]
_REFRAIN = "Carry_me_over Over_the_water Carry_me_over Home_to_my_daughter"
ENGLISH = [
    (
        "verse",
        "The_ferry_is_late_and_the_kettle_is_cold I_count_every_gull_on_the_rail "
        "The_clerk_at_the_window_is_sleepy_and_old And_nobody_here_has_a_sail",
    ),
    ("chorus", _REFRAIN),
    (
        "verse",
        "The_market_has_folded_its_tables_away A_dog_is_asleep_by_the_door "
        "I_spent_my_last_coin_on_a_paper_bouquet And_walked_it_on_down_to_the_shore",
    ),
    ("chorus", _REFRAIN),
    ("chorus", _REFRAIN),
]


def song(parts, timed=True):
    """Lines are four seconds apart, and the band plays between a chorus and a verse."""
    sections, clock, number = [], 15_000, 0
    for label, words in parts:
        if label == "verse" and sections and sections[-1].label != "verse":
            clock += 16_000
        sections.append(Section(label=label))
        for text in words.split():
            text, number = text.replace("_", " "), number + 1
            start = clock if timed else None
            line = Line(id=f"l{number}", text=text, start_ms=start, pinyin=readings(text))
            sections[-1].lines.append(line)
            clock += 4000
    return Structure(sections=sections)


def nonsense(seed, refrain="chorus"):
    """Random characters in the form verse, refrain, verse, refrain."""
    chance = Random(seed)

    def stanza(length):
        rows = ([chr(chance.randint(0x4E00, 0x7000)) for _ in range(length)] for _ in range(4))
        return " ".join(map("".join, rows))

    repeated = refrain, stanza(chance.randint(6, 9))
    return song([("verse", stanza(10)), repeated, ("verse", stanza(10)), repeated])


def as_file(structure):
    def stamp(ms):
        return "" if ms is None else f"[{ms // 60_000:02}:{ms % 60_000 / 1000:05.2f}]"

    return "\n".join(stamp(line.start_ms) + line.text for line in structure.lines())


def form(structure):
    return [(section.label, len(section.lines)) for section in structure.sections]

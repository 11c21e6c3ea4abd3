"""Answers to a claimed task, as the API takes them."""

from copy import deepcopy
from random import Random

WORDS = "春夏秋冬山水云雨星月花草远近明暗轻重冷暖快慢高低歌声琴弦鼓点街灯海港故乡少年"


def untouched(task):
    return {"sections": deepcopy((task["suggestion"] or task["lyrics"])["sections"])}


def retyped(answer, *places, word="啦"):
    """With the first character of some lines replaced. That changes no rhyme."""
    answer = deepcopy(answer)
    lines = [line for section in answer["sections"] for line in section["lines"]]
    for place in places:
        lines[place] |= {"text": word + lines[place]["text"][1:], "pinyin": []}
    return answer


def careful(task):
    """A correction that every careful annotator makes."""
    return retyped(untouched(task), 0, word="夜")


def nearly(task):
    return retyped(careful(task), 1)


def careless(task):
    return retyped(careful(task), 2, 3, 4)


def otherwise_careless(task):
    return retyped(careful(task), 5, 6, 7)


def skip(*reasons):
    return lambda task: {"skip": list(reasons or ["poor_audio"])}


def too_hard(task):
    return {"too_hard": True}


def described(task):
    """Its texts are made up for the task, so that no two descriptions are flagged as alike."""
    fields, chance = {}, Random(task.get("id"))
    for question in task["questions"]:
        field = fields[question["id"]] = {}
        if "tags" in question["type"]:
            field["tags"] = ["温暖", "安静", "河边的晚风"]
        if "text" in question["type"]:
            field["text"] = "这首歌像傍晚河边的一盏灯，" + "".join(chance.choices(WORDS, k=47))
        if question["type"] == "yes_no":
            field["choice"] = True
    return {"fields": fields}


def scored(total):
    def answer(task):
        points, left = {}, total
        for name, most in task["marking"]["rubric"].items():
            points[name] = min(most, left)
            left -= points[name]
        return {"points": points, "reason": "" if total >= 60 else "写得太空泛"}

    return answer

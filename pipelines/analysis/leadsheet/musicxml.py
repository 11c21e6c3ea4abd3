"""A lead sheet as MusicXML: one staff with chord symbols over it."""

from itertools import groupby
from pathlib import Path
from statistics import median
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from pipelines.analysis.leadsheet.notation import BEAT, SIXTEENTH, Bar, Symbol, notate
from pipelines.analysis.leadsheet.sheet import Sheet
from pipelines.analysis.leadsheet.theory import Chord, Key, Spelling

PROLOGUE = (
    b'<?xml version="1.0" encoding="UTF-8"?>\n'
    b'<!DOCTYPE score-partwise PUBLIC "-//Recordare//DTD MusicXML 4.0 Partwise//EN"'
    b' "http://www.musicxml.org/dtds/partwise.dtd">\n'
)
TYPES = {3: "16th", 6: "eighth", 12: "quarter", 24: "half", 48: "whole"}
ACCIDENTALS = {-2: "flat-flat", -1: "flat", 0: "natural", 1: "sharp", 2: "double-sharp"}


def write_musicxml(sheet: Sheet, title: str, file: Path) -> None:
    score = Element("score-partwise", version="4.0")
    if title:
        _add(_add(score, "work"), "work-title", title)
    _add(_add(_add(score, "identification"), "encoding"), "software", "CaiMAP")
    listed = _add(_add(score, "part-list"), "score-part", id="P1")
    _add(listed, "part-name", "Melody", print_object="no")
    part = _add(score, "part", id="P1")

    staff, length = _Staff(sheet.written_key), None
    for number, bar in enumerate(notate(sheet), 1):
        measure = _add(part, "measure", number=str(number))
        if bar.end - bar.start != length:
            length = bar.end - bar.start
            _attributes(measure, sheet, length // BEAT, opening=number == 1)
        if number == 1 and sheet.pulse.tempo:
            _tempo(measure, round(sheet.pulse.tempo))
        staff.write(measure, bar)
    _add(_add(part[-1], "barline", location="right"), "bar-style", "light-heavy")

    indent(score)
    with file.open("wb") as out:
        out.write(PROLOGUE)
        ElementTree(score).write(out, "utf-8")


def _add(parent: Element, tag: str, content: str | int | None = None, **attributes: str) -> Element:
    named = {name.replace("_", "-"): value for name, value in attributes.items()}
    child = SubElement(parent, tag, named)
    child.text = None if content is None else str(content)
    return child


def _attributes(measure: Element, sheet: Sheet, beats: int, opening: bool) -> None:
    attributes = _add(measure, "attributes")
    if opening:
        _add(attributes, "divisions", BEAT)
        key = _add(attributes, "key")
        _add(key, "fifths", sheet.written_key.signature)
        if sheet.key:
            _add(key, "mode", sheet.key.mode)
    time = _add(attributes, "time")
    _add(time, "beats", beats)
    _add(time, "beat-type", 4)
    if opening:
        middle = median([note.pitch for note in sheet.melody] or [71])
        clef = _add(attributes, "clef")
        _add(clef, "sign", "F" if middle < 52 else "G")
        _add(clef, "line", 4 if middle < 52 else 2)
        if 52 <= middle < 63:
            _add(clef, "clef-octave-change", -1)


def _tempo(measure: Element, tempo: int) -> None:
    direction = _add(measure, "direction", placement="above")
    metronome = _add(_add(direction, "direction-type"), "metronome")
    _add(metronome, "beat-unit", "quarter")
    _add(metronome, "per-minute", tempo)
    _add(direction, "sound", tempo=str(tempo))


class _Staff:
    """Remembers what a reader does: the chord, the accidentals of the bar, a note tied over."""

    def __init__(self, key: Key) -> None:
        self.key = key
        self.chord: Chord | None = None
        self.spelling = Spelling(0)
        self.altered: dict[tuple[str, int], int] = {}

    def write(self, measure: Element, bar: Bar) -> None:
        self.altered = {}
        beams = _beams(bar.symbols)
        for symbol in bar.symbols:
            under = bar.chords.get(symbol.start, self.chord)
            for at, chord in bar.chords.items():
                if symbol.start <= at < symbol.end:
                    self._harmony(measure, chord, at - symbol.start)
            note = _add(measure, "note")
            if symbol.of.pitch is not None:
                self._pitched(note, symbol, symbol.of.pitch, under, beams.get(symbol, []))
            elif len(bar.symbols) == 1:
                _add(note, "rest", measure="yes")
                _add(note, "duration", symbol.length)
            else:
                _add(note, "rest")
                _value(note, symbol, [], None, [])

    def _harmony(self, measure: Element, chord: Chord | None, offset: int) -> None:
        self.chord = chord
        harmony = _add(measure, "harmony")
        root = _add(harmony, "root")
        if chord:
            spelling = self.key.root_of(chord)
            _add(root, "root-step", spelling.letter)
            if spelling.sharps:
                _add(root, "root-alter", spelling.sharps)
            _add(harmony, "kind", chord.quality.kind, text=chord.quality.suffix)
        else:
            _add(root, "root-step", "C", text="")
            _add(harmony, "kind", "none", text="N.C.")
        if offset:
            _add(harmony, "offset", offset)

    def _pitched(
        self, note: Element, symbol: Symbol, pitch: int, under: Chord | None, beams: list[str]
    ) -> None:
        struck = symbol.start == symbol.of.start
        if struck:
            self.spelling = self.key.spell(pitch, under)
        letter, sharps = self.spelling.letter, self.spelling.sharps
        place = (letter, self.spelling.octave(pitch))
        element = _add(note, "pitch")
        _add(element, "step", letter)
        if sharps:
            _add(element, "alter", sharps)
        _add(element, "octave", place[1])

        accidental = None
        in_key = sharps - (self.spelling.fifths + 1 - self.key.signature) // 7
        if struck and sharps != self.altered.get(place, in_key):
            self.altered[place], accidental = sharps, ACCIDENTALS[sharps]
        ties = ["stop"] * (not struck) + ["start"] * (symbol.end < symbol.of.end)
        _value(note, symbol, ties, accidental, beams)


def _value(
    note: Element, symbol: Symbol, ties: list[str], accidental: str | None, beams: list[str]
) -> None:
    """All of a note that follows its pitch, in the order that the schema demands."""
    _add(note, "duration", symbol.length)
    for tie in ties:
        _add(note, "tie", type=tie)
    shown = symbol.length * 3 // 2 if symbol.triplet else symbol.length
    _add(note, "type", TYPES.get(shown) or TYPES[shown * 2 // 3])
    if shown not in TYPES:
        _add(note, "dot")
    if accidental:
        _add(note, "accidental", accidental)
    if symbol.triplet:
        ratio = _add(note, "time-modification")
        _add(ratio, "actual-notes", 3)
        _add(ratio, "normal-notes", 2)
        _add(ratio, "normal-type", "eighth")
    for number, beam in enumerate(beams, 1):
        _add(note, "beam", beam, number=str(number))
    marks = [("tied", tie) for tie in ties]
    if symbol.triplet:
        edges = {"start": symbol.start, "stop": symbol.end}
        marks += [("tuplet", name) for name, at in edges.items() if at % BEAT == 0]
    if marks:
        notations = _add(note, "notations")
        for tag, kind in marks:
            _add(notations, tag, type=kind)


def _beams(symbols: list[Symbol]) -> dict[Symbol, list[str]]:
    """Short notes that follow each other within a beat are beamed."""

    def beat(symbol: Symbol) -> int | None:
        flagged = symbol.length < (8 if symbol.triplet else BEAT)
        return symbol.start // BEAT if flagged and symbol.of.pitch is not None else None

    joins = {(False, True): "begin", (True, True): "continue", (True, False): "end"}
    beams = {}
    for number, run in groupby(symbols, beat):
        group = list(run)
        if number is None or len(group) == 1:
            continue
        doubled = [False, *(symbol.length == SIXTEENTH for symbol in group), False]
        for index, symbol in enumerate(group):
            beams[symbol] = [joins[index > 0, index < len(group) - 1]]
            if doubled[index + 1]:
                hook = "backward hook" if index else "forward hook"
                beams[symbol].append(joins.get((doubled[index], doubled[index + 2]), hook))
    return beams

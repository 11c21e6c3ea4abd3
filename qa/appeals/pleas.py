from annotation.lyrics.structure import Shape


class Plea(Shape):
    reason: str

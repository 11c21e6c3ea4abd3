"""What an import says about itself."""

from annotation.lyrics.structure import Shape


class BadFile(Exception):
    """This file is refused; the rest of the import goes on."""

    def __init__(self, path: object, reason: str) -> None:
        super().__init__(reason)
        self.rejection = Rejection(path=str(path), reason=reason)


class Rejection(Shape):
    path: str
    reason: str


class Renaming(Shape):
    path: str
    id: str


class Report(Shape):
    added: int = 0
    duplicates: int = 0
    rejected: list[Rejection] = []
    renamed: list[Renaming] = []

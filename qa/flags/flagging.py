from annotation.models import Answer


def examine(answer: Answer) -> bool:
    return False

from tests import answers


def labelled(*labels):
    """The song's lines in equal sections."""

    def answer(task):
        lines = [line for part in answers.careful(task)["sections"] for line in part["lines"]]
        step = -(-len(lines) // len(labels))
        return {
            "sections": [
                {"label": label, "lines": lines[n * step : (n + 1) * step]}
                for n, label in enumerate(labels)
            ]
        }

    return answer

"""Times separation, embedding and alignment beside the stock way to run each model.

The last line is JSON: how many times as fast a running worker is.
"""

import json

from benchmarks import align, embed, race, separate


def main() -> None:
    parser = race.options(__doc__, model=False)
    music = vars(parser.parse_args())
    stages = {
        "separate": lambda: separate.measure(**music),
        "embed": lambda: embed.measure(**music),
        "align": align.measure,
    }
    ratios = {}
    for name, measure in stages.items():
        print(name, flush=True)
        figures = measure()
        race.show(figures)
        print(flush=True)
        ratios[name] = round(figures["ratio"], 2)
    print(json.dumps(ratios))


if __name__ == "__main__":
    main()

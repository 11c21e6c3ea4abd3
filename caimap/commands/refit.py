"""Fit the section model to a campaign's accepted songs, and adopt it if it is no worse."""

import argparse

from annotation.campaigns import find_campaign
from caimap.progress_bar import progress_bar
from pipelines.refitting import Trial, refit, resuggest


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--campaign", required=True)


def run(args: argparse.Namespace) -> int:
    campaign = find_campaign(args.campaign)
    with progress_bar("step") as progress:
        trial = refit(campaign, progress)
    _report(trial)
    # Whatever the verdict, to finish after a run that was interrupted or overlapped an import.
    with progress_bar("song") as progress:
        count = resuggest(campaign, progress)
    print(f"{count} unclaimed songs were given a new suggestion.")
    return 0


def _report(trial: Trial) -> None:
    print(f"Fitted on {trial.fitted_on} songs and judged on {trial.new.counts['songs']} others.")
    print(f"{'':27}Labels right  Boundary F1  Edits a song")
    for name, figures in (
        (f"Current {trial.current_name}", trial.current),
        (f"New     {trial.new_name}", trial.new),
    ):
        print(
            f"{name:27}{figures.label_share:12.3f}{figures.boundary_f1:13.3f}"
            f"{figures.edits_a_song:14.2f}"
        )
    if trial.adopted:
        print("The new model is adopted.")
    else:
        print("The new model is no better, so the current one stays.")

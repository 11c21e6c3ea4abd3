"""Loading a model from the hub or a folder: silently, whole, and with a plain message if not."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from huggingface_hub.utils.tqdm import disable_progress_bars

from pipelines.analysis.stages import Unavailable


@contextmanager
def loading(name: str, variable: str) -> Iterator[None]:
    """`variable` is the setting that gave the model's name."""
    disable_progress_bars()
    for library in ("huggingface_hub", "transformers"):
        logging.getLogger(library).setLevel(logging.ERROR)
    try:
        if name.startswith(("/", ".")) and not Path(name).exists():
            raise FileNotFoundError("there is no such file or folder")
        with warnings.catch_warnings(action="ignore"):
            yield
    # Each format, and the hub, fails in its own way; Demucs even exits.
    except (Exception, SystemExit) as error:
        cause = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
        raise Unavailable(
            f"The model {name} could not be loaded: {cause}. Set {variable} to a model on the"
            " Hugging Face hub that this machine can download, or to a folder that holds one."
        ) from error


def pretrained(kind: Any, name: str, **options: object) -> Any:
    """transformers fills in missing weights at random, which would give plausible nonsense."""
    import transformers  # which Demucs does without

    transformers.logging.disable_progress_bar()
    model, report = kind.from_pretrained(name, output_loading_info=True, **options)
    if missing := report["missing_keys"]:
        raise ValueError(f"it lacks {len(missing)} of its weights, such as {min(missing)}")
    return model.requires_grad_(False)

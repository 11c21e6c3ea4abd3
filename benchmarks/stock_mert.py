"""MERT the usual way: resample, call the feature extractor and the model, average over time."""

import sys
from pathlib import Path

import numpy as np
import soxr
import sphn
import torch
from transformers import HubertModel, Wav2Vec2FeatureExtractor

from pipelines.analysis.embedding import windows


def main(weights: str, device: str, batch: str, *recordings: str) -> None:
    """Leaves each recording's vector beside it."""
    extractor = Wav2Vec2FeatureExtractor.from_pretrained(weights)
    model = HubertModel.from_pretrained(weights).to(device)
    rate, step = extractor.sampling_rate, int(batch)
    for recording in recordings:
        print(recording)
        stereo, own_rate = sphn.read(recording)
        clips = windows(soxr.resample(stereo.mean(0), own_rate, rate), rate)
        means = []
        for at in range(0, len(clips), step):
            inputs = extractor(clips[at : at + step], sampling_rate=rate, return_tensors="pt")
            with torch.no_grad():
                layers = model(**inputs.to(device), output_hidden_states=True).hidden_states
            means.append(torch.stack(layers).mean((0, 2)))
        np.save(Path(recording).with_suffix(".npy"), torch.cat(means).mean(0).cpu().numpy())


if __name__ == "__main__":
    main(*sys.argv[1:])

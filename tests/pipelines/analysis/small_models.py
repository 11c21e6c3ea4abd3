"""The real architectures, built small and saved as their publishers save them. None is trained."""

import json
from fractions import Fraction

import torch

from pipelines.analysis.setup import Setup

DEMUCS_SOURCES = ["drums", "bass", "other", "vocals"]
CHAT = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def small_setup(folder, **settings):
    """A `Setup` with all three models, saved under `folder`."""
    return Setup(
        embed_model=str(save_mert(folder / "mert")),
        separate_model=str(save_demucs(folder / "demucs")),
        theme_model=str(save_qwen(folder / "qwen")),
        **settings,
    )


def save_mert(folder, **changes):
    """Like MERT-v1: its own model type, remote code, a pickle and the old weight-norm names."""
    from transformers import HubertConfig, HubertModel, Wav2Vec2FeatureExtractor

    torch.manual_seed(0)
    shape = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = HubertConfig(**shape | {"intermediate_size": 64, "conv_dim": [16] * 7} | changes)
    model = HubertModel(config)
    _unsettle(model)
    weights = {
        name.replace("parametrizations.weight.original0", "weight_g").replace(
            "parametrizations.weight.original1", "weight_v"
        ): weight
        for name, weight in model.state_dict().items()
    }
    mert = {
        "model_type": "mert_model",
        "architectures": ["MERTModel"],
        "auto_map": {"AutoConfig": "remote.MERTConfig", "AutoModel": "remote.MERTModel"},
        "feature_extractor_cqt": False,
        "deepnorm": False,
        "attention_relax": -1.0,
        "sample_rate": 24_000,
    }
    Wav2Vec2FeatureExtractor(sampling_rate=24_000).save_pretrained(folder)
    (folder / "config.json").write_text(json.dumps(config.to_dict() | mert | changes))
    (folder / "remote.py").write_text("raise SystemExit('remote code was run')")
    torch.save(weights, folder / "pytorch_model.bin")
    return folder


def save_demucs(folder, name="small", sources=DEMUCS_SOURCES, seed=0, audible=True):
    """An HTDemucs for `demucs --repo FOLDER -n NAME`. If `audible`, its vocals are its input."""
    from demucs.htdemucs import HTDemucs

    torch.manual_seed(seed)
    shape = {"channels": 16, "growth": 1, "t_layers": 2, "t_heads": 2, "bottom_channels": 32}
    settings = shape | {"sources": sources, "dconv_mode": 3, "segment": Fraction(2)}
    model = HTDemucs(**settings)
    if audible:
        _pass_through(model, sources.index("vocals"))
    else:
        _unsettle(model)
    folder.mkdir(parents=True, exist_ok=True)
    package = {"klass": HTDemucs, "args": (), "kwargs": settings, "state": model.state_dict()}
    torch.save(package, folder / f"{name}.th")
    return folder


@torch.no_grad()
def _unsettle(model):
    """A new network's scales, norms and biases are near 0 or 1, which would hide faults."""
    for weight in model.parameters():
        if weight.ndim == 1:
            weight.add_(0.3 * torch.randn_like(weight))


@torch.no_grad()
def _pass_through(model, source):
    """Wires the waveform through the outermost skip connection: gelu(x) - gelu(-x) is x."""
    encoder, decoder, spectral = model.tencoder[0], model.tdecoder[-1], model.decoder[-1]
    for layer in (encoder.conv, encoder.rewrite, decoder.rewrite, model.tdecoder[-2].conv_tr):
        layer.weight.zero_()
        layer.bias.zero_()
    for last in (decoder.conv_tr, spectral.conv_tr):
        last.weight.mul_(0.02)
        last.bias.zero_()
    encoder.rewrite.bias[16:] = decoder.rewrite.bias[16:] = 20  # the gates stand open
    for lane in range(8):
        channel, phase = divmod(lane, 4)
        for half, sign in ((0, 1), (8, -1)):
            encoder.conv.weight[half + lane, channel, 2 + phase] = sign
            encoder.rewrite.weight[lane, half + lane, 0] = sign
        decoder.rewrite.weight[lane, lane, 1] = 1
        decoder.conv_tr.weight[lane, :, 2 + phase][channel::2] = 0.1
        decoder.conv_tr.weight[lane, 2 * source + channel, 2 + phase] = 1


def save_qwen(folder):
    """A Qwen3 with a byte-level tokenizer. It writes strings of a few Han characters."""
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
    from transformers import PreTrainedTokenizerFast, Qwen3Config, Qwen3ForCausalLM

    words = list("这首歌写思念故乡与远方的人夜雨春风离别重逢")
    bytewise = Tokenizer(models.BPE())
    bytewise.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    bytewise.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        special_tokens=["<|endoftext|>", "<|im_start|>", "<|im_end|>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    bytewise.train_from_iterator(words, trainer)
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=bytewise, eos_token="<|im_end|>", pad_token="<|endoftext|>"
    )
    tokenizer.chat_template = CHAT
    torch.manual_seed(0)
    config = Qwen3Config(
        vocab_size=len(tokenizer),
        hidden_size=32,
        intermediate_size=64,
        num_hidden_layers=2,
        num_attention_heads=2,
        num_key_value_heads=1,
        head_dim=16,
        initializer_range=0.3,
        eos_token_id=tokenizer.eos_token_id,
    )
    model = Qwen3ForCausalLM(config)
    spoken = torch.zeros(len(tokenizer), 1)
    spoken[[tokenizer.encode(word)[0] for word in words]] = 1
    model.lm_head.weight.data *= spoken
    model.generation_config.update(do_sample=True, temperature=0.7)  # as Qwen's own are
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder

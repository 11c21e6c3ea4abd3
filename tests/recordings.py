"""Songs as files. The lyrics are model-written."""

import wave
from itertools import count

import av
import numpy as np

# Ten lines, so that one wrong line is still nine in ten.
LYRICS = """[ti:河边的灯]
[ar:CaiMAP]
[Verse]
[00:01.00]傍晚的风吹过小河
[00:03.00]有人在桥上唱着歌
[00:05.00]渔船慢慢靠了岸
[00:07.00]炊烟飘向远山
[Chorus]
[00:09.00]一盏灯 照亮回家的方向
[00:11.00]一盏灯 暖着我的心房
[00:13.00]不管走了多长的路
[00:15.00]它总在老地方
[Bridge]
[00:17.00]星星落进水里面
[00:19.00]我们说好再见
"""

_takes = count(1)


def write_wav(path, seconds=0.2, rate=8000):
    """A tone that swells and fades, different each time, so that it is no duplicate."""
    take = next(_takes)
    time = np.arange(int(seconds * rate)) / rate
    sound = np.sin(2 * np.pi * (200 + take % 997) * time) * (0.55 + 0.4 * np.sin(time * 3))
    samples = (sound * 20_000).astype("<i2")
    samples[0] = take % 30_000
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
    return path


def write_song(folder, key, lyrics=LYRICS, seconds=0.2):
    folder.mkdir(parents=True, exist_ok=True)
    if lyrics is not None:
        (folder / f"{key}.lrc").write_text(lyrics, "utf-8")
    return write_wav(folder / f"{key}.wav", seconds)


def write_encoded(path, codec, samples, rate=44_100, options=None, **tags):
    """Mono float samples, through one of the codecs that people's files use."""
    with av.open(path, "w") as container:
        container.metadata.update(tags)
        stream = container.add_stream(codec, rate, options, layout="mono")
        frame = av.AudioFrame.from_ndarray(samples.astype(np.float32)[None], "fltp", "mono")
        frame.sample_rate, frame.pts = rate, 0
        container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return path

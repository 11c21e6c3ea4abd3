import tarfile
import unicodedata
import zipfile

import pytest

from annotation.models import Song
from pipelines.intake import sources
from tests.recordings import LYRICS, write_wav


class UnmarkedName(zipfile.ZipInfo):
    """As Windows writes a name: in the system's code page, with no flag."""

    def _encodeFilenameFlags(self):
        return self.filename.encode("gbk"), self.flag_bits


def zip_song(path, stem, member=zipfile.ZipInfo):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(member(f"{stem}.wav"), write_wav(path.with_suffix(".wav")).read_bytes())
        archive.writestr(member(f"{stem}.lrc"), LYRICS)
        archive.writestr(member("__MACOSX/._song.wav"), b"\0\5\x16\7")
    return path


def test_names_from_a_chinese_windows_are_read(bring, tmp_path):
    assert bring(zip_song(tmp_path / "a.zip", "歌曲\\河边的灯", UnmarkedName)).rejected == []
    assert Song.objects.get().key == "河边的灯"


def test_names_from_macos_are_composed(bring, tmp_path):
    bring(zip_song(tmp_path / "a.zip", unicodedata.normalize("NFD", "Café 河边")))
    assert Song.objects.get().key == "Café 河边"


@pytest.mark.parametrize("stem", ["../../outside", "{folder}/outside"])
def test_no_name_in_an_archive_reaches_outside(bring, tmp_path, settings, stem):
    settings.HOME = tmp_path / "a/b"
    settings.HOME.mkdir(parents=True)
    assert bring(zip_song(tmp_path / "a.zip", stem.format(folder=tmp_path))).added == 1
    assert not list(tmp_path.rglob("outside*"))
    assert Song.objects.get().key == "outside"


def test_a_link_in_an_archive_is_not_followed(bring, tmp_path):
    (tmp_path / "private.txt").write_text("不该被读到的话")
    link = tarfile.TarInfo("song.lrc")
    link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path / "private.txt")
    with tarfile.open(tmp_path / "a.tar", "w") as archive:
        archive.add(write_wav(tmp_path / "song.wav"), "song.wav")
        archive.addfile(link)
    assert "no lyric file" in bring(tmp_path / "a.tar").rejected[0].reason


def test_an_archive_that_swells_is_refused(bring, tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "EXPANSION_ALLOWANCE", 0)
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("song.wav", bytes(5_000_000))
    assert "unpacks to far more" in bring(tmp_path / "a.zip").rejected[0].reason


def test_a_garbled_header_does_not_end_a_tar_in_silence(bring, tmp_path):
    path = tmp_path / "a.tar"
    with tarfile.open(path, "w") as archive:
        for name in ("first.wav", "second.wav"):
            archive.add(write_wav(tmp_path / name), name)
    path.write_bytes(path.read_bytes().replace(b"second", b"sXcond"))
    assert "damaged" in bring(path, instrumental=True).rejected[0].reason


@pytest.mark.parametrize("suffix", ["gz", "bz2", "xz"])
def test_an_archive_that_was_cut_off_or_garbled_is_refused(bring, tmp_path, suffix):
    path = tmp_path / f"a.tar.{suffix}"
    with tarfile.open(path, f"w:{suffix}") as archive:
        for n in range(3):
            archive.add(write_wav(tmp_path / "song.wav", seconds=60), f"song{n}.wav")
    whole = path.read_bytes()
    middle = len(whole) * 2 // 3
    for broken in (whole[:middle], whole[:middle] + bytes(50) + whole[middle + 50 :]):
        path.write_bytes(broken)
        report = bring(path, instrumental=True)
        assert (report.added, "damaged" in report.rejected[0].reason) == (0, True)

"""References to practise and calibrate on."""

from tests.answers import described


def start_set(admin, role):
    admin.post(f"training/{role}/fill/")
    admin.put(f"training/{role}/", started=True)


def exemplary(task):
    answer = described(task)
    for field in answer["fields"].values():
        if "text" in field:
            field["text"] = "参考：" + field["text"]
    return answer


def described_songs(team, admin, number):
    """Instrumentals whose amateur description the admin wrote, so that it is accepted at once."""
    songs = team.songs(number, lyrics=None)
    for song in songs:
        task = song.tasks.get(role="amateur")
        admin.submit(admin.post(f"tasks/{task.pk}/take/"), exemplary)
    return songs

import pytest

from benchmarks.simulated.campaign import simulate


@pytest.mark.standalone
def test_a_small_simulated_campaign_ends_with_every_song_described(transactional_db, tmp_path):
    counts = simulate("everything", seed=1, songs=60, size=16, folder=tmp_path)
    assert counts["descriptions"] == 120
    assert counts["careless_stopped"] > counts["careful_stopped"] == 0
    assert counts["bad"] < 12 < counts["scorings"]

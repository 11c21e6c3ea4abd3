import pytest

from pipelines.intake.importing import import_files
from pipelines.intake.sources import sources_at


@pytest.fixture
def bring(team):
    """`bring(path)` imports into the team's campaign."""
    return lambda path, **options: import_files(team.campaign, sources_at(path), **options)

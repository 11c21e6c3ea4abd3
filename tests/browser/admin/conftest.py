import pytest

from tests import answers


@pytest.fixture
def admin(team):
    return team.hire("admin", name="admin")


@pytest.fixture
def manage(visit, admin):
    """`manage("/songs")` opens one of the admin's pages."""
    return lambda path="", **options: visit(admin, f"/c/pop/admin{path}", **options)


@pytest.fixture
def rejected(team, admin):
    """A description that scored 40: its writer and its ID."""
    team.structured()
    writer = team.hire("amateur", name="writer")
    description = writer.do("description", answers.described)
    admin.post("lots/close/")
    team.hire("inspector", name="scorer").do("scoring", answers.scored(40))
    return writer, description

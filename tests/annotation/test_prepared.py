from annotation.models import Person
from annotation.prepared import prepared


def test_a_query_is_built_once_and_takes_any_value_as_data(db):
    built = []

    @prepared
    def named(first_id, name, *, most):
        built.append(most)
        return Person.objects.filter(pk__gte=first_id, name=name).order_by("pk")[:most]

    odd = "%s'; --"
    people = [Person.objects.create(username=f"p{n}", name=[odd, "%"][n % 2]) for n in range(4)]
    assert named(0, odd, most=5) == people[::2]
    assert named(people[2].pk, "%", most=5) == people[3:]
    assert named(0, "%", most=1) == people[1:2]
    assert built == [5, 1]

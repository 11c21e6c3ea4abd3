from tests.suspects import judged


def test_each_forecast_comes_true_at_the_count_that_it_named(team):
    team.policy(standing={"window": 10}, pay={"bonus_min_judged": 10, "bonus_from": 0.9})
    person, admin = team.hire("professional"), team.hire("admin")

    def outlook(*names):
        found = person.get("me/standing/")
        return tuple((found | found["period"])[name] for name in names)

    judged(team, person, 10, 0)
    assert outlook("fails_to_warning", "fails_to_suspension", "adjustment_minor") == (5, 6, 280)
    judged(team, person, 0, 4)
    assert outlook("status", "fails_to_warning", "adjustment_minor") == ("good", 1, -291)
    # 10 of 14 have passed: 16 of 20 is 80%, and 36 of 40 is 90%.
    assert outlook("passes_to_no_penalty", "passes_to_bonus") == (6, 26)
    judged(team, person, 0, 1)
    assert outlook("status", "fails_to_suspension") == ("warned", 1)
    judged(team, person, 0, 1)
    assert outlook("status", "cause") == ("suspended", "pass_rate")

    foreseen = outlook("judged", "passed", "adjustment_minor")
    admin.post("periods/")
    (statement,) = person.get("/api/me/earnings/")["statements"]
    assert (statement["judged"], statement["passed"], statement["adjustment_minor"]) == foreseen
    assert outlook("judged", "adjustment_minor") == (0, 0)

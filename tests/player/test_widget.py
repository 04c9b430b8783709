import apriori_lab as al


def test_the_step_stays_within_the_trace():
    run = al.apriori([["p"]], min_count=1)
    player, last = run.widget(step=-1), len(run.trace) - 1
    assert player.step == player.last == last
    player.step = last + 10
    assert player.step == last


def test_its_text_is_the_same_every_time():
    run = al.apriori([["p"]], min_count=1)
    first, second = (run.widget()._repr_mimebundle_()[0]["text/plain"] for _ in range(2))
    assert first == second
    assert run.trace.digest in first

def test_it_shows_asks_and_walks_back_through_the_changes(demo, writes):
    before = demo("--json", "show", "web").data["config"]["cores"]
    first = demo("--json", "configure", "web", "--cores", 7).data["change"]
    demo("snapshot", "web", "extra")

    assert "Would delete snapshot extra" in demo("undo", "--dry-run").out
    assert "no terminal" in demo("undo").err
    assert len(writes()) == 2
    assert demo("undo", "--yes").status == 0
    asked = demo("undo", typed="y\n")
    assert (asked.status, f"To undo: change {first}" in asked.err) == (0, True)
    assert "Go ahead" in asked.err
    assert demo("--json", "show", "web").data["config"]["cores"] == before
    assert "no change of yours" in demo("undo", "--yes").err


def test_a_newer_change_that_cannot_be_undone_is_not_skipped(demo, writes):
    earlier = demo("--json", "configure", "web", "--cores", 7).data["change"]
    assert "This cannot be undone: a reboot" in demo("reboot", "web", "--dry-run").out
    demo("reboot", "web")

    refused = demo("undo", "--yes")
    assert (refused.status, len(writes())) == (1, 2)
    assert "a reboot has no opposite" in refused.err
    assert earlier in refused.err
    assert demo("undo", earlier, "--yes").status == 0


def test_the_safety_net_is_a_flag_of_any_command(demo):
    assert "back up" in demo("destroy", "web", "--stop", "--safety-net", "--dry-run").out

async def test_lost_quorum_comes_first(client, lab):
    lab.set_node("pve2", online=False)
    lab.set_node("pve3", online=False)
    first = (await client.needs_attention())[0]
    assert (first.check, str(first)) == (
        "quorum",
        "cluster demo has no quorum: 1 of 3 nodes are in touch",
    )

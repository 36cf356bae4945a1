"""What the tests of the cluster file share."""


def file(**guests):
    return {"version": 1, "guests": guests}


def settle(pve, **guests):
    result = pve.apply(file(**guests))
    assert not pve.diff(file(**guests))
    return result


def config(pve, name):
    return pve.guest(name).details().config


def obstacles(pve, stated):
    return "; ".join(why for each in pve.diff(stated).differences for why in each.blockers)

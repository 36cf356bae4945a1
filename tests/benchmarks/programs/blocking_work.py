"""The kinds of work, for a client that blocks."""

from checks import check_details, check_findings, check_listing, check_status, task_lengths


class Work:
    def __init__(self, connect):
        self._client = connect()

    def do(self, name, *numbers):
        getattr(self, name)(*numbers)

    def calls(self, count):
        for _ in range(count):
            check_status(self._client.field, self._client.status())

    def burst(self, count, at_once):
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(at_once) as threads:
            list(threads.map(self.calls, [1] * count))

    def listings(self, count, rows, guests):
        for _ in range(count):
            check_listing(self._client.field, self._client.resources(), rows, guests)

    def find_guests(self, count, guests):
        for _ in range(count):
            assert len(self._client.pve.find_guests("guest", status="running")) == guests

    def plain_listings(self, count, rows, guests):
        for _ in range(count):
            check_listing(dict.get, self._client.plain_resources(), rows, guests)

    def look_up(self, count, guests):
        for _ in range(count):
            self._guest = self._client.guest(f"guest-{99 + guests}")
            assert self._client.field(self._guest, "vmid") == 99 + guests

    def details(self):
        check_details(self._guest.details())

    def needs_attention(self, count, guests):
        for _ in range(count):
            check_findings(self._client.usual.needs_attention(), guests)

    def tasks(self, number, count):
        name = f"task{number}"
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(count) as threads:
            list(threads.map(self._client.run_task, [name] * count, task_lengths(count)))

    def snapshots(self, number, guests, at_once, seconds):
        result = self._client.usual.snapshot_guests(
            f"bulk{number}", all_guests=True, description=str(seconds), concurrency=at_once
        )
        assert len(result.tasks) == guests, result.summary

    def plan_by_name(self, count, guests):
        names = [f"guest-{vmid}" for vmid in range(101, 100 + guests, 10)]
        for _ in range(count):
            plan = self._client.pve.plan.power_guests("shutdown", guests=names)
            assert len(plan.steps) == len(names), plan.warnings[:1]

    def plan_on_dead_node(self, count, guests):
        for _ in range(count):
            plan = self._client.pve.plan.power_guests("shutdown", node="pve8")
            assert [part.blockers[0].kind for part in plan.parts] == ["node"] * (guests // 4)

    def close(self):
        self._client.close()

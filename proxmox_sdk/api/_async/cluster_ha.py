# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal


class AsyncClusterHaApi(AsyncResource):
    """`/cluster/ha`"""

    __slots__ = ()

    @property
    def groups(self) -> AsyncClusterHaGroupsApi:
        """`/cluster/ha/groups`"""
        return AsyncClusterHaGroupsApi(self._session, self._path + "/groups")

    @property
    def resources(self) -> AsyncClusterHaResourcesApi:
        """`/cluster/ha/resources`"""
        return AsyncClusterHaResourcesApi(self._session, self._path + "/resources")

    @property
    def rules(self) -> AsyncClusterHaRulesApi:
        """`/cluster/ha/rules`"""
        return AsyncClusterHaRulesApi(self._session, self._path + "/rules")

    @property
    def status(self) -> AsyncClusterHaStatusApi:
        """`/cluster/ha/status`"""
        return AsyncClusterHaStatusApi(self._session, self._path + "/status")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below the cluster's high availability path.

        Below it: `.groups`, `.resources`, `.rules`, `.status`.

        `GET /cluster/ha`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])


class AsyncClusterHaGroupsApi(AsyncResource):
    """`/cluster/ha/groups`"""

    __slots__ = ()

    def __call__(self, group: str | int | None, /) -> AsyncClusterHaGroupsItemApi:
        """`/cluster/ha/groups/{group}`"""
        return AsyncClusterHaGroupsItemApi(
            self._session, self._path + "/" + path_segment("group", group)
        )

    async def get(self) -> list[models.HaGroup]:
        """List HA groups, the node preferences used before PVE 9.

        Fails once the cluster has turned its groups into rules; use `cluster.ha.rules.get()`
        then.

        `GET /cluster/ha/groups`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return await self._typed("GET", {}, list[models.HaGroup])

    async def post(
        self,
        *,
        group: str,
        nodes: str | Sequence[str],
        comment: str | None = None,
        nofailback: bool | None = None,
        restricted: bool | None = None,
        type: Literal["group"] | None = None,
    ) -> None:
        """Create an HA group: nodes that its guests prefer or are confined to.

        Fails once the cluster has turned its groups into rules (PVE 9); use
        `cluster.ha.rules.post()` then.

        `POST /cluster/ha/groups`, in PVE 8.4 to 9.2. Privileges: Sys.Console on /.

        Args:
            group: Name for the new group.
            nodes: Nodes to run on, each with an optional priority, such as pve1:2,pve2:1;
                higher is preferred.
            comment: Free-text note kept with the entry.
            nofailback: Leave guests where they are when a node of higher priority returns.
                Default: off.
            restricted: Never run the guests outside the group; they stay off if none of its
                nodes is up. Default: off.
            type: Always group; can be omitted.
        """
        await self._nothing(
            "POST",
            {
                "group": group,
                "nodes": joined("nodes", nodes),
                "comment": comment,
                "nofailback": nofailback,
                "restricted": restricted,
                "type": type,
            },
        )


class AsyncClusterHaGroupsItemApi(AsyncResource):
    """`/cluster/ha/groups/{group}`"""

    __slots__ = ()

    async def get(self) -> models.HaGroup:
        """Show one HA group's nodes and options.

        Fails once the cluster has turned its groups into rules (PVE 9); use
        `cluster.ha.rules(rule).get()` then.

        `GET /cluster/ha/groups/{group}`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return await self._typed("GET", {}, models.HaGroup)

    async def put(
        self,
        *,
        comment: str | None = None,
        delete: str | Sequence[str] | None = None,
        digest: str | None = None,
        nodes: str | Sequence[str] | None = None,
        nofailback: bool | None = None,
        restricted: bool | None = None,
    ) -> None:
        """Change an HA group's nodes or options.

        Its guests may migrate as a result. Fails once the cluster has turned its groups into
        rules (PVE 9); use `cluster.ha.rules(rule).put()` then.

        `PUT /cluster/ha/groups/{group}`, in PVE 8.4 to 9.2. Privileges: Sys.Console on /.

        Args:
            comment: Free-text note kept with the entry.
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            nodes: Nodes to run on, each with an optional priority, such as pve1:2,pve2:1;
                higher is preferred.
            nofailback: Leave guests where they are when a node of higher priority returns.
                Default: off.
            restricted: Never run the guests outside the group; they stay off if none of its
                nodes is up. Default: off.
        """
        await self._nothing(
            "PUT",
            {
                "comment": comment,
                "delete": joined("delete", delete),
                "digest": digest,
                "nodes": joined("nodes", nodes),
                "nofailback": nofailback,
                "restricted": restricted,
            },
        )

    async def delete(self) -> None:
        """Delete an HA group that no guest uses.

        Fails once the cluster has turned its groups into rules (PVE 9); use
        `cluster.ha.rules(rule).delete()` then.

        `DELETE /cluster/ha/groups/{group}`, in PVE 8.4 to 9.2. Privileges: Sys.Console on /.
        """
        await self._nothing("DELETE", {})


class AsyncClusterHaResourcesApi(AsyncResource):
    """`/cluster/ha/resources`"""

    __slots__ = ()

    def __call__(self, sid: str | int | None, /) -> AsyncClusterHaResourcesItemApi:
        """`/cluster/ha/resources/{sid}`"""
        return AsyncClusterHaResourcesItemApi(
            self._session, self._path + "/" + path_segment("sid", sid)
        )

    async def get(self, *, type: Literal["ct", "vm"] | None = None) -> list[models.HaResource]:
        """List the VMs and containers under high availability, with their HA settings.

        For what they are doing now, use `cluster.ha.status.current.get()`.

        `GET /cluster/ha/resources`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.

        Args:
            type: List only VMs or only containers.
        """
        return await self._typed("GET", {"type": type}, list[models.HaResource])

    async def post(
        self,
        *,
        sid: str,
        auto_rebalance: bool | None = None,
        comment: str | None = None,
        failback: bool | None = None,
        group: str | None = None,
        max_relocate: int | None = None,
        max_restart: int | None = None,
        state: Literal["started", "stopped", "enabled", "disabled", "ignored"] | None = None,
        type: Literal["ct", "vm"] | None = None,
    ) -> None:
        """Put a VM or container under high availability.

        The requested state is started unless you say otherwise, so a stopped guest boots.

        `POST /cluster/ha/resources`, in PVE 8.4 to 9.2. Privileges: Sys.Console on /.

        Args:
            sid: The guest, as vm:100, ct:101 or just its number.
            auto_rebalance: Let automatic load balancing migrate this guest. Default: on. From
                PVE 9.2.
            comment: Free-text note kept with the entry.
            failback: Move the guest back when a node that its rule ranks higher becomes
                available. Default: on. From PVE 9.0.
            group: Name of the HA group; see `cluster.ha.groups.get()`. PVE 9 replaces groups
                with rules.
            max_relocate: How many other nodes to try when the guest will not start. Default: 1.
            max_restart: How often to retry a failed start on the same node. Default: 1.
            state: What HA maintains: started (or enabled); stopped, still moved off a failed
                node; disabled, off and never moved; ignored, left alone. Default: started.
            type: Kind of guest; must agree with sid, and can be omitted.
        """
        await self._nothing(
            "POST",
            {
                "sid": sid,
                "auto-rebalance": auto_rebalance,
                "comment": comment,
                "failback": failback,
                "group": group,
                "max_relocate": max_relocate,
                "max_restart": max_restart,
                "state": state,
                "type": type,
            },
        )


class AsyncClusterHaResourcesItemApi(AsyncResource):
    """`/cluster/ha/resources/{sid}`"""

    __slots__ = ()

    @property
    def migrate(self) -> AsyncClusterHaResourcesMigrateApi:
        """`/cluster/ha/resources/{sid}/migrate`

        Ask HA to move a protected guest to another node, live if it is a running VM.
        """
        return AsyncClusterHaResourcesMigrateApi(self._session, self._path + "/migrate")

    @property
    def relocate(self) -> AsyncClusterHaResourcesRelocateApi:
        """`/cluster/ha/resources/{sid}/relocate`

        Ask HA to stop a protected guest and start it on another node.
        """
        return AsyncClusterHaResourcesRelocateApi(self._session, self._path + "/relocate")

    async def get(self) -> models.HaResourceConfig:
        """Show one guest's high availability settings.

        `GET /cluster/ha/resources/{sid}`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return await self._typed("GET", {}, models.HaResourceConfig)

    async def put(
        self,
        *,
        auto_rebalance: bool | None = None,
        comment: str | None = None,
        delete: str | Sequence[str] | None = None,
        digest: str | None = None,
        failback: bool | None = None,
        group: str | None = None,
        max_relocate: int | None = None,
        max_restart: int | None = None,
        state: Literal["started", "stopped", "enabled", "disabled", "ignored"] | None = None,
    ) -> None:
        """Change a guest's HA settings or the state that HA keeps it in.

        A new state makes HA start or stop the guest soon after. To get out of the error state,
        request disabled first.

        `PUT /cluster/ha/resources/{sid}`, in PVE 8.4 to 9.2. Privileges: Sys.Console on /.

        Args:
            auto_rebalance: Let automatic load balancing migrate this guest. Default: on. From
                PVE 9.2.
            comment: Free-text note kept with the entry.
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            failback: Move the guest back when a node that its rule ranks higher becomes
                available. Default: on. From PVE 9.0.
            group: Name of the HA group; see `cluster.ha.groups.get()`. PVE 9 replaces groups
                with rules.
            max_relocate: How many other nodes to try when the guest will not start. Default: 1.
            max_restart: How often to retry a failed start on the same node. Default: 1.
            state: What HA maintains: started (or enabled); stopped, still moved off a failed
                node; disabled, off and never moved; ignored, left alone. Default: started.
        """
        await self._nothing(
            "PUT",
            {
                "auto-rebalance": auto_rebalance,
                "comment": comment,
                "delete": joined("delete", delete),
                "digest": digest,
                "failback": failback,
                "group": group,
                "max_relocate": max_relocate,
                "max_restart": max_restart,
                "state": state,
            },
        )

    async def delete(self, *, purge: bool | None = None) -> None:
        """Take a VM or container out of high availability, leaving it as it is.

        `DELETE /cluster/ha/resources/{sid}`, in PVE 8.4 to 9.2. Privileges: Sys.Console on /.

        Args:
            purge: Also take the guest out of HA rules, and delete rules that this empties.
                Default: on. From PVE 9.1.
        """
        await self._nothing("DELETE", {"purge": purge})


class AsyncClusterHaResourcesMigrateApi(AsyncResource):
    """`/cluster/ha/resources/{sid}/migrate`"""

    __slots__ = ()

    async def post(self, *, node: str) -> models.HaMigration:
        """Ask HA to move a protected guest to another node, live if it is a running VM.

        Only queues the request, which affinity rules may block; follow it in
        `cluster.ha.status.current.get()`. Running containers are restarted.

        `POST /cluster/ha/resources/{sid}/migrate`, in PVE 8.4 to 9.2. Privileges: Sys.Console
        on /.

        Args:
            node: Node to move the guest to.
        """
        return await self._typed("POST", {"node": node}, models.HaMigration)


class AsyncClusterHaResourcesRelocateApi(AsyncResource):
    """`/cluster/ha/resources/{sid}/relocate`"""

    __slots__ = ()

    async def post(self, *, node: str) -> models.HaRelocation:
        """Ask HA to stop a protected guest and start it on another node.

        Only queues the request; follow it in `cluster.ha.status.current.get()`. To keep a VM
        running, use `cluster.ha.resources(sid).migrate.post()`.

        `POST /cluster/ha/resources/{sid}/relocate`, in PVE 8.4 to 9.2. Privileges: Sys.Console
        on /.

        Args:
            node: Node to move the guest to.
        """
        return await self._typed("POST", {"node": node}, models.HaRelocation)


class AsyncClusterHaRulesApi(AsyncResource):
    """`/cluster/ha/rules`"""

    __slots__ = ()

    def __call__(self, rule: str | int | None, /) -> AsyncClusterHaRulesItemApi:
        """`/cluster/ha/rules/{rule}`"""
        return AsyncClusterHaRulesItemApi(
            self._session, self._path + "/" + path_segment("rule", rule)
        )

    async def get(
        self,
        *,
        resource: str | None = None,
        type: Literal["node-affinity", "resource-affinity"] | None = None,
    ) -> list[models.HaRule]:
        """List the HA affinity rules that decide where guests run.

        `GET /cluster/ha/rules`, in PVE 9.0 to 9.2. Privileges: Sys.Audit on /.

        Args:
            resource: List only rules that cover this guest, such as vm:100.
            type: List only rules of this kind.
        """
        return await self._typed("GET", {"resource": resource, "type": type}, list[models.HaRule])

    async def post(
        self,
        *,
        resources: str | Sequence[str],
        rule: str,
        type: Literal["node-affinity", "resource-affinity"],
        affinity: Literal["positive", "negative"] | None = None,
        comment: str | None = None,
        disable: bool | None = None,
        nodes: str | Sequence[str] | None = None,
        strict: bool | None = None,
    ) -> None:
        """Create an HA rule that ties guests to nodes, or keeps them together or apart.

        The guests must be under HA already. They may migrate to satisfy the rule.

        `POST /cluster/ha/rules`, in PVE 9.0 to 9.2. Privileges: Sys.Console on /.

        Args:
            resources: Guests that the rule covers, such as vm:100,ct:101; see
                `cluster.ha.resources.get()`.
            rule: Name for the new rule.
            type: node-affinity ties guests to nodes; resource-affinity places them relative to
                each other.
            affinity: For resource affinity: positive keeps the guests on one node, negative on
                different ones. Only for resource-affinity.
            comment: Free-text note kept with the entry.
            disable: Keep the rule but do not apply it.
            nodes: Nodes to run on, each with an optional priority, such as pve1:2,pve2:1;
                higher is preferred. Only for node-affinity.
            strict: For node affinity: never use other nodes, even if that leaves the guests
                off. Default: off. Only for node-affinity.
        """
        await self._nothing(
            "POST",
            {
                "resources": joined("resources", resources),
                "rule": rule,
                "type": type,
                "affinity": affinity,
                "comment": comment,
                "disable": disable,
                "nodes": joined("nodes", nodes),
                "strict": strict,
            },
        )


class AsyncClusterHaRulesItemApi(AsyncResource):
    """`/cluster/ha/rules/{rule}`"""

    __slots__ = ()

    async def get(self) -> models.HaRule:
        """Show one HA affinity rule.

        `GET /cluster/ha/rules/{rule}`, in PVE 9.0 to 9.2. Privileges: Sys.Audit on /.
        """
        return await self._typed("GET", {}, models.HaRule)

    async def put(
        self,
        *,
        type: Literal["node-affinity", "resource-affinity"],
        affinity: Literal["positive", "negative"] | None = None,
        comment: str | None = None,
        delete: str | Sequence[str] | None = None,
        digest: str | None = None,
        disable: bool | None = None,
        nodes: str | Sequence[str] | None = None,
        resources: str | Sequence[str] | None = None,
        strict: bool | None = None,
    ) -> None:
        """Change or disable an HA affinity rule.

        Guests may migrate to satisfy it.

        `PUT /cluster/ha/rules/{rule}`, in PVE 9.0 to 9.2. Privileges: Sys.Console on /.

        Args:
            type: The rule's present kind, which cannot be changed.
            affinity: For resource affinity: positive keeps the guests on one node, negative on
                different ones. Only for resource-affinity.
            comment: Free-text note kept with the entry.
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            disable: Keep the rule but do not apply it.
            nodes: Nodes to run on, each with an optional priority, such as pve1:2,pve2:1;
                higher is preferred. Only for node-affinity.
            resources: Guests that the rule covers, such as vm:100,ct:101; see
                `cluster.ha.resources.get()`.
            strict: For node affinity: never use other nodes, even if that leaves the guests
                off. Default: off. Only for node-affinity.
        """
        await self._nothing(
            "PUT",
            {
                "type": type,
                "affinity": affinity,
                "comment": comment,
                "delete": joined("delete", delete),
                "digest": digest,
                "disable": disable,
                "nodes": joined("nodes", nodes),
                "resources": joined("resources", resources),
                "strict": strict,
            },
        )

    async def delete(self) -> None:
        """Delete an HA affinity rule.

        `DELETE /cluster/ha/rules/{rule}`, in PVE 9.0 to 9.2. Privileges: Sys.Console on /.
        """
        await self._nothing("DELETE", {})


class AsyncClusterHaStatusApi(AsyncResource):
    """`/cluster/ha/status`"""

    __slots__ = ()

    @property
    def arm_ha(self) -> AsyncClusterHaStatusArmHaApi:
        """`/cluster/ha/status/arm-ha`

        Turn HA fencing and failover back on after disarming.
        """
        return AsyncClusterHaStatusArmHaApi(self._session, self._path + "/arm-ha")

    @property
    def current(self) -> AsyncClusterHaStatusCurrentApi:
        """`/cluster/ha/status/current`

        Show high availability status: quorum, the manager, each node and each protected guest.
        """
        return AsyncClusterHaStatusCurrentApi(self._session, self._path + "/current")

    @property
    def disarm_ha(self) -> AsyncClusterHaStatusDisarmHaApi:
        """`/cluster/ha/status/disarm-ha`

        Turn off HA fencing and failover cluster-wide, for maintenance.
        """
        return AsyncClusterHaStatusDisarmHaApi(self._session, self._path + "/disarm-ha")

    @property
    def manager_status(self) -> AsyncClusterHaStatusManagerStatusApi:
        """`/cluster/ha/status/manager_status`

        Dump the HA manager's internal state and that of each node's agent.
        """
        return AsyncClusterHaStatusManagerStatusApi(self._session, self._path + "/manager_status")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below the HA status path.

        Below it: `.arm_ha`, `.current`, `.disarm_ha`, `.manager_status`.

        `GET /cluster/ha/status`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])


class AsyncClusterHaStatusArmHaApi(AsyncResource):
    """`/cluster/ha/status/arm-ha`"""

    __slots__ = ()

    async def post(self) -> None:
        """Turn HA fencing and failover back on after disarming.

        Only queues the request; follow it in `cluster.ha.status.current.get()`.

        `POST /cluster/ha/status/arm-ha`, in PVE 9.1 to 9.2. Privileges: Sys.Console on /.
        """
        await self._nothing("POST", {})


class AsyncClusterHaStatusCurrentApi(AsyncResource):
    """`/cluster/ha/status/current`"""

    __slots__ = ()

    async def get(self) -> list[models.HaStatusEntry]:
        """Show high availability status: quorum, the manager, each node and each protected
        guest.

        `GET /cluster/ha/status/current`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return await self._typed("GET", {}, list[models.HaStatusEntry])


class AsyncClusterHaStatusDisarmHaApi(AsyncResource):
    """`/cluster/ha/status/disarm-ha`"""

    __slots__ = ()

    async def post(self, *, resource_mode: Literal["freeze", "ignore"]) -> None:
        """Turn off HA fencing and failover cluster-wide, for maintenance.

        Only queues the request: wait until `cluster.ha.status.current.get()` shows disarmed. No
        failed guest is recovered until `cluster.ha.status.arm_ha.post()`.

        `POST /cluster/ha/status/disarm-ha`, in PVE 9.1 to 9.2. Privileges: Sys.Console on /.

        Args:
            resource_mode: While disarmed, freeze holds guests as they are; ignore lets you
                start, stop and move them by hand.
        """
        await self._nothing("POST", {"resource-mode": resource_mode})


class AsyncClusterHaStatusManagerStatusApi(AsyncResource):
    """`/cluster/ha/status/manager_status`"""

    __slots__ = ()

    async def get(self) -> models.HaManagerStatus:
        """Dump the HA manager's internal state and that of each node's agent.

        For an overview, use `cluster.ha.status.current.get()`.

        `GET /cluster/ha/status/manager_status`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return await self._typed("GET", {}, models.HaManagerStatus)

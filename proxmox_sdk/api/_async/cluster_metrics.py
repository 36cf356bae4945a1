# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal


class AsyncClusterMetricsApi(AsyncResource):
    """`/cluster/metrics`"""

    __slots__ = ()

    @property
    def export(self) -> AsyncClusterMetricsExportApi:
        """`/cluster/metrics/export`

        Read recent usage samples for all nodes, guests and storages.
        """
        return AsyncClusterMetricsExportApi(self._session, self._path + "/export")

    @property
    def server(self) -> AsyncClusterMetricsServerApi:
        """`/cluster/metrics/server`"""
        return AsyncClusterMetricsServerApi(self._session, self._path + "/server")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below the cluster's metrics path.

        Below it: `.export`, `.server`.

        `GET /cluster/metrics`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])


class AsyncClusterMetricsExportApi(AsyncResource):
    """`/cluster/metrics/export`"""

    __slots__ = ()

    async def get(
        self,
        *,
        history: bool | None = None,
        local_only: bool | None = None,
        node_list: str | None = None,
        start_time: int | None = None,
    ) -> models.MetricsExport:
        """Read recent usage samples for all nodes, guests and storages.

        Meant for collectors that poll. For one node's longer history, use
        `nodes(node).rrddata.get()`.

        `GET /cluster/metrics/export`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.

        Args:
            history: Include the earlier samples still held, not just the latest. Default: off.
            local_only: Leave out all nodes but the one that answers. Default: off.
            node_list: Nodes to report on, joined by commas. From PVE 9.1.
            start_time: Return only samples taken after this time, in Unix seconds. Default: 0.
        """
        return await self._typed(
            "GET",
            {
                "history": history,
                "local-only": local_only,
                "node-list": node_list,
                "start-time": start_time,
            },
            models.MetricsExport,
        )


class AsyncClusterMetricsServerApi(AsyncResource):
    """`/cluster/metrics/server`"""

    __slots__ = ()

    def __call__(self, id: str | int | None, /) -> AsyncClusterMetricsServerItemApi:
        """`/cluster/metrics/server/{id}`"""
        return AsyncClusterMetricsServerItemApi(
            self._session, self._path + "/" + path_segment("id", id)
        )

    async def get(self) -> list[models.MetricServerSummary]:
        """List the external servers that the cluster sends metrics to.

        `GET /cluster/metrics/server`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return await self._typed("GET", {}, list[models.MetricServerSummary])


class AsyncClusterMetricsServerItemApi(AsyncResource):
    """`/cluster/metrics/server/{id}`"""

    __slots__ = ()

    async def get(self) -> models.MetricServerConfig:
        """Show one external metric server's settings.

        `GET /cluster/metrics/server/{id}`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return await self._typed("GET", {}, models.MetricServerConfig)

    async def post(
        self,
        *,
        port: int,
        server: str,
        type: Literal["graphite", "influxdb", "opentelemetry"],
        api_path_prefix: str | None = None,
        bucket: str | None = None,
        disable: bool | None = None,
        influxdbproto: Literal["udp", "http", "https"] | None = None,
        max_body_size: int | None = None,
        mtu: int | None = None,
        organization: str | None = None,
        otel_compression: Literal["none", "gzip"] | None = None,
        otel_headers: str | None = None,
        otel_max_body_size: int | None = None,
        otel_path: str | None = None,
        otel_protocol: Literal["http", "https"] | None = None,
        otel_resource_attributes: str | None = None,
        otel_timeout: int | None = None,
        otel_verify_ssl: bool | None = None,
        path: str | None = None,
        proto: Literal["udp", "tcp"] | None = None,
        timeout: int | None = None,
        token: str | None = None,
        verify_certificate: bool | None = None,
    ) -> None:
        """Start sending the cluster's metrics to an InfluxDB, Graphite or OpenTelemetry server.

        `POST /cluster/metrics/server/{id}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.

        Args:
            port: Port that the metric server listens on.
            server: Host name or address of the metric server.
            type: Kind of metric server.
            api_path_prefix: InfluxDB over HTTP: path to put before the API's own, when behind a
                reverse proxy.
            bucket: InfluxDB over HTTP: bucket or database to write to.
            disable: Keep the entry but send nothing.
            influxdbproto: InfluxDB: how to deliver the data. Default: udp.
            max_body_size: InfluxDB over HTTP: largest batch to send at once, in bytes. Default:
                25000000.
            mtu: Largest packet size when sending over UDP, in bytes. Default: 1500.
            organization: InfluxDB 2 over HTTP: organization that owns the bucket.
            otel_compression: OpenTelemetry: how request bodies are compressed. Default: gzip.
                From PVE 9.0.
            otel_headers: OpenTelemetry: extra HTTP headers, as a base64-encoded JSON object.
                From PVE 9.0.
            otel_max_body_size: OpenTelemetry: largest batch to send at once, in bytes. Default:
                10000000. From PVE 9.0.
            otel_path: OpenTelemetry: URL path at which the collector takes metrics. Default:
                /v1/metrics. From PVE 9.0.
            otel_protocol: OpenTelemetry: whether to use plain HTTP or HTTPS. Default: https.
                From PVE 9.0.
            otel_resource_attributes: OpenTelemetry: extra attributes to label the data with, as
                a base64-encoded JSON object. From PVE 9.0.
            otel_timeout: OpenTelemetry: seconds to wait for the collector. Default: 5. From PVE
                9.0.
            otel_verify_ssl: OpenTelemetry: check the collector's TLS certificate. Default: on.
                From PVE 9.0.
            path: Graphite: prefix for all metric names, such as proxmox.lab.
            proto: Graphite: how to deliver the data.
            timeout: Seconds to wait for Graphite over TCP or InfluxDB over HTTP. Default: 1.
            token: InfluxDB over HTTP: API token, or user:password for InfluxDB 1.8.
            verify_certificate: InfluxDB over HTTPS: check the server's TLS certificate.
                Default: on.
        """
        await self._nothing(
            "POST",
            {
                "port": port,
                "server": server,
                "type": type,
                "api-path-prefix": api_path_prefix,
                "bucket": bucket,
                "disable": disable,
                "influxdbproto": influxdbproto,
                "max-body-size": max_body_size,
                "mtu": mtu,
                "organization": organization,
                "otel-compression": otel_compression,
                "otel-headers": otel_headers,
                "otel-max-body-size": otel_max_body_size,
                "otel-path": otel_path,
                "otel-protocol": otel_protocol,
                "otel-resource-attributes": otel_resource_attributes,
                "otel-timeout": otel_timeout,
                "otel-verify-ssl": otel_verify_ssl,
                "path": path,
                "proto": proto,
                "timeout": timeout,
                "token": token,
                "verify-certificate": verify_certificate,
            },
        )

    async def put(
        self,
        *,
        port: int,
        server: str,
        api_path_prefix: str | None = None,
        bucket: str | None = None,
        delete: str | Sequence[str] | None = None,
        digest: str | None = None,
        disable: bool | None = None,
        influxdbproto: Literal["udp", "http", "https"] | None = None,
        max_body_size: int | None = None,
        mtu: int | None = None,
        organization: str | None = None,
        otel_compression: Literal["none", "gzip"] | None = None,
        otel_headers: str | None = None,
        otel_max_body_size: int | None = None,
        otel_path: str | None = None,
        otel_protocol: Literal["http", "https"] | None = None,
        otel_resource_attributes: str | None = None,
        otel_timeout: int | None = None,
        otel_verify_ssl: bool | None = None,
        path: str | None = None,
        proto: Literal["udp", "tcp"] | None = None,
        timeout: int | None = None,
        token: str | None = None,
        verify_certificate: bool | None = None,
    ) -> None:
        """Change or pause an external metric server.

        `PUT /cluster/metrics/server/{id}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.

        Args:
            port: Port that the metric server listens on.
            server: Host name or address of the metric server.
            api_path_prefix: InfluxDB over HTTP: path to put before the API's own, when behind a
                reverse proxy.
            bucket: InfluxDB over HTTP: bucket or database to write to.
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            disable: Keep the entry but send nothing.
            influxdbproto: InfluxDB: how to deliver the data. Default: udp.
            max_body_size: InfluxDB over HTTP: largest batch to send at once, in bytes. Default:
                25000000.
            mtu: Largest packet size when sending over UDP, in bytes. Default: 1500.
            organization: InfluxDB 2 over HTTP: organization that owns the bucket.
            otel_compression: OpenTelemetry: how request bodies are compressed. Default: gzip.
                From PVE 9.0.
            otel_headers: OpenTelemetry: extra HTTP headers, as a base64-encoded JSON object.
                From PVE 9.0.
            otel_max_body_size: OpenTelemetry: largest batch to send at once, in bytes. Default:
                10000000. From PVE 9.0.
            otel_path: OpenTelemetry: URL path at which the collector takes metrics. Default:
                /v1/metrics. From PVE 9.0.
            otel_protocol: OpenTelemetry: whether to use plain HTTP or HTTPS. Default: https.
                From PVE 9.0.
            otel_resource_attributes: OpenTelemetry: extra attributes to label the data with, as
                a base64-encoded JSON object. From PVE 9.0.
            otel_timeout: OpenTelemetry: seconds to wait for the collector. Default: 5. From PVE
                9.0.
            otel_verify_ssl: OpenTelemetry: check the collector's TLS certificate. Default: on.
                From PVE 9.0.
            path: Graphite: prefix for all metric names, such as proxmox.lab.
            proto: Graphite: how to deliver the data.
            timeout: Seconds to wait for Graphite over TCP or InfluxDB over HTTP. Default: 1.
            token: InfluxDB over HTTP: API token, or user:password for InfluxDB 1.8.
            verify_certificate: InfluxDB over HTTPS: check the server's TLS certificate.
                Default: on.
        """
        await self._nothing(
            "PUT",
            {
                "port": port,
                "server": server,
                "api-path-prefix": api_path_prefix,
                "bucket": bucket,
                "delete": joined("delete", delete),
                "digest": digest,
                "disable": disable,
                "influxdbproto": influxdbproto,
                "max-body-size": max_body_size,
                "mtu": mtu,
                "organization": organization,
                "otel-compression": otel_compression,
                "otel-headers": otel_headers,
                "otel-max-body-size": otel_max_body_size,
                "otel-path": otel_path,
                "otel-protocol": otel_protocol,
                "otel-resource-attributes": otel_resource_attributes,
                "otel-timeout": otel_timeout,
                "otel-verify-ssl": otel_verify_ssl,
                "path": path,
                "proto": proto,
                "timeout": timeout,
                "token": token,
                "verify-certificate": verify_certificate,
            },
        )

    async def delete(self) -> None:
        """Remove an external metric server, so that nothing more is sent to it.

        `DELETE /cluster/metrics/server/{id}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.
        """
        await self._nothing("DELETE", {})

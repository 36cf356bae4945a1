# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model


class MetricServerConfig(Model):
    """The result of `cluster.metrics.server(id).get()`."""

    __secrets__ = ("otel-headers",)

    api_path_prefix: Annotated[str | None, Field(alias="api-path-prefix")] = None
    """InfluxDB over HTTP: path to put before the API's own, when behind a reverse proxy."""
    bucket: str | None = None
    """InfluxDB over HTTP: bucket or database to write to."""
    disable: bool | None = None
    """Whether sending is paused."""
    influxdbproto: Literal["udp", "http", "https"] | str | None = None
    """InfluxDB: how to deliver the data."""
    max_body_size: Annotated[int | None, Field(alias="max-body-size")] = None
    """InfluxDB over HTTP: largest batch to send at once, in bytes."""
    mtu: int | None = None
    """Largest packet size when sending over UDP, in bytes."""
    organization: str | None = None
    """InfluxDB 2 over HTTP: organization that owns the bucket."""
    otel_compression: Annotated[
        Literal["none", "gzip"] | str | None, Field(alias="otel-compression")
    ] = None
    """OpenTelemetry: how request bodies are compressed."""
    otel_headers: Annotated[str | None, Field(alias="otel-headers")] = None
    """OpenTelemetry: extra HTTP headers, as a base64-encoded JSON object."""
    otel_max_body_size: Annotated[int | None, Field(alias="otel-max-body-size")] = None
    """OpenTelemetry: largest batch to send at once, in bytes."""
    otel_path: Annotated[str | None, Field(alias="otel-path")] = None
    """OpenTelemetry: URL path at which the collector takes metrics."""
    otel_protocol: Annotated[
        Literal["http", "https"] | str | None, Field(alias="otel-protocol")
    ] = None
    """OpenTelemetry: whether to use plain HTTP or HTTPS."""
    otel_resource_attributes: Annotated[str | None, Field(alias="otel-resource-attributes")] = None
    """OpenTelemetry: extra attributes to label the data with, as a base64-encoded JSON object."""
    otel_timeout: Annotated[int | None, Field(alias="otel-timeout")] = None
    """OpenTelemetry: seconds to wait for the collector."""
    otel_verify_ssl: Annotated[bool | None, Field(alias="otel-verify-ssl")] = None
    """OpenTelemetry: check the collector's TLS certificate."""
    path: str | None = None
    """Graphite: prefix for all metric names, such as proxmox.lab."""
    port: int | None = None
    """Port that the metric server listens on."""
    proto: Literal["udp", "tcp"] | str | None = None
    """Graphite: how to deliver the data."""
    server: str | None = None
    """Host name or address of the metric server."""
    timeout: int | None = None
    """Seconds to wait for Graphite over TCP or InfluxDB over HTTP."""
    type: Literal["graphite", "influxdb", "opentelemetry"] | str | None = None
    """Kind of metric server."""
    verify_certificate: Annotated[bool | None, Field(alias="verify-certificate")] = None
    """InfluxDB over HTTPS: check the server's TLS certificate."""

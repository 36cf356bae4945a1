# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal


class ClusterQemuApi(Resource):
    """`/cluster/qemu`"""

    __slots__ = ()

    @property
    def cpu_flags(self) -> ClusterQemuCpuFlagsApi:
        """`/cluster/qemu/cpu-flags`

        List CPU flags for VMs cluster-wide, with the nodes that support each.
        """
        return ClusterQemuCpuFlagsApi(self._session, self._path + "/cpu-flags")

    @property
    def custom_cpu_models(self) -> ClusterQemuCustomCpuModelsApi:
        """`/cluster/qemu/custom-cpu-models`"""
        return ClusterQemuCustomCpuModelsApi(self._session, self._path + "/custom-cpu-models")

    def get(self) -> list[models.IndexEntry]:
        """List the names below the cluster-wide QEMU path.

        Below it: `.cpu_flags`, `.custom_cpu_models`.

        `GET /cluster/qemu`, in PVE 9.2. Privileges: any signed-in user.
        """
        return self._typed("GET", {}, list[models.IndexEntry])


class ClusterQemuCpuFlagsApi(Resource):
    """`/cluster/qemu/cpu-flags`"""

    __slots__ = ()

    def get(
        self,
        *,
        accel: Literal["kvm", "tcg"] | None = None,
        arch: Literal["x86_64", "aarch64"] | None = None,
    ) -> list[models.CpuFlag]:
        """List CPU flags for VMs cluster-wide, with the nodes that support each.

        Helps to build a custom CPU model that can migrate between all nodes. Empty for aarch64.

        `GET /cluster/qemu/cpu-flags`, in PVE 9.2. Privileges: Sys.Audit on /nodes or one of
        Mapping.Audit, Mapping.Use, Mapping.Modify on /mapping/cpu.

        Args:
            accel: Judge support under hardware virtualization (kvm) or software emulation
                (tcg). Default: kvm.
            arch: Guest architecture to list for; the node's own if omitted.
        """
        return self._typed("GET", {"accel": accel, "arch": arch}, list[models.CpuFlag])


class ClusterQemuCustomCpuModelsApi(Resource):
    """`/cluster/qemu/custom-cpu-models`"""

    __slots__ = ()

    def __call__(self, cputype: str | int | None, /) -> ClusterQemuCustomCpuModelsItemApi:
        """`/cluster/qemu/custom-cpu-models/{cputype}`"""
        return ClusterQemuCustomCpuModelsItemApi(
            self._session, self._path + "/" + path_segment("cputype", cputype)
        )

    def get(self) -> list[models.CustomCpuModel]:
        """List the cluster's custom CPU models for VMs.

        For the built-in models too, use `nodes(node).capabilities.qemu.cpu.get()`.

        `GET /cluster/qemu/custom-cpu-models`, in PVE 9.2. Privileges: checked per item or
        argument (Mapping.Audit, Mapping.Modify, Mapping.Use).
        """
        return self._typed("GET", {}, list[models.CustomCpuModel])

    def post(
        self,
        *,
        cputype: str,
        reported_model: Literal[
            "486",
            "a64fx",
            "athlon",
            "Broadwell",
            "Broadwell-IBRS",
            "Broadwell-noTSX",
            "Broadwell-noTSX-IBRS",
            "Cascadelake-Server",
            "Cascadelake-Server-noTSX",
            "Cascadelake-Server-v2",
            "Cascadelake-Server-v4",
            "Cascadelake-Server-v5",
            "ClearwaterForest",
            "ClearwaterForest-v2",
            "ClearwaterForest-v3",
            "Conroe",
            "Cooperlake",
            "Cooperlake-v2",
            "core2duo",
            "coreduo",
            "cortex-a35",
            "cortex-a53",
            "cortex-a55",
            "cortex-a57",
            "cortex-a710",
            "cortex-a72",
            "cortex-a76",
            "cortex-a78ae",
            "DiamondRapids",
            "EPYC",
            "EPYC-Genoa",
            "EPYC-Genoa-v2",
            "EPYC-IBPB",
            "EPYC-Milan",
            "EPYC-Milan-v2",
            "EPYC-Milan-v3",
            "EPYC-Rome",
            "EPYC-Rome-v2",
            "EPYC-Rome-v3",
            "EPYC-Rome-v4",
            "EPYC-Rome-v5",
            "EPYC-Turin",
            "EPYC-v3",
            "EPYC-v4",
            "EPYC-v5",
            "GraniteRapids",
            "GraniteRapids-v2",
            "GraniteRapids-v3",
            "GraniteRapids-v4",
            "GraniteRapids-v5",
            "Haswell",
            "Haswell-IBRS",
            "Haswell-noTSX",
            "Haswell-noTSX-IBRS",
            "host",
            "Icelake-Client",
            "Icelake-Client-noTSX",
            "Icelake-Server",
            "Icelake-Server-noTSX",
            "Icelake-Server-v3",
            "Icelake-Server-v4",
            "Icelake-Server-v5",
            "Icelake-Server-v6",
            "Icelake-Server-v7",
            "IvyBridge",
            "IvyBridge-IBRS",
            "KnightsMill",
            "kvm32",
            "kvm64",
            "max",
            "Nehalem",
            "Nehalem-IBRS",
            "neoverse-n1",
            "neoverse-n2",
            "neoverse-v1",
            "Opteron_G1",
            "Opteron_G2",
            "Opteron_G3",
            "Opteron_G4",
            "Opteron_G5",
            "Penryn",
            "pentium",
            "pentium2",
            "pentium3",
            "phenom",
            "qemu32",
            "qemu64",
            "SandyBridge",
            "SandyBridge-IBRS",
            "SapphireRapids",
            "SapphireRapids-v2",
            "SapphireRapids-v3",
            "SapphireRapids-v4",
            "SapphireRapids-v5",
            "SapphireRapids-v6",
            "SierraForest",
            "SierraForest-v2",
            "SierraForest-v3",
            "SierraForest-v4",
            "SierraForest-v5",
            "Skylake-Client",
            "Skylake-Client-IBRS",
            "Skylake-Client-noTSX-IBRS",
            "Skylake-Client-v4",
            "Skylake-Server",
            "Skylake-Server-IBRS",
            "Skylake-Server-noTSX-IBRS",
            "Skylake-Server-v4",
            "Skylake-Server-v5",
            "Westmere",
            "Westmere-IBRS",
        ],
        flags: str | None = None,
        guest_phys_bits: int | None = None,
        hidden: bool | None = None,
        hv_vendor_id: str | None = None,
        level: int | None = None,
        phys_bits: str | None = None,
    ) -> None:
        """Define a custom CPU model for the cluster's VMs.

        A VM selects it as custom-NAME in its cpu setting.

        `POST /cluster/qemu/custom-cpu-models`, in PVE 9.2. Privileges: Mapping.Modify on
        /mapping/cpu.

        Args:
            cputype: Name of the custom model, with or without custom- in front.
            reported_model: Built-in model that this one is based on and appears as; see
                `nodes(node).capabilities.qemu.cpu.get()`. Default: kvm64.
            flags: CPU features to add (+name) or take away (-name), joined by semicolons; see
                `cluster.qemu.cpu_flags.get()`.
            guest_phys_bits: How many of the physical address bits the guest may really use.
            hidden: Conceal the KVM signature from the guest; x86 only. Default: off.
            hv_vendor_id: Vendor string shown to Windows guests through the Hyper-V interface.
            level: Highest basic CPUID leaf that the guest gets to see.
            phys_bits: Physical address width shown to the guest, or host to copy the node's,
                which ties live migration to like CPUs.
        """
        self._nothing(
            "POST",
            {
                "cputype": cputype,
                "reported-model": reported_model,
                "flags": flags,
                "guest-phys-bits": guest_phys_bits,
                "hidden": hidden,
                "hv-vendor-id": hv_vendor_id,
                "level": level,
                "phys-bits": phys_bits,
            },
        )


class ClusterQemuCustomCpuModelsItemApi(Resource):
    """`/cluster/qemu/custom-cpu-models/{cputype}`"""

    __slots__ = ()

    def get(self) -> models.CustomCpuModel:
        """Show one custom CPU model's base model and flags.

        `GET /cluster/qemu/custom-cpu-models/{cputype}`, in PVE 9.2. Privileges: Mapping.Audit
        on /mapping/cpu/{cputype} or Mapping.Use on /mapping/cpu/{cputype} or Mapping.Modify on
        /mapping/cpu/{cputype}.
        """
        return self._typed("GET", {}, models.CustomCpuModel)

    def put(
        self,
        *,
        delete: str | Sequence[str] | None = None,
        digest: str | None = None,
        flags: str | None = None,
        guest_phys_bits: int | None = None,
        hidden: bool | None = None,
        hv_vendor_id: str | None = None,
        level: int | None = None,
        phys_bits: str | None = None,
        reported_model: Literal[
            "486",
            "a64fx",
            "athlon",
            "Broadwell",
            "Broadwell-IBRS",
            "Broadwell-noTSX",
            "Broadwell-noTSX-IBRS",
            "Cascadelake-Server",
            "Cascadelake-Server-noTSX",
            "Cascadelake-Server-v2",
            "Cascadelake-Server-v4",
            "Cascadelake-Server-v5",
            "ClearwaterForest",
            "ClearwaterForest-v2",
            "ClearwaterForest-v3",
            "Conroe",
            "Cooperlake",
            "Cooperlake-v2",
            "core2duo",
            "coreduo",
            "cortex-a35",
            "cortex-a53",
            "cortex-a55",
            "cortex-a57",
            "cortex-a710",
            "cortex-a72",
            "cortex-a76",
            "cortex-a78ae",
            "DiamondRapids",
            "EPYC",
            "EPYC-Genoa",
            "EPYC-Genoa-v2",
            "EPYC-IBPB",
            "EPYC-Milan",
            "EPYC-Milan-v2",
            "EPYC-Milan-v3",
            "EPYC-Rome",
            "EPYC-Rome-v2",
            "EPYC-Rome-v3",
            "EPYC-Rome-v4",
            "EPYC-Rome-v5",
            "EPYC-Turin",
            "EPYC-v3",
            "EPYC-v4",
            "EPYC-v5",
            "GraniteRapids",
            "GraniteRapids-v2",
            "GraniteRapids-v3",
            "GraniteRapids-v4",
            "GraniteRapids-v5",
            "Haswell",
            "Haswell-IBRS",
            "Haswell-noTSX",
            "Haswell-noTSX-IBRS",
            "host",
            "Icelake-Client",
            "Icelake-Client-noTSX",
            "Icelake-Server",
            "Icelake-Server-noTSX",
            "Icelake-Server-v3",
            "Icelake-Server-v4",
            "Icelake-Server-v5",
            "Icelake-Server-v6",
            "Icelake-Server-v7",
            "IvyBridge",
            "IvyBridge-IBRS",
            "KnightsMill",
            "kvm32",
            "kvm64",
            "max",
            "Nehalem",
            "Nehalem-IBRS",
            "neoverse-n1",
            "neoverse-n2",
            "neoverse-v1",
            "Opteron_G1",
            "Opteron_G2",
            "Opteron_G3",
            "Opteron_G4",
            "Opteron_G5",
            "Penryn",
            "pentium",
            "pentium2",
            "pentium3",
            "phenom",
            "qemu32",
            "qemu64",
            "SandyBridge",
            "SandyBridge-IBRS",
            "SapphireRapids",
            "SapphireRapids-v2",
            "SapphireRapids-v3",
            "SapphireRapids-v4",
            "SapphireRapids-v5",
            "SapphireRapids-v6",
            "SierraForest",
            "SierraForest-v2",
            "SierraForest-v3",
            "SierraForest-v4",
            "SierraForest-v5",
            "Skylake-Client",
            "Skylake-Client-IBRS",
            "Skylake-Client-noTSX-IBRS",
            "Skylake-Client-v4",
            "Skylake-Server",
            "Skylake-Server-IBRS",
            "Skylake-Server-noTSX-IBRS",
            "Skylake-Server-v4",
            "Skylake-Server-v5",
            "Westmere",
            "Westmere-IBRS",
        ]
        | None = None,
    ) -> None:
        """Change a custom CPU model.

        VMs that use it see the change at their next start.

        `PUT /cluster/qemu/custom-cpu-models/{cputype}`, in PVE 9.2. Privileges: Mapping.Modify
        on /mapping/cpu/{cputype}.

        Args:
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            flags: CPU features to add (+name) or take away (-name), joined by semicolons; see
                `cluster.qemu.cpu_flags.get()`.
            guest_phys_bits: How many of the physical address bits the guest may really use.
            hidden: Conceal the KVM signature from the guest; x86 only. Default: off.
            hv_vendor_id: Vendor string shown to Windows guests through the Hyper-V interface.
            level: Highest basic CPUID leaf that the guest gets to see.
            phys_bits: Physical address width shown to the guest, or host to copy the node's,
                which ties live migration to like CPUs.
            reported_model: Built-in model that this one is based on and appears as; see
                `nodes(node).capabilities.qemu.cpu.get()`. Default: kvm64.
        """
        self._nothing(
            "PUT",
            {
                "delete": joined("delete", delete),
                "digest": digest,
                "flags": flags,
                "guest-phys-bits": guest_phys_bits,
                "hidden": hidden,
                "hv-vendor-id": hv_vendor_id,
                "level": level,
                "phys-bits": phys_bits,
                "reported-model": reported_model,
            },
        )

    def delete(self) -> None:
        """Delete a custom CPU model from the cluster.

        Nothing checks whether it is in use; VMs that still name it will not start.

        `DELETE /cluster/qemu/custom-cpu-models/{cputype}`, in PVE 9.2. Privileges:
        Mapping.Modify on /mapping/cpu/{cputype}.
        """
        self._nothing("DELETE", {})

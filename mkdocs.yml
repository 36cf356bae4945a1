# Read by Zensical. `nox -s docs` writes docs/reference first, and then builds.
site_name: Proxmox typed SDK
site_description: A typed Python SDK, command line and MCP server for Proxmox VE

theme:
  font: false
  features: [navigation.indexes, navigation.footer, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
    - media: "(prefers-color-scheme: dark)"
      scheme: slate

extra_css: [assets/site.css]

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}

nav:
  - Getting started: index.md
  - Recipes:
      - recipes/index.md
      - Make a template from a cloud image: recipes/cloud-template.md
      - Keep a lab in a file: recipes/lab-in-a-file.md
      - Take nightly snapshots: recipes/nightly-snapshots.md
      - Hear when something goes wrong: recipes/alerts.md
      - Write a capacity report: recipes/capacity-report.md
      - Eject forgotten ISOs: recipes/eject-isos.md
      - Upgrade a VM, with a way back: recipes/safe-upgrade.md
      - Prove that a backup boots: recipes/restore-drill.md
      - Run a script in a throwaway VM: recipes/throwaway-vm.md
      - Update and reboot every node: recipes/patch-night.md
      - Keep an assistant off production: recipes/assistant.md
  - Python:
      - Calling the API: api.md
      - Errors and tasks: errors.md
      - Finding a job or an operation: search.md
      - Testing your scripts: testing.md
  - Jobs:
      - Guests: guests.md
      - Changing a config: config.md
      - Disks, network and membership: devices.md
      - Power, snapshots and backups: lifecycle.md
      - New guests: new-guests.md
      - Migration and many guests: many-guests.md
      - Housekeeping: housekeeping.md
      - Patch night: patch-night.md
      - A cluster in a file: cluster-file.md
      - Running commands: running-commands.md
      - Consoles: consoles.md
      - Health: health.md
      - Usage, changes and addresses: answers.md
  - Tools:
      - The command: command.md
      - The MCP server: mcp.md
      - Serving MCP over HTTP: mcp-http.md
      - Settings: settings.md
  - Staying safe:
      - Safety: safety.md
      - Protecting guests: protection.md
      - Undo: undo.md
      - The audit log and job records: records.md
  - Switching:
      - From proxmoxer: from-proxmoxer.md
      - From other MCP servers: from-other-servers.md
  - Reference:
      - Jobs: reference/jobs.md
      - Commands: reference/commands.md
      - MCP tools and options: reference/tools.md
      - Operations: reference/operations.md
      - The demo cluster: reference/demo.md
      - The audit log's format: audit-format.md
  - Project:
      - What was tested: evidence.md
      - The live suite: live-suite.md
      - Performance: performance.md
      - Architecture: architecture.md
      - Regenerating: regenerating.md
      - Making a release: releasing.md

"""From a host's `apidoc.js` to `spec/releases`."""

"""Files that go to a node, or come from one."""

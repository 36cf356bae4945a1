"""How much guests, nodes and storages were used over a period."""

def released_sites(root): return {}

"""What a guest belongs to: tags, a pool and high availability."""

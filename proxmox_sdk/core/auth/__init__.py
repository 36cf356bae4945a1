"""Who is calling, and which hosts are trusted."""

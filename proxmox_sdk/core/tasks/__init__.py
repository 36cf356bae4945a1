"""Work that a node carries on with after it has answered."""

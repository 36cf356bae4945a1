from mcp_adapter import main

raise SystemExit(main())

def pytest_terminal_summary(terminalreporter):
    reports = [*terminalreporter.getreports("passed"), *terminalreporter.getreports("failed")]
    counts = [dict(getattr(each, "user_properties", ())).get("fault cases", 0) for each in reports]
    if any(counts):
        terminalreporter.write_line(f"{sum(counts):,} faults were injected into jobs")

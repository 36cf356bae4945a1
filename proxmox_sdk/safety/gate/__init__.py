"""The way that every change takes: judged, confirmed, written down, sent."""

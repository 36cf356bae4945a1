"""The tools that find and call single operations of the API."""

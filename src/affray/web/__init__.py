"""The table in a browser: pages drawn on the server, and the HTTP API."""

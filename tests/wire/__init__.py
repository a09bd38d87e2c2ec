"""A Discord on loopback, for the real bot process. Start reading at `server.py`."""

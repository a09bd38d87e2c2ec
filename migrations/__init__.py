"""Numbered SQL files that SQLite and PostgreSQL both take. Never edit a released one."""

"""A match as a text file: written, read, checked and told. docs/records.md has the format."""

"""The `fourhand` command: one module for each subcommand."""

"""The screens that belong to no table."""

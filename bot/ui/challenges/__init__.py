"""The screens of challenges."""

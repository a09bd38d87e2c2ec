"""What a person can do: check, change, commit. Nothing here needs an interaction."""

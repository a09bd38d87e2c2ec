"""Plain values that the store keeps and the screens show."""

"""A view in, Discord components out. Nothing here sees a match's state or makes a request."""

"""The arena: two computer players against each other on duplicate deals."""

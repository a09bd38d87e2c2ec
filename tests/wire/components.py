"""Discord's component types and message flags."""

ROW, BUTTON, STRING_SELECT = 1, 2, 3
SECTION, TEXT, THUMBNAIL, GALLERY, FILE, SEPARATOR, CONTAINER = 9, 10, 11, 12, 13, 14, 17
SELECTS = frozenset({STRING_SELECT, 5, 6, 7, 8})
LINK_STYLE = 5

EPHEMERAL = 1 << 6
LOADING = 1 << 7
COMPONENTS_V2 = 1 << 15


def flatten(components):
    """Every component of a tree, in reading order."""
    found = []
    for component in components:
        found.append(component)
        if "components" in component:
            found += flatten(component["components"])
        if "accessory" in component:
            found.append(component["accessory"])
    return found

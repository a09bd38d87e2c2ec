"""The REST routes. A handler takes the server, the call and the path's parts."""

from tests.wire.routes import application, channels, guilds, interactions, scheduled_events

# The busiest come first, because they are tried in order.
ROUTES = [
    *interactions.routes,
    *channels.routes,
    *application.routes,
    *guilds.routes,
    *scheduled_events.routes,
]

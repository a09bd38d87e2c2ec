"""An event's screens: its one public message, its pings, and private pages."""

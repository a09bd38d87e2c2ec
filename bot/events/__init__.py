"""Live events: their locks, timers and recovery. They open tables as a person would."""

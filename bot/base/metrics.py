"""The Prometheus instruments. Hosts build alerts on these names, so they never change."""

from prometheus_client import Counter, Gauge, Histogram, Summary

LIVE_TABLES = Gauge("fourhand_live_tables", "Open tables in this process.")
CLICK_SECONDS = Histogram(
    "fourhand_click_seconds",
    "From receiving a click to Discord's accepting its answer.",
    buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3),
)
BOARD_LAG_SECONDS = Histogram(
    "fourhand_board_lag_seconds",
    "From a change at a table to its board's showing it.",
    buckets=(0.1, 0.25, 0.5, 1, 2, 5, 10, 20, 30, 60, 120),
)
EXPERT_EFFORT = Summary(
    "fourhand_expert_effort", "The share of its full search that an expert got."
)
EXPERT_STRENGTH_LOST = Summary(
    "fourhand_expert_strength_lost", "The share of its lead over normal that an expert's move lost."
)
RATE_LIMITED = Counter("fourhand_rate_limited", "Answers of 429 from Discord.")
THINKING_SECONDS = Histogram(
    "fourhand_thinking_seconds",
    "From asking a computer player for a move to having it.",
    buckets=(0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5),
)

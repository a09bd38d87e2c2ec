"""`fourhand run`, without the compiling child."""

from tests.wire.seeded import main, skip_compiling

if __name__ == "__main__":
    skip_compiling()
    raise SystemExit(main(["run"]))

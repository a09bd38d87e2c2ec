"""The release's number. A hosting panel runs Fourhand without installing it, so it is here."""

VERSION = "0.3.0"

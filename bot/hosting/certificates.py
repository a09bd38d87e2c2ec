"""Trusting the certificates that the system trusts."""

import ssl
import sys

import truststore


def trust_the_system() -> None:
    """Makes TLS use the system's certificates. Call it before aiohttp is imported.

    Python on macOS has no certificates, and on Windows only those already fetched. On Linux it
    usually has the system's, and truststore would read them all again for each connection.
    """
    found = ssl.get_default_verify_paths()
    if sys.platform != "linux" or not (found.cafile or found.capath):
        truststore.inject_into_ssl()

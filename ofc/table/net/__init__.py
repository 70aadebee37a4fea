"""One table on several computers. docs/protocol.md describes what travels between them."""

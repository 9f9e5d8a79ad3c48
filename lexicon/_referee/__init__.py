"""The local and the remote referee, and the registry of languages."""

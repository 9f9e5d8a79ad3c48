"""Real servers on loopback. The benchmarks start the same ones."""

from scripts.benchmarks._servers import Postgres, Server, postgres_programs

__all__ = ["Postgres", "Server", "postgres_programs"]

"""Who a request comes from: its seat's token, its idempotency key, and its address."""

import base64
import hmac
import ipaddress
import secrets
from typing import Annotated

from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from .._problems import ProblemError
from .table import fingerprint

_bearer = HTTPBearer(scheme_name="seat", description="A seat's token.", auto_error=False)


async def _token_hash(
    request: Request, credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str | None:
    given = request.headers.get("authorization")
    is_a_proxys = given is None or given.lower().startswith("basic ")  # a browser sends that unasked
    if credentials is None and not is_a_proxys:
        raise ProblemError(401, "no_seat", "Send the token as Authorization: Bearer.", {"WWW-Authenticate": "Bearer"})
    return None if credentials is None else fingerprint(credentials.credentials)


TokenHash = Annotated[str | None, Depends(_token_hash)]
MoveKey = Annotated[str | None, Header(max_length=200, description="A repeat is applied once.")]
SeatKey = Annotated[
    str | None, Header(max_length=200, description="A repeat gives the same seat and token, so keep it as secret.")
]


def new_token(table_id: str, key: str | None) -> str:
    """Only a token's hash is stored, so under a key it must be one that can be worked out again."""
    if not key:
        return secrets.token_urlsafe(32)
    return base64.urlsafe_b64encode(hmac.digest(key.encode(), table_id.encode(), "sha256")).decode().rstrip("=")


def client_of(request: Request) -> str:
    """Who counts as one client: an address, or the /64 that one IPv6 subscriber holds."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return fingerprint(host)
    return fingerprint(str(address.ipv4_mapped or int(address) >> 64))

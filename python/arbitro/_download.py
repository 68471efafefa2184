"""The download of `magic cards update`."""

import hashlib
import urllib.error
import urllib.request
from collections.abc import Callable
from typing import IO, Any

CHUNK = 1 << 20
SILENCE_SECONDS = 60


class KeepToHttps(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, req: urllib.request.Request, *given: Any, **named: Any) -> Any:
        request = super().redirect_request(req, *given, **named)
        if request and request.type not in (req.type, "https"):
            raise OSError(f"a redirect may not go from {req.type} to {request.type}")
        return request


def fetch(
    url: str,
    headers: list[str],
    limit: int,
    file: IO[bytes],
    report: Callable[[str, int, int], bool],
) -> tuple[int, str]:
    """Writes the reply's body, whatever its status, and returns that and its SHA-256."""
    request = urllib.request.Request(url, headers=dict(line.split(": ", 1) for line in headers))
    try:
        reply = urllib.request.build_opener(KeepToHttps).open(request, timeout=SILENCE_SECONDS)
    except urllib.error.HTTPError as refused:
        reply = refused
    digest = hashlib.sha256()
    with reply:
        size = int(reply.headers.get("Content-Length", 0))
        while chunk := reply.read(CHUNK):
            digest.update(chunk)
            file.write(chunk)
            if file.tell() > limit:
                raise OSError(f"the reply is longer than {limit} bytes")
            if not report("Downloading", file.tell(), size):
                raise OSError("it was stopped")
    if file.tell() < size:
        raise OSError("the reply was cut off")
    file.flush()
    return reply.status, digest.hexdigest()

"""One question to an OpenAI-compatible server. This is the only place where wordlab connects to anything."""

import json
import os
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from http import HTTPStatus
from http.client import HTTPException
from numbers import Real
from typing import NamedTuple, Self
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from wordlab.core.errors import quoted
from wordlab.words.alphabets import clean
from wordlab.words.phrases import shortened

KEY_VARIABLE = "WORDLAB_API_KEY"
TIMEOUT = 120  # seconds. A model on a laptop may first have to be loaded.
LONGEST_TIMEOUT = 24 * 60 * 60
LARGEST_REPLY = 1_000_000  # bytes
PAUSES = (1, 2, 4)  # seconds before each further try of a busy server that does not say how long to wait
LONGEST_PAUSE = 60
_LONGEST_COMPLAINT = 160  # characters
_PULSE = 0.2  # seconds
_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE)
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")

Pulse = Callable[[], None]  # called often while waiting; it raises to stop


class ServerError(ValueError):
    """The server gave no usable reply. `status` is HTTP's, if it got so far."""

    def __init__(self, message: str, status: int = 0, retry_after: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after


class Completion(NamedTuple):
    text: str
    cut_off: bool


class _NoRedirects(HTTPRedirectHandler):
    """The topics and the key go to the address that the designer gave, and to no other."""

    def redirect_request(self, *request: object) -> None:
        return None


@dataclass(frozen=True)
class Server:
    """A model at an address. Make one with `at`."""

    url: str
    model: str
    key: str = field(repr=False)
    timeout: float

    @classmethod
    def at(cls, url: str, model: str, key: str | None = None, timeout: float = TIMEOUT) -> Self:
        """A server as the designer typed it, or a ValueError that says what to type."""
        if not isinstance(model, str) or not model.strip():
            raise ValueError('The model has no name. Give the one that the server lists, such as "llama3.2".')
        if isinstance(timeout, bool) or not isinstance(timeout, Real) or not 0 < timeout <= LONGEST_TIMEOUT:
            raise ValueError(f"timeout cannot be {quoted(timeout)}. Give a number of seconds, such as {TIMEOUT}.")
        key = str(key or os.environ.get(KEY_VARIABLE, "")).strip()
        if not (key.isascii() and key.isprintable()):
            raise ValueError("The key has a character that no key has. Copy it again.")
        return cls(_address(url), model.strip(), key, float(timeout))

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    def complete(self, request: Mapping[str, object], pulse: Pulse) -> Completion:
        """The reply to a chat request. A busy server is tried again, after as long as it asks."""
        body = json.dumps({"model": self.model, "stream": False, **request}).encode()
        for usual_pause in PAUSES:
            try:
                return self._await(body, pulse)
            except ServerError as error:
                pause = int(error.retry_after) if error.retry_after.isdecimal() else usual_pause
                if error.status not in _BUSY or pause > LONGEST_PAUSE:
                    raise
            _rest(pause, pulse)
        return self._await(body, pulse)

    def _await(self, body: bytes, pulse: Pulse) -> Completion:
        """Post from another thread, so that neither a silent server nor a trickling one can hold up Cancel."""
        outcome: Future[Completion] = Future()

        def post() -> None:
            try:
                outcome.set_result(self._post(body))
            except Exception as error:
                outcome.set_exception(error)

        pulse()
        threading.Thread(target=post, daemon=True).start()
        deadline = time.monotonic() + self.timeout
        while not wait([outcome], _PULSE).done:
            pulse()
            if time.monotonic() > deadline:
                raise self._too_slow()
        return outcome.result()

    def _post(self, body: bytes) -> Completion:
        headers = {"Content-Type": "application/json", "User-Agent": "wordlab"}
        if self.key:
            headers["Authorization"] = f"Bearer {self.key}"
        proxies = ProxyHandler({} if urlsplit(self.url).hostname in _THIS_COMPUTER else None)
        request = Request(f"{self.url}/chat/completions", body, headers)
        try:
            with build_opener(proxies, _NoRedirects).open(request, timeout=self.timeout) as response:
                return self._completion(response.read(LARGEST_REPLY))
        except HTTPError as error:
            with error:
                raise self._refusal(error) from None
        except (OSError, HTTPException, UnicodeError) as error:
            cause = error.reason if isinstance(error, URLError) else error
            if isinstance(cause, TimeoutError):
                raise self._too_slow() from None
            reason = self._in_its_words(str(getattr(cause, "strerror", None) or cause))
            remedy = "Check the address, and that the server is running."
            raise ServerError(f"Could not reach {self.host} ({reason}). {remedy}") from None

    def _completion(self, body: bytes) -> Completion:
        try:
            choice = json.loads(body)["choices"][0]
            content = choice["message"].get("content") or ""
            text = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
            return Completion(text, choice.get("finish_reason") == "length")
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            remedy = "Check the address: it usually ends in /v1."
            raise ServerError(f"{self.host} replied, but not as a chat server does. {remedy}", HTTPStatus.OK) from None

    def _refusal(self, error: HTTPError) -> ServerError:
        if error.code in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            cause = "did not accept the key" if self.key else "wants a key"
            remedy = f"Enter the key that its owner gave you, or set {KEY_VARIABLE}."
            return ServerError(f"{self.host} {cause} ({error.code}). {remedy}", error.code)
        cause, remedy = _trouble(error.code)
        said = self._in_its_words(_complaint(error))
        status = f"{error.code}: {said}" if said else error.code
        return ServerError(f"{self.host} {cause} ({status}). {remedy}", error.code, error.headers["Retry-After"] or "")

    def _too_slow(self) -> ServerError:
        remedy = "Check that it is running, or choose a smaller model."
        return ServerError(f"{self.host} timed out, with no reply in {self.timeout:g} seconds. {remedy}")

    def _in_its_words(self, text: str) -> str:
        """A server's own words, fit to show. Some repeat the key."""
        return shortened(clean(text.replace(self.key, "…") if self.key else text), _LONGEST_COMPLAINT)


def _trouble(status: int) -> tuple[str, str]:
    """What an HTTP status says of the server, and the remedy."""
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return "has had too many requests", "Wait a while, or check your allowance there, and ask again."
    if status == HTTPStatus.NOT_FOUND:
        return "has no such address or model", "Check both: the address usually ends in /v1."
    if status < HTTPStatus.BAD_REQUEST:
        return "points to another address", "wordlab does not follow it: enter that address yourself."
    return "could not answer", "Check the model's name, and ask again."


def _address(url: object) -> str:
    """An address as it was typed, less what wordlab adds itself; or a ValueError."""
    remedy = 'Write it in full, as in "http://localhost:11434/v1".'
    text = url.strip() if isinstance(url, str) else ""
    try:
        parts = urlsplit(text)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or " " in text or not (text.isascii() and text.isprintable()):
        raise ValueError(f"That is not a server's address. {remedy}")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ValueError(f"The address cannot hold a password, a ? or a #. Give any key by itself. {remedy}")
    return text.rstrip("/").removesuffix("/chat/completions")


def _complaint(error: HTTPError) -> str:
    """What a server says is wrong, if it says so in the usual way."""
    try:
        complaint = json.loads(error.read(LARGEST_REPLY))["error"]
        return str(complaint["message"] if isinstance(complaint, dict) else complaint)
    except (ValueError, LookupError, TypeError, OSError, HTTPException, RecursionError):
        return ""


def _rest(seconds: float, pulse: Pulse) -> None:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        pulse()
        time.sleep(_PULSE)

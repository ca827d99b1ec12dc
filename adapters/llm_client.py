"""Calls to an OpenAI-compatible server's chat completions."""

import contextlib
import os
from urllib.parse import urlsplit

import httpx2
from pydantic import BaseModel, Field, ValidationError

from adapters.deadline import Call, Overdue
from adapters.settings import LlmSettings
from models.errors import RapportError

_LOADING_S = 120  # A server may have to read the model from disk for the first call.
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class ChatCompletions:
    def __init__(self, settings: LlmSettings) -> None:
        self._settings, address = settings, urlsplit(settings.url)
        self._host = address.netloc.rpartition("@")[2]  # Messages never show a password.
        key = os.environ.get("RAPPORT_LLM_KEY", "").strip()
        self._client = httpx2.Client(
            base_url=settings.url,
            headers={"Authorization": f"Bearer {key}"} if key else {},
            trust_env=address.hostname not in _THIS_MACHINE,  # Local talk takes no proxy.
        )

    def warm_up(self) -> None:
        """Have the server load the model, without waiting. A fault shows on the first turn."""
        self._start({"messages": [{"role": "user", "content": "Hi"}], "max_tokens": 1}, _LOADING_S)

    def complete(self, messages: list[dict[str, str]], seed: int) -> tuple[str, bool]:
        """The answer, and whether it was cut off at `max_tokens`."""
        seconds = self._settings.timeout_s
        request = {"messages": messages, "max_tokens": self._settings.max_tokens, "seed": seed}
        try:
            response = self._start(request, seconds).result(seconds)
        except (Overdue, httpx2.TimeoutException) as error:
            message = f"{self._host} did not answer in {seconds:g} s. Raise llm.timeout_s."
            raise RapportError(message) from error
        except httpx2.HTTPError as error:
            message = f"{self._host} cannot be reached. Start the server, or correct llm.url."
            raise RapportError(message) from error
        with contextlib.suppress(ValidationError):
            choice = _Completion.model_validate_json(response.content).choices[0]
            return choice.message.content or "", choice.finish_reason == "length"
        raise RapportError(
            f"{self._host} answered {response.status_code} with no reply. Check that it has the "
            f"model {self._settings.model}, that llm.url ends in /v1, and RAPPORT_LLM_KEY."
        )

    def _start(self, request: dict[str, object], seconds: float) -> Call[httpx2.Response]:
        """On a thread, as the client's own timeout starts again with every byte that arrives."""
        body = request | {"model": self._settings.model}
        return Call(lambda: self._client.post("chat/completions", json=body, timeout=seconds))

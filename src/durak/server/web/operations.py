"""What a route takes and gives, declared beside it. `/api/openapi.json` is made from these declarations."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class File:
    """A body that is not one JSON value. `lines` is the type of each line, if they are JSON."""

    media_type: str
    lines: object = None


@dataclass(frozen=True)
class Socket:
    """The answer of a WebSocket's route: the types of the messages in each direction."""

    to_server: object
    to_client: object


@dataclass(frozen=True)
class Operation:
    """A decorator, which goes under the route's own:

        @routes.post("/api/rooms")
        @Operation("Open a room", token=True, body=NewRoom, answer=RoomCode)

    `body` and `answer` are a type of the protocol or a `File`. The answer can also be a `Socket`, or None for 204.

    `token`, `role` and `public` are enforced before the route runs. A members-only site refuses strangers every route
    that is not `public`.
    """

    summary: str
    answer: object = field(kw_only=True)
    body: object = field(default=None, kw_only=True)
    token: bool | Literal["optional"] = field(default=False, kw_only=True)
    role: Literal["staff", "owner"] | None = field(default=None, kw_only=True)  # it implies a token
    public: bool = field(default=False, kw_only=True)
    query: Mapping[str, object] = field(default_factory=dict, kw_only=True)  # the type of each optional parameter
    problem: object = field(default=None, kw_only=True)  # the type of a 400's body, where it says more than `Problem`

    def __post_init__(self) -> None:
        if self.role:
            object.__setattr__(self, "token", True)

    def __call__(self, handler: Function) -> Function:
        OPERATIONS[handler] = self
        return handler


OPERATIONS: dict[object, Operation] = {}  # by handler

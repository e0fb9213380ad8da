"""Plays on a server from Python: one game at a table, or as a bot account that stays online.

```
async with Client("http://127.0.0.1:8000", name="My bot") as client:
    result = await client.play("K7MPX3", bot)
```
"""

from durak.client.client import Client
from durak.client.cutting import Cut
from durak.protocol.errors import Refused

__all__ = ["Client", "Cut", "Refused"]

import json
import subprocess
import sys

from durak.protocol.catalogue import for_browser


def test_the_browser_is_given_structs_with_their_notes_and_aliases_and_constants():
    catalogue = for_browser()
    assert catalogue["schemas"]["SeatState"]["properties"]["bot"]["description"].startswith("The bot's level")
    assert set(catalogue["schemas"]["RoomStatus"]["enum"]) == {"waiting", "playing", "finished"}
    assert catalogue["constants"]["CLOSE_FINAL"] == 4000
    assert catalogue["constants"]["PRESETS"]["classic"]["deck"] == 36


def test_the_catalogue_needs_no_library_that_the_packages_build_lacks():
    program = """
import json, sys
before = set(sys.modules)
from durak.protocol.catalogue import for_browser
for_browser()
print(json.dumps([name.partition(".")[0] for name in set(sys.modules) - before]))
"""
    imported = set(json.loads(subprocess.check_output([sys.executable, "-c", program])))
    # msgspec uses typing_extensions only where it finds it.
    assert imported - sys.stdlib_module_names - {"typing_extensions"} == {"durak", "msgspec"}

from pathlib import Path

import pytest


@pytest.fixture(params=sorted((Path(__file__).parent / "data").iterdir()), ids=lambda folder: folder.name)
def release(request):
    """The folder that `freeze.py` wrote for each release."""
    return request.param

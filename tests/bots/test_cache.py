import os
import sys
import time
from pathlib import Path

import pytest
from numba.core.typing.templates import builtin_registry

import durak.bots.compiled.playouts
import durak.bots.compiled.sampling
import durak.env.stepping  # noqa: F401
from durak.bots.compiled import cache
from durak.bots.compiled.jit import entry_point


def double(number):
    return 2 * number


def compilations_at_a_start():
    compiled = entry_point(double)
    assert compiled(21) == 42
    return sum(compiled.stats.cache_misses.values())


def zeroed_in_the_middle(data):
    return data[: len(data) // 2] + bytes(64) + data[len(data) // 2 + 64 :]


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[: len(data) // 2], zeroed_in_the_middle])
def test_a_damaged_file_is_rebuilt_once(tmp_path, monkeypatch, suffix, damage):
    monkeypatch.setattr(cache, "FOLDER", tmp_path)
    assert [compilations_at_a_start(), compilations_at_a_start()] == [1, 0]
    (file,) = tmp_path.glob(f"*.{suffix}")
    file.write_bytes(damage(file.read_bytes()))
    assert [compilations_at_a_start(), compilations_at_a_start()] == [1, 0]


def test_with_nowhere_to_write_every_start_compiles(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(cache, "FOLDER", cache.open_folder(tmp_path / "file"))
    assert [compilations_at_a_start(), compilations_at_a_start()] == [1, 1]


def test_only_our_own_long_unused_folders_are_deleted(tmp_path):
    own = cache.open_folder(tmp_path).name
    folders = {
        own: ("a.nbi", 100),
        "0" * 16: ("compiled_1/a.py311.1.nbc", cache.UNUSED_DAYS + 1),
        "1" * 16: ("a.nbi", cache.UNUSED_DAYS - 1),
        "2" * 16: ("notes.txt", 100),
        "another_program": ("a.nbi", 100),
    }
    for name, (file, days) in folders.items():
        (tmp_path / name / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name / file).touch()
        os.utime(tmp_path / name, (time.time() - days * 24 * 3600,) * 2)
    cache.open_folder(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == set(folders) - {"0" * 16}


def test_the_folders_name_covers_every_function_that_numba_is_handed():
    modules = {getattr(function, "__module__", None) or "" for function, _ in builtin_registry.globals}
    files = {Path(sys.modules[name].__file__) for name in modules if name.startswith("durak.")}
    assert len(files) > 15
    assert files <= set(cache.source_files())

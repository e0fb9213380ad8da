"""`docs/rules.md` agrees with the code, and the library's reference has something to say of every public name."""

import inspect

import pytest

from durak import arena, bots, env, fairness, game, records
from durak.game import OPTIONS, PRESETS, USUAL_PLAYERS
from durak.game.rules import house_rules
from tests.test_docs import table


def test_the_rules_page_gives_every_preset_exactly():
    found = [[name, players, changes] for name, players, _, changes in table("docs/rules.md", "Preset")]
    assert found == [
        [name, str(USUAL_PLAYERS[name]), ", ".join(f"{option}={value}".lower() for option, value in changes(rules))]
        for name, rules in PRESETS.items()
    ]


def changes(rules):
    return house_rules(game.Rules(**rules.options())).items()


def test_the_rules_page_explains_every_change_to_the_classic_game():
    told, option = set(), None
    for name, values, _ in table("docs/rules.md", "Option", "Value"):
        option = name or option
        told |= {(option, value) for value in values.split(", ")}
    classic = PRESETS["classic"].options()
    assert told == {(name, str(value).lower()) for name in OPTIONS for value in OPTIONS[name] if value != classic[name]}


@pytest.mark.parametrize("module", [game, bots, arena, env, records, fairness], ids=lambda module: module.__name__)
def test_every_public_function_class_and_method_has_a_docstring(module):
    public = {name: getattr(module, name) for name in module.__all__}
    for name, kind in list(public.items()):
        own = (
            [base for base in inspect.getmro(kind) if base.__module__.startswith("durak")]
            if inspect.isclass(kind)
            else []
        )
        public |= {f"{name}.{key}": value for base in own for key, value in vars(base).items() if key[0] != "_"}
    described = (
        inspect.isfunction,
        inspect.isclass,
        lambda value: isinstance(value, property | staticmethod | classmethod),
    )
    assert [
        name for name, value in public.items() if any(test(value) for test in described) and not value.__doc__
    ] == []

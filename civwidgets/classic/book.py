"""Collects the rules that the other files declare."""

from ..core.rules import Rule

RULES: dict[str, Rule] = {}


def rule(id: str, title: str, text: str) -> Rule:
    if id in RULES:
        raise TypeError(f"two rules are called {id}")
    RULES[id] = Rule(id, title, text)
    return RULES[id]

"""Collects the rules that the other files declare."""

from ..core.rules import RuleBook

RULES = RuleBook()
rule = RULES.declare

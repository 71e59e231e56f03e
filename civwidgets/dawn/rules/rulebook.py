"""Collects the rules that the other files declare."""

from civwidgets.core.content.rules import RuleBook

RULES = RuleBook()
rule = RULES.declare

"""Naming the hand-written rules, so that each can be disabled and measured."""

from collections.abc import Callable, Iterable


class RuleRegistry:
    """Each stage registers its rules when it is constructed. `names` lists them in that order."""

    def __init__(self, disabled: Iterable[str] = ()) -> None:
        self.disabled = frozenset(disabled)
        self.names: list[str] = []

    def register(self, name: str) -> bool:
        """Register the rule `name`, and return True if it is enabled."""
        if name not in self.names:
            self.names.append(name)
        return name not in self.disabled

    def select[Rule: Callable[..., object]](self, *rules: Rule) -> tuple[Rule, ...]:
        """Register `rules` by function name, and return the enabled ones in order."""
        return tuple(rule for rule in rules if self.register(rule.__name__))

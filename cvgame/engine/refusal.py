"""Why an action may not be taken."""

from cvgame.engine.words import Words, say, tr


class Refusal(Exception):
    """Names the reason and the rule's section; `rule` is empty when no rule is at stake."""

    def __init__(self, rule: str, reason: Words) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        if not self.rule:
            return say(self.reason)
        return tr("{reason} (rule {rule})", reason=self.reason, rule=self.rule)

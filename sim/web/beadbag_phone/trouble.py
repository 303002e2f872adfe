"""What the player is told when something cannot be done."""

NEWER = "A newer game", "A later release saved it. Update the page first."


class Trouble(Exception):
    def __init__(self, title: str, text: str) -> None:
        super().__init__(text)
        self.title, self.text = title, text

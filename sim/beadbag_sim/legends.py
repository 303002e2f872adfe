"""What is written on the MacroPad's keys: on its simulated face, and on the sheet to print."""

from typing import NamedTuple


class Legend(NamedTuple):
    sign: str
    beads: str  # the key's job in the bead game
    dice: str

    def jobs(self) -> list[str]:
        """For a key that has to serve both games. The bead game's job comes first."""
        return list(dict.fromkeys((self.beads, self.dice)))


LEGENDS = {
    "key1": Legend("1", "Pull 1", "Initiative"),
    "key2": Legend("2", "Pull 2", "Attack"),
    "key3": Legend("3", "Pull 3", "Extra action"),
    "key4": Legend("4", "Pull 4", "Dodge"),
    "key5": Legend("5", "Pull 5", "Gifts"),
    "key6": Legend("6", "Pull 6", "Frenzy"),
    "key7": Legend("7", "Form", "Form"),
    "key8": Legend("8", "Take a hit", "Take a hit"),
    "key9": Legend("9", "Heal", "Next turn"),
    "up": Legend("▲", "Number", "Again"),
    "menu": Legend("MENU", "Back", "Back"),
    "down": Legend("▼", "Tests", "Tests"),
}

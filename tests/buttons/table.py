"""A player who knows where things are, and a table where the beads and dice come as told."""

from beadbag_sim import Player

DARK = (0, 0, 0)


class AtTable(Player):
    def menu(self, *labels):
        """From the resting screen or a result."""
        self.press("menu")
        self.select(*labels)

    def test(self, *labels):
        self.press("down")
        self.select(*labels)

    def number(self, size):
        self.press("up")
        if self.device.screen()[0].startswith("Again"):
            self.select("Any number")
        self.select(str(size))

    def rest(self):
        for _ in range(8):
            if self.sees("PULL") and self.device.screen()[0].startswith(self.name):
                return
            self.press("menu")
        raise AssertionError(f"No way to the resting screen from {self.device.screen()}")

    def force_beads(self, skill, fire, skill_in_bag=5):
        """A byte is a place in the bag, where Skill lies first and then Fire."""
        self.device.entropy.script(bytes([0] * skill + [skill_in_bag - skill] * fire))

    def pull(self, skill, fire, skill_in_bag=5):
        self.force_beads(skill, fire, skill_in_bag)
        self._draw()

    def roll(self, *faces):
        self.device.entropy.script(bytes(face - 1 for face in faces))
        self._draw()

    def _draw(self):
        """It must take just the bytes that were laid out, which checks the size of the draw."""
        entropy = self.device.entropy
        position = entropy.position
        self.press("pull")
        assert entropy.position == position, f"more was drawn: {self.device.screen()}"
        entropy.draw(1)
        assert entropy.position > position, f"less was drawn: {self.device.screen()}"

    def hit(self, levels):
        self.menu("Take a hit", str(levels))
        if self.sees("No Rage"):
            self.select("No Rage")

    def moon(self, phase):
        self.menu("Game", "Moon", phase)

    def shows(self, *texts):
        for text in texts:
            self.expect(text)

    @property
    def headline(self):
        return self.device.screen()[1]

    def offered(self):
        """The labels of this list."""
        labels = []
        while (label := self.current().split("  ")[0]) not in labels:
            labels.append(label)
            self.press("down")
        return labels

    def read(self):
        """All the pages of this screen, as one line."""
        pages = []
        while (page := self.device.screen()[1:]) not in pages:
            pages.append(page)
            self.press("down")
        return " ".join(" ".join(line for page in pages for line in page).split())

    def status(self):
        self.menu("Status")
        text = self.read()
        self.rest()
        return text

    def history(self, back=0):
        """All of an entry, counted back from the newest."""
        self.menu("History")
        self.press("up", back)
        self.press("pull")
        text = self.device.screen()[0] + " " + self.read()
        self.rest()
        return text

    def beads(self):
        """The ring in letters: Green, Red, Blue or White, small when dim. A dot is dark."""
        return "".join(map(_letter, self.device.ring()))


def _letter(colour):
    if colour == DARK:
        return "."
    letter = "W" if len(set(colour)) == 1 else "RGB"[colour.index(max(colour))]
    return letter if max(colour) > 15 else letter.lower()

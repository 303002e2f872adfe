// The part of a test's hand that works inside the page. It finds controls as a player would, by
// their names, and only on the top layer.
(patience) => {
  const now = performance.now.bind(performance);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
  const top = () => document.querySelector("#layers > :last-child");
  const tidy = (text) => text.replace(/\s+/g, " ").trim();
  const nameOf = (control) => tidy(control.getAttribute("aria-label") ?? control.textContent);
  const text = (selector) => tidy([...(selector ? top().querySelectorAll(selector) : [top()])].map((part) => part.innerText).join(" "));
  const controls = (within = "") =>
    [...(top()?.querySelectorAll(`${within} :is(button, summary, input, select)`) ?? [])].filter(
      (control) => control.getClientRects().length && !control.closest("details:not([open]) > :not(summary)"),
    );

  // The time of a touch is the test's to say, so that a busy machine cannot change what it means.
  let clock = 1000;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock });

  async function until(what, look) {
    for (const began = now(); now() - began < patience; await pause()) {
      const found = look();
      if (found) return found;
    }
    throw new Error(`No ${what} in: ${tidy(top()?.innerText ?? "")}`);
  }

  function find(name, within) {
    if (!name) return top().querySelector(".draw");
    const all = controls(within);
    return all.find((each) => nameOf(each).replace(/ \d+$/, "") === name || nameOf(each) === name) ?? all.find((each) => nameOf(each).startsWith(name));
  }

  async function settled() {
    const { change } = await import(new URL("games.js", location).href);
    for (let turn = 0; turn < 3; turn++) await change([], () => {});
    await until("rest", () => !top()?.querySelector('[aria-busy="true"]'));
  }

  // A test can load the next dice, or the whole stream of random bytes.
  const random = crypto.getRandomValues.bind(crypto);
  const loaded = [];
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint8Array) || !loaded.length || (array.length > 1 && !loaded.all)) return random(array);
    array.set(loaded.splice(0, array.length));
    return array;
  };

  let before;
  window.hand = {
    settled,
    text,
    dice: (...faces) => void loaded.splice(0, loaded.length, ...faces.map((face) => face - 1)),
    stream: (bytes) => void Object.assign(loaded, bytes, { all: true }),
    skip: (ms) => void (clock += ms),
    has: (name) => Boolean(find(name)),
    names: (within) => controls(within).map(nameOf),
    sees: (words, selector) => until(words, () => top() && text(selector).includes(words) && text(selector)),
    games: async () => (await import(new URL("storage.js", location).href)).storedGames(),
    expectChange: () => void (before = top()),
    changed: () => until("change", () => top() !== before).then(settled),
    ready: () => until("page", () => top() && !location.hash).then(settled),

    async startAfresh() {
      const [games, home] = await Promise.all(["games.js", "home.js"].map((name) => import(new URL(name, location).href)));
      home.turnTo(home.TABLE);
      for (const { id } of games.allGames()) await games.removeGame(id);
      home.turnTo("");
      Object.assign(loaded, { length: 0, all: false });
    },

    async aim(name, within, later) {
      const control = await until(name, () => find(name, within));
      control.scrollIntoView({ block: "nearest", inline: "nearest" });
      const { left, top, width, height } = control.getBoundingClientRect();
      clock += later;
      return [left + width / 2, top + height / 2];
    },

    /** As a screen reader would: with no finger, and so much faster. Nothing may cover the control. */
    async click(names, within) {
      for (const name of names) {
        const point = await hand.aim(name, within, 1000);
        const control = find(name, within);
        if (!control.contains(document.elementFromPoint(...point))) throw new Error(`${name} is covered`);
        control.click();
        await settled();
      }
    },

    /** What is too small for a finger, and what makes the page wider than the screen. */
    misfits() {
      const small = controls().filter((control) => {
        const { width, height } = control.getBoundingClientRect();
        return Math.min(width, height) < 43.99 || !(nameOf(control) || control.labels?.length);
      });
      const boxes = [...top().querySelectorAll(".scroll, .head, .tray, .panel, .beside"), top()];
      const wide = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1);
      return [...small, ...wide].map((each) => each.outerHTML.slice(0, 200));
    },
  };
}

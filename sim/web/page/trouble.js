/** Something that the player is told in a sentence or two. */
export class Trouble extends Error {
  /** @param {string} title @param {string} text @param {boolean} reloadHelps */
  constructor(title, text, reloadHelps = false) {
    super(text);
    this.title = title;
    this.reloadHelps = reloadHelps;
  }
}

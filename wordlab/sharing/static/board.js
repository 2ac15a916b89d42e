// Which space of the letter board a word belongs to, as words/board.py reads it.
const INVISIBLE = /[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\ufeff\ufffe\uffff\ud800-\udfff]/gu;
const SIGN = "[^\\p{L}\\p{N}_]"; // neither a letter nor a digit
const LEADING_SIGNS = new RegExp(`^${SIGN}*`, "u");

// The text on one line, with single spaces and composed accents.
function clean(text) {
  const words = text.replace(INVISIBLE, "").split(/[\s\x1c-\x1f\x85]+/);
  return words.filter(Boolean).join(" ").normalize("NFC");
}

class Board {
  constructor({ spaces, articles, respelt, smallI }) {
    this.spaces = spaces;
    this.respelt = respelt;
    this.smallI = smallI;
    const forms = articles.map((article) => (article.endsWith("'") ? article : `${article.replaceAll("_", " ")} `));
    this.article = new RegExp(`^${SIGN}*?(?:${forms.join("|")})(?=${SIGN}*[\\p{L}\\p{N}_])`, "u");
    this.spaceByLetter = new Map();
    for (const space of spaces) {
      for (const letter of space.split("/")) {
        const start = this.start(this.lower(letter));
        if (!this.spaceByLetter.has(start)) this.spaceByLetter.set(start, space);
      }
    }
  }

  // The space of the longest letter that the word starts with, or null.
  spaceOf(word) {
    const start = this.start(this.bare(word));
    for (let size = start.length; size > 0; size--) {
      const space = this.spaceByLetter.get(start.slice(0, size));
      if (space) return space;
    }
    return null;
  }

  // A word in lower case, from the letter that counts.
  bare(word) {
    const text = this.lower(clean(word)).replaceAll("’", "'");
    return text.replace(this.article, "").replace(LEADING_SIGNS, "");
  }

  // How a text begins, in the board's letters.
  start(text) {
    const signs = [...text.split(" ")[0]].slice(0, 12);
    return signs.map((sign) => this.respelt[sign] ?? sign).join("");
  }

  lower(text) {
    return text.replaceAll("I", this.smallI).replaceAll("İ", "i").toLowerCase().normalize("NFC");
  }
}

const BOARD = DECK.board && new Board(DECK.board);

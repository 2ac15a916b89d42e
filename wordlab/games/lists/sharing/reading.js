// A round while its answers are read out and marked. It becomes the game's moves when it is scored.
// A line's mark is blank, unique, shared or rejected. Typing the answer suggests one, and the table has the last word.
class Reading {
  constructor(game, match) {
    this.game = game;
    this.seats = range(game.players);
    const sheets = this.seats.map(() => game.topics.map(() => ({ word: "" })));
    const ratings = game.topics.map(() => ({ fun: 0 }));
    this.notes = match.notes ??= { id: newId(), clock: newClock(LISTS.seconds), line: 0, sheets, ratings };
  }

  wordOf(seat, line) {
    return clean(this.notes.sheets[seat][line].word);
  }

  setMark(seat, line, mark) {
    const entry = this.notes.sheets[seat][line];
    entry.mark = mark;
    entry.disputed ||= mark === "rejected";
  }

  markOf(seat, line) {
    const { mark } = this.notes.sheets[seat][line];
    if (mark) return mark;
    if (!this.wordOf(seat, line)) return "blank";
    if (!this.stands(seat, line)) return "rejected";
    const isAlike = (other) =>
      other !== seat && this.key(other, line) === this.key(seat, line) && this.stands(other, line);
    return this.seats.some(isAlike) ? "shared" : "unique";
  }

  stands(seat, line) {
    const { mark } = this.notes.sheets[seat][line];
    if (mark) return mark === "unique" || mark === "shared";
    if (BOARD.spaceOf(this.wordOf(seat, line)) !== this.game.letter) return false;
    return !range(line).some(
      (earlier) => this.key(seat, earlier) === this.key(seat, line) && this.stands(seat, earlier),
    );
  }

  key(seat, line) {
    return BOARD.bare(this.wordOf(seat, line));
  }

  // How many words after the first are on the letter too.
  furtherOf(seat, line) {
    const words = this.key(seat, line).match(/[\p{L}\p{N}_][\p{L}\p{N}_']*/gu) ?? [];
    const typed = words.slice(1).filter((word) => BOARD.spaceOf(word) === this.game.letter).length;
    return this.notes.sheets[seat][line].further ?? Math.min(typed, LISTS.mostFurther);
  }

  verdictsOf(seat) {
    return this.game.topics.map((topic, line) => {
      const mark = this.markOf(seat, line);
      return (
        mark !== "blank" && {
          accepted: mark !== "rejected",
          shared: mark === "shared",
          further: this.furtherOf(seat, line),
        }
      );
    });
  }

  score() {
    const sheets = this.seats.map((seat) => this.verdictsOf(seat));
    const writing = sheets.map((verdicts, seat) => ({
      name: "write",
      answers: verdicts.map((verdict) => (verdict ? seat : "")),
    }));
    const judging = sheets.flatMap((verdicts, seat) =>
      verdicts.map((verdict, line) => verdict && { name: "judge", seat, line, ...verdict }),
    );
    const agreeing = this.seats.map(() => ({ name: "agree" }));
    play([...writing, ...judging.filter(Boolean), ...agreeing], [this.asResult()]);
  }

  asResult() {
    const { topics } = this.game;
    const rounds = this.seats.flatMap((seat) => topics.map((topic, line) => this.asRound(seat, line)));
    const ratings = topics.map((topic, line) => ({ id: this.idOf(0, line), topic, fun: this.notes.ratings[line].fun }));
    return { rounds, ratings: ratings.filter(({ fun }) => fun) };
  }

  // An answer that nobody typed is known by its letter alone.
  asRound(seat, line) {
    const { letter, topics } = this.game;
    const word = this.wordOf(seat, line);
    const mark = this.markOf(seat, line);
    const answer = {
      word: word || letter,
      accepted: mark !== "rejected",
      disputed: !!this.notes.sheets[seat][line].disputed,
    };
    const asked = { topic: topics[line], seconds: secondsRun(this.notes.clock), cued: true, needed: letter };
    return { id: this.idOf(seat, line), ...asked, typed: !!word, said: mark === "blank" ? [] : [answer] };
  }

  // The same however often the round is taken back and scored again.
  idOf(seat, line) {
    return this.notes.id.slice(0, 9) + seat.toString(16) + line.toString(16).padStart(2, "0");
  }
}

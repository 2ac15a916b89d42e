// A turn's words while the table may still overrule them. They become the game's moves when the turn is ended.
class Speaking {
  constructor(match) {
    this.match = match;
    this.start = gameOf(match);
    this.notes = match.notes ??= {
      id: newId(),
      clock: newClock(this.start.turn.seconds),
      moves: [],
      disputed: [],
      fun: 0,
    };
    this.rehearse();
  }

  // The words are played on a copy of the game, so that the rules say what each one does.
  rehearse() {
    this.rehearsal = gameOf(this.match);
    for (const move of this.notes.moves) {
      if (!this.hasEnded) this.rehearsal.play(move);
    }
  }

  get hasEnded() {
    return this.rehearsal.turns > this.start.turns;
  }

  get maySwap() {
    const unbegun = this.notes.clock.stage === "running" && !this.notes.moves.length;
    return RACE.swapTopics && unbegun && !this.start.turn.redrawn;
  }

  // A letter on its own stands for a word that nobody wrote down.
  say(word) {
    const space = BOARD.spaceByLetter.get(BOARD.lower(word));
    if (space) this.tap(space);
    else this.add({ name: "word", word });
  }

  tap(space) {
    this.add({ name: "letter", space });
  }

  add(move) {
    this.notes.moves.push({ ...move, accepted: true, at: readClock(this.notes.clock) });
    this.followWin();
  }

  judge(place) {
    const { moves, disputed } = this.notes;
    moves[place].accepted = !moves[place].accepted;
    if (!disputed.includes(place)) disputed.push(place);
    this.followWin();
  }

  // A winning word stops the clock, and refusing it gives back the time that was left.
  followWin() {
    const { notes } = this;
    this.match.takenBack = [];
    this.rehearse();
    if (this.hasEnded && notes.clock.stage !== "over") {
      stopClock(notes.clock);
      notes.cutShort = true;
    } else if (!this.hasEnded && notes.cutShort) {
      notes.clock.stage = "paused";
      notes.cutShort = false;
    }
  }

  endTurn() {
    const moves = this.notes.moves.slice(0, this.rehearsal.turn.said.length);
    play(this.hasEnded ? moves : [...moves, { name: "time_up" }], [this.asResult()]);
  }

  asResult() {
    const spoken = this.rehearsal.turn.said;
    const said = spoken.map(({ word, space, at, result }, place) => ({
      word: word || space,
      at,
      accepted: result !== "rejected",
      disputed: this.notes.disputed.includes(place),
    }));
    const typed = spoken.some(({ word }) => word);
    return roundResult(this.notes, {
      topic: this.start.turn.topic,
      needed: this.start.needed().join(" "),
      typed,
      said,
    });
  }
}

// Topic Race, move for move as engine/play.py has it. Here a space is known by its label.
const RACE = DECK.game;

class TopicRace extends Game {
  setup() {
    this.covered = range(this.players).map(() => new Set());
    this.pile = this.shuffled(RACE.cards);
    this.pawn = 0;
    this.phase = "roll";
    this.turn = null;
  }

  // The moves

  on_roll() {
    const seat = this.toMove;
    const roll = this.roll(RACE.sides);
    const { face, seconds } = this.kindOfTurn(roll);
    this.turn = { seat, roll, face, seconds: seconds[seat], target: seat, said: [], changed: [] };
    if (face === "free") {
      this.phase = "free";
      this.turn.freeCovers = RACE.freeCovers;
      this.endIfCoversAreSpent();
    } else if (face === "remove") {
      this.phase = "target";
    } else {
      this.draw();
    }
  }

  on_cover({ space }) {
    this.turn.freeCovers -= 1;
    this.change(space);
    this.endIfCoversAreSpent();
  }

  on_target({ seat }) {
    this.turn.target = seat;
    this.draw();
  }

  on_pass() {
    this.end();
  }

  on_word(move) {
    this.say(move, move.word, BOARD.spaceOf(move.word));
  }

  on_letter(move) {
    this.say(move, "", move.space);
  }

  on_redraw() {
    const [number, roll] = this.fact(() => this.knownDraw());
    this.turn.redrawn = true;
    this.turn.roll = roll;
    this.show(RACE.cards.find((card) => card.number === number));
  }

  on_time_up() {
    this.end();
  }

  // What can be seen

  // The spaces that this turn can still change: the player's open ones, or the opponent's covered ones.
  needed() {
    const { target, face } = this.turn;
    return BOARD.spaces.filter((space) => this.covered[target].has(space) === (face === "remove"));
  }

  // The opponents who have something to remove.
  targets() {
    return range(this.players).filter((seat) => seat !== this.toMove && this.covered[seat].size);
  }

  standing() {
    return this.covered.map((spaces) => spaces.size);
  }

  // Rolling and drawing

  kindOfTurn(roll) {
    if (!RACE.hasTrack) return RACE.faces[this.roll(RACE.faces.length) - 1];
    this.pawn = (this.pawn + roll) % RACE.faces.length;
    return RACE.faces[this.pawn];
  }

  draw() {
    if (!this.pile.length) this.pile = this.shuffled(RACE.cards);
    this.phase = "words";
    this.show(this.pile.pop());
  }

  show(card) {
    this.turn.card = card.number;
    this.turn.topic = card.topics[this.turn.roll - 1];
  }

  // A card, a roll, and whether the old topic had no known answers.
  knownDraw() {
    const unknown = new Set(RACE.unknown);
    const drawsOf = ({ number, topics }) => topics.map((topic, place) => ({ number, roll: place + 1, topic }));
    const draws = shuffle(RACE.cards.flatMap(drawsOf), this.random);
    const { number, roll } = draws.find(({ topic }) => topic !== this.turn.topic && !unknown.has(topic)) ?? draws[0];
    return [number, roll, unknown.has(this.turn.topic)];
  }

  // Words

  say({ at, accepted }, word, space) {
    const result = this.result(word, space, at, accepted);
    this.turn.said.push({ word, space, at, result, stands: result !== "late" && result !== "rejected" });
    if (result === "counts") this.change(space);
  }

  result(word, space, at, accepted) {
    if (at > this.turn.seconds) return "late";
    if (!accepted) return "rejected";
    if (word && this.isRepeated(word)) return "repeated";
    return this.needed().includes(space) ? "counts" : "spare";
  }

  isRepeated(word) {
    return this.turn.said.some((said) => said.stands && BOARD.bare(said.word) === BOARD.bare(word));
  }

  // The boards

  // Covers a space of the player's, or uncovers an opponent's.
  change(space) {
    const covered = this.covered[this.turn.target];
    this.turn.changed.push(space);
    if (this.turn.face === "remove") {
      covered.delete(space);
      return;
    }
    covered.add(space);
    if (covered.size >= RACE.stop) this.end();
  }

  endIfCoversAreSpent() {
    if (this.phase === "free" && !(this.turn.freeCovers && this.needed().length)) this.end();
  }

  end() {
    this.phase = "roll";
    const standing = this.standing();
    const most = Math.max(...standing);
    const isFair = !RACE.equalTurns || this.turn.seat === this.players - 1;
    if (isFair && most >= RACE.goal) this.finish(range(this.players).filter((seat) => standing[seat] === most));
    this.endTurn();
  }
}

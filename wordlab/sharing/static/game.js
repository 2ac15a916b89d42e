// What core/game.py is to a game in Python. Its steps are those of a game's log, so wordlab.replay can follow them.
// A game writes setup() and, for a move named "roll", on_roll(move). Only legal moves are offered, so none is checked.
class Game {
  constructor(players, seed, steps = []) {
    this.players = players;
    this.seed = seed;
    this.steps = [];
    this.toMove = 0;
    this.turns = 0;
    this.over = false;
    this.winners = [];
    this.step(null, steps[0]?.facts, () => this.setup());
    for (const { move, facts } of steps.slice(1)) this.play(move, facts);
  }

  play(move, facts) {
    this.step(move, facts, () => this[`on_${move.name}`](move));
  }

  step(move, knownFacts, act) {
    this.tape = knownFacts && [...knownFacts];
    this.facts = [];
    // Seeded by the step, so that taking a move back cannot change its roll.
    this.random = seededRandom(this.seed + Math.imul(this.steps.length, 0x85ebca6b));
    act();
    this.steps.push({ move, facts: this.facts });
  }

  // Plain data from chance: found and logged now, read back in a replay.
  fact(find) {
    const value = this.tape ? this.tape.shift() : find();
    this.facts.push(value);
    return value;
  }

  roll(sides) {
    return this.fact(() => Math.floor(this.random() * sides) + 1);
  }

  shuffled(items) {
    return this.fact(() => shuffle(range(items.length), this.random)).map((place) => items[place]);
  }

  endTurn(nextSeat = (this.toMove + 1) % this.players) {
    this.turns += 1;
    if (this.over) return;
    this.toMove = nextSeat;
    if (this.turns >= DECK.maxTurns) this.finish([]);
  }

  finish(winners) {
    this.over = true;
    this.winners = winners;
    this.toMove = null;
  }
}

// Numbers from 0 to 1: a counter, through the mixing step of the MurmurHash3 hash.
function seededRandom(seed) {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

// One Letter, move for move as engine/play.py has it, for answers that are on paper.
// So each answer is a number of its own, and only the table's verdict says that it is shared.
const LISTS = DECK.game;

class OneLetter extends Game {
  setup() {
    this.pile = [];
    this.rolled = [];
    this.scores = range(this.players).map(() => 0);
    this.beginRound();
  }

  on_write({ answers }) {
    this.sheets.push(answers.map((answer) => answer !== "" && { accepted: true, shared: false, further: 0 }));
    this.toMove = this.sheets.length % this.players;
  }

  on_judge({ seat, line, accepted, shared, further }) {
    this.sheets[seat][line] = { accepted, shared, further };
  }

  on_agree() {
    this.toMove += 1;
    if (this.toMove === this.players) this.endRound();
  }

  beginRound() {
    if (!this.pile.length) this.pile = this.shuffled(LISTS.lists);
    this.topics = this.pile.pop();
    const fresh = LISTS.faces.filter((face) => !this.rolled.includes(face));
    this.letter = fresh[this.roll(fresh.length) - 1];
    this.sheets = [];
  }

  endRound() {
    this.scores = this.scores.map((score, seat) => score + pointsForSheet(this.sheets[seat]));
    this.rolled.push(this.letter);
    if (this.rolled.length === LISTS.rounds) {
      const best = Math.max(...this.scores);
      this.finish(range(this.players).filter((seat) => this.scores[seat] === best));
    }
    this.endTurn(0);
    if (!this.over) this.beginRound();
  }
}

// An empty line has no verdict.
function pointsFor(verdict) {
  if (!verdict || !verdict.accepted) return 0;
  const bonus = LISTS.alliteration ? verdict.further : 0;
  return (verdict.shared ? LISTS.sharedPoints : LISTS.uniquePoints) + bonus;
}

function pointsForSheet(verdicts) {
  return verdicts.reduce((sum, verdict) => sum + pointsFor(verdict), 0);
}

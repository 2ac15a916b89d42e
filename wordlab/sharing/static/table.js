// A whole game between teams, with undo. A game's script defines `teamGame`:
//   Rules              its Game
//   draw(game, match)  the screen while it is played, and when it is over
//   cue()              if its answers start with a given letter: that letter for a tester, and the lines on a sheet
// It keeps what is not yet a move, such as words still to judge, in match.notes, and moves on with `play`.
const LONGEST_WAIT = 300; // seconds between two actions that count as play; the rest was a break

function newMatch(names) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const deal = new teamGame.Rules(names.length, seed).steps;
  return { id: newId(), names, seed, deal, plays: [], takenBack: [], notes: null, seconds: 0 };
}

function gameOf(match) {
  const steps = [...match.deal, ...match.plays.flatMap((played) => played.steps)];
  return new teamGame.Rules(match.names.length, match.seed, steps);
}

// Makes moves that are taken back as one. `results` are what they add to the playtest.
function play(moves, results = []) {
  const { match } = state;
  const game = gameOf(match);
  const before = game.steps.length;
  pauseClock();
  for (const move of moves) game.play(move);
  match.plays.push({ steps: game.steps.slice(before), notes: match.notes, results });
  match.notes = null;
  match.takenBack = [];
}

function takeBack() {
  const { match } = state;
  pauseClock();
  const played = match.plays.pop();
  match.takenBack.push({ played, notes: match.notes });
  match.notes = played.notes;
}

function putBack() {
  const { match } = state;
  const { played, notes } = match.takenBack.pop();
  pauseClock();
  match.plays.push(played);
  match.notes = notes;
}

function matchResults() {
  const { match } = state;
  if (!match) return [];
  const length = {
    id: match.id,
    minutes: Math.max(0.1, +(match.seconds / 60).toFixed(1)),
    players: match.names.length,
  };
  const games = gameOf(match).winners.length ? [length] : [];
  return [...match.plays.flatMap((played) => played.results), { games }];
}

function leaveMatch() {
  pauseClock();
  if (!gameOf(state.match).over && !confirm(_("End this game, and start another?"))) return;
  state.results.push(...matchResults());
  state.match = null;
}

function countPlayingTime(seconds) {
  const { match } = state;
  if (!match || match.notes?.clock?.stage === "paused" || gameOf(match).over) return;
  match.seconds += Math.min(seconds, LONGEST_WAIT);
}

function teamName(names, seat) {
  return clean(names[seat]) || _("Team {number}", { number: seat + 1 });
}

function seatColour(seat) {
  return `--colour: var(--wl-seat-${seat % 8})`;
}

function seatMark(seat) {
  return h("span.seat-mark", { style: seatColour(seat) }, seat + 1);
}

function nameBox(names, seat) {
  const label = _("Name of team {number}", { number: seat + 1 });
  return textBox(names, seat, { placeholder: teamName(names, seat), "aria-label": label, maxlength: 20 });
}

function verdict(game, match) {
  const names = _.listed(game.winners.map((seat) => match.names[seat]));
  if (!names) return _("Nobody won");
  return game.winners.length > 1 ? _("{names} share the win", { names }) : _("{name} wins!", { name: names });
}

// What any game shows when it is over.
function drawEnding(game, match) {
  const send = button(_("Send the results"), () => go("results"), { class: "primary" });
  return [
    h("p.call", `★ ${verdict(game, match)} ★`),
    h("div.row", hasResults() && send, button(_("Play again"), leaveMatch)),
  ];
}

function drawSeating() {
  const [fewest, most] = DECK.players;
  const names = (state.teams ??= range(fewest).map(() => ""));
  const start = () => (state.match = newMatch(names.map((name, seat) => teamName(names, seat))));
  return h(
    "main.column",
    h("h2", _("Who is playing?")),
    names.map((name, seat) => h("label.team", seatMark(seat), nameBox(names, seat))),
    h(
      "div.row",
      button(_("Add a team"), () => names.push(""), { disabled: names.length >= most, repeat: true }),
      button(_("Remove"), () => names.pop(), { disabled: names.length <= fewest, repeat: true }),
    ),
    onward(_("Start the game"), start),
  );
}

function drawTable() {
  const { match } = state;
  if (!match) return drawSeating();
  const game = teamGame.draw(gameOf(match), match);
  const controls = h(
    "div.row.quiet",
    button(_("Take back"), takeBack, { key: "Backspace", disabled: !match.plays.length || !!ticking }),
    button(_("Put back"), putBack, { disabled: !match.takenBack.length || !!ticking }),
    button(_("New game"), leaveMatch),
  );
  return h("main.table", game, controls);
}

if (DECK.game) {
  screens.table = { title: _("Play in teams"), draw: drawTable, passed: countPlayingTime };
  resultSources.push(matchResults);
}

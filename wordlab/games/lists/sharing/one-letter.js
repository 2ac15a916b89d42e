// One Letter on screen: the list while everyone writes, then one topic at a time, with the scores below.
function drawWriting(game, { clock }) {
  const number = _("Round {number} of {total}", { number: game.turns + 1, total: LISTS.rounds });
  const task = _.plural(
    "Take paper and a pen. You will write {n} answer that starts with the letter.",
    "Take paper and a pen. You will write {n} answers, all starting with one letter.",
    game.topics.length,
  );
  const cover = { ready: drawAsking(number, task), paused: drawAsking(_("Paused"), "") }[clock.stage];
  const list = h(
    "ol.topics",
    game.topics.map((topic) => h("li", topic)),
  );
  const side = h("div.beside", h("b.letter", cover ? "?" : game.letter), dial(clock));
  return [h("div.writing", side, h("div.fitted", cover ?? list)), h("div.row", clockButtons(clock))];
}

function drawAnswer(reading, name, seat) {
  const { line, sheets } = reading.notes;
  const entry = sheets[seat][line];
  const chosen = reading.markOf(seat, line);
  const labels = { unique: _("Only theirs"), shared: _("Shared"), rejected: _("Refused"), blank: _("Empty") };
  const marks = Object.entries(labels).map(([mark, label]) =>
    button(label, () => reading.setMark(seat, line, mark), { "aria-pressed": `${mark === chosen}` }),
  );
  const further = reading.furtherOf(seat, line);
  const addFurther = () => (entry.further = (further + 1) % (LISTS.mostFurther + 1));
  const bonus =
    LISTS.alliteration && button(`+${further}`, addFurther, { title: _("Further words on the letter"), repeat: true });
  const hints = { placeholder: _("Their answer, if you like"), "aria-label": _("The answer of {name}", { name }) };
  const typing = h("form", { onsubmit: (event) => event.preventDefault() }, textBox(entry, "word", hints));
  const team = h("div.team", seatMark(seat), h("strong", name));
  return h(
    "div.answer",
    { style: seatColour(seat), role: "group", "aria-label": name },
    team,
    typing,
    h("div.marks", marks, bonus),
  );
}

function drawReading(reading, names) {
  const { game, notes } = reading;
  const { line } = notes;
  const place = _("Topic {number} of {total}", { number: line + 1, total: game.topics.length });
  const advice = line === 0 ? _("Pens down! Read out your answers, and mark each.") : place;
  const back = button(_("Previous topic"), () => (notes.line -= 1), { disabled: line === 0 });
  const next =
    line + 1 < game.topics.length
      ? onward(_("Next topic"), () => (notes.line += 1))
      : onward(_("Score the round"), () => reading.score());
  return [
    h(
      "div.timed.asked",
      h("b.letter", game.letter),
      h("div.card", h("div", h("h2", game.topics[line]), h("p", advice))),
    ),
    h(
      "div.answers",
      { class: names.length > 5 && "many" },
      names.map((name, seat) => drawAnswer(reading, name, seat)),
    ),
    h("div.row", funStars(notes.ratings[line]), back, next),
  ];
}

function drawScores(game, names, reading) {
  const teams = names.map((name, seat) => {
    const gained = reading && h("small", `+${pointsForSheet(reading.verdictsOf(seat))}`);
    return h("span.team", seatMark(seat), name, h("b", game.scores[seat]), gained);
  });
  return h("div.row.scores", { "aria-label": _("Scoreboard") }, teams);
}

function drawOneLetter(game, match) {
  const { names } = match;
  if (game.over) return [h("div.ending", drawEnding(game, match), drawScores(game, names))];
  const reading = new Reading(game, match);
  if (reading.notes.clock.stage !== "over") return [drawWriting(game, reading.notes), drawScores(game, names)];
  return [drawReading(reading, names), drawScores(game, names, reading)];
}

// A tester is asked what a player is: for one answer on a letter of the die.
function cueForTest() {
  return { letter: shuffle(LISTS.faces)[0], lines: LISTS.listSize };
}

const teamGame = { Rules: OneLetter, draw: drawOneLetter, cue: cueForTest };

// The round for a whole class, from hands that were dealt beforehand (core/puzzles.py), with its scoreboard.
const MOST_TEAMS = 8;

function newLesson() {
  return { order: shuffle(range(DECK.hands.length)), names: ["", ""], points: [0, 0], seconds: 0 };
}

function handOf(lesson) {
  return DECK.hands[lesson.order[lesson.number % lesson.order.length]];
}

function beginRound(lesson, number) {
  pauseClock();
  lesson.number = number;
  lesson.revealed = 0;
  const { seconds } = handOf(lesson);
  lesson.clock = seconds ? newClock(lesson.seconds || seconds) : null;
}

function nextSeconds(lesson) {
  lesson.seconds = DECK.handSeconds.find((seconds) => seconds > lesson.clock.seconds) ?? DECK.handSeconds[0];
  lesson.clock.seconds = lesson.seconds;
}

function drawPiece({ text, look, label }) {
  return h("b.wl-puzzle-piece", { "data-look": look }, h("small", label), text);
}

function drawRows(rows) {
  return rows.map((row) => h("div.wl-puzzle-row", row.map(drawPiece)));
}

function drawAsking(title, task, rows = []) {
  return h("div.wl-puzzle", h("h2", title), drawRows(rows), h("p", task));
}

function drawAnswered(hand, reveal) {
  const answer = ({ pieces, text }) => h("div", h("span.wl-puzzle-strip", pieces.map(drawPiece)), h("span", text));
  const head = h("header", h("h2", hand.title), drawRows(hand.rows), h("p", reveal.note));
  const answers = h("div.wl-puzzle-answers", reveal.answers.map(answer));
  return h("div.wl-puzzle.wl-answered", head, answers, h("p", reveal.footnote));
}

function drawHand(lesson) {
  const hand = handOf(lesson);
  const stage = lesson.clock?.stage;
  const reveal = hand.reveals[lesson.revealed - 1];
  if (stage === "ready") return drawAsking(_("Ready?"), hand.task);
  if (stage === "paused") return drawAsking(_("Paused"), "");
  if (reveal) return drawAnswered(hand, reveal);
  return drawAsking(hand.title, stage === "over" ? _("Pens down!") : hand.task, hand.rows);
}

function lessonButtons(lesson) {
  const { clock } = lesson;
  const next = () => beginRound(lesson, lesson.number + 1);
  if (clock?.stage === "ready") {
    const seconds = _.plural("{n} second", "{n} seconds", clock.seconds);
    return [clockButtons(clock), button(seconds, () => nextSeconds(lesson), { key: "T", repeat: true })];
  }
  if (clock && clock.stage !== "over") return [clockButtons(clock), button(_("Skip"), next, { key: "N" })];
  const reveal = handOf(lesson).reveals[lesson.revealed];
  return reveal ? onward(reveal.button, () => (lesson.revealed += 1)) : onward(_("Next round"), next);
}

function drawScoreboard({ names, points }) {
  const teams = names.map((name, team) =>
    h(
      "span.team",
      seatMark(team),
      nameBox(names, team),
      h("b", points[team]),
      button("+", () => (points[team] += 1), { key: `${team + 1}`, repeat: true }),
      button("−", () => (points[team] -= 1), {
        disabled: !points[team],
        repeat: true,
        "aria-label": _("Take a point back"),
      }),
    ),
  );
  function addTeam() {
    names.push("");
    points.push(0);
  }
  function startAgain() {
    pauseClock();
    if (confirm(_("Clear the scores?"))) state.lesson = null;
  }
  const add = button(_("Add a team"), addTeam, { disabled: names.length >= MOST_TEAMS });
  return h(
    "div.row.quiet.scoreboard",
    { "aria-label": _("Scoreboard") },
    teams,
    add,
    button(_("Start again"), startAgain),
  );
}

function drawLesson() {
  if (state.lesson?.order.length !== DECK.hands.length) {
    state.lesson = newLesson();
    beginRound(state.lesson, 0);
  }
  const { lesson } = state;
  const clock = lesson.clock && !lesson.revealed && dial(lesson.clock);
  return h(
    "main.lesson",
    h("div.lesson-stage", h("div.fitted", drawHand(lesson)), clock),
    h("div.row", h("span.note", _("Round {number}", { number: lesson.number + 1 })), lessonButtons(lesson)),
    drawScoreboard(lesson),
  );
}

if (DECK.hands.length) screens.lesson = { title: _("Whole class"), draw: drawLesson };

// Topic Race on screen: the turn, and beside or below it every team's board.
const FACE_SIGNS = { free: "★", remove: "✕" };
const TRACK_IN_VIEW = 12;

// A seat's board. The `live` spaces are buttons for `pick`.
function drawBoard(game, seat, live = [], pick = null) {
  const changed = game.turn?.target === seat ? game.turn.changed : [];
  const tiles = BOARD.spaces.map((space) => {
    const isCovered = game.covered[seat].has(space);
    const look = ["tile", isCovered && "covered", changed.includes(space) && "changed"].filter(Boolean).join(" ");
    const title = isCovered ? _("{space}, covered", { space }) : _("{space}, open", { space });
    if (!pick) return h("span", { class: look, title }, space);
    return button(space, () => pick(space), { class: look, title, disabled: !live.includes(space) });
  });
  return h("div.board", { style: seatColour(seat) }, tiles);
}

function drawSeat(game, names, seat) {
  const score = _("{covered} of {goal}", { covered: game.covered[seat].size, goal: RACE.goal });
  const head = h("div.team", seatMark(seat), h("strong", names[seat]), h("b", score));
  const isUp = seat === game.toMove || game.winners.includes(seat);
  return h("div.seat", { style: seatColour(seat), class: isUp && "up" }, head, drawBoard(game, seat));
}

function faceName({ face, seconds }) {
  return { free: _("Free"), remove: _("Remove") }[face] ?? _("{seconds} s", { seconds });
}

// The pawn, and the stretch of the track ahead of it.
function drawTrack(game) {
  const places = range(Math.min(TRACK_IN_VIEW, RACE.faces.length)).map(
    (step) => (game.pawn + step) % RACE.faces.length,
  );
  const signs = places.map((place) => FACE_SIGNS[RACE.faces[place].face] ?? RACE.faces[place].face);
  return h(
    "div.track",
    { "aria-label": _("The track") },
    signs.map((sign) => h("span", sign)),
  );
}

function drawTurnHead(game, names) {
  const { turn, toMove } = game;
  const isLastRound = RACE.equalTurns && Math.max(...game.standing()) >= RACE.goal;
  const dice = game.phase !== "roll" && [
    h("span.die", { title: _("Rolled {number}", { number: turn.roll }) }, turn.roll),
    h("span.die", faceName(turn)),
  ];
  return h(
    "div.team.turn",
    seatMark(toMove),
    h("strong", names[toMove]),
    isLastRound && h("em", _("Last round!")),
    dice,
  );
}

function lastTurn({ turn }, names) {
  if (!turn) return "";
  const facts = {
    name: names[turn.seat],
    rival: names[turn.target],
    topic: turn.topic,
    spaces: _.listed(turn.changed),
  };
  const isRemoval = turn.face === "remove";
  if (isRemoval && !turn.topic) return _("{name} had nothing to remove.", facts);
  if (isRemoval && turn.changed.length) return _("{name} took {spaces} from {rival} with “{topic}”.", facts);
  if (isRemoval) return _("{name} took nothing from {rival} with “{topic}”.", facts);
  if (!turn.changed.length) return _("{name} covered nothing.", facts);
  return turn.topic
    ? _("{name} covered {spaces} with “{topic}”.", facts)
    : _("{name} covered {spaces} for free.", facts);
}

function drawRolling(game, names) {
  const call = h("p.call", _("{name} to roll", { name: names[game.toMove] }));
  const roll = onward(_("Roll"), () => play([{ name: "roll" }]));
  return [h("div.middle", call, roll, h("p", lastTurn(game, names))), drawBoard(game, game.toMove)];
}

function drawCovering(game) {
  const call = _.plural("Free! Cover any space", "Free! Cover any {n} spaces", game.turn.freeCovers);
  const cover = (space) => play([{ name: "cover", space }]);
  return [h("div.middle", h("p.call", call)), drawBoard(game, game.toMove, game.needed(), cover)];
}

function drawTargeting(game, names) {
  if (!game.targets().length) {
    const pass = onward(_("End the turn"), () => play([{ name: "pass" }]));
    return h("div.middle", h("p.call", _("Remove! But there is nothing to remove")), pass);
  }
  const pick = (seat) => button(names[seat], () => play([{ name: "target", seat }]), { key: `${seat + 1}` });
  return h("div.middle", h("p.call", _("Remove! From whose board?")), h("div.row.targets", game.targets().map(pick)));
}

function drawWord(speaking, { word, space, result }, place) {
  const label = [result === "counts" && "✓ ", word || space, result === "repeated" && h("small", ` ${_("repeated")}`)];
  const title = result === "rejected" ? _("Accept this word") : _("Reject this word");
  return button(label, () => speaking.judge(place), { class: `word ${result}`, title });
}

function drawSpeaking(speaking, names) {
  const { notes, rehearsal } = speaking;
  const { clock } = notes;
  const { turn } = rehearsal;
  const isOver = clock.stage === "over";
  const task =
    turn.face === "remove"
      ? _("Each word uncovers a letter of {name}'s.", { name: names[turn.target] })
      : _("Say words, and pick the first letter of each.");
  const live = (clock.stage === "running" || isOver) && !speaking.hasEnded ? rehearsal.needed() : [];
  const actions = isOver
    ? [funStars(notes), onward(_("End the turn"), () => speaking.endTurn())]
    : clockButtons(clock, _("Show the topic and start"));
  const swap = speaking.maySwap && button(_("Swap the topic"), () => play([{ name: "redraw" }]));
  // The board comes before the words, so that it does not move under a finger as they are added.
  return [
    timedCard(clock, turn.topic, task),
    drawBoard(rehearsal, turn.target, live, (space) => speaking.tap(space)),
    clock.stage === "running" && wordBox(notes, (word) => speaking.say(word)),
    h("div.row", actions, swap),
    h(
      "div.row.words",
      turn.said.map((said, place) => drawWord(speaking, said, place)),
    ),
    isOver && turn.said.length > 0 && h("p.note", _("Pick a word to change its verdict.")),
  ];
}

function drawPhase(game, speaking, names) {
  if (speaking) return drawSpeaking(speaking, names);
  return { roll: drawRolling, free: drawCovering, target: drawTargeting }[game.phase](game, names);
}

function drawRace(game, match) {
  const { names } = match;
  const speaking = !game.over && game.phase === "words" && new Speaking(match);
  const stage = game.over
    ? h("div.middle", drawEnding(game, match), h("p", lastTurn(game, names)))
    : [drawTurnHead(game, names), RACE.hasTrack && drawTrack(game), drawPhase(game, speaking, names)];
  const seats = names.map((name, seat) => drawSeat(speaking ? speaking.rehearsal : game, names, seat));
  return h("div.race", h("section.stage", stage), h("section.seats", { class: names.length > 4 && "crowd" }, seats));
}

const teamGame = { Rules: TopicRace, draw: drawRace };

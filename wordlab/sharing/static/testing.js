// "Help me test": one person answers topics against the clock, and rates each.
const TOPICS_A_TEST = 10;
const TEST_SECONDS = 30;
const CUED_SECONDS = 20;

// The doubtful topics come first. Each device has its own order among equals, so that testers cover more between them.
function newTest() {
  const topics = DECK.toTest.flatMap((equals) => shuffle(equals));
  return { topics, done: 0, goal: Math.min(TOPICS_A_TEST, topics.length), notes: newTestNotes() };
}

function newTestNotes() {
  const cue = DECK.game && teamGame.cue?.();
  return { id: newId(), cue, clock: newClock(cue ? CUED_SECONDS : TEST_SECONDS), said: [], fun: 0 };
}

// The round on screen counts as soon as its clock has stopped.
function testResults() {
  const { test } = state;
  if (test?.notes.clock.stage !== "over") return [];
  const { cue, said } = test.notes;
  // A cued round's seconds are those of a whole sheet, at this much time a line.
  const asked = cue && { cued: true, needed: cue.letter, seconds: CUED_SECONDS * cue.lines };
  return [roundResult(test.notes, { topic: test.topics[test.done], typed: true, said, ...asked })];
}

function answerTest(notes, word) {
  const { cue, clock, said } = notes;
  if (clock.stage !== "running") return;
  if (cue && BOARD.spaceOf(word) !== cue.letter) {
    notes.typing = word;
    return;
  }
  said.push({ word, at: readClock(clock) });
  if (cue) stopClock(clock);
}

function testTask({ cue, clock }) {
  if (!cue) return _("Type everything that comes to mind, one at a time.");
  if (clock.stage === "ready") return _("You will get a topic and a letter. Type one answer.");
  return _("One answer that starts with {letter}.", { letter: cue.letter });
}

function nextTopic(test) {
  state.results.push(...testResults());
  test.done += 1;
  test.notes = newTestNotes();
}

function drawThanks(test) {
  const more = Math.min(TOPICS_A_TEST, test.topics.length - test.done);
  const goOn = () => (test.goal += more);
  return h(
    "main.column",
    h("p.call", _("Thank you!")),
    onward(_("Send the results"), () => go("results")),
    more > 0 && button(_.plural("Try {n} more topic", "Try {n} more topics", more), goOn),
  );
}

function drawTest() {
  const test = (state.test ??= newTest());
  if (test.done >= test.goal) return drawThanks(test);
  const { notes } = test;
  const { clock, said } = notes;
  const topic = test.topics[test.done];
  const isOver = clock.stage === "over";
  const chip = ({ word }, place) => button(word, () => said.splice(place, 1), { class: "word", disabled: !isOver });
  return h(
    "main.column.typed",
    h("p.note", _("Topic {number} of {total}", { number: test.done + 1, total: test.goal })),
    timedCard(clock, notes.cue ? `${notes.cue.letter} · ${topic}` : topic, testTask(notes)),
    clock.stage === "running" && wordBox(notes, (word) => answerTest(notes, word)),
    h("div.row.words", said.map(chip)),
    isOver && said.length > 0 && h("p.note", _("Pick a word to remove it.")),
    isOver && funStars(notes),
    h("div.row", isOver ? onward(_("Next topic"), () => nextTopic(test)) : clockButtons(clock)),
  );
}

if (DECK.toTest) {
  screens.test = { title: _("Help me test"), draw: drawTest };
  resultSources.push(testResults);
}

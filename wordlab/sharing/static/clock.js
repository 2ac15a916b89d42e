// A clock is plain data in the state: its stage (ready, running, paused or over), its seconds, and how many have run.
const SHORTEST_ROUND = 0.1; // seconds

let ticking = null; // the one clock that is running
let stopSwallowing = null;

function newClock(seconds) {
  return { stage: "ready", seconds, at: 0 };
}

function startClock(clock) {
  pauseClock();
  stopSwallowing?.();
  wakeAudio();
  clock.stage = "running";
  ticking = { clock, zero: performance.now() - clock.at * 1000, timer: setInterval(tick, 100) };
}

// The seconds that have run, to this instant.
function readClock(clock) {
  if (ticking?.clock === clock) {
    const elapsed = Math.round((performance.now() - ticking.zero) / 10) / 100;
    clock.at = Math.min(clock.seconds, elapsed);
  }
  return clock.at;
}

function secondsRun(clock) {
  return Math.max(clock.at, SHORTEST_ROUND);
}

function pauseClock() {
  if (!ticking) return;
  readClock(ticking.clock);
  ticking.clock.stage = "paused";
  clearInterval(ticking.timer);
  ticking = null;
}

function stopClock(clock) {
  pauseClock();
  clock.stage = "over";
}

function tick() {
  const { clock } = ticking;
  const shown = secondsLeft(clock);
  if (readClock(clock) >= clock.seconds) change(() => ringOut(clock));
  else if (secondsLeft(clock) !== shown) change();
}

function ringOut(clock) {
  stopClock(clock);
  stopSwallowing = swallowTyping(PAUSE_IN_TYPING, () => {});
  document.body.animate({ background: ["#d55e00", "transparent"] }, { duration: 600, iterations: 2 });
  if (state.muted) return;
  ring();
  navigator.vibrate?.(600);
}

function secondsLeft(clock) {
  return Math.ceil(clock.seconds - clock.at);
}

function dial(clock) {
  const ending = secondsLeft(clock) > 0 ? _("Stop") : _("Time!");
  const isOver = clock.stage === "over";
  const style = `--left: ${secondsLeft(clock) / clock.seconds}`;
  return h("div.dial", { role: "timer", style, class: isOver && "ended" }, isOver ? ending : secondsLeft(clock));
}

// The buttons of a clock that is not over.
function clockButtons(clock, startLabel = _("Start")) {
  const start = () => startClock(clock);
  if (clock.stage === "ready") return [onward(startLabel, start)];
  if (clock.stage === "paused") return [onward(_("Resume"), start)];
  return [button(_("Pause"), pauseClock, { key: "Escape" }), button(_("Stop"), () => stopClock(clock))];
}

// A card beside its clock. It lies face down until the clock starts, and in a pause.
function timedCard(clock, title, note) {
  const cover = { ready: _("Ready?"), paused: _("Paused") }[clock.stage];
  const face = h("div", h("h2", cover ?? title), note && h("p", note));
  return h("div.timed", h("div.card", { class: cover && "face-down" }, face), dial(clock));
}

// A box for words while the clock runs. Commas part them too. What is half typed is kept in notes.typing.
function wordBox(notes, say) {
  function onsubmit(event) {
    event.preventDefault();
    change(() => {
      const words = (notes.typing ?? "").split(",").map(clean);
      notes.typing = "";
      for (const word of words.filter(Boolean)) say(word);
    });
    document.querySelector(".word-box input")?.focus();
  }
  const hints = { placeholder: _("Type a word, then Enter"), "aria-label": _("A word"), enterkeyhint: "enter" };
  const box = textBox(notes, "typing", { ...hints, autocapitalize: "off", "data-focus": true });
  return h("form.word-box", { onsubmit }, box, h("button", { "aria-label": _("Add the word") }, "+"));
}

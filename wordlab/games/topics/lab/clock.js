// The countdown, its alarm and the box for words. Python says which round is on; the browser keeps its time.
const QUIET = 1200; // ms for which keys are swallowed after the alarm, so that late typing presses nothing
const PAIR = 450; // ms to wait for the G of Ng

const setting = {
  get: (name) => { try { return localStorage.getItem(`wordlab-${name}`) === "yes"; } catch { return false; } },
  set: (name, on) => { try { localStorage.setItem(`wordlab-${name}`, on ? "yes" : "no"); } catch { /* not kept */ } },
};

let audio;
function ring() {
  const now = audio.currentTime, volume = new GainNode(audio, { gain: 0 });
  for (let beat = 0; beat < 7; beat++) volume.gain.setValueAtTime(0.3, now + beat / 6).setValueAtTime(0, now + beat / 6 + 0.11);
  volume.connect(audio.destination);
  for (const frequency of [880, 1175]) {
    const tone = new OscillatorNode(audio, { type: "square", frequency });
    tone.connect(volume);
    tone.start(now);
    tone.stop(now + 1.2);
  }
}

function render({ model, el }) {
  el.innerHTML = `
    <div class="tr-dial"><span class="tr-digits" role="timer"></span></div>
    <div class="tr-controls">
      <input class="tr-entry" autocomplete="off" autocapitalize="off" spellcheck="false" aria-label="A word">
      <div class="wl-row wl-note">
        <label><input type="checkbox" name="taps"> One key covers a letter</label>
        <label><input type="checkbox" name="mute"> Mute the alarm</label>
        <button class="wl-button tr-stop" type="button" >Stop <kbd>Ctrl+Enter</kbd></button>
      </div>
    </div>`;
  const [dial, digits, entry, stop, taps, mute] = [".tr-dial", ".tr-digits", ".tr-entry", ".tr-stop", "[name=taps]", "[name=mute]"]
    .map((selector) => el.querySelector(selector));
  let round = {}, spent = 0, since = null, ended = false, reported = 0, ticker, alarm, pair;

  const elapsed = () => Math.min(round.seconds, spent + (since === null ? 0 : (performance.now() - since) / 1000));
  const send = (name, args = {}) => model.send({ id: round.id, do: name, args });
  const focus = () => (round.letters ? entry : el.closest(".wl-root"))?.focus({ preventScroll: true });

  function draw() {
    const left = round.seconds - elapsed();
    digits.textContent = !ended ? Math.ceil(left) : left > 0 ? "Stop" : "Time!";
    dial.style.setProperty("--left", ended ? 1 : left / round.seconds);
    dial.classList.toggle("tr-ended", ended);
    stop.hidden = since === null;
    taps.parentNode.hidden = !round.letters;
    entry.hidden = !round.letters || (ended && document.activeElement !== entry);
    el.classList.toggle("tr-judging", ended && entry.hidden && !!round.letters);
    entry.readOnly = since === null;
    entry.placeholder = taps.checked ? "Press each first letter" : "Type a word, then Enter";
    if (since === null || Math.floor(elapsed()) <= reported) return;
    try {
      send("tick", { at: (reported = Math.floor(elapsed())) });
    } catch { /* The page is closing. A tick only says where to resume. */ }
  }

  function halt() {
    spent = elapsed();
    since = null;
    clearInterval(ticker);
    clearTimeout(alarm);
  }

  function run() {
    audio ??= new AudioContext();
    audio.resume();
    since = performance.now();
    ticker = setInterval(draw, 100);
    alarm = setTimeout(() => end(true), (round.seconds - spent) * 1000);
    draw();
    focus();
  }

  function end(loud) {
    if (pair) say();
    halt();
    ended = true;
    entry.value = "";
    send("time_up", { at: loud ? (spent = round.seconds) : spent });
    if (loud && !mute.checked) ring();
    if (loud) el.closest(".tr-stage")?.animate({ background: ["#d55e00", "transparent"] }, { duration: 600, iterations: 2 });
    setTimeout(() => {
      if (ended && el.contains(document.activeElement)) el.closest(".wl-root")?.focus({ preventScroll: true });
      draw();
    }, loud ? QUIET : QUIET / 3);
    draw();
  }

  function say() {
    pair = clearTimeout(pair);
    if (since !== null && entry.value.trim()) send("word", { word: entry.value, at: +elapsed().toFixed(2) });
    entry.value = "";
  }

  function follow() {
    const next = model.get("round");
    if (next.id !== round.id || next.stage === "watched") {
      halt();
      [spent, reported, ended, entry.value] = [next.at, Math.floor(next.at), next.stage === "over", ""];
    }
    round = next;
    if (round.stage === "over" && !ended) end(false);
    else if (round.stage !== "running" || !dial.offsetWidth) halt(); // a hidden clock waits
    else if (since === null && !ended) run();
    draw();
  }

  entry.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    say();
    if ((event.ctrlKey || event.metaKey) && since !== null) end(false);
  });
  entry.addEventListener("input", (event) => {
    if (!taps.checked || event.isComposing) return;
    const typed = entry.value.toLowerCase();
    const grows = (start) => round.letters.some((letter) => letter.length > start.length && letter.startsWith(start));
    clearTimeout(pair);
    if (grows(typed)) return void (pair = setTimeout(say, PAIR));
    for (entry.value of round.letters.includes(typed) ? [typed] : [...typed]) say();
  });
  // A pause takes the focus from the box. It goes to the lab, so that the same key resumes.
  entry.addEventListener("blur", () => setTimeout(() => {
    if (document.activeElement === document.body) el.closest(".wl-root")?.focus({ preventScroll: true });
  }));
  for (const box of [taps, mute]) {
    box.checked = setting.get(box.name);
    box.onchange = () => { setting.set(box.name, box.checked); draw(); };
  }
  stop.onclick = () => end(false);
  const refocus = ({ target }) => since !== null && target.closest?.(".tr-stage, .wl-table-bar") && focus();
  const stopKey = (event) => {
    if (!round.letters && since !== null && event.key === "Enter" && (event.ctrlKey || event.metaKey)) end(false);
  };
  document.addEventListener("click", refocus);
  document.addEventListener("keydown", stopKey);
  model.on("change:round", follow);
  const inView = new ResizeObserver(follow);
  inView.observe(dial);
  follow();
  return () => {
    halt();
    inView.disconnect();
    document.removeEventListener("click", refocus);
    document.removeEventListener("keydown", stopKey);
  };
}

export default { render };

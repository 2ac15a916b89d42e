// The countdown, its alarm and the box for words. Python says which round is on; the browser keeps its time.
const PAUSE_AFTER_STOP = 400; // ms, when the typist stopped the clock and so knows it
const PAIR = 450; // ms to wait for the G of Ng

const setting = {
  get(name) {
    try {
      return localStorage.getItem(`wordlab-${name}`) === "yes";
    } catch {
      return false;
    }
  },
  set(name, on) {
    try {
      localStorage.setItem(`wordlab-${name}`, on ? "yes" : "no");
    } catch {
      // A private window keeps nothing.
    }
  },
};

// Seconds on a clock that can be stopped.
class Stopwatch {
  spent = 0;
  since = null;

  get running() {
    return this.since !== null;
  }

  get elapsed() {
    return this.spent + (this.running ? (performance.now() - this.since) / 1000 : 0);
  }

  start() {
    this.since = performance.now();
  }

  stop() {
    this.spent = this.elapsed;
    this.since = null;
  }
}

function renderClock({ model, el }) {
  el.innerHTML = `
    <div class="wl-dial"><span class="wl-digits" role="timer"></span></div>
    <div class="wl-clock-controls">
      <input class="wl-word-entry" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="enter">
      <div class="wl-row wl-note">
        <label class="wl-one-key"><input type="checkbox" name="taps"> <span data-label="taps"></span></label>
        <label><input type="checkbox" name="mute"> <span data-label="mute"></span></label>
        <button class="wl-button" type="button"><span data-label="stop"></span><kbd>Ctrl+Enter</kbd></button>
      </div>
    </div>`;
  const dial = el.querySelector(".wl-dial");
  const digits = el.querySelector(".wl-digits");
  const entry = el.querySelector(".wl-word-entry");
  const stop = el.querySelector("button");
  const taps = el.querySelector("[name=taps]");
  const mute = el.querySelector("[name=mute]");

  const wire = connect(model, el);
  const watch = new Stopwatch();
  let round = {};
  let ended = false;
  let reported = 0; // the last whole second that the kernel was told of
  let byTouch = matchMedia("(pointer: coarse)").matches; // then a focused box would raise a keyboard over the board
  let ticker;
  let alarm;
  let pair; // the timer of a letter that may yet become two
  let stopSwallowing;

  const elapsed = () => Math.min(round.seconds, watch.elapsed);
  const moment = () => +elapsed().toFixed(2);
  const send = (name, args) => wire.post({ id: round.id, do: name, args });
  const focusRoot = () => rootOf(el)?.focus({ preventScroll: true });

  // A box that is being filled in against this clock, such as a line of a sheet.
  function otherField() {
    const field = document.activeElement;
    return !el.contains(field) && field.matches(".wl-timed input[data-next]") ? field : null;
  }

  function focus() {
    if (round.letters && !byTouch) entry.focus({ preventScroll: true });
    else if (document.activeElement !== entry && !otherField()) focusRoot();
  }

  function label() {
    const labels = model.get("labels");
    for (const node of el.querySelectorAll("[data-label]")) node.textContent = labels[node.dataset.label];
    entry.setAttribute("aria-label", labels.word);
  }

  function draw() {
    const labels = model.get("labels");
    const left = round.seconds - elapsed();
    const ending = left > 0 ? labels.stop : labels.time;
    digits.textContent = ended ? ending : Math.ceil(left);
    dial.style.setProperty("--left", ended ? 1 : left / round.seconds);
    dial.classList.toggle("wl-ended", ended);
    dial.classList.toggle("wl-long", !ended && left > 99);
    stop.hidden = !watch.running;
    taps.parentNode.hidden = !round.letters;
    entry.hidden = !round.letters || (ended && document.activeElement !== entry);
    entry.readOnly = !watch.running;
    const invitation = taps.checked ? labels.press : labels.type;
    entry.placeholder = watch.running ? invitation : "";
    el.classList.toggle("wl-judging", ended && entry.hidden && !!round.letters);
  }

  function tick() {
    draw();
    if (Math.floor(elapsed()) > reported && isConnected(model)) {
      reported = Math.floor(elapsed());
      send("tick", { at: reported });
    }
  }

  function run() {
    wakeAudio();
    stopSwallowing?.();
    watch.start();
    ticker = setInterval(tick, 100);
    alarm = setTimeout(ringOut, (round.seconds - watch.spent) * 1000);
    draw();
    focus();
  }

  function halt() {
    watch.stop();
    clearInterval(ticker);
    clearTimeout(alarm);
  }

  function end(pause) {
    if (pair) say();
    if (otherField()) focusRoot(); // leaving it sends what it holds
    halt();
    ended = true;
    entry.value = "";
    send("time_up", { at: moment() });
    stopSwallowing?.();
    stopSwallowing = swallowTyping(pause, () => {
      if (el.contains(document.activeElement)) focusRoot();
      draw();
    });
    draw();
  }

  function ringOut() {
    watch.spent = round.seconds; // a timer may fire a hair early
    end(PAUSE_IN_TYPING);
    if (!mute.checked) ring();
    el.closest(".wl-timed")?.animate({ background: ["#d55e00", "transparent"] }, { duration: 600, iterations: 2 });
  }

  function say(word = entry.value) {
    clearTimeout(pair);
    pair = null;
    if (watch.running && word.trim()) send("word", { word, at: moment() });
    entry.value = "";
  }

  function sayLetters() {
    const typed = entry.value.toLowerCase();
    const mayGrow = round.letters.some((letter) => letter.length > typed.length && letter.startsWith(typed));
    clearTimeout(pair);
    if (mayGrow) pair = setTimeout(say, PAIR);
    else if (round.letters.includes(typed)) say(typed);
    else for (const letter of typed) say(letter);
  }

  function follow() {
    const next = model.get("round");
    if (next.id !== round.id || next.stage === "watched") {
      halt();
      watch.spent = next.at;
      reported = Math.floor(next.at);
      ended = next.stage === "over";
      entry.value = "";
    }
    round = next;
    if (round.stage === "over" && !ended) end(PAUSE_IN_TYPING);
    else if (round.stage !== "running" || !dial.offsetWidth) halt(); // a hidden clock waits
    else if (!watch.running && !ended) run();
    draw();
  }

  function refocus({ target, pointerType }) {
    if (pointerType) byTouch = pointerType === "touch";
    if (watch.running && target.closest?.(".wl-timed, .wl-table-bar")) focus();
  }

  function stopByKey(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || !watch.running) return;
    event.preventDefault();
    end(PAUSE_AFTER_STOP);
  }

  entry.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    say();
  });
  entry.addEventListener("input", (event) => {
    if (taps.checked && !event.isComposing) sayLetters();
  });
  // A pause takes the focus from the box. It goes to the lab, so that the same key resumes.
  entry.addEventListener("blur", () => setTimeout(() => document.activeElement === document.body && focusRoot()));
  for (const box of [taps, mute]) {
    box.checked = setting.get(box.name);
    box.addEventListener("change", () => {
      setting.set(box.name, box.checked);
      draw();
    });
  }
  stop.addEventListener("click", () => end(PAUSE_AFTER_STOP));
  document.addEventListener("click", refocus);
  document.addEventListener("keydown", stopByKey);
  model.on("change:round", follow);
  model.on("change:labels", label);
  const inView = new ResizeObserver(follow);
  inView.observe(dial);
  label();
  follow();

  return () => {
    halt();
    stopSwallowing?.();
    inView.disconnect();
    wire.close();
    document.removeEventListener("click", refocus);
    document.removeEventListener("keydown", stopByKey);
  };
}

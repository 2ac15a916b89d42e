// The menu, the bar above every screen, and the start.
const HAS_KEYBOARD = !matchMedia("(pointer: coarse)").matches;

function go(screen) {
  pauseClock();
  state.screen = screen;
  keepWayBack();
  scrollTo(0, 0);
}

// A phone's Back leads to the menu, and not out of the game. Every other screen shares one entry in the history.
function keepWayBack() {
  if (screens[state.screen] && !history.state?.awayFromMenu) history.pushState({ awayFromMenu: true }, "");
}

function drawLogo() {
  const plate = DECK.logoPlate && { class: "plated", style: `background: ${DECK.logoPlate}` };
  return h("img", { src: DECK.logo, alt: "", ...plate });
}

function drawHome() {
  const ways = Object.entries(screens).filter(([name]) => name !== "results" || hasResults());
  return h(
    "main.column.home",
    h("div.cover", DECK.logo && drawLogo(), h("h1", DECK.name), h("p", DECK.hook)),
    ways.map(([name, { title }], place) => button(title, () => go(name), { class: place === 0 && "primary" })),
    h(
      "footer",
      [...DECK.credits, DECK.version].map((line) => h("p.note", line)),
    ),
  );
}

function drawRules() {
  const span = ({ text, style }) => h("span", { class: style }, text);
  const paragraph = ({ spans, marker, depth }) =>
    h("p", { style: `--depth: ${depth}` }, marker && h("span.marker", marker), h("span", spans.map(span)));
  return h(
    "main.column.rules",
    DECK.rules.map((block) => (block.spans ? paragraph(block) : h("h2", block.heading))),
  );
}

function drawBar() {
  const mute = { "aria-label": _("Mute the alarm"), "aria-pressed": `${state.muted}`, class: "mute", repeat: true };
  const enlarge = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return h(
    "nav",
    button(`‹ ${_("Menu")}`, () => go("home")),
    h("strong", DECK.name),
    button("♪", () => (state.muted = !state.muted), mute),
    document.fullscreenEnabled && button(_("Full screen"), enlarge, { class: "enlarge" }),
  );
}

function draw() {
  const screen = screens[state.screen];
  const hadBox = document.querySelector("[data-focus]");
  patch(document.getElementById("app"), h("div", { id: "app" }, screen ? [drawBar(), screen.draw()] : drawHome()));
  document.querySelectorAll(".fitted").forEach((box) => fit(box));
  // On a phone the keyboard would hide the board, so it opens by itself only where typing is all there is to do.
  const box = document.querySelector(HAS_KEYBOARD ? "[data-focus]" : ".typed [data-focus]");
  if (box && !hadBox) box.focus();
}

// The same file in another tab has moved on. Follow it, or this one would write over what was played there.
function followOtherTab({ key }) {
  if (key !== STORAGE_KEY) return;
  pauseClock();
  state = recalled();
  draw();
}

screens.rules = { title: _("How to play"), draw: drawRules };
screens.results = { title: _("Send the results"), draw: drawResults };

addEventListener("keydown", pressByKey);
addEventListener("popstate", () => change(() => go("home")));
addEventListener("resize", draw);
addEventListener("storage", followOtherTab);
document.addEventListener("visibilitychange", () => ticking && change(pauseClock));

try {
  draw();
} catch {
  // What was kept does not fit this file. The results do not depend on it.
  state = { ...freshState(), results: Array.isArray(state.results) ? state.results : [] };
  draw();
}

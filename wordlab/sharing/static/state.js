// All that a reload must bring back is in `state`, and every change to it goes through `change`.
const STORAGE_KEY = `wordlab/1/${DECK.kind}/${DECK.version}/${DECK.name}`;

// By name: { title, draw() }, and if it counts time, passed(seconds).
const screens = {};

let state = recalled();
let changedAt = performance.now();

function freshState() {
  return { screen: "home", muted: false, results: [] };
}

function recalled() {
  const stopClocks = (name, value) => (name === "stage" && value === "running" ? "paused" : value);
  try {
    return { ...freshState(), ...JSON.parse(history.state?.kept ?? localStorage.getItem(STORAGE_KEY), stopClocks) };
  } catch {
    return freshState();
  }
}

function remember() {
  const kept = JSON.stringify(state);
  try {
    localStorage.setItem(STORAGE_KEY, kept);
    if (history.state) history.replaceState(null, "");
  } catch {
    // Some browsers give a file no storage. The tab's own history still outlives a reload.
    try {
      history.replaceState({ kept }, "");
    } catch {
      // Safari limits how often. The next change is kept.
    }
  }
}

function change(action = () => {}) {
  const now = performance.now();
  screens[state.screen]?.passed?.((now - changedAt) / 1000);
  changedAt = now;
  action();
  draw(); // first, since a screen deals what it lacks as it is drawn
  remember();
}

function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function range(length) {
  return [...Array(length).keys()];
}

// The items in an order that `random` picks.
function shuffle(items, random = Math.random) {
  const pile = [...items];
  for (let last = pile.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [pile[last], pile[other]] = [pile[other], pile[last]];
  }
  return pile;
}

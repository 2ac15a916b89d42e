// Keeps a lab's place in the address, and its unacknowledged edits in the browser's storage.
const HELD = "wordlab-held:";
const RESUME = "wordlab-resume";

function stored(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

function store(storage, key, value) {
  try {
    if (value) window[storage].setItem(key, JSON.stringify(value));
    else window[storage].removeItem(key);
  } catch {
    // Storage is full or forbidden. The edits still wait in the page.
  }
}

function heldKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(HELD));
  } catch {
    return [];
  }
}

function renderTether({ model, el }) {
  const wire = connect(model, el);
  const place = () => model.get("place");
  const ownKey = `${HELD}${shared.sender}:${place().tab}`;
  let arrived = false;
  let recoveredFor = "";

  function hold(root) {
    const { file, tab, origin, typing } = place();
    const letters = unheardIn(root).filter((letter) => letter.edit);
    for (const letter of letters) if (letter.typing === undefined) letter.typing = typing;
    const edits = letters
      .filter((letter) => letter.typing)
      .map(({ message, role, typing }) => ({ message: { do: message.do, args: message.args }, role, ...typing }));
    store("localStorage", ownKey, edits.length && { file, tab, origin, edits });
  }

  function recover() {
    const { file } = place();
    if (recoveredFor === file) return;
    recoveredFor = file;
    const resume = stored("sessionStorage", RESUME);
    store("sessionStorage", RESUME, null);
    const keys = heldKeys().filter((key) => key !== ownKey && stored("localStorage", key)?.file === file);
    for (const key of keys) {
      const { tab, origin, edits } = stored("localStorage", key);
      const resuming = resume?.tab === tab;
      wire.post({ do: "recover", args: { tab, origin, edits, resuming } }, { then: () => store("localStorage", key, null) });
    }
    if (!keys.length && resume?.file === file) wire.post({ do: "resume", args: { tab: resume.tab } });
  }

  function follow() {
    if (!arrived) return;
    setAddress(place().address);
    recover();
  }

  function begin() {
    arrived = true;
    follow();
  }

  // Leaving a field sends it, so what is half typed as the page closes is held too.
  const leaveField = () => rootOf(el)?.contains(document.activeElement) && document.activeElement.blur();
  const look = () => isConnected(model) && !wire.unheard.length && wire.post({ do: "look" });
  const stopWaiting = whenPlaced(el, (root) => {
    root.addEventListener("wl-unheard", () => hold(root));
    root.addEventListener("wl-reloading", () => store("sessionStorage", RESUME, place()));
    const query = Object.fromEntries(new URLSearchParams(location.search));
    if (isApp() && !model.get("addressed")) wire.post({ do: "arrive", args: { query } }, { then: begin });
    else begin();
  });
  model.on("change:place", follow);
  addEventListener("focus", look);
  addEventListener("beforeunload", leaveField);
  return () => {
    stopWaiting();
    removeEventListener("focus", look);
    removeEventListener("beforeunload", leaveField);
    wire.close();
  };
}

// The browser's end of a widget. Each message gets a ticket, and waits here until the kernel says that it was heard.
const PIECE = 2 * 1024 * 1024; // a stock Jupyter server drops any message over 10 MB
const LARGEST = 20 * 1024 * 1024;

// Each kind of widget has its own copy of this code, so what they share lives on the window.
const shared = (globalThis.wordlabShared ??= { sender: Math.random().toString(36).slice(2), tickets: 0, wires: new Set() });

const rootOf = (node) => node.closest(".wl-root");
const isApp = () => location.pathname.includes("/voila/render/") || !!document.querySelector("#rendered_cells");
const kernelOf = (model) => model.widget_manager?.kernel;
const isConnected = (model) => (kernelOf(model)?.connectionStatus ?? "connected") === "connected";

// The letters that no kernel has acknowledged on one screen, oldest first.
function unheardIn(root) {
  const wires = [...shared.wires].filter((wire) => rootOf(wire.el) === root);
  return wires.flatMap((wire) => wire.unheard).sort((a, b) => a.number - b.number);
}

function setAddress(query) {
  if (!isApp()) return;
  const url = new URL(location);
  for (const [name, value] of Object.entries(query)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.replaceState(null, "", url);
}

function transmit(model, message, file) {
  const text = JSON.stringify(message.args ?? {});
  if (!file && text.length < PIECE) return model.send(message);
  const bytes = file ?? new TextEncoder().encode(text).buffer;
  if (bytes.byteLength > LARGEST) {
    return model.send({ ticket: message.ticket, refused: "The text is over 20 MB. Paste only the cells that are needed." });
  }
  for (let piece = 0; piece === 0 || piece * PIECE < bytes.byteLength; piece++) {
    model.send({ piece }, undefined, [bytes.slice(piece * PIECE, (piece + 1) * PIECE)]);
  }
  model.send({ ...message, args: file ? message.args : {}, pieces: file ? "file" : "args", size: bytes.byteLength });
}

// `post` takes a message and, as options: a `file`; `edit`, if losing it would lose work; and `then(refused)`.
function connect(model, el) {
  const announce = () => el.dispatchEvent(new CustomEvent("wl-unheard", { bubbles: true }));
  const wire = {
    el,
    unheard: [],
    post(message, { file, edit = false, then } = {}) {
      const number = ++shared.tickets;
      const ticketed = { ...message, ticket: [shared.sender, number] };
      const send = () => {
        try {
          transmit(model, ticketed, file);
        } catch {
          // The kernel has gone. The letter stays unheard, and the banner says so.
        }
      };
      wire.unheard.push({ number, message, edit, isFile: !!file, then, send, role: model.get("role"), posted: Date.now() });
      // After a break the letters are sent again in order, and a newer one must not overtake them.
      if (isConnected(model) && !shared.broken) send();
      announce();
      return number;
    },
    close: () => shared.wires.delete(wire),
  };
  model.on("change:heard", () => {
    const { sender, number, refused } = model.get("heard");
    if (sender !== shared.sender) return;
    const answered = wire.unheard.filter((letter) => letter.number <= number);
    wire.unheard = wire.unheard.filter((letter) => letter.number > number);
    for (const letter of answered) letter.then?.(refused && letter.number === number);
    announce();
  });
  shared.wires.add(wire);
  return wire;
}

// Runs `work` once the element is on the page, with the screen that holds it.
function whenPlaced(el, work) {
  const timer = setInterval(() => {
    if (!el.isConnected || !rootOf(el)) return;
    clearInterval(timer);
    work(rootOf(el));
  }, 15);
  return () => clearInterval(timer);
}

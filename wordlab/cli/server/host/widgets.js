// A host for wordlab's widgets: boxes, and as much of anywidget's model as their scripts use.
const REFERENCE = "IPY_MODEL_"; // how a box names a child
const NOT_CONNECTED = "Not connected. Start wordlab again, and open the address that it prints.";
const FOREIGN = "This part shows only in a notebook.";

const scripts = new Map(); // each module, by its text
const styleSheets = new Set();

function scriptOf(text) {
  if (!scripts.has(text)) scripts.set(text, import(URL.createObjectURL(new Blob([text], { type: "text/javascript" }))));
  return scripts.get(text);
}

function addStyleSheet(text) {
  if (!text || styleSheets.has(text)) return;
  styleSheets.add(text);
  document.head.append(Object.assign(document.createElement("style"), { textContent: text }));
}

// Until the widgets are on show, the page has one line for news.
const sayWhileOpening = (news) => document.querySelector(".opening")?.replaceChildren(news);

// What Python holds of one widget. It tells of "change:<name>", "msg:custom" and "close".
class Model extends EventTarget {
  state = {};

  take(news) {
    const changed = Object.keys(news).filter((name) => JSON.stringify(news[name]) !== JSON.stringify(this.state[name]));
    Object.assign(this.state, news);
    if (changed.includes("_esm")) scriptOf(news._esm); // so that it is ready by the time that a box asks for it
    for (const name of changed) this.tell(`change:${name}`);
  }

  tell(event, ...detail) {
    this.dispatchEvent(new CustomEvent(event, { detail }));
  }
}

class Host {
  models = new Map();

  // `kernel` is where the widgets look to see whether Python is there. `send` takes an id, a message and buffers.
  constructor(kernel, send) {
    this.kernel = kernel;
    this.send = send;
  }

  take(id, news) {
    if (!this.models.has(id)) this.models.set(id, new Model());
    this.models.get(id).take(news);
  }

  close(id) {
    this.models.get(id)?.tell("close");
    this.models.delete(id);
  }

  async show(id) {
    const view = new View(this, id);
    await view.ready;
    document.querySelector(".opening").replaceWith(view.el);
  }
}

// One widget's element. `ready` settles when it has been drawn, with all that it holds.
class View {
  el = Object.assign(document.createElement("div"), { className: "widget" });
  #life = new AbortController();
  #classes = [];
  #children = new Map();

  constructor(host, id) {
    this.host = host;
    this.id = id;
    this.model = host.models.get(id);
    this.on("close", () => this.remove());
    this.on("change:_dom_classes", () => this.#setClasses());
    this.#setClasses();
    this.ready = this.#draw();
  }

  get isRemoved() {
    return this.#life.signal.aborted;
  }

  get(name) {
    return this.model.state[name];
  }

  on(event, listener) {
    this.model.addEventListener(event, ({ detail }) => listener(...detail), { signal: this.#life.signal });
  }

  remove() {
    if (this.isRemoved) return;
    this.#life.abort();
    for (const child of this.#children.values()) child.remove();
    this.el.remove();
  }

  // A script may add classes of its own, which must stay.
  #setClasses() {
    const wanted = this.get("_dom_classes") ?? [];
    this.el.classList.remove(...this.#classes.filter((name) => !wanted.includes(name)));
    this.el.classList.add(...wanted);
    this.#classes = wanted;
  }

  async #draw() {
    if (this.get("_esm")) return this.#runScript();
    if (!this.get("children")) return this.el.append(FOREIGN);
    this.el.classList.add("widget-box");
    this.on("change:children", () => this.#placeChildren());
    return this.#placeChildren();
  }

  async #runScript() {
    addStyleSheet(this.get("_css"));
    const script = await scriptOf(this.get("_esm"));
    if (this.isRemoved) return;
    const model = {
      widget_manager: { kernel: this.host.kernel },
      get: (name) => this.get(name),
      on: (event, listener) => this.on(event, listener),
      send: (message, _, buffers = []) => this.host.send(this.id, message, buffers),
    };
    const stop = script.default.render({ model, el: this.el });
    if (stop) this.#life.signal.addEventListener("abort", stop);
  }

  // A child that stays is not moved, since that would lose its focus and its scrolling.
  #placeChildren() {
    const ids = this.get("children").map((child) => child.replace(REFERENCE, "")).filter((id) => this.host.models.has(id));
    for (const [id, child] of this.#children) if (!ids.includes(id)) child.remove();
    this.#children = new Map(ids.map((id) => [id, this.#children.get(id) ?? new View(this.host, id)]));
    const children = [...this.#children.values()];
    children.forEach(({ el }, place) => el === this.el.children[place] || this.el.insertBefore(el, this.el.children[place]));
    return Promise.all(children.map((child) => child.ready));
  }
}

// A page that the browser has kept for Back has lost its socket, and would show things as they were.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// HTML from Python, updated in place; elements with data-send report back, with the drawing that they were part of.
const FIELDS = "input, select, textarea";

const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);

function download(name, buffers) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob(buffers));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function toggleFullScreen(root) {
  navigator.keyboard?.lock(["Escape"]).catch(() => {}); // so that it pauses; holding it leaves the full screen
  if (document.fullscreenElement) document.exitFullscreen();
  else (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root);
}

function renderPage({ model, el }) {
  const wire = connect(model, el);
  const focusRoot = () => rootOf(el)?.focus({ preventScroll: true });

  function send(node, values = {}, marks = {}, options = {}) {
    const control = node.dataset.send;
    const action = JSON.parse(control);
    const aim = { control, screen: model.get("screen"), drawing: model.get("drawing") };
    wire.post({ do: action.do, args: { ...action.args, ...values }, ...aim, ...marks }, options);
  }

  let focused = null;
  function draw() {
    const fresh = document.createElement("template");
    fresh.innerHTML = model.get("html");
    const hadFocus = el.contains(document.activeElement);
    morph(el, fresh.content);
    const wanted = el.querySelector("[autofocus]");
    if (wanted && wanted !== focused) {
      wanted.focus({ preventScroll: true });
      if (wanted.closest(".wl-question")) wanted.select?.();
    } else if (hadFocus && !el.contains(document.activeElement)) focusRoot();
    focused = wanted;
  }

  el.addEventListener("click", (event) => {
    const node = event.target.closest("[data-send]");
    const byKey = !event.detail;
    if (event.target.closest(".wl-enlarge")) toggleFullScreen(rootOf(el));
    if (node && !node.matches(`form, ${FIELDS}, :disabled`)) {
      send(node, {}, { repeat: byKey || node.hasAttribute("data-repeat") });
      node.closest(".wl-menu")?.removeAttribute("open");
    }
    // After a mouse click, Enter and Space must mean the screen's own keys, and not that button again.
    if (!byKey && event.target.closest("button:not([role=tab])")) focusRoot();
  });
  el.addEventListener("wl-early", ({ detail: node }) => node.dataset.send && send(node, {}, { repeat: true }));

  async function upload(field) {
    const [file] = field.files;
    if (file?.size > LARGEST) {
      wire.post({ refused: `${file.name}: the file is over 20 MB. Save only the sheet that holds the deck.` });
    } else if (file) send(field, { name: file.name }, { typed: true }, { file: await file.arrayBuffer() });
    field.value = "";
  }

  el.addEventListener("change", ({ target: field }) => {
    if (!field.dataset.send) return;
    if (field.type === "file") return upload(field);
    const value = valueOf(field);
    // A refused value must not stay on show as if it held. Long text stays, to be corrected.
    const then = (refused) => refused && !field.matches("textarea") && valueOf(field) === value && restore(field);
    send(field, { value }, { typed: true }, { edit: !field.closest(".wl-bar") && field.type !== "password", then });
  });

  el.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    const named = [...form.elements].filter((f) => f.name && f.matches(FIELDS) && (f.type !== "radio" || f.checked));
    if (event.submitter?.name) named.push(event.submitter);
    const values = Object.fromEntries(named.map((field) => [field.name, valueOf(field)]));
    const clears = form.hasAttribute("data-clear");
    send(form, values, { repeat: clears }, { edit: !form.closest(".wl-notice") && !form.querySelector("[type=password]") });
    if (clears) form.reset();
  });

  el.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (target.role === "tab" && (key === "ArrowLeft" || key === "ArrowRight")) {
      const next = key === "ArrowLeft" ? target.previousElementSibling : target.nextElementSibling;
      event.preventDefault();
      next?.focus();
      next?.click();
    } else if (key === "Enter" && target.matches("input[data-next]") && !event.isComposing) {
      const fields = [...el.querySelectorAll("input[data-next]")];
      fields[(fields.indexOf(target) + 1) % fields.length].focus();
    } else if ((key === "Enter" || key === " ") && target.matches(`[data-send]:not(button, a, form, ${FIELDS})`)) {
      event.preventDefault();
      press(target);
    }
  });

  model.on("msg:custom", (message, buffers) => {
    if (message.download) download(message.download, buffers);
  });
  model.on("change:html", draw);
  draw();

  const stopWaiting = whenPlaced(el, (root) => {
    root.dataset.lmSuppressShortcuts = "true"; // or Jupyter would take "dd" to mean "delete this cell"
    root.tabIndex = -1;
    root.classList.toggle("wl-app", isApp());
    el.querySelector("[autofocus]")?.focus({ preventScroll: true });
  });
  return () => {
    stopWaiting();
    wire.close();
  };
}

// HTML from Python, updated in place; elements with data-send report back.
const LARGEST_FILE = 20 * 1024 * 1024;
const FIELDS = "input, select, textarea";

// Update `old` to match `fresh` without rebuilding it, so focus, scrolling and transitions survive.
function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((next, i) => {
    const node = old.childNodes[i];
    if (!node) return old.append(next);
    if (node.nodeName !== next.nodeName || node.id !== next.id) return node.replaceWith(next);
    if (node.nodeType !== Node.ELEMENT_NODE) {
      if (node.data !== next.data) node.data = next.data;
      return;
    }
    if (node.isEqualNode(next)) return;
    const before = given(node), after = given(next);
    for (const { name } of [...node.attributes]) {
      if (!next.hasAttribute(name) && name !== "open") node.removeAttribute(name);
    }
    for (const { name, value } of next.attributes) {
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    morph(node, next);
    if (before !== after) node[node.type === "checkbox" || node.type === "radio" ? "checked" : "value"] = after;
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

// The value that Python gave a field, whatever has been typed since.
function given(node) {
  if (node.nodeName === "SELECT") return (node.querySelector("[selected]") ?? node.options[0])?.value;
  return node.type === "checkbox" || node.type === "radio" ? node.defaultChecked : node.defaultValue;
}

const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
const isApp = () => location.pathname.includes("/voila/render/");

function keyName(event) {
  const key = event.altKey && /^Digit/.test(event.code) ? event.code.slice(5) : event.key.toLowerCase();
  const name = { " ": "space", arrowleft: "left", arrowright: "right", arrowup: "up", arrowdown: "down" }[key] ?? key;
  const control = event.ctrlKey || event.metaKey;
  return (control ? "ctrl+" : "") + (event.altKey ? "alt+" : "") + (control && event.shiftKey ? "shift+" : "") + name;
}

function render({ model, el }) {
  const send = (node, more = {}, buffers = []) => {
    const event = JSON.parse(node.dataset.send);
    if (Object.values(more).some((value) => value?.length > LARGEST_FILE)) {
      return model.send({ refused: "The text is over 20 MB. Paste only the cells that are needed." });
    }
    model.send({ do: event.do, args: { ...event.args, ...more } }, undefined, buffers);
  };
  let focused = null;
  const draw = () => {
    const fresh = document.createElement("template");
    fresh.innerHTML = model.get("html");
    const hadFocus = el.contains(document.activeElement);
    morph(el, fresh.content);
    const wanted = el.querySelector("[autofocus]");
    if (wanted && wanted !== focused) wanted.focus({ preventScroll: true });
    else if (hadFocus && !el.contains(document.activeElement)) el.closest(".wl-root")?.focus({ preventScroll: true });
    focused = wanted;
  };
  const press = (node) => node.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));

  el.addEventListener("click", (event) => {
    const node = event.target.closest("[data-send]");
    if (event.target.closest(".wl-enlarge")) {
      navigator.keyboard?.lock(["Escape"]).catch(() => {}); // so that it pauses; holding it leaves the full screen
      document.fullscreenElement ? document.exitFullscreen() : el.closest(".wl-root").requestFullscreen();
    }
    if (node && !node.matches(`form, ${FIELDS}, :disabled`)) send(node);
    // After a mouse click, Enter must mean the screen's Enter key, and not that button again.
    if (event.detail && node?.matches("button:not([role=tab])")) el.closest(".wl-root")?.focus({ preventScroll: true });
  });
  el.addEventListener("change", async ({ target }) => {
    if (!target.dataset.send) return;
    if (target.type !== "file") return send(target, { value: valueOf(target) });
    const [file] = target.files;
    if (file?.size > LARGEST_FILE) {
      model.send({ refused: `${file.name}: the file is over 20 MB. Save only the sheet that holds the deck.` });
    } else if (file) send(target, { name: file.name }, [await file.arrayBuffer()]);
    target.value = "";
  });
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    const named = [...form.elements].filter((f) => f.name && f.matches(FIELDS) && (f.type !== "radio" || f.checked));
    if (event.submitter?.name) named.push(event.submitter);
    send(form, Object.fromEntries(named.map((field) => [field.name, valueOf(field)])));
    if (form.hasAttribute("data-clear")) form.reset();
  });
  el.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (target.role === "tab" && (key === "ArrowLeft" || key === "ArrowRight")) {
      const next = key === "ArrowLeft" ? target.previousElementSibling : target.nextElementSibling;
      event.preventDefault();
      next?.focus();
      next?.click();
    } else if ((key === "Enter" || key === " ") && target.matches(`[data-send]:not(button, a, form, ${FIELDS})`)) {
      event.preventDefault();
      press(target);
    }
  });

  const shortcut = (event) => {
    const { target } = event, root = el.closest(".wl-root"), key = keyName(event);
    const alone = root?.matches(".wl-app:not(.wl-flow)") && !target.closest(".wl-root");
    if (event.defaultPrevented || !(alone || root?.contains(target))) return;
    const typing = target.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=file])");
    if (typing && !/^(ctrl\+s|alt\+.*|escape)$/.test(key)) return;
    const pressable = target.matches("button, a, summary, input") && target.role !== "tab";
    if ((key === "enter" || key === "space") && pressable && target.matches(":focus-visible")) {
      if (!target.closest(".wl-big") || key === "enter") return;
    }
    const node = [...el.querySelectorAll("[data-key]")].find(
      (n) => n.dataset.key.split(" ").includes(key) && !n.disabled && n.getClientRects().length,
    );
    if (!node) return;
    event.preventDefault();
    if (typing) target.blur();
    press(node);
  };
  document.addEventListener("keydown", shortcut);

  const obey = (message, buffers) => {
    if (message.download) {
      const link = Object.assign(document.createElement("a"), { download: message.download });
      link.href = URL.createObjectURL(new Blob(buffers));
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    } else if (message.query && isApp()) {
      const url = new URL(location);
      for (const [name, value] of Object.entries(message.query)) {
        value === null ? url.searchParams.delete(name) : url.searchParams.set(name, value);
      }
      history.replaceState(null, "", url);
    }
  };
  model.on("msg:custom", obey);
  model.on("change:html", draw);
  draw();

  // Once on the page: keep Jupyter's own keys ("dd" deletes a cell) out of the lab.
  const settle = new ResizeObserver(() => {
    const root = el.closest(".wl-root");
    if (!root) return;
    root.dataset.lmSuppressShortcuts = "true";
    root.tabIndex = -1;
    root.classList.toggle("wl-app", isApp());
    el.querySelector("[autofocus]")?.focus({ preventScroll: true });
    settle.disconnect();
  });
  settle.observe(el);
  return () => {
    document.removeEventListener("keydown", shortcut);
    settle.disconnect();
  };
}

export default { render };

// Clicks and keys for the whole window, since a second click or a key may be aimed at any page of the screen.
const TEXT_FIELDS = "textarea, select, input:not([type=checkbox], [type=radio], [type=file])";
const DOUBLE_TAP = { ms: 300, mouse: 3, touch: 24 }; // for screens that do not count their clicks; distances in pixels

const press = (node) => node.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));

// The second click of a double click does nothing, unless it is on the same control and that is made for repeating.
function dropSecondClicks() {
  let first = null;
  return (event) => {
    if (!event.detail || !rootOf(event.target)) return; // a click made by a key has no detail
    const control = event.target.closest("button, a, summary, [data-send]:not(form, input, select, textarea)");
    const action = control && (control.dataset.send ?? control.textContent);
    const reach = event.pointerType === "touch" ? DOUBLE_TAP.touch : DOUBLE_TAP.mouse;
    const near = first && Math.hypot(event.clientX - first.x, event.clientY - first.y) <= reach;
    const second = event.detail > 1 || (near && event.timeStamp - first.time < DOUBLE_TAP.ms);
    if (first && second && !(action === first.action && control.hasAttribute("data-repeat"))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = control && { action, x: event.clientX, y: event.clientY, time: event.timeStamp };
    }
  };
}

// A key as `key=` names it, or nothing if the keys are typing a character, as Alt+164 and a Mac's Option+3 do.
function keyName(event, typing) {
  let key = event.key.toLowerCase();
  if (event.altKey) {
    const [, digit, letter] = event.code.match(/^(?:Digit(\d)|Key(\w))$/) ?? [];
    const plain = /^[a-z0-9]$/.test(key);
    if (event.code.startsWith("Numpad") || (typing && !plain)) return "";
    key = digit ?? (plain ? key : letter?.toLowerCase()) ?? key;
  }
  const name = { " ": "space", arrowleft: "left", arrowright: "right", arrowup: "up", arrowdown: "down" }[key] ?? key;
  const control = event.ctrlKey || event.metaKey;
  return (control ? "ctrl+" : "") + (event.altKey ? "alt+" : "") + (control && event.shiftKey ? "shift+" : "") + name;
}

// Presses the control in view that has this key. A banner's comes first, unless another has data-key-first.
function pressKey(root, key, held = false) {
  const controls = [...root.querySelectorAll("[data-key]")]
    .filter((node) => node.dataset.key.split(" ").includes(key) && node.getClientRects().length);
  const enabled = controls.filter((node) => !node.disabled);
  const control = enabled.find((node) => node.hasAttribute("data-key-first")) ?? enabled[0];
  if (control) {
    if (!held || control.hasAttribute("data-repeat")) press(control);
    return true;
  }
  // Quick fingers: what the kernel is still working on may be about to enable it.
  if (!controls.length || held || !unheardIn(root).length) return false;
  controls[0].parentNode.dispatchEvent(new CustomEvent("wl-early", { bubbles: true, detail: controls[0] }));
  return true;
}

function shortcuts() {
  let lastEnter = -Infinity;
  return (event) => {
    const { target } = event;
    const root = rootOf(target) ?? document.querySelector(".wl-root.wl-app:not(.wl-flow)");
    if (!root || event.defaultPrevented || !event.key) return;
    const typing = target.matches(TEXT_FIELDS);
    const key = keyName(event, typing);
    if (key === "enter") {
      // The Enter that raised a question must not answer it too, by bouncing or being held.
      const bounced = event.repeat || event.timeStamp - lastEnter < DOUBLE_TAP.ms;
      lastEnter = event.timeStamp;
      if (bounced && !typing && root.querySelector(".wl-question")) return event.preventDefault();
    }
    if (!key || (typing && !/^(ctrl\+s|alt\+.*|escape)$/.test(key))) return;
    const pressable = target.matches("button, a, summary, input") && target.role !== "tab";
    if ((key === "enter" || key === "space") && pressable && target.matches(":focus-visible")) {
      if (!target.closest(".wl-big") || key === "enter") return;
    }
    // What is being typed goes first.
    const taken = root.querySelector(`[data-key~="${CSS.escape(key)}"]`);
    if (typing && taken && key !== "escape") target.blur();
    if (!pressKey(root, key, event.repeat)) return;
    event.preventDefault();
    if (typing) (target.matches(".wl-grid-entry") && key === "ctrl+s" ? target : root).focus({ preventScroll: true });
  };
}

function closeOtherMenus({ target }) {
  for (const menu of document.querySelectorAll(".wl-menu[open]")) menu.open = menu.contains(target);
}

if (!shared.pressKey) {
  shared.pressKey = pressKey;
  document.addEventListener("click", dropSecondClicks(), true);
  document.addEventListener("pointerdown", closeOtherMenus);
  document.addEventListener("keydown", shortcuts());
}

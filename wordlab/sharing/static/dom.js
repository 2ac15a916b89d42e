// Screens are built of elements and text nodes, never of HTML, so users' text stays text.
const HANDLERS = ["onclick", "oninput", "onsubmit"];

// An element, as in h("p.note", text) or h("img", { src }). Lists are flattened, and what is false is left out.
function h(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [attribute, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(attribute) || attribute === "value") element[attribute] = value;
    else if (isShown(value)) element.setAttribute(attribute, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...children.flat(Infinity).filter(isShown));
  return element;
}

function isShown(value) {
  return value !== false && value !== null && value !== undefined && value !== "";
}

// A button that changes the state. The second click of a double click is dropped, unless `repeat` is set.
function button(label, action, { key, repeat, ...attributes } = {}) {
  function onclick(event) {
    if (event.detail) event.currentTarget.blur(); // or Space would press it again, whatever it has become
    if (repeat || event.detail < 2) change(action);
  }
  const shownKey = key && h("kbd", { "aria-hidden": "true" }, key);
  return h("button", { type: "button", "data-key": key, onclick, ...attributes }, label, shownKey);
}

// The button for whatever comes next.
function onward(label, action) {
  return button(label, action, { key: "Space", class: "primary" });
}

// A box whose text is kept in holder[name] as it is typed.
function textBox(holder, name, attributes) {
  const oninput = (event) => change(() => (holder[name] = event.target.value));
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false", maxlength: 80, dir: "auto" };
  return h("input", { ...plain, ...attributes, value: holder[name] ?? "", oninput });
}

function pressByKey(event) {
  const typing = event.target.matches("input, textarea") && event.key !== "Escape";
  const pressesItself = event.target.matches("button") && event.key === " ";
  if (typing || pressesItself || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key === " " ? "space" : event.key.toLowerCase();
  const buttons = [...document.querySelectorAll("[data-key]:enabled")];
  const pressed = buttons.find((candidate) => candidate.dataset.key.toLowerCase() === key);
  if (!pressed) return;
  event.preventDefault();
  pressed.click();
}

// Makes a node like another, in place, so that a box keeps its focus and a phone its keyboard.
function patch(node, wanted) {
  if (node.nodeName !== wanted.nodeName) {
    node.replaceWith(wanted);
  } else if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
  } else {
    patchAttributes(node, wanted);
    const children = [...wanted.childNodes];
    while (node.childNodes.length > children.length) node.lastChild.remove();
    children.forEach((child, place) =>
      node.childNodes[place] ? patch(node.childNodes[place], child) : node.append(child),
    );
  }
}

function patchAttributes(node, wanted) {
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  for (const name of HANDLERS) node[name] = wanted[name];
  if (node.value !== wanted.value) node.value = wanted.value;
}

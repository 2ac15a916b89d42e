const isTicked = (field) => field.type === "checkbox" || field.type === "radio";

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
    const before = given(node);
    for (const { name } of [...node.attributes]) {
      if (!next.hasAttribute(name) && name !== "open") node.removeAttribute(name);
    }
    for (const { name, value } of next.attributes) {
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    morph(node, next);
    if (before !== given(node)) restore(node);
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

// The value that Python gave a field, whatever has been typed since.
function given(node) {
  if (node.nodeName === "SELECT") return (node.querySelector("[selected]") ?? node.options[0])?.value;
  return isTicked(node) ? node.defaultChecked : node.defaultValue;
}

function restore(field) {
  field[isTicked(field) ? "checked" : "value"] = given(field);
}

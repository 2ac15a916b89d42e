"use strict";

const DECK = JSON.parse(document.getElementById("deck").textContent);

// What players read, in their language. As in Python, only literal text is passed to it, so that it can be extracted.
function _(english, fields = {}) {
  return filled(DECK.translations[english]?.[0] ?? english, fields);
}

_.plural = (one, many, n, fields = {}) => {
  const forms = DECK.translations[one];
  if (!forms) return filled(n === 1 ? one : many, { n, ...fields });
  const form = DECK.plurals[n < 100 ? n : 100 + (n % 100)];
  return filled(forms[form] ?? forms[forms.length - 1], { n, ...fields });
};

_.listed = (items) => {
  if (items.length < 2) return items.join("");
  return _("{first} and {last}", { first: items.slice(0, -1).join(", "), last: items[items.length - 1] });
};

function filled(text, fields) {
  return text.replace(/\{(\w+)\}/g, (field, name) => fields[name] ?? field);
}

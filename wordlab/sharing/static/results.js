// What was played, as files/playtests/results.py reads it. It holds the deck's version, and nobody's name.
const BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const GROUP = 24;

// Each gives a list of { rounds, ratings, games }, any of which may be missing.
const resultSources = [() => state.results];

let chatText = { of: "", text: "" };
let copied = "";

function result() {
  const parts = resultSources.flatMap((source) => source());
  const all = (name) => parts.flatMap((part) => part[name] ?? []);
  const head = { wordlab: "result", format: DECK.resultFormat, version: DECK.version, board: BOARD?.spaces.join(" ") };
  return { ...head, rounds: all("rounds"), ratings: all("ratings"), games: all("games") };
}

function hasResults() {
  const { rounds, games } = result();
  return rounds.length + games.length > 0;
}

// A round and its rating, from notes that have an id, a clock and perhaps `fun`.
function roundResult(notes, round) {
  const { id, fun } = notes;
  const ratings = fun ? [{ id, topic: round.topic, fun }] : [];
  return { rounds: [{ id, seconds: secondsRun(notes.clock), ...round }], ratings };
}

function funStars(notes) {
  const stars = [1, 2, 3, 4, 5].map((fun) => {
    const rate = () => (notes.fun = notes.fun === fun ? 0 : fun);
    const described = {
      "aria-label": _("Fun: {number} of 5", { number: fun }),
      "aria-pressed": `${notes.fun === fun}`,
    };
    return button(fun <= notes.fun ? "★" : "☆", rate, { class: "star", ...described });
  });
  return h("div.row.stars", h("span", _("Was it fun?")), h("span", stars));
}

// Letters and digits, which no chat changes. An older browser gives the JSON itself, which is read too.
async function asChatText(json) {
  if (!window.CompressionStream) return json;
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const letters = pieces(bits, 5, "0").map((five) => BASE_32[parseInt(five, 2)]);
  return ["WORDLAB1", ...pieces(letters.join(""), GROUP, "A"), "END0"].join(" ");
}

function pieces(text, size, filler) {
  return range(Math.ceil(text.length / size)).map((n) => text.slice(n * size, (n + 1) * size).padEnd(size, filler));
}

// The text to paste, or "" while it is being packed.
function packed(json) {
  if (chatText.of !== json) {
    const wanted = (chatText = { of: json, text: "" });
    asChatText(json).then((text) => change(() => (wanted.text = text)));
  }
  return chatText.text;
}

function saveResult() {
  const file = new Blob([JSON.stringify(result())], { type: "application/json" });
  h("a", { href: URL.createObjectURL(file), download: `${DECK.fileName}-result.json` }).click();
}

function copyResult() {
  document.querySelector("textarea").select();
  // The newer clipboard is closed to a local file in some browsers.
  if (document.execCommand("copy")) copied = chatText.text;
}

function clearResults() {
  if (!confirm(_("Forget every game and result on this device?"))) return;
  state = freshState();
}

function drawResults() {
  const sent = result();
  const text = packed(JSON.stringify(sent));
  return h(
    "main.column",
    h("h2", _.plural("{n} round to send", "{n} rounds to send", sent.rounds.length)),
    h("p", _("Send these to whoever gave you the game. They hold the words, times and ratings, and no names.")),
    DECK.contact && h("p", h("strong", DECK.contact)),
    h(
      "div.row",
      button(_("Copy as text"), copyResult, { class: "primary", disabled: !text }),
      button(_("Save as a file"), saveResult),
    ),
    h("p", { role: "status" }, text && copied === text && _("Copied. Paste it in a chat or a mail.")),
    h("textarea", { readonly: true, rows: 6, "aria-label": _("The results as text"), value: text }),
    h("p.note", _("Sending them twice does no harm.")),
    h("div.row", button(_("Forget everything"), clearResults)),
  );
}

// A lab, or the class maker: one line of Python in a kernel of its own, and the widgets that it shows.
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const WIDGET_PROTOCOL = { version: "1.0.0" };
const STOPPED = "The Python behind this page stopped as it began. Reload the page to try again.";

const kernel = new Kernel(given.kernel, hear);
const host = new Host(kernel, (id, content, buffers) => sendTo(id, { method: "custom", content }, buffers));
let begun = false;

function sendTo(id, data, buffers) {
  kernel.send("comm_msg", { comm_id: id, data }, buffers);
}

function hear(type, content, buffers) {
  const { comm_id: id, data } = content;
  if (type === "comm_open" && content.target_name === "jupyter.widget") host.take(id, data.state);
  else if (type === "comm_msg") hearFrom(id, data, buffers);
  else if (type === "comm_close") host.close(id);
  else if (type === "execute_result") host.show(data[WIDGET_VIEW].model_id);
  else if (type === "error") sayWhileOpening(content.evalue);
}

function hearFrom(id, data, buffers) {
  if (data.method === "update") host.take(id, data.state);
  else if (data.method === "custom") host.models.get(id)?.tell("msg:custom", data.content, buffers);
  else if (data.method === "update_states") takeAll(data.states);
}

// A box may name a child that was made during the break, so every widget is known before any box is changed.
function takeAll(states) {
  const widgets = Object.entries(states);
  for (const [id, { state }] of widgets) if (!host.models.has(id)) host.take(id, state);
  for (const [id, { state }] of widgets) host.take(id, state);
}

function begin() {
  begun = true;
  kernel.send("execute_request", { code: given.code, silent: false, store_history: false, allow_stdin: false });
}

// What was on its way when the connection broke is lost.
function catchUp() {
  const id = newId();
  kernel.send("comm_open", { comm_id: id, target_name: "jupyter.widget.control", data: {} }, [], WIDGET_PROTOCOL);
  sendTo(id, { method: "request_states" });
}

kernel.connectionStatusChanged.connect((_, status) => {
  if (status === "connected") (begun ? catchUp : begin)();
  else if (status === "disconnected") sayWhileOpening(NOT_CONNECTED);
});
kernel.statusChanged.connect((_, status) => ["restarting", "dead"].includes(status) && sayWhileOpening(STOPPED));
addEventListener("pagehide", () => kernel.end());

// A connection to a Jupyter kernel. It has the names that connection.js reads on JupyterLab's own.
const PROTOCOL = "v1.kernel.websocket.jupyter.org";
const WORD = 8; // bytes in each number at the head of a frame

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const bytesOf = (text) => new TextEncoder().encode(text);
const textOf = (bytes) => new TextDecoder().decode(bytes);

// A frame is a count of offsets, the offsets, and the parts that lie between them.
function frameOf(parts) {
  const offsets = [WORD * (parts.length + 2)];
  for (const part of parts) offsets.push(offsets.at(-1) + part.byteLength);
  const frame = new Uint8Array(offsets.at(-1));
  const head = new DataView(frame.buffer);
  [offsets.length, ...offsets].forEach((number, place) => head.setUint32(WORD * place, number, true));
  parts.forEach((part, place) => frame.set(new Uint8Array(part), offsets[place]));
  return frame;
}

function partsOf(frame) {
  const head = new DataView(frame);
  const numberAt = (place) => head.getUint32(WORD * place, true);
  const offsets = Array.from({ length: numberAt(0) }, (_, place) => numberAt(place + 1));
  return offsets.map((start, place) => frame.slice(start, offsets[place + 1]));
}

function signal() {
  const listeners = new Set();
  return {
    connect: (listener) => listeners.add(listener),
    disconnect: (listener) => listeners.delete(listener),
    emit: (value) => listeners.forEach((listener) => listener(null, value)),
  };
}

class Kernel {
  serverSettings = { baseUrl: "/" };
  connectionStatus = "connecting";
  connectionStatusChanged = signal();
  statusChanged = signal();
  #session = newId(); // the server keeps what it could not deliver, for the same session's return
  #socket;

  // `hear` takes a message's type, its content and its buffers.
  constructor(id, hear) {
    this.id = id;
    this.hear = hear;
    this.reconnect();
  }

  async reconnect() {
    const address = `${location.origin.replace("http", "ws")}/api/kernels/${this.id}/channels?session_id=${this.#session}`;
    this.#socket = Object.assign(new WebSocket(address, PROTOCOL), { binaryType: "arraybuffer" });
    this.#socket.onopen = () => this.#become("connected");
    this.#socket.onclose = () => this.#become("disconnected");
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#become("connecting");
  }

  send(type, content, buffers = [], metadata = {}) {
    const date = new Date().toISOString();
    const header = { msg_id: newId(), msg_type: type, session: this.#session, username: "", date, version: "5.3" };
    const fields = [header, {}, metadata, content].map((field) => bytesOf(JSON.stringify(field)));
    this.#socket.send(frameOf([bytesOf("shell"), ...fields, ...buffers]));
  }

  // The request outlives the page.
  end() {
    const [, xsrf = ""] = document.cookie.match(/\b_xsrf=([^;]*)/) ?? [];
    fetch(`/api/kernels/${this.id}`, { method: "DELETE", headers: { "X-XSRFToken": xsrf }, keepalive: true }).catch(() => {});
  }

  #become(status) {
    this.connectionStatus = status;
    this.connectionStatusChanged.emit(status);
  }

  #receive(frame) {
    const [, header, , , body, ...buffers] = partsOf(frame);
    const type = JSON.parse(textOf(header)).msg_type;
    const content = JSON.parse(textOf(body));
    if (type === "status") this.statusChanged.emit(content.execution_state);
    else this.hear(type, content, buffers);
  }
}

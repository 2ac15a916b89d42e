// The start page, whose widgets the server itself holds.
const ASK_EVERY = 2000; // ms
const socket = new WebSocket(`${location.origin.replace("http", "ws")}/wordlab/start`);
const kernel = { connectionStatus: "connected" };
const host = new Host(kernel, (id, message) => socket.send(JSON.stringify({ id, message })));
let leaving = false;

// The socket closes when wordlab stops, and when the computer sleeps. A reload gets a new one.
async function comeBack() {
  const answer = await fetch(location.pathname, { redirect: "error" }).catch(() => null);
  if (leaving) return;
  if (answer?.ok) location.reload();
  else setTimeout(comeBack, ASK_EVERY);
}

socket.addEventListener("message", ({ data }) => {
  const { id, state, root } = JSON.parse(data);
  host.take(id, state);
  if (root) host.show(id);
});
socket.addEventListener("close", () => {
  kernel.connectionStatus = "disconnected";
  sayWhileOpening(NOT_CONNECTED);
  if (host.models.size) setTimeout(comeBack, ASK_EVERY);
});
// Some browsers close the socket as a link is clicked, and a reload would then cancel the lab that is on its way.
addEventListener("beforeunload", () => (leaving = true));

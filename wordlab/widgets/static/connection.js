// Watches the server and the kernel, and says so when either has gone. The kernel cannot, so this draws its own banner.
// A closed socket shows at once. A server or a kernel that falls silent shows within PATIENCE and one more check.
const CHECK_EVERY = 1000; // ms
const PATIENCE = 3000; // ms, for the server's answer and for the kernel's
const TIMES_BEFORE_RELOAD = 3; // a server that is stopping ends its kernels first, and must not be reloaded from
const KEPT = "What you type into the deck is kept in this browser, and will be offered back.";
const WAY_BACK = isApp() ? "The page is about to start it again." : "Run the cell again.";
const TROUBLE = {
  slow: `wordlab is busy or not connected, so your last edit is not saved. ${KEPT}`,
  away: `Not connected to wordlab, so nothing can be saved. ${KEPT} If its window was closed, start wordlab again.`,
  refused: `Not connected: wordlab has been started again. ${KEPT} Open the new address that it printed.`,
  ended: `Not connected: the Python behind this page has stopped. ${KEPT} ${WAY_BACK}`,
};
const FAILURES = { 401: "refused", 403: "refused", 404: "ended" };

// What the server says of a kernel: "there", "ended", "refused" or "away".
async function askServer(kernel) {
  const { baseUrl, token } = kernel.serverSettings;
  try {
    const headers = token ? { Authorization: `token ${token}` } : {};
    const options = { headers, cache: "no-store", signal: AbortSignal.timeout?.(PATIENCE) };
    const { ok, status } = await fetch(`${baseUrl}api/kernels/${kernel.id}`, options);
    return ok ? "there" : (FAILURES[status] ?? "away");
  } catch {
    return "away";
  }
}

function watch(model, root) {
  const kernel = kernelOf(model);
  const banner = Object.assign(document.createElement("div"), { className: "wl-trouble-banner", hidden: true });
  root.append(banner);
  let server = "there";
  let everThere = false; // some hosts do not answer such questions at all
  let restarted = false;
  let broken = false; // whether letters are waiting to be sent again
  let asking = false;
  let leaving = false;
  let timesEnded = 0;

  // A key of TROUBLE, or nothing.
  function trouble() {
    const connected = isConnected(model);
    if (server !== "there" && (everThere || !connected)) return server;
    if (restarted) return "ended";
    if (!connected) return "away";
    const oldest = unheardIn(root).find((letter) => letter.edit);
    return oldest && Date.now() - oldest.posted > PATIENCE ? "slow" : "";
  }

  function show() {
    if (leaving) return;
    const now = trouble();
    const lost = !!now && now !== "slow";
    root.toggleAttribute("data-trouble", !!now);
    root.toggleAttribute("data-lost", lost);
    root.toggleAttribute("data-unheard", unheardIn(root).some((letter) => letter.edit));
    root.toggleAttribute("data-reading", unheardIn(root).some((letter) => letter.isFile));
    banner.hidden = !now;
    banner.role = lost ? "alert" : "status";
    if (banner.textContent !== (TROUBLE[now] ?? "")) banner.textContent = TROUBLE[now] ?? "";
    if (now !== "ended") timesEnded = 0;
    else if (timesEnded >= TIMES_BEFORE_RELOAD && isApp()) return comeBack();
    if (now === "away") broken = shared.broken = true;
    if (broken && now !== "away") {
      broken = shared.broken = false;
      if (!lost) for (const letter of unheardIn(root)) letter.send();
    }
  }

  // A reload gives the app a new kernel.
  function comeBack() {
    leaving = true;
    document.activeElement?.blur(); // so that a half-typed cell is held too
    root.dispatchEvent(new CustomEvent("wl-reloading"));
    location.reload();
  }

  async function check() {
    if (leaving) return;
    show();
    if (!kernel?.serverSettings || asking || document.hidden) return;
    asking = true;
    server = await askServer(kernel);
    asking = false;
    everThere ||= server === "there";
    if (trouble() === "ended") timesEnded++;
    if (server === "there") reconnect();
    show();
  }

  function reconnect() {
    if (kernel.isDisposed) restarted = true;
    else if (kernel.connectionStatus === "disconnected" && !restarted) kernel.reconnect().catch(() => {});
  }

  const noteRestart = (_, status) => (restarted ||= status === "restarting" || status === "autorestarting");
  // A page that is being left ends its own kernel, which is no reason to come back.
  const noteLeaving = () => (leaving = isApp());
  const noteReturn = () => (leaving = false);
  const timer = setInterval(check, CHECK_EVERY);
  kernel?.statusChanged?.connect(noteRestart);
  kernel?.connectionStatusChanged?.connect(show);
  root.addEventListener("wl-unheard", show);
  addEventListener("beforeunload", noteLeaving);
  addEventListener("pageshow", noteReturn);
  check();
  return () => {
    clearInterval(timer);
    kernel?.statusChanged?.disconnect(noteRestart);
    kernel?.connectionStatusChanged?.disconnect(show);
    removeEventListener("beforeunload", noteLeaving);
    removeEventListener("pageshow", noteReturn);
    if (broken) shared.broken = false;
    banner.remove();
  };
}

function renderWatched({ model, el }) {
  const stops = [renderPage({ model, el })];
  stops.push(whenPlaced(el, (root) => stops.push(watch(model, root))));
  return () => stops.forEach((stop) => stop());
}

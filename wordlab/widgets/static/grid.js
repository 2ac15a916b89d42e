// A small spreadsheet. Python owns the rows; an edit shows at once and is confirmed by its ticket.
// Every key goes to one hidden text box, so typing, accents, IMEs, copy and paste all behave natively.
const ROW = 28;
const EDITS = ["set", "paste", "delete"];

function make(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}
const clamp = (n, low, high) => Math.max(low, Math.min(high, n));
const fold = (text) => String(text ?? "").normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const forClipboard = (text) => (/["\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

function shown(value, column) {
  if (value === null || value === undefined) return column.heat ? "?" : "";
  if (typeof value !== "number" || column.editable) return String(value);
  if (!column.share) return value.toFixed(column.decimals);
  return (value > 0 && value < 0.005 ? "<1" : Math.round(value * 100)) + (column.heat ? "" : "%");
}

function renderGrid({ model, el }) {
  const wire = connect(model, el);
  const id = "wl-" + Math.random().toString(36).slice(2);
  const tools = make("div", "wl-row wl-grid-tools"), count = make("span", "wl-note");
  const search = Object.assign(make("input", ""), { type: "search", placeholder: "Search", ariaLabel: "Search rows" });
  const add = make("button", "wl-button", "Add a row"), remove = make("button", "wl-button", "Delete row");
  const view = make("div", "wl-grid"), head = make("div", "wl-grid-head"), body = make("div", "wl-grid-body");
  const lines = make("div", ""), entry = make("input", "wl-grid-entry"), choices = make("datalist", "");
  view.role = "grid";
  head.role = "row";
  choices.id = id + "-choices";
  entry.autocomplete = "off";
  entry.spellcheck = false;
  remove.title = "Ctrl+Minus";
  tools.append(search, add, remove, count);
  body.append(lines, entry, choices);
  view.append(head, body);
  el.append(tools, view);

  let columns = [], rows = [], order = [], editable = false, sort = null, editing = false;
  let deleting = 0; // the ticket of a deletion that shows here, but is not yet in Python's rows
  let at = { r: 0, c: 0 }, anchor = at, pending = [], picked = "", pickTimer, placed = false, screen = 0;

  const value = (row, c) => pending.findLast((p) => p.row === row && p.c === c)?.text ?? rows[row]?.[c];
  const length = () => Math.max(rows.length, ...pending.map((p) => p.row + 1));
  const range = () => ({
    top: Math.min(at.r, anchor.r), bottom: Math.max(at.r, anchor.r),
    left: Math.min(at.c, anchor.c), right: Math.max(at.c, anchor.c),
  });
  const chosenRows = () => order.slice(range().top, range().bottom + 1);
  const chosenColumns = () => columns.map((_, c) => c).slice(range().left, range().right + 1);

  // `touched` are the rows aimed at: Python refuses an edit whose rows have moved since they were drawn.
  function send(name, args, touched) {
    const aim = { screen, last_row: touched.reduce((a, b) => Math.max(a, b), 0) };
    const ticket = wire.post({ do: name, args, ...aim }, { edit: EDITS.includes(name), then: () => confirm(ticket) });
    return ticket;
  }

  function confirm(ticket) {
    if (ticket !== deleting && !pending.some((p) => p.ticket <= ticket)) return;
    pending = pending.filter((p) => p.ticket > ticket);
    if (ticket === deleting) {
      deleting = 0;
      load();
    }
    if (editable && order.at(-1) !== length()) arrange();
    order.total = rows.length;
    draw();
  }

  // The rows in view order. An editable grid ends with one empty row, for typing a new one.
  function arrange() {
    const wanted = fold(search.value.trim());
    order = Array.from({ length: length() }, (_, i) => i);
    if (wanted) order = order.filter((i) => columns.some((col, c) => !col.heat && fold(value(i, c)).includes(wanted)));
    if (sort) {
      const compare = (a, b) => (columns[sort.c].number ? a - b : String(a).localeCompare(b));
      order.sort((i, j) => {
        const a = value(i, sort.c), b = value(j, sort.c);
        return a == null || b == null ? (a == null) - (b == null) : compare(a, b) * sort.way;
      });
    }
    const total = length().toLocaleString("en");
    count.textContent = wanted ? `${order.length} of ${total} rows` : `${total} row${length() === 1 ? "" : "s"}`;
    if (editable) order.push(length());
    const inside = ({ r, c }) => ({ r: clamp(r, 0, order.length - 1), c: clamp(c, 0, columns.length - 1) });
    at = inside(at);
    anchor = inside(anchor);
  }

  function load() {
    if (deleting) return;
    const sheet = model.get("sheet");
    screen = model.get("screen");
    const reshaped = sheet.columns.length !== columns.length, resized = sheet.rows.length !== order.total;
    ({ columns, rows } = sheet);
    const decimals = (value) => (typeof value === "number" && String(value).split(".")[1]?.length) || 0;
    columns = columns.map((column, c) => ({
      ...column, decimals: Math.min(2, rows.reduce((most, row) => Math.max(most, decimals(row[c])), 0)),
    }));
    editable = columns.some((column) => column.editable);
    add.hidden = remove.hidden = !editable;
    view.ariaLabel = entry.ariaLabel = sheet.label ?? "";
    if (reshaped) sort = null;
    if (!placed && columns.length) {
      anchor = at = { r: 0, c: Math.max(0, columns.findIndex((column) => !column.number)) };
      placed = true;
    }
    // An edited row stays where it is, although it may no longer fit the search or the sort.
    if (reshaped || resized || !editable) arrange();
    order.total = rows.length;
    const size = (column, c) => {
      if (column.heat) return "minmax(30px, 1fr)";
      const longest = Math.max((column.label ?? column.name).length + 3, ...rows.slice(0, 400).map((row) => shown(row[c], column).length));
      if (column.number) return `${Math.max(longest * 7.5 + 14, 52)}px`;
      return `minmax(${clamp(longest * 7.2 + 18, 70, 178)}px, ${clamp(longest, 8, 40) / 6}fr)`;
    };
    view.style.setProperty("--columns", ["40px", ...columns.map(size)].join(" "));
    draw();
  }

  function drawHead() {
    head.replaceChildren(make("div", ""), ...columns.map((column, c) => {
      const cell = make("div", column.heat ? "wl-heat" : column.number ? "wl-number" : "", column.label ?? column.name);
      cell.role = "columnheader";
      cell.title = `${column.help || column.name} (click or press Alt+S to sort)`;
      if (sort?.c === c) cell.ariaSort = sort.way > 0 ? "ascending" : "descending";
      cell.onclick = () => sortBy(c);
      return cell;
    }));
  }

  function drawCell(r, c, box) {
    const column = columns[c], raw = value(order[r], c), cell = make("div", "", shown(raw, column));
    cell.role = "gridcell";
    Object.assign(cell.dataset, { r, c });
    cell.classList.toggle(column.heat ? "wl-heat" : "wl-number", !!column.number || !!column.heat);
    cell.classList.toggle("wl-fixed", editable && !column.editable);
    cell.classList.toggle("wl-flagged", !!column.flagged?.includes(raw));
    cell.classList.toggle("wl-chosen", r >= box.top && r <= box.bottom && c >= box.left && c <= box.right);
    if (r === at.r && c === at.c) cell.id = id;
    if (!column.number && cell.textContent.length > 24) cell.title = cell.textContent;
    if (column.heat && raw != null) {
      const depth = Math.sqrt(clamp(raw / column.heat, 0, 1));
      cell.style.background = `color-mix(in srgb, var(--wl-heat) ${Math.round(depth * 100)}%, var(--wl-paper))`;
      cell.classList.toggle("wl-deep", depth > 0.62);
      cell.classList.toggle("wl-nothing", raw === 0);
    }
    return cell;
  }

  function draw() {
    drawHead();
    body.style.height = `${order.length * ROW}px`;
    view.ariaRowCount = order.length + 1;
    view.dataset.empty = length() ? "" : model.get("sheet").empty ?? "";
    const first = Math.max(0, Math.floor(view.scrollTop / ROW) - 4), box = range();
    const last = Math.min(order.length, first + Math.ceil(Math.max(view.clientHeight, 600) / ROW) + 8);
    lines.style.transform = `translateY(${first * ROW}px)`;
    lines.replaceChildren(...order.slice(first, last).map((row, i) => {
      const line = make("div", "wl-grid-row");
      line.role = "row";
      line.ariaRowIndex = first + i + 2;
      line.append(make("div", "wl-gutter", row < length() ? row + 1 : "+"));
      line.firstChild.dataset.r = first + i;
      line.append(...columns.map((_, c) => drawCell(first + i, c, box)));
      return line;
    }));
    remove.textContent = box.bottom > box.top ? `Delete ${box.bottom - box.top + 1} rows` : "Delete row";
    const under = head.children[at.c + 1];
    if (!under) return;
    Object.assign(entry.style, { top: `${at.r * ROW}px`, left: `${under.offsetLeft}px`, width: `${under.offsetWidth}px` });
    entry.hidden = !order.length;
    entry.setAttribute("aria-activedescendant", id);
  }

  function go(r, c, extend = false) {
    commit();
    at = { r: clamp(r, 0, order.length - 1), c: clamp(c, 0, columns.length - 1) };
    if (!extend) anchor = at;
    view.scrollTop = clamp(view.scrollTop, (at.r + 2) * ROW + 4 - view.clientHeight, at.r * ROW);
    draw();
    view.scrollLeft = clamp(view.scrollLeft, entry.offsetLeft + entry.offsetWidth - view.clientWidth, entry.offsetLeft - 40);
    pick();
  }

  function pick() {
    clearTimeout(pickTimer);
    pickTimer = setTimeout(() => {
      const row = order[at.r], now = `${row}:${editable ? "" : at.c}`;
      if (now !== picked && row < length()) send("pick", { row, column: columns[at.c].name }, [row]);
      else if (now !== picked && editable) send("pick_new", {}, []);
      picked = now;
    }, 90);
  }

  function sortBy(c) {
    commit();
    const first = columns[c].heat ? -1 : 1;
    sort = sort?.c !== c ? { c, way: first } : sort.way === first ? { c, way: -first } : null;
    arrange();
    go(0, c);
  }

  function set(cells) {
    cells = cells.filter(([row, c, text]) => columns[c].editable && text !== String(value(row, c) ?? ""));
    if (!cells.length) return;
    const before = length();
    const ticket = send("set", { cells: cells.map(([row, c, text]) => [row, columns[c].name, text]) }, cells.map(([row]) => row));
    pending = pending.concat(cells.map(([row, c, text]) => ({ row, c, text, ticket })));
    if (length() > before) order.push(length());
  }

  function begin(text) {
    if (!columns[at.c]?.editable) return void (entry.value = "");
    send("begin_typing", { column: columns[at.c].name }, []);
    anchor = at;
    entry.classList.add("wl-editing");
    choices.replaceChildren(...(columns[at.c].choices ?? []).map((choice) => new Option(choice)));
    if (choices.children.length) entry.setAttribute("list", choices.id);
    if (text !== undefined) entry.value = text;
    editing = text === undefined ? "over" : "inside";
  }

  function commit(keep = true) {
    if (!editing) return;
    editing = false;
    if (keep) set([[order[at.r], at.c, entry.value]]);
    entry.value = "";
    entry.classList.remove("wl-editing");
    entry.removeAttribute("list");
    draw();
  }

  function clearChosen() {
    const inside = chosenRows().filter((row) => row < length());
    set(inside.flatMap((row) => chosenColumns().map((c) => [row, c, ""])));
    draw();
  }

  function deleteRows() {
    commit();
    const doomed = chosenRows().filter((row) => row < length());
    if (editable && doomed.length) {
      deleting = send("delete", { rows: doomed }, doomed);
      // The rows go at once, so that whatever is typed next is aimed at the rows as they will be.
      const gone = new Set(doomed);
      rows = Array.from({ length: length() }, (_, row) => columns.map((_, c) => value(row, c))).filter((_, row) => !gone.has(row));
      pending = [];
      arrange();
    }
    picked = "";
    go(range().top, at.c);
  }

  // Undo and redo belong to the whole lab, whose bar holds their buttons.
  const pressInLab = (key) => shared.pressKey(rootOf(el), key);

  function onKey(event) {
    if (event.isComposing) return;
    const { key, shiftKey: shift } = event, control = event.ctrlKey || event.metaKey, { r, c } = at;
    const far = control ? Infinity : 1, page = Math.floor(view.clientHeight / ROW) - 2;
    const moves = {
      ArrowUp: [r - far, c], ArrowDown: [r + far, c], PageUp: [r - page, c], PageDown: [r + page, c],
      ...(editing === "inside" ? {} : {
        ArrowLeft: [r, c - far], ArrowRight: [r, c + far], Home: [control ? 0 : r, 0], End: [control ? Infinity : r, Infinity],
      }),
    };
    const next = c + (shift ? -1 : 1), letter = key.toLowerCase();
    if (editing && entry.list && (key === "ArrowUp" || key === "ArrowDown")) return;
    if (moves[key]) go(...moves[key], shift && !editing);
    else if (key === "Enter" && editing) { commit(); go(r + (shift ? -1 : 1), c); }
    else if (key === "Tab" && next >= 0 && next < columns.length && editable) go(r, next);
    else if (key === "Escape" && editing) commit(false);
    else if (event.altKey && !control && letter === "s") sortBy(c);
    else if (control && letter === "s") return commit();
    else if (editing) return;
    else if (key === "Enter" || key === "F2") begin(String(value(order[r], c) ?? ""));
    else if (key === "Delete" || key === "Backspace") clearChosen();
    else if (control && key === "-") deleteRows();
    else if (control && letter === "f") search.select();
    else if (control && (letter === "z" || letter === "y")) pressInLab(letter === "y" || shift ? "ctrl+y" : "ctrl+z");
    else if (control && letter === "a") {
      anchor = { r: order.length - 1 - editable, c: columns.length - 1 };
      at = { r: 0, c: 0 };
      draw();
    } else return;
    event.preventDefault();
  }

  function copy(event) {
    if (editing) return;
    const line = (row) => chosenColumns().map((c) => forClipboard(String(value(row, c) ?? ""))).join("\t");
    event.clipboardData.setData("text/plain", chosenRows().map(line).join("\n"));
    event.preventDefault();
    if (event.type === "cut") clearChosen();
  }

  function paste(event) {
    const text = event.clipboardData.getData("text/plain");
    if (!editable || (editing && !/[\t\n]/.test(text.trimEnd()))) return;
    event.preventDefault();
    commit(false);
    const { top, bottom, left } = range(), names = columns.slice(left).filter((col) => col.editable).map((col) => col.name);
    send("paste", { text, rows: order.slice(top, -1), columns: names, chosen: bottom - top + 1 }, order.slice(top));
  }

  const cellAt = (event) => document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-r]")?.dataset;
  let touching = false;
  body.addEventListener("pointerdown", (event) => (touching = event.pointerType === "touch"));
  body.addEventListener("mousedown", (event) => {
    if (event.target === entry || event.button) return;
    event.preventDefault();
    const cell = cellAt(event);
    const again = event.detail === 2 || (touching && document.activeElement === entry); // a finger taps a chosen cell to edit it
    if (cell && again && +cell.r === at.r && +cell.c === at.c) begin(String(value(order[at.r], at.c) ?? ""));
    else if (cell?.c) go(+cell.r, +cell.c, event.shiftKey);
    else if (cell) {
      if (!event.shiftKey) go(+cell.r, columns.length - 1);
      go(+cell.r, 0, true);
    }
    entry.focus({ preventScroll: true });
  });
  body.addEventListener("mousemove", (event) => {
    const cell = event.buttons === 1 && !editing && cellAt(event);
    if (cell?.c && (+cell.r !== at.r || +cell.c !== at.c)) go(+cell.r, +cell.c, true);
  });
  entry.addEventListener("keydown", onKey);
  entry.addEventListener("input", () => editing || begin());
  entry.addEventListener("blur", () => commit());
  entry.addEventListener("focus", pick);
  entry.addEventListener("copy", copy);
  entry.addEventListener("cut", copy);
  entry.addEventListener("paste", paste);
  view.addEventListener("scroll", draw);
  search.addEventListener("input", () => { arrange(); go(0, at.c); });
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    entry.focus({ preventScroll: true });
  });
  add.onclick = () => {
    search.value = "";
    arrange();
    go(Infinity, Math.max(0, columns.findIndex((column) => column.editable && !column.number)));
    entry.focus({ preventScroll: true });
  };
  remove.onclick = () => { deleteRows(); entry.focus({ preventScroll: true }); };

  // After a moment, because the grid's tab may still be hidden.
  const seek = () => model.get("sought")[0] >= 0 && setTimeout(() => {
    search.value = "";
    arrange();
    go(order.indexOf(model.get("sought")[0]), Math.max(0, columns.findIndex((column) => !column.number)));
    entry.focus({ preventScroll: true });
  }, 80);
  model.on("change:sought", seek);
  model.on("change:sheet", load);
  const resize = new ResizeObserver(() => {
    if (!view.clientHeight) return void (picked = "");
    draw();
    if (editable && !picked) pick(); // a grid that comes into view shows its own piece
  });
  resize.observe(view);
  load();
  seek();
  return () => {
    resize.disconnect();
    clearTimeout(pickTimer);
    wire.close();
  };
}

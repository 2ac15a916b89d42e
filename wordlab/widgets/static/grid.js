// A small spreadsheet. Python owns the rows; an edit shows at once and is confirmed by its ticket.
// Every key goes to one hidden text box, so typing, accents, IMEs, copy and paste all behave natively.
// `r` and `c` are places in view. A `row` is Python's number for it, which differs under a sort or a search.
const ROW = 28; // pixels, as in grid.css
const GUTTER = 40;
const SPARE_ROWS = 4; // drawn beyond each edge of the view
const ROWS_MEASURED = 400; // for a column's width
const LONGEST_WITH_NO_TIP = 24; // characters
const DEEP = 0.62; // a shade of heat that needs pale text
const PICK_AFTER = 90; // ms, so that a held arrow key reports only where it stops
const SEEK_AFTER = 80; // ms, because the grid's tab may still be hidden
const EDITS = ["set", "paste", "delete"];

function make(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// Only what differs is touched, since laying out every cell again would be the slowest part of an edit.
const redraw = (parent, children) => morph(parent, { childNodes: children });
const clamp = (n, low, high) => Math.max(low, Math.min(high, n));
const fold = (text) => String(text ?? "").normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const forClipboard = (text) => (/["\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
const decimalsOf = (value) => (typeof value === "number" && String(value).split(".")[1]?.length) || 0;

function alignmentOf(column) {
  if (column.heat) return "wl-heat";
  return column.number ? "wl-number" : "";
}

function shown(value, column) {
  if (value === null || value === undefined) return column.heat ? "?" : "";
  if (typeof value !== "number" || column.editable) return String(value);
  if (!column.share) return value.toFixed(column.decimals);
  const percent = value > 0 && value < 0.005 ? "<1" : Math.round(value * 100);
  return column.heat ? `${percent}` : `${percent}%`;
}

// A column's track in the CSS grid.
function widthOf(column, values) {
  if (column.heat) return "minmax(30px, 1fr)";
  const heading = (column.label ?? column.name).length + 3;
  const longest = Math.max(heading, ...values.map((value) => shown(value, column).length));
  if (column.number) return `${Math.max(longest * 7.5 + 14, 52)}px`;
  const letter = column.flagged?.length ? 9 : 7.2; // px; a flagged value is bold
  return `minmax(${clamp(longest * letter + 18, 70, 178)}px, ${clamp(longest, 8, 40) / 6}fr)`;
}

// Empty cells come last, whichever `way` the rest go.
function compareCells(a, b, column, way) {
  if (a == null || b == null) return (a == null) - (b == null);
  return way * (column.number ? a - b : String(a).localeCompare(b));
}

function shade(cell, heat) {
  const depth = Math.sqrt(clamp(heat, 0, 1));
  cell.style.background = `color-mix(in srgb, var(--wl-heat) ${Math.round(depth * 100)}%, var(--wl-paper))`;
  cell.classList.toggle("wl-deep", depth > DEEP);
  cell.classList.toggle("wl-nothing", heat === 0);
}

function buildGrid(el, id) {
  el.innerHTML = `
    <div class="wl-row wl-grid-tools">
      <input type="search" placeholder="Search" aria-label="Search rows">
      <button class="wl-button">Add a row</button>
      <button class="wl-button" title="Ctrl+Minus">Delete row</button>
      <span class="wl-note"></span>
    </div>
    <div class="wl-grid" role="grid">
      <div class="wl-grid-head" role="row"></div>
      <div class="wl-grid-body">
        <div></div>
        <input class="wl-grid-entry" autocomplete="off" spellcheck="false">
        <datalist id="${id}-choices"></datalist>
      </div>
    </div>`;
  const [tools, view] = el.children;
  const [search, add, remove, count] = tools.children;
  const [head, body] = view.children;
  const [lines, entry, choices] = body.children;
  return { search, add, remove, count, view, head, body, lines, entry, choices };
}

function renderGrid({ model, el }) {
  const wire = connect(model, el);
  const id = "wl-" + Math.random().toString(36).slice(2);
  const { search, add, remove, count, view, head, body, lines, entry, choices } = buildGrid(el, id);

  let columns = [];
  let rows = [];
  let screen = 0;
  let editable = false;
  let order = []; // the row at each place in view
  let arrangedRows = -1; // how many rows Python had when that was worked out
  let sort = null;
  let at = { r: 0, c: 0 }; // the cursor
  let anchor = at; // the far corner of what is chosen
  let placed = false; // whether the cursor has had its first place
  let editing = false; // or "over" a cell, where arrows leave it, or "inside" its text
  let pending = []; // edits that show here, but are not yet in Python's rows
  let deleting = 0; // the ticket of such a deletion
  let picked = ""; // what Python was last told of the cursor
  let pickTimer;

  const value = (row, c) => pending.findLast((p) => p.row === row && p.c === c)?.text ?? rows[row]?.[c];
  const length = () => Math.max(rows.length, ...pending.map((p) => p.row + 1));
  const range = () => ({
    top: Math.min(at.r, anchor.r), bottom: Math.max(at.r, anchor.r),
    left: Math.min(at.c, anchor.c), right: Math.max(at.c, anchor.c),
  });
  const textAt = (row, c) => String(value(row, c) ?? "");
  const firstColumn = (suits) => Math.max(0, columns.findIndex(suits));
  const focusEntry = () => entry.focus({ preventScroll: true });
  const chosenRows = () => order.slice(range().top, range().bottom + 1);
  const chosenColumns = () => columns.map((_, c) => c).slice(range().left, range().right + 1);

  // `touched` are the rows aimed at: Python refuses an edit whose rows have moved since they were drawn.
  function send(name, args, touched) {
    const aim = { screen, last_row: touched.reduce((a, b) => Math.max(a, b), 0) };
    const options = { edit: EDITS.includes(name), then: () => confirm(ticket) };
    const ticket = wire.post({ do: name, args, ...aim }, options);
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
    arrangedRows = rows.length;
    draw();
  }

  // The rows in view order. An editable grid ends with one empty row, for typing a new one.
  function arrange() {
    const wanted = fold(search.value.trim());
    order = Array.from({ length: length() }, (_, i) => i);
    if (wanted) order = order.filter((i) => columns.some((col, c) => !col.heat && fold(value(i, c)).includes(wanted)));
    if (sort) order.sort((i, j) => compareCells(value(i, sort.c), value(j, sort.c), columns[sort.c], sort.way));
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
    const reshaped = sheet.columns.length !== columns.length;
    const resized = sheet.rows.length !== arrangedRows;
    rows = sheet.rows;
    columns = sheet.columns.map((column, c) => {
      const decimals = rows.reduce((most, row) => Math.max(most, decimalsOf(row[c])), 0);
      return { ...column, decimals: Math.min(2, decimals) };
    });
    editable = columns.some((column) => column.editable);
    add.hidden = remove.hidden = !editable;
    view.ariaLabel = entry.ariaLabel = sheet.label ?? "";
    if (reshaped) sort = null;
    if (!placed && columns.length) {
      anchor = at = { r: 0, c: firstColumn((column) => !column.number) };
      placed = true;
    }
    // An edited row stays where it is, although it may no longer fit the search or the sort.
    if (reshaped || resized || !editable) arrange();
    arrangedRows = rows.length;
    const sample = rows.slice(0, ROWS_MEASURED);
    const widths = columns.map((column, c) => widthOf(column, sample.map((row) => row[c])));
    view.style.setProperty("--columns", [`${GUTTER}px`, ...widths].join(" "));
    draw();
  }

  function drawHead() {
    redraw(head, [make("div", ""), ...columns.map((column, c) => {
      const cell = make("div", alignmentOf(column), column.label ?? column.name);
      cell.role = "columnheader";
      cell.title = `${column.help || column.name} (click or press Alt+S to sort)`;
      if (sort?.c === c) cell.ariaSort = sort.way > 0 ? "ascending" : "descending";
      cell.onclick = () => sortBy(c);
      return cell;
    })]);
  }

  function drawCell(r, c, box) {
    const column = columns[c];
    const raw = value(order[r], c);
    const cell = make("div", alignmentOf(column), shown(raw, column));
    cell.role = "gridcell";
    Object.assign(cell.dataset, { r, c });
    cell.classList.toggle("wl-fixed", editable && !column.editable);
    cell.classList.toggle("wl-flagged", !!column.flagged?.includes(raw));
    cell.classList.toggle("wl-chosen", r >= box.top && r <= box.bottom && c >= box.left && c <= box.right);
    if (r === at.r && c === at.c) cell.id = id;
    if (!column.number && cell.textContent.length > LONGEST_WITH_NO_TIP) cell.title = cell.textContent;
    if (column.heat && raw != null) shade(cell, raw / column.heat);
    return cell;
  }

  function draw() {
    drawHead();
    body.style.height = `${order.length * ROW}px`;
    view.ariaRowCount = order.length + 1;
    view.dataset.empty = length() ? "" : model.get("sheet").empty ?? "";
    const first = Math.max(0, Math.floor(view.scrollTop / ROW) - SPARE_ROWS);
    const box = range();
    const last = Math.min(order.length, first + Math.ceil(Math.max(view.clientHeight, 600) / ROW) + 2 * SPARE_ROWS);
    lines.style.transform = `translateY(${first * ROW}px)`;
    redraw(lines, order.slice(first, last).map((row, i) => {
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
    if (editing) stopEditing(true);
    at = { r: clamp(r, 0, order.length - 1), c: clamp(c, 0, columns.length - 1) };
    if (!extend) anchor = at;
    view.scrollTop = clamp(view.scrollTop, (at.r + 2) * ROW + 4 - view.clientHeight, at.r * ROW);
    draw();
    view.scrollLeft = clamp(view.scrollLeft, entry.offsetLeft + entry.offsetWidth - view.clientWidth, entry.offsetLeft - GUTTER);
    pick();
  }

  function pick() {
    clearTimeout(pickTimer);
    pickTimer = setTimeout(() => {
      const row = order[at.r];
      const now = `${row}:${editable ? "" : at.c}`;
      if (now !== picked && row < length()) send("pick", { row, column: columns[at.c].name }, [row]);
      else if (now !== picked && editable) send("pick_new", {}, []);
      picked = now;
    }, PICK_AFTER);
  }

  function sortBy(c) {
    commit();
    const firstWay = columns[c].heat ? -1 : 1;
    if (sort?.c !== c) sort = { c, way: firstWay };
    else if (sort.way === firstWay) sort = { c, way: -firstWay };
    else sort = null;
    arrange();
    go(0, c);
  }

  function set(cells) {
    cells = cells.filter(([row, c, text]) => columns[c].editable && text !== textAt(row, c));
    if (!cells.length) return;
    const before = length();
    const named = cells.map(([row, c, text]) => [row, columns[c].name, text]);
    const ticket = send("set", { cells: named }, cells.map(([row]) => row));
    pending = pending.concat(cells.map(([row, c, text]) => ({ row, c, text, ticket })));
    if (length() > before) order.push(length());
  }

  // With no text, what has just been typed replaces the cell.
  function begin(text) {
    if (!columns[at.c]?.editable) {
      entry.value = "";
      return;
    }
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
    stopEditing(keep);
    draw();
  }

  function stopEditing(keep) {
    editing = false;
    if (keep) set([[order[at.r], at.c, entry.value]]);
    entry.value = "";
    entry.classList.remove("wl-editing");
    entry.removeAttribute("list");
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
      const asShown = Array.from({ length: length() }, (_, row) => columns.map((_, c) => value(row, c)));
      rows = asShown.filter((_, row) => !gone.has(row));
      pending = [];
      arrange();
    }
    picked = "";
    go(range().top, at.c);
  }

  // Undo and redo belong to the whole lab, whose bar holds their buttons.
  const pressInLab = (key) => shared.pressKey(rootOf(el), key);

  // Where a key takes the cursor, if it is one that moves it.
  function destination(key, toTheEnd) {
    const { r, c } = at;
    const far = toTheEnd ? Infinity : 1;
    const page = Math.floor(view.clientHeight / ROW) - 2;
    const upOrDown = { ArrowUp: [r - far, c], ArrowDown: [r + far, c], PageUp: [r - page, c], PageDown: [r + page, c] };
    const across = {
      ArrowLeft: [r, c - far],
      ArrowRight: [r, c + far],
      Home: [toTheEnd ? 0 : r, 0],
      End: [toTheEnd ? Infinity : r, Infinity],
    };
    return upOrDown[key] ?? (editing === "inside" ? undefined : across[key]);
  }

  function chooseAll() {
    const lastRow = order.length - (editable ? 2 : 1);
    anchor = { r: lastRow, c: columns.length - 1 };
    at = { r: 0, c: 0 };
    draw();
  }

  function onKey(event) {
    if (event.isComposing) return;
    const { key, shiftKey: shift } = event;
    const control = event.ctrlKey || event.metaKey;
    const letter = key.toLowerCase();
    const { r, c } = at;
    const step = shift ? -1 : 1;
    const place = destination(key, control);
    if (editing && entry.list && (key === "ArrowUp" || key === "ArrowDown")) return; // they choose from the list
    if (place) go(...place, shift && !editing);
    else if (key === "Enter" && editing) go(r + step, c);
    else if (key === "Tab" && editable && columns[c + step]) go(r, c + step);
    else if (key === "Escape" && editing) commit(false);
    else if (event.altKey && !control && letter === "s") sortBy(c);
    else if (control && letter === "s") return commit(); // the key goes on to the bar's Save
    else if (editing) return;
    else if (key === "Enter" || key === "F2") begin(textAt(order[r], c));
    else if (key === "Delete" || key === "Backspace") clearChosen();
    else if (control && key === "-") deleteRows();
    else if (control && letter === "f") search.select();
    else if (control && letter === "y") pressInLab("ctrl+y");
    else if (control && letter === "z") pressInLab(shift ? "ctrl+y" : "ctrl+z");
    else if (control && letter === "a") chooseAll();
    else return;
    event.preventDefault();
  }

  function copy(event) {
    if (editing) return;
    const line = (row) => chosenColumns().map((c) => forClipboard(textAt(row, c))).join("\t");
    event.clipboardData.setData("text/plain", chosenRows().map(line).join("\n"));
    event.preventDefault();
    if (event.type === "cut") clearChosen();
  }

  function paste(event) {
    const text = event.clipboardData.getData("text/plain");
    if (!editable || (editing && !/[\t\n]/.test(text.trimEnd()))) return;
    event.preventDefault();
    commit(false);
    const { top, bottom, left } = range();
    const names = columns.slice(left).filter((column) => column.editable).map((column) => column.name);
    send("paste", { text, rows: order.slice(top, -1), columns: names, chosen: bottom - top + 1 }, order.slice(top));
  }

  const cellAt = (event) => document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-r]")?.dataset;
  let touching = false;
  body.addEventListener("pointerdown", (event) => (touching = event.pointerType === "touch"));
  body.addEventListener("mousedown", (event) => {
    if (event.target === entry || event.button) return;
    event.preventDefault();
    const cell = cellAt(event);
    // A double click edits a cell, and so does a finger on one that is chosen already.
    const again = event.detail === 2 || (touching && document.activeElement === entry);
    if (cell && again && +cell.r === at.r && +cell.c === at.c) begin(textAt(order[at.r], at.c));
    else if (cell?.c) go(+cell.r, +cell.c, event.shiftKey);
    else if (cell) {
      // A row's number chooses the whole row.
      if (!event.shiftKey) go(+cell.r, columns.length - 1);
      go(+cell.r, 0, true);
    }
    focusEntry();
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
  search.addEventListener("input", () => {
    arrange();
    go(0, at.c);
  });
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    focusEntry();
  });
  add.onclick = () => {
    search.value = "";
    arrange();
    go(Infinity, firstColumn((column) => column.editable && !column.number));
    focusEntry();
  };
  remove.onclick = () => {
    deleteRows();
    focusEntry();
  };

  function goToSought() {
    search.value = "";
    arrange();
    go(order.indexOf(model.get("sought")[0]), firstColumn((column) => !column.number));
    focusEntry();
  }

  const seek = () => model.get("sought")[0] >= 0 && setTimeout(goToSought, SEEK_AFTER);
  model.on("change:sought", seek);
  model.on("change:sheet", load);
  const resize = new ResizeObserver(() => {
    if (!view.clientHeight) {
      picked = "";
      return;
    }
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

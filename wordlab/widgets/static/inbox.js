// A place to choose any number of files. Files or text may also be dropped anywhere on the pane around it.
function renderInbox({ model, el }) {
  el.innerHTML = `<label><span></span><input type="file" multiple></label>`;
  el.querySelector("span").textContent = model.get("label");
  const picker = el.querySelector("input");
  const wire = connect(model, el);

  async function send(files) {
    for (const file of files) {
      if (file.size > LARGEST) {
        wire.post({ refused: `${file.name}: the file is over 20 MB. Save only the sheet that holds the rounds.` });
        continue;
      }
      try {
        wire.post({ do: "upload", args: { name: file.name } }, { file: await file.arrayBuffer() });
      } catch {
        wire.post({ refused: `${file.name} cannot be opened. If it is a folder, drop the files that are in it.` });
      }
    }
  }

  function listen(pane) {
    pane.addEventListener("dragover", (event) => {
      event.preventDefault();
      event.stopPropagation();
      el.classList.add("wl-inbox-ready");
    });
    pane.addEventListener("dragleave", () => el.classList.remove("wl-inbox-ready"));
    pane.addEventListener("drop", (event) => {
      event.preventDefault();
      event.stopPropagation();
      el.classList.remove("wl-inbox-ready");
      const text = event.dataTransfer.getData("text/plain");
      if (event.dataTransfer.files.length) send([...event.dataTransfer.files]);
      else if (text) wire.post({ do: "paste", args: { text } });
    });
  }

  picker.addEventListener("change", async () => {
    await send([...picker.files]);
    picker.value = "";
  });
  const stopWaiting = whenPlaced(el, () => listen(el.closest(".wl-playtests") ?? el));
  return () => {
    stopWaiting();
    wire.close();
  };
}

// A request to copy. Where the browser keeps its clipboard to itself, the text is left selected.
function render({ model, el }) {
  el.innerHTML = `<div class="wl-stack">
    <div class="wl-row">
      <button type="button" class="wl-button wl-primary">Copy the request</button>
      <span class="wl-note" role="status"></span>
    </div>
    <textarea readonly rows="3" class="wl-note" aria-label="The request"></textarea>
  </div>`;
  const field = el.querySelector("textarea");
  const status = el.querySelector("[role=status]");

  function draw() {
    field.value = model.get("text");
    status.textContent = "Paste it into any assistant, and bring the reply back.";
  }

  el.querySelector("button").addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = "✓ Copied. Paste it into any assistant, and bring the reply back.";
    } catch {
      field.select();
      status.textContent = "It is selected: copy it with Ctrl+C, or ⌘C on a Mac.";
    }
  });
  model.on("change:text", draw);
  draw();
}

export default { render };

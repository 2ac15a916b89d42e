// Reports what is in a [data-live] field of the same pane whenever typing pauses.
const PAUSE = 400;

function render({ model, el }) {
  let timer;
  const heard = ({ target }) => {
    if (!target.matches("[data-live]") || !el.closest(".wl-split")?.contains(target)) return;
    clearTimeout(timer);
    timer = setTimeout(() => model.send({ text: target.value }), PAUSE);
  };
  const left = () => clearTimeout(timer);
  document.addEventListener("input", heard);
  document.addEventListener("change", left);
  return () => {
    left();
    document.removeEventListener("input", heard);
    document.removeEventListener("change", left);
  };
}

export default { render };

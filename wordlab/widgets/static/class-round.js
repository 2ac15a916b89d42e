// A page whose text is fitted again whenever it, or the room for it, changes.
function renderFitted(widget) {
  const close = renderPage(widget);
  const refit = () => fit(widget.el);
  const changes = new MutationObserver(refit);
  const room = new ResizeObserver(refit);
  changes.observe(widget.el, { childList: true, characterData: true, subtree: true });
  room.observe(widget.el, { box: "border-box" });
  return () => {
    changes.disconnect();
    room.disconnect();
    close?.();
  };
}

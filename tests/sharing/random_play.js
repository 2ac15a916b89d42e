// Presses the table's buttons and fills its boxes at random, until the game is over.
// Gives what the screen showed after each press that left nothing to judge, with the game's steps by then.
(seed, words, watched, presses) => {
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const kept = () => JSON.parse(Object.values(localStorage)[0]).match;
  const stepsOf = (match) => [...match.deal, ...match.plays.flatMap((played) => played.steps)];
  const seen = [];
  for (let press = 0; press < presses && !all("main")[0].textContent.includes("Play again"); press++) {
    const boxes = all("main form input");
    if (boxes.length && random(3)) {
      const box = boxes[random(boxes.length)];
      box.value = words[random(words.length)];
      box.dispatchEvent(new Event("input"));
      box.form.requestSubmit();
      continue;
    }
    const undoing = all(".quiet button:enabled").filter((button) => /back/.test(button.textContent));
    const buttons = undoing.length && !random(12) ? undoing : all("main > :not(.quiet) button:enabled");
    const onward = buttons.filter((button) => button.matches(".primary") || button.textContent === "Stop");
    const choices = onward.length && random(2) ? onward : buttons;
    choices[random(choices.length)].click();
    const match = kept();
    const isSettled = !match.notes || match.notes.clock.stage === "ready";
    if (isSettled) seen.push({ steps: stepsOf(match), shown: all(watched).map((node) => node.textContent) });
  }
  return seen;
}

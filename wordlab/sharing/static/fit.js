// Gives a box the largest text at which nothing in it is cut off, as the variable --fit.
function fit(box, smallest = 14, largest = 64) {
  function fitsAt(size) {
    box.style.setProperty("--fit", `${size}px`);
    return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
  }
  let [fits, tooLarge] = [smallest, largest + 1];
  while (tooLarge - fits > 1) {
    const middle = Math.floor((fits + tooLarge) / 2);
    if (fitsAt(middle)) fits = middle;
    else tooLarge = middle;
  }
  fitsAt(fits);
}

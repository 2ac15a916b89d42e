// What happens when time is up, in the lab and in the shared file.
const PAUSE_IN_TYPING = 1200; // ms without a key after the alarm, before keys are shortcuts again

let audio;

// A browser lets a page sound only if a click or key woke it, so this is called as the clock starts.
function wakeAudio() {
  audio ??= new AudioContext();
  audio.resume();
}

function ring() {
  const now = audio.currentTime;
  const volume = new GainNode(audio, { gain: 0 });
  for (let beat = 0; beat < 7; beat++) {
    volume.gain.setValueAtTime(0.3, now + beat / 6).setValueAtTime(0, now + beat / 6 + 0.11);
  }
  volume.connect(audio.destination);
  for (const frequency of [880, 1175]) {
    const tone = new OscillatorNode(audio, { type: "square", frequency });
    tone.connect(volume);
    tone.start(now);
    tone.stop(now + 1.2);
  }
}

// Swallows typing until there has been none for `pause` ms, and then calls `then`. Gives a way to cancel that.
function swallowTyping(pause, then) {
  let timer;
  function cancel() {
    clearTimeout(timer);
    window.removeEventListener("keydown", swallow, true);
  }
  function wait() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      cancel();
      then();
    }, pause);
  }
  function swallow(event) {
    const chord = event.metaKey || (event.ctrlKey && !event.altKey); // Ctrl with Alt is AltGr, which types
    const types = [...(event.key ?? "")].length === 1 || ["Enter", "Backspace", "Dead", "Process"].includes(event.key);
    if (chord || !types) return;
    event.preventDefault();
    event.stopPropagation();
    wait();
  }
  window.addEventListener("keydown", swallow, true);
  wait();
  return cancel;
}

// Brings a player's markup to life. It touches nothing outside its own element unless asked.
import { showGame } from "./game.js";
import { actionOf } from "./keys.js";
import { mountStepper, reveal } from "./stepper.js";

/** @typedef {import("./game.js").Place} Place */
/**
 * @typedef {object} PlayerOptions
 * @property {Partial<Place>} [start] by default where the snakes part, or the first second
 * @property {(place: Place) => void} [onChange] called for each place that is shown after the first
 * @property {(lines: import("./stepper.js").Lines) => void} [onLines] called whenever the stepper shows some
 * @property {EventTarget} [keysFrom] by default the player, which then takes keys only while it has the focus
 */

/** In milliseconds. After a longer gap, as in a hidden tab, the game does not race to catch up. */
const LONGEST_FRAME = 250;

/** @param {HTMLElement} host the player's element, or one around it @param {PlayerOptions} [options] */
export function mountPlayer(host, options = {}) {
  const root = /** @type {HTMLElement} */ (host.querySelector(".baem-player") ?? host);
  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll(selector)]);
  const [scrubber, typed, speed, play, halfway, zeroBased] = "scrubber second speed play halfway zero-based"
    .split(" ")
    .map((name) => all(`[name=${name}]`)[0]);
  const [figures, turns] = [all(".game"), all("[name=turn]:enabled")];

  /** @type {import("./game.js").Data} */
  const data = JSON.parse(all("script")[0].textContent ?? "");
  const stepper = data.stops?.length ? mountStepper(all(".source")[0], data.stops, options.onLines) : null;
  const [first, last] = [Number(scrubber.min), Number(scrubber.max)];
  const events = data.games.flatMap((game) => game.events).sort((a, b) => a - b);

  /** @type {Place} */
  let place = { second: data.start ?? first, isHalfway: false, origin: data.origin };
  let stopsHalfway = false;
  /** The pending animation frame, or 0 while paused. */
  let playing = 0;

  /** @param {Partial<Place>} target */
  function draw({ second = place.second, isHalfway = false, origin = place.origin }) {
    const within = Math.max(first, Math.min(Math.trunc(second) || 0, last));
    place = { second: within, isHalfway: isHalfway && second === within && within > first, origin };
    if (place.isHalfway) stopsHalfway = true;
    data.games.forEach((game, index) => showGame(figures[index], game, data, place));
    stepper?.showSecond(within);
    scrubber.value = typed.value = `${within}`;
    halfway.setAttribute("aria-checked", `${stopsHalfway}`);
    zeroBased.setAttribute("aria-checked", `${origin === 0}`);

    all("[aria-current]")[0]?.removeAttribute("aria-current");
    const latest = turns.filter((turn) => Number(turn.value) <= within - Number(place.isHalfway)).pop();
    latest?.setAttribute("aria-current", "step");
    if (turns.length) reveal(all(".turns")[0], latest ?? turns[0]);
  }

  /** @param {Partial<Place>} target */
  function show(target) {
    draw(target);
    options.onChange?.(place);
  }

  function pause() {
    cancelAnimationFrame(playing);
    playing = 0;
    play.setAttribute("aria-pressed", "false");
  }

  /** Pauses at `target`. @param {Partial<Place>} target */
  function seek(target) {
    pause();
    show(target);
  }

  /** The time in seconds: halfway through second 3 is 2.5. */
  const time = () => place.second - (place.isHalfway ? 0.5 : 0);
  const stride = () => (stopsHalfway ? 0.5 : 1);
  /** @param {number} at */
  const placeAt = (at) => ({ second: Math.ceil(at), isHalfway: at % 1 !== 0 });

  function playOrPause() {
    if (playing) return seek(place);
    if (time() === last) show({ second: first });
    play.setAttribute("aria-pressed", "true");
    let [elapsed, then] = [time(), performance.now()];
    const advance = () => {
      const now = performance.now();
      elapsed += (Math.min(now - then, LONGEST_FRAME) / 1000) * Number(speed.value) * stride();
      then = now;
      if (elapsed >= last) return seek({ second: last });
      playing = requestAnimationFrame(advance);
      const due = elapsed - (elapsed % stride());
      if (due > time()) show(placeAt(due));
    };
    advance();
  }

  /** @param {number} steps */
  function changeSpeed(steps) {
    const speeds = all("option").map((option) => option.value);
    speed.value = speeds[speeds.indexOf(speed.value) + steps] ?? speed.value;
  }

  /** @type {Record<string, (button: HTMLButtonElement) => void>} */
  const actions = {
    first: () => seek({ second: first }),
    "previous-event": () => seek({ second: events.filter((at) => at < time()).pop() ?? first }),
    back: () => seek(placeAt(time() - stride())),
    play: playOrPause,
    forward: () => seek(placeAt(time() + stride())),
    "next-event": () => seek({ second: events.find((at) => at > time()) ?? last }),
    last: () => seek({ second: last }),
    parting: () => seek({ second: data.parting ?? first }),
    turn: (button) => seek({ second: Number(button.value) }),
    halfway: () => {
      stopsHalfway = !stopsHalfway;
      show({});
    },
    "zero-based": () => show({ ...place, origin: 1 - place.origin }),
    "go-to": () => {
      typed.focus();
      typed.select();
    },
    faster: () => changeSpeed(1),
    slower: () => changeSpeed(-1),
    ...(stepper && {
      "previous-line": () => stepper.step(-1, (second) => seek({ second })),
      "next-line": () => stepper.step(1, (second) => seek({ second })),
    }),
  };

  /** @type {(() => void)[]} */
  const removers = [];
  /** @template {Event} E @param {EventTarget} target @param {string} type @param {(event: E) => void} handle */
  function listen(target, type, handle) {
    target.addEventListener(type, /** @type {EventListener} */ (handle));
    removers.push(() => target.removeEventListener(type, /** @type {EventListener} */ (handle)));
  }
  const takeKeysBack = () => root.focus({ preventScroll: true });

  listen(root, "click", (/** @type {MouseEvent} */ event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button) return;
    actions[button.name]?.(button);
    // After a click, the space bar plays and pauses; it does not press that button again.
    if (event.detail) takeKeysBack();
  });
  listen(options.keysFrom ?? root, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const action = actions[actionOf(event) ?? ""];
    if (!action) return;
    event.preventDefault();
    action(/** @type {HTMLButtonElement} */ (event.target));
  });
  listen(scrubber, "input", () => seek({ second: Number(scrubber.value) }));
  // Playing on would overwrite what is being typed.
  listen(typed, "focus", pause);
  listen(typed, "change", () => seek(typed.value ? { second: Number(typed.value) } : place));
  listen(typed, "keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    seek(event.key === "Enter" && typed.value ? { second: Number(typed.value) } : place);
    takeKeysBack();
  });

  root.classList.add("live");
  pause();
  draw(options.start ?? {});
  return {
    seek,
    pause,
    place: () => place,
    destroy() {
      pause();
      removers.forEach((remove) => remove());
    },
  };
}

// Which key does what. Keys go by their place, not their letter, so they work with Korean input on.

/** @type {Record<string, string>} */
const KEYS = {
  Home: "first",
  KeyP: "previous-event",
  BracketLeft: "previous-event",
  ArrowLeft: "back",
  Space: "play",
  ArrowRight: "forward",
  ArrowUp: "previous-line",
  ArrowDown: "next-line",
  KeyN: "next-event",
  BracketRight: "next-event",
  End: "last",
  KeyG: "go-to",
  KeyB: "halfway",
  KeyZ: "zero-based",
  Equal: "faster",
  NumpadAdd: "faster",
  Minus: "slower",
  NumpadSubtract: "slower",
};

/** The action that a key asks for, unless the focused element needs that key. @param {KeyboardEvent} event */
export function actionOf(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isEditing = target.isContentEditable || target.matches("textarea, input:not([type=range])");
  const isGoingAgain = event.code === "KeyG" && target.matches("[name=second]");
  const isPressing = event.code === "Space" && target.matches("button, select, summary");
  const isChoosing = target.matches("select") && /^Arrow(Up|Down)/.test(event.code);
  const isScrolling = target.matches(".listing") && /^(Arrow|Home|End|Space)/.test(event.code);
  const isTaken = (isEditing && !isGoingAgain) || isPressing || isChoosing || isScrolling;
  return isTaken || event.ctrlKey || event.metaKey || event.altKey ? undefined : KEYS[event.code];
}

const DOUBLE_TAP = { ms: 300, pixels: 12 };

export interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

export const isDoubleTap = (first: Tap | null, second: Tap): boolean =>
  first !== null &&
  second.time - first.time < DOUBLE_TAP.ms &&
  Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP.pixels;

/**
 * The second half of a double tap counts only on the button that took the first, never on what has appeared there.
 * A button that changes its label is another button, unless it is marked `data-repeats`.
 */
export function guardAgainstDoubleTaps(root: HTMLElement): void {
  let last: (Tap & { control: Element; label: string | null }) | null = null;
  let isSwallowing = false;
  const tapOf = ({ clientX: x, clientY: y, timeStamp: time }: MouseEvent) => ({ x, y, time });
  const controlOf = ({ target }: Event) => (target as Element).closest("button:not([data-pile]), dialog");
  const labelOf = (control: Element) => (control.hasAttribute("data-repeats") ? null : control.textContent);

  const swallow = (event: MouseEvent) => {
    if (event.type === "pointerdown") {
      const control = controlOf(event);
      const isSame = control === last?.control && labelOf(control) === last.label;
      isSwallowing = isDoubleTap(last, tapOf(event)) && !isSame;
    }
    // A click with no count comes from a key.
    if (!isSwallowing || (event.type === "click" && event.detail === 0)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["pointerdown", "mousedown", "click"] as const) root.addEventListener(type, swallow, true);

  const remember = (event: MouseEvent) => {
    const control = controlOf(event);
    last = control instanceof HTMLButtonElement ? { ...tapOf(event), control, label: labelOf(control) } : null;
  };
  root.addEventListener("click", remember, true);
}

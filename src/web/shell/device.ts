// Where the browser's own events reach the session.

import { copyFromPicture, isPicture } from "../session/actions/pictures.ts";
import type { Clock } from "../session/lifetime.ts";
import { AddressBar, type Tab } from "../session/navigation/address-bar.ts";
import type { Session } from "../session/session.ts";

/** Long enough for the deal to finish, so that on a slow phone nothing makes it stutter. */
const SETTLE_MS = 1500;

export const browserClock: Clock = {
  date: () => Date.now(),
  ticks: () => performance.now(),
  after(milliseconds, call) {
    const timer = setTimeout(call, milliseconds);
    return () => clearTimeout(timer);
  },
};

const urlWith = (fragment: string) => location.pathname + location.search + fragment;

const browserTab: Tab = {
  get state() {
    return history.state;
  },
  get fragment() {
    return location.hash;
  },
  push: (state, fragment) => history.pushState(state, "", urlWith(fragment)),
  replace: (state, fragment) => history.replaceState(state, "", urlWith(fragment)),
  go: (by) => history.go(by),
};

/** An on-screen keyboard covers the page without resizing it, so dialogs are told what is left. */
function keepClearOfKeyboard(viewport: VisualViewport): void {
  const measure = () => {
    const { style } = document.documentElement;
    const [top, height] = viewport.scale > 1.01 ? [0, innerHeight] : [viewport.offsetTop, viewport.height];
    style.setProperty("--visible-top", `${top}px`);
    style.setProperty("--keyboard", `${Math.max(0, innerHeight - top - height)}px`);
    if (document.activeElement?.matches(".field > *")) document.activeElement.scrollIntoView({ block: "nearest" });
  };
  for (const type of ["resize", "scroll"]) viewport.addEventListener(type, measure);
}

/** A file or text that is dropped or pasted on the table is a game to open, and a picture is a table to enter. */
function acceptGames(session: Session): void {
  const accept = (event: Event, data: DataTransfer | null) => {
    const given = data?.files[0] ?? data?.getData("text");
    const isTyping = !data?.files[0] && (event.target as Element).closest?.("input, textarea");
    if (!given || isTyping) return;
    event.preventDefault();
    const covering = session.sheet.peek()?.name ?? "open";
    if (given instanceof Blob && isPicture(given) && (covering === "open" || covering === "editor"))
      copyFromPicture(session, given);
    else if (covering === "open") session.go({ name: "open", given });
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => accept(event, event.dataTransfer));
  addEventListener("paste", (event) => accept(event, event.clipboardData));
}

/** It resolves once the place that the address names is shown. */
export function connectToBrowser(session: Session): Promise<void> {
  const setVisible = (isVisible: boolean) => {
    // A frozen tab hears no events, so it looks again when it is shown.
    session.catchUp();
    session.isVisible.value = isVisible;
  };
  setVisible(!document.hidden);
  acceptGames(session);
  const addressBar = new AddressBar(session, browserTab);
  // It fires for a link that is opened in this page, too.
  addEventListener("popstate", () => addressBar.read());
  addEventListener("storage", session.catchUp);
  document.addEventListener("visibilitychange", () => setVisible(!document.hidden));
  addEventListener("pageshow", () => setVisible(!document.hidden));
  addEventListener("pagehide", () => setVisible(false));
  if (visualViewport) keepClearOfKeyboard(visualViewport);
  // Where a browser refuses it, the game still plays; it only needs the network to open.
  if (import.meta.env.PROD) setTimeout(() => navigator.serviceWorker?.register("./sw.js").catch(() => {}), SETTLE_MS);
  return addressBar.read();
}

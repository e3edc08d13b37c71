import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { closeSidePanel } from "../coach/side-panel.ts";
import { closeDialog } from "../dialogs/open.ts";
import { LoadFailure } from "../load-failure.ts";

function giveUpLoading(): void {
  closeDialog();
  closeSidePanel();
  throw new LoadFailure();
}

/** A component whose code is fetched when it is first shown, so that the table never waits for it. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  return (props: Props) => {
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    load().then((component) => {
      loaded.value = component;
    }, giveUpLoading);
    return null;
  };
}

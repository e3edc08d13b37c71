import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { useText } from "../screens/context.ts";
import { LoadFailed, ModePanel, Sheet } from "../screens/frames.tsx";

function CannotLoad({ frame }: { frame: "sheet" | "panel" }) {
  const { bar } = useText();
  const Frame = frame === "sheet" ? Sheet : ModePanel;
  return (
    <Frame title={bar.brand}>
      <LoadFailed />
    </Frame>
  );
}

/** A screen whose code is fetched when it is first shown, so that the table never waits for it. An `extra` can be done without. */
export function lazy<Props extends object>(
  frame: "sheet" | "panel" | "extra",
  load: () => Promise<ComponentType<Props>>,
) {
  let Loaded: ComponentType<Props> | null = null;
  return (props: Props) => {
    const [state, setState] = useState<"waiting" | "loaded" | "failed">("waiting");
    if (Loaded) return <Loaded {...props} />;
    if (state === "failed") return frame === "extra" ? null : <CannotLoad frame={frame} />;
    const show = (component: ComponentType<Props>) => {
      Loaded = component;
      setState("loaded");
    };
    load().then(show, () => setState("failed"));
    return frame === "extra" ? null : <div aria-busy hidden />;
  };
}

import { useSignal } from "@preact/signals";
import { text } from "../language.ts";
import { failingStores, hasSetAside } from "../storage/health.ts";
import { CloseButton } from "../ui/Modal.tsx";

function Warning({ children }: { children: string }) {
  const isDismissed = useSignal(false);
  const dismiss = () => {
    isDismissed.value = true;
  };
  if (isDismissed.value) return null;
  return (
    <div class="bubble warning">
      <p>{children}</p>
      <CloseButton onClick={dismiss} />
    </div>
  );
}

export function StorageBubbles() {
  const { storage } = text.value;
  return (
    <>
      {hasSetAside.value && <Warning>{storage.setAside}</Warning>}
      {failingStores.value.length > 0 && <Warning>{storage.notSaving}</Warning>}
    </>
  );
}

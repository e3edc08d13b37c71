import { text } from "../language.ts";
import { Modal } from "../ui/Modal.tsx";
import "./help.css";

export function KeysSheet() {
  const { keys } = text.value;
  return (
    <Modal kind="sheet" title={keys.title}>
      <p>{keys.about}</p>
      <dl class="terms">
        {keys.list.map(([key, meaning]) => (
          <>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </Modal>
  );
}

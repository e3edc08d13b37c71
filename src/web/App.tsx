import { Bar } from "./bar/Bar.tsx";
import { Beside } from "./coach/Beside.tsx";
import { Dialogs } from "./dialogs/Dialogs.tsx";
import { Dock } from "./dock/Dock.tsx";
import { Result } from "./dock/Result.tsx";
import { sideGame, status } from "./play/session.ts";
import { Table } from "./table/Table.tsx";

function Ending() {
  return status.value !== "playing" && !sideGame.value ? <Result /> : null;
}

export function App() {
  return (
    <div class="app">
      <Bar />
      <main>
        <div class="felt">
          <Table />
          <Dock />
          <Ending />
        </div>
        <Beside />
      </main>
      <Dialogs />
    </div>
  );
}

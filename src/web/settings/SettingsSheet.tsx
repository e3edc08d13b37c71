import { LANGUAGES, MESSAGES } from "../../messages/index.ts";
import { language, text } from "../language.ts";
import { BACKS, FELTS } from "../storage/formats.ts";
import { Choice } from "../ui/controls.tsx";
import { Modal } from "../ui/Modal.tsx";
import { DrawChoice, SettingSwitch } from "./fields.tsx";
import { changeSettings, settings } from "./settings.ts";
import { YourData } from "./YourData.tsx";

export function SettingsSheet() {
  const { options, solver } = text.value;
  return (
    <Modal kind="sheet" title={options.title}>
      <Choice
        label={options.language}
        options={LANGUAGES}
        nameOf={(each) => MESSAGES[each].dialogs.languageName}
        value={language.value}
        onChange={(each) => changeSettings({ language: each })}
      />
      <div class="stack tight">
        <DrawChoice />
        <small>{options.fromNextGame}</small>
      </div>
      <div class="stack tight">
        <h3>{options.playTitle}</h3>
        <SettingSwitch name="stockOnRight" label={options.stockOnRight} />
        <SettingSwitch name="tapThenPlace" label={options.tapThenPlace} note={options.tapThenPlaceNote} />
        <SettingSwitch name="autoSafeMoves" label={options.autoSafeMoves} note={options.autoSafeMovesNote} />
        <SettingSwitch name="showVerdict" label={solver.alwaysShow} note={solver.peeks} />
        <SettingSwitch name="sounds" label={options.sounds} />
      </div>
      <div class="stack tight">
        <h3>{options.lookTitle}</h3>
        <SettingSwitch name="largePrint" label={options.largePrint} />
        <SettingSwitch name="fourColours" label={options.fourColours} note={options.fourColoursNote} />
        <SettingSwitch name="showClock" label={options.showClock} />
        <SettingSwitch name="showScore" label={options.showScore} />
      </div>
      <Choice
        label={options.felt}
        options={FELTS}
        nameOf={(felt) => options.felts[felt]}
        value={settings.value.felt}
        onChange={(felt) => changeSettings({ felt })}
      />
      <Choice
        label={options.back}
        options={BACKS}
        nameOf={(back) => options.backs[back]}
        value={settings.value.back}
        onChange={(back) => changeSettings({ back })}
      />
      <YourData />
    </Modal>
  );
}

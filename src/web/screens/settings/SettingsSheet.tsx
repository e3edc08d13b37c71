import { LANGUAGE_NAMES, LANGUAGES } from "../../../messages/languages.ts";
import { CELEBRATIONS, type Settings, SPEEDS } from "../../storage/formats.ts";
import { RadioGroup, Switch } from "../../ui/controls.tsx";
import { useLanguage, useSession, useText } from "../context.ts";
import { Sheet } from "../frames.tsx";
import { Looks } from "./Looks.tsx";
import { YourData } from "./YourData.tsx";

type Flag = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

function SettingSwitch({ name, label, note }: { name: Flag; label: string; note?: string }) {
  const { settings, preferences } = useSession();
  return (
    <Switch
      label={label}
      note={note}
      checked={settings.value[name]}
      onChange={(checked) => preferences.change({ [name]: checked })}
    />
  );
}

export function SettingsSheet() {
  const { settings, preferences } = useSession();
  const { options, solver } = useText();
  return (
    <Sheet kind="drawer" title={options.title}>
      <Looks />
      <RadioGroup
        label={options.speed}
        options={SPEEDS}
        nameOf={(speed) => options.speeds[speed]}
        value={settings.value.speed}
        onChange={(speed) => preferences.change({ speed })}
      />
      <RadioGroup
        label={options.celebration}
        options={CELEBRATIONS}
        nameOf={(celebration) => options.celebrations[celebration]}
        value={settings.value.celebration}
        onChange={(celebration) => preferences.change({ celebration })}
      />
      <div class="stack tight">
        <SettingSwitch name="largePrint" label={options.largePrint} />
        <SettingSwitch name="fourColours" label={options.fourColours} note={options.fourColoursNote} />
        <SettingSwitch name="showClock" label={options.showClock} />
        <SettingSwitch name="showScore" label={options.showScore} />
      </div>
      <div class="stack tight">
        <h3>{options.playTitle}</h3>
        <SettingSwitch name="stockOnRight" label={options.stockOnRight} />
        <SettingSwitch name="tapThenPlace" label={options.tapThenPlace} note={options.tapThenPlaceNote} />
        <SettingSwitch name="autoSafeMoves" label={options.autoSafeMoves} note={options.autoSafeMovesNote} />
        <SettingSwitch name="showVerdict" label={solver.alwaysShow} note={solver.peeks} />
        <SettingSwitch name="sounds" label={options.sounds} />
        {"vibrate" in navigator && <SettingSwitch name="haptics" label={options.haptics} />}
      </div>
      <RadioGroup
        label={options.language}
        options={LANGUAGES}
        nameOf={(each) => LANGUAGE_NAMES[each]}
        value={useLanguage()}
        onChange={(each) => preferences.change({ language: each })}
      />
      <YourData />
    </Sheet>
  );
}

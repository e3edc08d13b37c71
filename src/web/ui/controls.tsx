import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./controls.css";

export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(" ");

type ButtonProps = Pick<
  ButtonHTMLAttributes,
  "onClick" | "disabled" | "autofocus" | "children" | "type" | "lang" | "aria-pressed"
> & {
  icon?: LucideIcon;
  look?: "primary" | "plain" | "row";
  /** The page attribute that outside programs find the button by. */
  action?: string;
};

export function Button({ icon: Icon, look, action, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classes("button", look)} data-action={action} {...rest}>
      {Icon && <Icon />}
      <span>{children}</span>
    </button>
  );
}

export function IconButton({
  icon: Icon,
  label,
  action,
  ...rest
}: Pick<ButtonProps, "onClick" | "disabled" | "action"> & { icon: LucideIcon; label: string }) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} data-action={action} {...rest}>
      <Icon />
    </button>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, note, checked, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

interface RadioGroupProps<Value> {
  label: string;
  options: readonly Value[];
  nameOf: (option: Value) => string;
  /** With pictures, the options are chosen by sight. */
  pictureOf?: (option: Value) => ComponentChildren;
  value: Value;
  onChange: (value: Value) => void;
}

export function RadioGroup<Value>({ label, options, nameOf, pictureOf, value, onChange }: RadioGroupProps<Value>) {
  const group = useId();
  return (
    <fieldset class={classes("radio-group", pictureOf && "pictures")}>
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label class={classes(option === value && "chosen")}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {pictureOf?.(option)}
            <span>{nameOf(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps {
  label: string;
  names: readonly string[];
  chosen: number;
  onChange: (index: number) => void;
}

export function Select({ label, names, chosen, onChange }: SelectProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <select onChange={(event) => onChange(event.currentTarget.selectedIndex)}>
        {names.map((name, index) => (
          <option selected={index === chosen}>{name}</option>
        ))}
      </select>
    </label>
  );
}

export function Figures({ figures }: { figures: readonly (readonly [label: string, value: string | number])[] }) {
  return (
    <dl class={classes("figures", figures.length === 4 && "in-pairs")}>
      {figures.map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ErrorText({ children }: { children: string | null | undefined }) {
  if (!children) return null;
  return (
    <p class="error" role="alert">
      {children}
    </p>
  );
}

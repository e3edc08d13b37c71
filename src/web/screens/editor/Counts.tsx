interface CountsProps {
  label: string;
  from: number;
  to: number;
  value: number | undefined;
  onChange: (count: number) => void;
}

/** A number of cards, chosen with one tap. */
export function Counts({ label, from, to, value, onChange }: CountsProps) {
  return (
    <fieldset class="counts">
      <legend>{label}</legend>
      <div>
        {Array.from({ length: to - from + 1 }, (_, index) => from + index).map((count) => (
          <button type="button" data-count={count} aria-pressed={count === value} onClick={() => onChange(count)}>
            {count}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

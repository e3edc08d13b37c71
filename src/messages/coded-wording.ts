/** A sentence for each code, made from the facts that come with it. */
export type CodedWording<Facts> = { [Code in keyof Facts]: (facts: Facts[Code]) => string };

export function word<Facts>(wording: CodedWording<Facts>, coded: { code: keyof Facts }): string {
  return (wording[coded.code] as (facts: unknown) => string)(coded);
}

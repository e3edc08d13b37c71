/** One question about a state, in up to five parts. Each combination of answers is a feature, and has a row of weights. */
export class Question {
  readonly name: string;
  /** By part, how many answers it has. */
  readonly parts: Readonly<Record<string, number>>;
  /** Its first feature, and how many it has. */
  readonly first: number;
  readonly size: number;
  private readonly sizeB: number;
  private readonly sizeC: number;
  private readonly sizeD: number;
  private readonly sizeE: number;

  constructor(name: string, parts: Record<string, number>, first: number) {
    const [sizeA = 1, sizeB = 1, sizeC = 1, sizeD = 1, sizeE = 1] = Object.values(parts);
    this.name = name;
    this.parts = parts;
    this.first = first;
    this.size = sizeA * sizeB * sizeC * sizeD * sizeE;
    [this.sizeB, this.sizeC, this.sizeD, this.sizeE] = [sizeB, sizeC, sizeD, sizeE];
  }

  /** The feature for these answers, given in the order of the parts. */
  feature(a: number, b = 0, c = 0, d = 0, e = 0): number {
    return this.first + (((a * this.sizeB + b) * this.sizeC + c) * this.sizeD + d) * this.sizeE + e;
  }
}

/** Numbers the features of the questions, in the order given. */
export function numbered<Name extends string>(table: Record<Name, Record<string, number>>): Record<Name, Question> {
  let first = 0;
  const entries = Object.entries<Record<string, number>>(table).map(([name, parts]) => {
    const question = new Question(name, parts, first);
    first += question.size;
    return [name, question];
  });
  return Object.fromEntries(entries);
}

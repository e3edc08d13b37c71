import type { CardMove } from "../rules/moves.ts";
import type { TipNumber } from "./reasons.ts";

export interface Lesson {
  readonly board: string;
  /** The move that follows the tip. A test has the solver prove that it wins, and that the tempting one loses. */
  readonly good: CardMove;
  readonly tempting: CardMove;
}

export const LESSONS: Record<TipNumber, Lesson> = {
  1: {
    good: "QS-6",
    tempting: "QD-F",
    board: `
      Talon: 2H KC
      Waste: QD
      Foundations: H-A C-J D-J S-9
      3H
      7H
      5H
      <6H> <TS> QS
      <JS> <QC> <KS> 8H
      <KD> <4H> KH
      <9H> <TH> <JH> QH`,
  },
  2: {
    good: "AH-F",
    tempting: "AS-F",
    board: `
      Talon: 7S TS 9H
      Waste: AS
      Foundations: H-0 C-K D-K S-0
      KS
      2H
      6H 5S
      KH QS JH
      <4H> <3S> <QH> 8H
      <2S> <9S> <TH> 8S 7H 6S 5H 4S 3H
      <JS> AH`,
  },
  3: {
    good: "AH-F",
    tempting: "QC-F",
    board: `
      Talon:
      Waste: TH JS 5H 4H JH KC
      Foundations: H-0 C-J D-J S-9
      AH
      QC
      <KH> <6H> 7H
      <9H> <2H> <TS> 3H
      8H
      QH
      <KD> <QD> <KS> QS`,
  },
  4: {
    good: "QS-1",
    tempting: "JC-F",
    board: `
      Talon:
      Waste: 6D QH TD 3D QS
      Foundations: H-J C-T D-A S-J
      KH
      <5D> KS
      <KD> JD
      <2D> <7D> JC
      <QD> <QC> <KC> 4D
      8D
      9D`,
  },
  5: {
    good: "JH-2",
    tempting: "JD-2",
    board: `
      Talon: QH
      Waste: QS KC QD KH JD
      Foundations: H-9 C-9 D-8 S-9
      :
      QC
      <9D> <TC> JH
      :
      <TH> <KS> <KD> JC
      <TS> <JS> TD
      :`,
  },
  6: {
    good: "JC-4",
    tempting: "QD-F",
    board: `
      Talon: 5C
      Waste: KH KS QH QS
      Foundations: H-J C-A D-J S-9
      9C
      <2C> QC
      7C
      <KC> <4C> <JS> QD
      <TS> <KD> JC
      <3C> 6C
      <TC> 8C`,
  },
  7: {
    good: "JH-3",
    tempting: "JD-3",
    board: `
      Talon:
      Foundations: H-8 C-T D-9 S-T
      QH
      <KS> TH
      <JS> QC
      <TD> <9H> <QS> JH
      <KD> <KC> JD
      <JC> <KH> QD
      :`,
  },
  8: {
    good: "KS-7",
    tempting: "KH-7",
    board: `
      Talon:
      Waste: QH
      Foundations: H-8 C-T D-8 S-T
      JH
      JD
      <QD> <KD> KH
      <KC> <QS> TD
      <QC> <JS> <9H> KS
      <9D> <JC> TH
      :`,
  },
  9: {
    good: "QC-F",
    tempting: "JH-3",
    board: `
      Talon: QH
      Waste: TH TS JD KH QS
      Foundations: H-9 C-J D-9 S-9
      JH
      :
      <QD> <KS> QC
      <KC> <TD> <KD> JS
      :
      :
      :`,
  },
};

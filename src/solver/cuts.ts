/**
 * The rules by which the search leaves moves untried, each with the reason why no win is lost. Rules that are sound alone
 * can be unsound in company, so each can be switched off, and the tests compare the verdicts.
 */
export const ALL_CUTS = {
  /** Loose cards are sent up before a state is looked up. They can come straight back. */
  settleLooseCards: true,
  /** A move that was possible one reversible move earlier is skipped. The two results differ by that move alone. */
  skipRepeatedMoves: true,
  /** A card that can go up is not also tried on a column. From the foundation it can come down. */
  upBeforeAcross: true,
  /** A safe locked card goes up with nothing else tried. Any card that could lie on it, or on that, can go up instead. */
  forceSafeLockedCard: true,
  /** So does a safe talon card, if taking it puts no other out of reach: any in draw one, and the last in draw three. */
  forceSafeTalonCard: true,
  /** A safe card never comes down. Any card that it could take can go up instead. */
  keepSafeCardsUp: true,
  /**
   * A column's last dealt card moves to another column only if a King needs the space, and takes it next. The move turns
   * nothing up and uses up a parent, so any win can put it off until then.
   */
  emptyOnlyForKing: true,
  /** States that differ only in the waste's length share an entry. That length only decides which card is taken next. */
  shareAcrossWastes: true,
  /** A slot whose card has no move, here or after any moves from columns, is stored as losing even if it is out of reach. */
  ruleOutIdleSlots: true,
  /** A loss in an easier game is a loss, since each allows all that the real game does: see easier/. */
  askPlacedCardsStay: true,
  askFirstCardsInOrder: true,
  /** Each of those games asks the next easier one about every new position, for the same reason. */
  askEasierGameFirst: true,
  /** In those games, a position is lost if it is lost with only some of its reserve cards placed. It could place the rest. */
  fewerPlacedIsBetter: true,
  /** There, any safe card goes up with nothing else tried, if that places no card. The reserve has no order to disturb. */
  forceSafeCardWhenEasier: true,
  /** There too, a reserve card goes up only on the way to another card. Until then it is more use in the reserve. */
  reserveUpOnlyOnTheWay: true,
};
export type Cuts = Readonly<typeof ALL_CUTS>;

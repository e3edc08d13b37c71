/** Draw-three deals that the nine tips alone win. They are listed so that a first visit need not wait for the solver. */
export const FIRST_DEALS: readonly number[] = [
  700018, 700019, 700020, 700022, 700026, 700027, 700029, 700037, 700055, 700062, 700069, 700077, 700078, 700079,
  700083, 700086, 700089, 700090, 700091, 700093, 700096, 700108, 700113, 700118, 700125, 700130, 700132, 700137,
  700138, 700142, 700144, 700147, 700150, 700151, 700153, 700160, 700170, 700173, 700183, 700186, 700191, 700197,
  700201, 700202, 700209, 700212, 700214, 700218,
];

export const anyFirstDeal = (): number => FIRST_DEALS[Math.floor(Math.random() * FIRST_DEALS.length)] as number;

/** What each of 2 to 40 APs costs for one point of Factor Cost. */
const UNITS = [
  1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 28, 32, 40, 45, 50, 55, 60, 65, 70, 80, 90, 100, 110, 120, 130, 150,
  175, 200, 250, 300, 350, 400, 450, 500, 550, 600, 650, 700,
];
const CHARTED = UNITS.length + 1;
const UNIT_PAST_CHART = 50;

/** The AP Purchase Chart. No AP costs less than a point. */
export function chartCost(aps: number, factorCost: number): number {
  if (aps < 2) return aps * Math.ceil(factorCost / 2);
  const unit = (UNITS[Math.min(aps, CHARTED) - 2] ?? 0) + UNIT_PAST_CHART * Math.max(0, aps - CHARTED);
  return Math.max(aps, unit * factorCost);
}

/** Games count a 5-foot square as 1.5 metres. */
const FEET_PER_METRE = 5 / 1.5;

/** The usual spellings, in lower case and without accents, spaces or full stops. */
const LENGTHS: readonly (readonly [spellings: RegExp, feet: number])[] = [
  [
    /^(ft|f(oo|ee)t|['′’]|pies?|pieds?|pi|pes?|pied[ei]|fu(ss|ß)e?|voet|f[oø]t|stop[ay]?|фт|фут(ы|а|ов)?|フィート|英?尺|피트)$/,
    1,
  ],
  [
    /^(m|mts?|mtrs?|met(er|re|ro|r)[sn]?|metr([iyu]|ow|ia)|м|метр(ы|а|ов|и|ів)?|メートル|米|公尺|미터)$/,
    FEET_PER_METRE,
  ],
  [/^(kms?|(k|ch|qu)ilomet(er|re|ro|r)[sn]?|(k|ch)ilometr[iy]|км|公里)$/, 1000 * FEET_PER_METRE],
  [/^(yds?|yards?|yardas?|jardas?)$/, 3],
  [/^(mi|miles?|millas?|milhas?|meilen?)$/, 5280],
  [/^(sq|squares?|hex(es)?|spaces?|cells?|cases?|casillas?|feld(er)?|quadrett[oi]|quadrados?)$/, 5],
];

/** Feet in a unit of length as people write it. Undefined for one that is not known. */
export function feetIn(unit: string): number | undefined {
  const plain = unit
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\s.]/g, "")
    .normalize()
    .toLowerCase();
  return LENGTHS.find(([spellings]) => spellings.test(plain))?.[1];
}

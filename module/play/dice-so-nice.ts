declare global {
  interface ReadyGame {
    /** The Dice So Nice module, when it is active. */
    dice3d?: {
      showForRoll: (
        roll: Roll.Implementation,
        user: User.Implementation,
        everywhere: boolean,
        whisper: string[] | null,
      ) => Promise<boolean>;
    };
  }
}

/** An animation stands still in a tab that is out of sight, and play must go on. */
const PATIENCE_MS = 6000;

/**
 * Throws a roll in `user`'s dice, and resolves once they land with whether they were shown.
 * `audience` is who else sees them: some users, null for everyone, or nobody if it is left out.
 */
export async function showRoll(
  roll: Roll.Implementation,
  user: User.Implementation,
  audience?: string[] | null,
): Promise<boolean> {
  if (!game.dice3d) return false;
  const { promise: late, resolve } = Promise.withResolvers<boolean>();
  setTimeout(resolve, PATIENCE_MS, true);
  try {
    return await Promise.race([
      game.dice3d.showForRoll(roll, user, audience !== undefined, audience ?? null),
      late,
    ]);
  } catch (error) {
    console.error(error);
    return false;
  }
}

/** A roll of dice whose results are known already. */
export function rollOf(faces: number, known: readonly number[]): Roll.Implementation {
  const results = known.map((result) => ({ result, active: true }));
  return Roll.fromTerms([new foundry.dice.terms.Die({ number: results.length, faces, results })]);
}

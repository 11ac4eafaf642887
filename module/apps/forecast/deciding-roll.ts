import type { RollLine, Row } from "../../rules/engine/outcome.ts";

/** The d20 behind a row's result. A blow that needed none, such as an AP attack, may still be followed by the target's. */
export function decidingRoll({ lines, result }: Pick<Row, "lines" | "result">): RollLine | undefined {
  const rolls = lines.filter((line) => line.t === "roll");
  if (result === "won" || result === "lost") return rolls[0];
  const wanted = result === "saved" || result === "failed" ? "save" : "attack";
  return rolls.find(({ kind }) => kind === wanted);
}

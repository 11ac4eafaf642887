export type Cell = string | number;

const row = (cells: readonly Cell[]): string =>
  `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`;

export const table = (head: readonly Cell[], rows: readonly (readonly Cell[])[]): string =>
  [head, head.map(() => "-"), ...rows].map(row).join("\n");

/** A short table on its side, with each row's name first. */
export function across(head: readonly Cell[], rows: readonly (readonly Cell[])[]): string {
  const [first = [], ...rest] = head.map((name, column) => [name, ...rows.map((one) => one[column] ?? "")]);
  return table(first, rest);
}

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

import { execFileSync } from "node:child_process";

test("the packs' actors can be forecast from the command line", () => {
  const args = ["--import", "tsx", "tools/forecast/main.ts", "kestrel", "wharf-rat:2", "--log", "1"];
  const log = execFileSync(process.execPath, args, { encoding: "utf8" });
  expect(log).toMatch(/=(Bolt|Knife): Wharf Rat/);
});

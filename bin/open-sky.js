#!/usr/bin/env node
import { parseArgs } from "node:util";
import { install } from "./install.js";
import { sandbox, SANDBOX_OPTIONS } from "./sandbox.js";

const USAGE = `Usage:
  open-sky install [--data DIR]
      Copies the system into Foundry's user data folder.
  open-sky sandbox [--port N] [--generation 13|14] [--system DIR] [--world DIR] [--no-open]
      Runs the system on the stand-in host.`;

const text = /** @type {const} */ ({ type: "string" });

/** @returns {Promise<void>} */
async function main() {
  const [command, ...args] = process.argv.slice(2);
  if (!command || [command, ...args].some((arg) => ["help", "--help", "-h"].includes(arg)))
    console.log(USAGE);
  else if (command === "install") await install(parseArgs({ args, options: { data: text } }).values.data);
  else if (command === "sandbox") await sandbox(parseArgs({ args, options: SANDBOX_OPTIONS }).values);
  else throw new Error(`There is no command "${command}".\n${USAGE}`);
}

main().catch((/** @type {unknown} */ error) => {
  console.error(`open-sky: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});

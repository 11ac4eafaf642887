// Runs many test files as one, since Jest would load the rules and parse the packs afresh for each.
import { readdirSync } from "node:fs";
import { describe, jest } from "@jest/globals";

/** The sweeps over every power, and over random ones, take minutes. */
const isSweep = (file: string) => /^fuzz\b|\bevery-/.test(file);

const files = readdirSync("test/rules", { recursive: true, encoding: "utf8" }).filter(
  (file) => file.endsWith(".test.ts") && isSweep(file) === (process.env.RULES_TESTS === "sweeps"),
);

describe.each(files.sort())("%s", (file) => void jest.requireActual(`./${file}`));

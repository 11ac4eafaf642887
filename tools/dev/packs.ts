import { buildPacks, readPacks } from "../packs.ts";

await buildPacks(readPacks());

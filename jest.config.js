export default {
  roots: ["test"],
  // A global is slow to look up inside Jest's sandbox, and the rules use these in their inner loops.
  sandboxInjectedGlobals: ["Object", "Math", "Number", "Array", "JSON", "Map", "Set", "String", "Boolean"],
  testMatch: ["**/*.test.ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2023", parser: { syntax: "typescript" } } }] },
};

export default {
  roots: ["test"],
  // A global is slow to look up inside Jest's sandbox, and the rules use these in their inner loops.
  sandboxInjectedGlobals: ["Object", "Math", "Number", "Array", "JSON", "Map", "Set", "String", "Boolean"],
  testMatch: ["**/*.test.ts"],
  transform: { "\\.[jt]s$": ["@swc/jest", { jsc: { target: "es2023", parser: { syntax: "typescript" } } }] },
  // Flatbush is published only as an ES module.
  transformIgnorePatterns: ["/node_modules/(?!flatbush/)"],
};

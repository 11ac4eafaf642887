const swc = { jsc: { target: "es2023", parser: { syntax: "typescript" } } };

export default {
  roots: ["test"],
  // A global is slow to look up inside Jest's sandbox, and the rules use these in their inner loops.
  sandboxInjectedGlobals: "Object Math Number Array JSON Map Set WeakMap String Boolean Infinity".split(" "),
  testMatch: ["**/*.test.ts"],
  transform: {
    "/module/rules/.+\\.ts$": ["<rootDir>/test/plain-exports.js", swc],
    "\\.[jt]s$": ["@swc/jest", swc],
  },
  // Flatbush is published only as an ES module.
  transformIgnorePatterns: ["/node_modules/(?!flatbush/)"],
};

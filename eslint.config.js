import path from "node:path";
import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

const words = (text) => text.trim().split(/\s+/);

/** Gone from v14, or on their way out. Each has a home under `foundry`. */
const RETIRED_GLOBALS = words(`
  mergeObject deepClone duplicate diffObject expandObject flattenObject filterObject invertObject getProperty
  setProperty hasProperty isEmpty getType randomID debounce parseUuid getRoute isNewerVersion Semaphore
  Actors Items Journal Macros Messages Scenes Users Folders RollTables CompendiumCollection WorldCollection
  DocumentCollection ClientDocumentMixin Localization ClientSettings GameTime SocketInterface Game System Module World
  saveDataToFile readTextFromFile SortingHelpers renderTemplate loadTemplates getTemplate TextEditor FormDataExtended
  DragDrop ContextMenu FilePicker DocumentSheetConfig Token Application FormApplication Dialog DocumentSheet ActorSheet
  ItemSheet _del _replace _loc`);

const RETIRED_PROPERTIES = words(`
  clamped roundDecimals CHAT_MESSAGE_TYPES toggleActiveEffect appv1 sourceId getChatText isSubset ACTIVE_EFFECT_MODES
  getInitialDuration updateTokenTargets`);

/** In one generation only. */
const COMPAT_PROPERTIES = words(`
  release objectsEqual getRelativeUUID DICE_ROLL_MODES rollModes applyRollMode applyMode MeasuredTemplate templates
  placeRegion legacyTransferral operators modifyBatch queryMany ActiveEffectTypeDataModel ACTIVE_EFFECT_SHOW_ICON`);

const HOST_GLOBALS = words(`
  game ui canvas CONFIG CONST Hooks foundry fromUuid fromUuidSync getDocumentClass Roll Actor Item ActiveEffect
  ChatMessage Combat Combatant TokenDocument Handlebars PIXI window document`);

const banning = (properties) => ["error", ...properties.map((property) => ({ property }))];

/** Imports point one way, types included: each layer is kept from those listed after it. */
const LAYERS = [
  ...words("core model engine mechanics powers procedures cards forecast").map((name) => [`rules/${name}`]),
  ["text", "compat", "stat-blocks"],
  ["data"],
  ["documents"],
  ["play"],
  ["apps", "canvas"],
].map((layer) => layer.map((name) => `module/${name}`));

/** It goes by where a path leads, since a topic's folder may bear a layer's name. */
const layering = {
  create(context) {
    const { filename } = context;
    const fromRoot = (file) => path.relative(import.meta.dirname, file).replaceAll(path.sep, "/");
    const layerOf = (file) => {
      const at = fromRoot(file);
      if (!at.startsWith("module/")) return Infinity;
      return LAYERS.findIndex((layer) => layer.some((folder) => at.startsWith(`${folder}/`)));
    };
    const own = layerOf(filename);
    const check = ({ source }) => {
      if (!source?.value?.startsWith(".")) return;
      const to = path.resolve(path.dirname(filename), source.value);
      if (to.endsWith(".ts") && layerOf(to) > own)
        context.report({ node: source, message: `${fromRoot(to)} is in a layer above this file's.` });
    };
    const imports =
      "ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration";
    return { [imports]: check };
  },
};

export default ts.config(
  { ignores: ["dist", "build", ".sandbox", "test-results"] },
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    ignores: ["test/**", "*.config.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["module/**"],
    rules: {
      "no-restricted-globals": ["error", ...RETIRED_GLOBALS],
      "no-restricted-properties": banning([...RETIRED_PROPERTIES, ...COMPAT_PROPERTIES]),
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[value=/(^|\\.)(-=|==)\\w/]", message: "Update keys with -= or == end in v16." },
      ],
      // Foundry's typings ask for each of these.
      "@typescript-eslint/no-namespace": "off",
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "@typescript-eslint/no-invalid-void-type": "off",
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
    },
  },
  {
    files: ["tools/bench/page/**"],
    rules: { "@typescript-eslint/no-unsafe-class-instance-assignment": "off" },
  },
  { files: ["module/compat/**"], rules: { "no-restricted-properties": banning(RETIRED_PROPERTIES) } },
  {
    files: ["module/rules/**", "module/stat-blocks/**"],
    rules: { "no-restricted-globals": ["error", ...RETIRED_GLOBALS, ...HOST_GLOBALS] },
  },
  // A schema's type is inferred from the function that builds it.
  { files: ["module/data/**"], rules: { "@typescript-eslint/explicit-function-return-type": "off" } },
  {
    files: LAYERS.flat().map((folder) => `${folder}/**`),
    plugins: { "open-sky": { rules: { layering } } },
    rules: { "open-sky/layering": "error" },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["test/**/*.ts", "*.config.ts"], extends: [ts.configs.recommended] },
  // These files are run as one, so a focused test would silently skip all the others.
  {
    files: ["test/rules/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...words("test it describe").map((object) => ({ object, property: "only" })),
      ],
    },
  },
);

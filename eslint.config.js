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

/** Imports point one way: each layer is kept from those listed after it. */
const LAYERS = [["rules"], ["text", "compat"], ["data"], ["documents"], ["play"], ["apps", "canvas"]];

const layerRules = LAYERS.map((layer, index) => {
  const above = [...LAYERS.slice(index + 1).flat(), "sandbox"];
  const patterns = [
    { regex: `^(\\.\\./)+(${above.join("|")})/`, message: "Imports point toward the rules." },
  ];
  return {
    files: layer.map((name) => `module/${name}/**`),
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
});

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
    files: ["module/rules/**"],
    rules: { "no-restricted-globals": ["error", ...RETIRED_GLOBALS, ...HOST_GLOBALS] },
  },
  // A schema's type is inferred from the function that builds it.
  { files: ["module/data/**"], rules: { "@typescript-eslint/explicit-function-return-type": "off" } },
  ...layerRules,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["test/**/*.ts", "*.config.ts"], extends: [ts.configs.recommended] },
);

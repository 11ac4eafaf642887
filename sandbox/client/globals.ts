import { Collection } from "../common/collection.ts";
import { Color } from "../common/color.ts";
import { dataLayer } from "../common/data-layer.ts";
import { ForcedDeletion, ForcedReplacement } from "../common/operators.ts";
import { isV14 } from "../common/runtime.ts";
import { since14, strict } from "../common/strict.ts";
import type { Data } from "../common/types.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { DocumentSheetV2 } from "./apps/document-sheet.ts";
import { DragDrop } from "./apps/drag-drop.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { DocumentSheetConfig } from "./apps/sheet-config.ts";
import { ActorSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.ts";
import { TextEditor } from "./apps/text-editor.ts";
import { TokenHUD } from "./canvas/hud.ts";
import { canvas } from "./canvas/state.ts";
import { Token } from "./canvas/token.ts";
import { CONST, DOCUMENT_CLASSES } from "./config.ts";
import { Roll } from "./dice/roll.ts";
import { Die, NumericTerm, OperatorTerm } from "./dice/terms.ts";
import { modifyBatch } from "./documents/backend.ts";
import { BaseDocument } from "./documents/base.ts";
import { readTextFromFile, saveDataToFile } from "./documents/transfer.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { cleanHTML } from "./dom.ts";
import { Tour } from "./nue/tour.ts";
import { Hooks } from "./services/hooks.ts";
import { Localization } from "./services/i18n.ts";
import { CONFIG, game, getDocumentClass, ui } from "./state.ts";

import { DetectionMode } from "./canvas/detection-modes.ts";

function space(path: string, members: Data, absent?: string[]): Data {
  return strict(`foundry.${path}`, members, absent);
}

function foundryNamespace(): Data {
  const applications = {
    instances,
    api: space("applications.api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
    apps: space("applications.apps", { DocumentSheetConfig }),
    handlebars: space("applications.handlebars", { getTemplate, loadTemplates, renderTemplate }),
    hud: space("applications.hud", { TokenHUD }),
    sheets: space("applications.sheets", { ActorSheetV2, ItemSheetV2 }),
    ux: space("applications.ux", { DragDrop, FormDataExtended, TextEditor }),
  };
  return strict("foundry", {
    ...dataLayer({
      abstract: { Document: BaseDocument },
      utils: { cleanHTML, fromUuid, fromUuidSync, getDocumentClass, readTextFromFile, saveDataToFile },
    }),
    CONST,
    audio: space("audio", { AudioHelper: space("audio.AudioHelper", { play: () => undefined }) }),
    applications: space("applications", applications, isV14() ? [] : ["detached"]),
    canvas: space("canvas", {
      placeables: space("canvas.placeables", { Token }),
      perception: space("canvas.perception", { DetectionMode }),
    }),
    dice: space("dice", { Roll, terms: space("dice.terms", { Die, NumericTerm, OperatorTerm }) }),
    documents: space("documents", { ...DOCUMENT_CLASSES, ...since14({ modifyBatch }) }, ["Level"]),
    helpers: space("helpers", { Hooks, Localization }),
    nue: space("nue", { Tour }),
  });
}

/** Defines what a system finds when its module is evaluated. The globals that v13 deprecated are left out. */
export function defineGlobals(): void {
  Object.assign(globalThis, DOCUMENT_CLASSES, { CONFIG, CONST, Collection, Color, Hooks, Roll });
  Object.assign(globalThis, {
    foundry: foundryNamespace(),
    canvas,
    game,
    ui,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  });
  if (!isV14()) return;
  Object.assign(globalThis, {
    _del: new ForcedDeletion(),
    _replace: (value: unknown) => ForcedReplacement.create(value),
    _loc: (key: string, data?: Data) => game.i18n.localize(key, data),
  });
}

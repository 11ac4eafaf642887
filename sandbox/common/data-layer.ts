import { Collection } from "./collection.ts";
import { Color } from "./color.ts";
import { ActiveEffectTypeDataModel } from "./effect-model.ts";
import { DataModelValidationError } from "./fields/base.ts";
import * as fields from "./fields/index.ts";
import { DataModel, TypeDataModel } from "./model.ts";
import * as objects from "./objects.ts";
import { DataFieldOperator, ForcedDeletion, ForcedReplacement } from "./operators.ts";
import { since14, strict, until13 } from "./strict.ts";
import type { Data } from "./types.ts";
import * as utils from "./utils.ts";
import { parseUuid } from "./uuid.ts";

/** The parts of `foundry` that need no page, with whatever a page adds to them. */
export function dataLayer(extra: { abstract?: Data; utils?: Data } = {}): Data {
  const { deepClone, deleteProperty, diffObject, expandObject, flattenObject } = objects;
  const { getProperty, getType, hasProperty, isEmpty, setProperty } = objects;
  const { debounce, escapeHTML, isNewerVersion, mergeObject, performIntegerSort, randomID, Semaphore } =
    utils;
  Object.assign(Math, { clamp: utils.clamp });
  return {
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel, ...extra.abstract }),
    data: strict("foundry.data", {
      fields: strict("foundry.data.fields", { ...fields }),
      validation: strict("foundry.data.validation", { DataModelValidationError }),
      validators: strict("foundry.data.validators", { isValidId: utils.isValidId }),
      ...since14({
        ActiveEffectTypeDataModel,
        operators: { DataFieldOperator, ForcedDeletion, ForcedReplacement },
      }),
    }),
    utils: strict("foundry.utils", {
      ...{ Collection, Color, Semaphore, debounce, escapeHTML, isNewerVersion, performIntegerSort, randomID },
      ...{ deepClone, deleteProperty, diffObject, expandObject, flattenObject, mergeObject },
      ...{ getProperty, getType, hasProperty, isEmpty, setProperty },
      duplicate: objects.viaJson,
      parseUuid,
      ...since14({ equals: objects.equals }),
      ...until13({ objectsEqual: objects.equals }),
      ...extra.utils,
    }),
  };
}

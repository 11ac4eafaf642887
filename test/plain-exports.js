import { createTransformer as swcTransformer } from "@swc/jest";

/** SWC exports through getters, and the rules would spend much of their time in those. No export is ever reassigned. */
const withPlainExports = (source) => `${source}\nmodule.exports = { __esModule: true, ...module.exports };`;

export default {
  createTransformer(options) {
    const swc = swcTransformer(options);
    return {
      process: (source, ...rest) => swc.process(withPlainExports(source), ...rest),
      getCacheKey: (source, ...rest) => swc.getCacheKey(withPlainExports(source), ...rest),
    };
  },
};

import { type ForecastRequest, forecastServer } from "./rules/forecast/server.ts";

// The rules throw to refuse and to ask, thousands of times in a forecast, and nobody reads those stacks.
Object.assign(Error, { stackTraceLimit: 0 });

const serve = forecastServer();

addEventListener("message", ({ data }: MessageEvent<ForecastRequest>) => postMessage(serve(data)));

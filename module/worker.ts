import { type ForecastRequest, forecastServer } from "./rules/forecast/server.ts";

const serve = forecastServer();

addEventListener("message", ({ data }: MessageEvent<ForecastRequest>) => postMessage(serve(data)));

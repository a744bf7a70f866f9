export { collectResponse, type ModelResponse } from "../model/collect-response.js";
export { describeFailure, type FailureContext } from "./describe-failure.js";
export { EndpointFailure, type FailureCode, failureOf } from "./endpoint-failure.js";
export { exchange, type ModelFetch, readText } from "./exchange.js";
export { count, type Json, object, objects, parseJson, string, wellFormedJson } from "./json.js";
export { isEmptyMessage, repairHistory } from "./repair-history.js";
export { EMPTY_CHUNK, withRetries } from "./with-retries.js";

import { queryOracle } from "../../support/oracle";

export const queryAgentsOracle = <Result>(version: string, topic: string, queries: object[], env = {}) =>
  queryOracle<Result>(import.meta.dirname, version, topic, queries, env);

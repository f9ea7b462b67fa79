import fc from "fast-check";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { BundledRelease } from "@/lib/openclaw/releases";

export const createChoice = <T>(...values: T[]) => fc.constantFrom(...values);
/**
 * Returns an arbitrary that yields `undefined` with probability `1 - 1/rarity`, and a value of `arbitrary` otherwise.
 */
export const createOptional = <T>(arbitrary: fc.Arbitrary<T>, rarity = 3) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(undefined), weight: rarity - 1 });

/** Returns `numRuns` samples generated from the global seed. The JSON round trip removes `undefined` properties. */
export const generateSamples = <T>(arbitrary: fc.Arbitrary<T>, numRuns: number): T[] =>
  JSON.parse(JSON.stringify(fc.sample(arbitrary, { numRuns, unbiased: true })));

export const AGENT_IDS = ["main", "scout", "ops", "kefu"];

export function createAgentList(shape: "list" | "entries", agents: [id: string, settings: object][]) {
  return shape === "list"
    ? { list: agents.map(([id, settings]) => ({ id, ...settings })) }
    : { entries: Object.fromEntries(agents) };
}

/**
 * Generates `agents` configs that `version` accepts: without an agent list, or with `list` or `entries`, and with a
 * default agent or explicit ownership where required.
 */
export function createAgentsArbitrary(version: BundledRelease, settings: fc.Arbitrary<object> = fc.constant({})) {
  const { agentListKey, firstAgentIsDefault } = getReleaseFacts(version).configStructure;
  return fc
    .record({
      ids: fc.shuffledSubarray(AGENT_IDS),
      agentSettings: fc.array(settings, { minLength: 4, maxLength: 4 }),
      shape: createChoice(agentListKey, agentListKey, "list" as const),
      defaultIndex: createOptional(fc.nat(3)),
      systemAgentIndex: createOptional(fc.nat(3), 2),
      workspace: createOptional(createChoice("~/shared", "/srv/claw", " ")),
    })
    .map(({ ids, agentSettings, shape, defaultIndex, systemAgentIndex, workspace }): Record<string, any> => {
      if (ids.length === 0) return { defaults: { workspace } };
      const isDefaultAgent = (index: number) => defaultIndex !== undefined && defaultIndex % ids.length === index;
      const agents = ids.map((id, index): [string, object] => [
        id,
        { ...agentSettings[index], default: isDefaultAgent(index) || undefined },
      ]);
      const isExplicit =
        !firstAgentIsDefault && defaultIndex === undefined && (ids.length > 1 || systemAgentIndex === 0);
      const systemAgent =
        firstAgentIsDefault || systemAgentIndex === undefined
          ? undefined
          : { agentId: ids[systemAgentIndex % ids.length] };
      return {
        ownership: isExplicit ? "explicit" : undefined,
        defaults: { workspace, systemAgent },
        ...createAgentList(shape, agents),
      };
    });
}

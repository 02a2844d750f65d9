import { signal } from "@preact/signals";
import type { GameModule } from "./game";
import type { Text } from "./language";
import { learnReasons } from "./problems";

export type AnyGame = GameModule<unknown, unknown, unknown, unknown>;

export const TITLES = {
  salmon: { en: "Salmon Lake", da: "Laksesøen", nb: "Laksesjøen" },
  wishes: { en: "If Wishes Were Fishes", da: "If Wishes Were Fishes", nb: "If Wishes Were Fishes" },
} satisfies Record<string, Text>;

export type GameName = keyof typeof TITLES;

export const GAMES: readonly GameName[] = ["salmon", "wishes"];

export function gameNamed(name: string | undefined): GameName | undefined {
  return GAMES.find((game) => game === name);
}

const modules = import.meta.glob<AnyGame>(["../salmon/index.ts", "../wishes/index.ts"], {
  import: "default",
});

type Loading = AnyGame | "loading" | "failed";

const loaded = { salmon: signal<Loading>("loading"), wishes: signal<Loading>("loading") };
const asked = new Set<GameName>();

async function load(name: GameName): Promise<void> {
  asked.add(name);
  const game = await modules[`../${name}/index.ts`]?.().catch(console.error);
  if (game) learnReasons(game.reasons);
  loaded[name].value = game ?? "failed";
}

/** A game's screens. The first call fetches them, and the caller renders again when they come. */
export function gameModule(name: GameName): Loading {
  if (!asked.has(name)) void load(name);
  return loaded[name].value;
}

// What is going on, in a line or two. It is shown on top and read aloud.

import { listOf, t } from "../../shell/language";
import type { Colour } from "../../shell/wire";
import { cardName } from "../Card";
import { T } from "../texts/game";
import type { Dispute, Hooked, Result, Task } from "../wire";
import { isBot, isMimed, isShared, nameOf, offers, sideName, sideOf, type Table } from "./table";
import type { Walking } from "./walk";

export interface Headline {
  title: string;
  detail?: string;
  side?: Colour | null;
}

export function headline(table: Table, walking: Walking | null): Headline {
  const { view } = table;
  const { turn, task, result, dispute, final, walk } = view;
  if (walking) {
    const { side, roll } = walking.walk;
    const words = { name: sideName(table, side), pips: roll };
    return { side, title: t(walking.hops < 0 ? T.rolls : T.rolled, words) };
  }
  if (final) {
    const name = listOf(final.winners.map((side) => sideName(table, side)));
    return {
      side: final.winners.length === 1 ? final.winners[0] : null,
      title: t(final.winners.length === 1 ? T.wins : T.share, { name }),
      detail: t(final.early ? T.endedEarly : T.lakeEmpty),
    };
  }
  if (task) return { side: task.side, ...ofTask(table, task) };
  if (view.phase === "disputing" && dispute) return ofDispute(table, dispute);
  if (result && (view.phase === "showing" || view.phase === "finishing")) {
    return {
      side: table.room.seats[result.guesser ?? -1]?.colour,
      title: outcome(result, (seat) => nameOf(table, seat)) + (result.guesser === null ? "" : "!"),
      detail: t(T.itWas, { card: cardName(result.card) }),
    };
  }
  if (view.phase === "finishing") return { title: t(T.lakeEmpty) };
  if (view.phase === "opening") {
    return { title: t(T.whoStarts), detail: t(view.opening.length > 1 ? T.tie : T.highestStarts) };
  }
  if (!turn || view.phase === "stalled") return { title: t(T.stalled), detail: t(T.stalledWhy) };

  const name = sideName(table, turn);
  switch (view.phase) {
    case "steering":
      return {
        side: turn,
        title: t(T.rolled, { name, pips: walk?.roll ?? "" }),
        detail: t(T.whichWay),
      };
    case "hooking":
      return { side: turn, title: t(T.hooked, { name }), detail: t(T.hookedWhat) };
    case "casting": {
      const next = nameOf(table, sideOf(table, turn)?.up_next ?? -1);
      return { side: turn, title: t(T.whoPerforms), detail: t(T.takeTurns, { name: next }) };
    }
    default: {
      const yours = view.teams ? T.yourTeamsTurn : T.yourTurn;
      return {
        side: turn,
        title: t(offers(table, "roll").length ? yours : T.toRoll, { name }),
        detail: view.opening.length ? t(T.starts, { name }) : undefined,
      };
    }
  }
}

function ofTask(table: Table, task: Task): Headline {
  const { view, mine, seatViews } = table;
  const name = nameOf(table, task.performer);
  const yours = mine.includes(task.performer);
  const mimed = isMimed(task);
  const team =
    view.teams &&
    t(T.teamGuesses, { name: listOf(task.guessers.map((seat) => nameOf(table, seat))) });
  if (view.phase === "asking") {
    return { title: t(T.anyone), detail: t(yours ? T.sandOut : T.answers, { name }) };
  }
  if (view.phase === "preparing") {
    return yours
      ? {
          title: t(mimed ? T.youMime : T.youDraw, { name }),
          detail: t(isShared(table) ? T.passDevice : T.keepSecret, { name }),
        }
      : { title: t(mimed ? T.willMime : T.willDraw, { name }), detail: team || t(T.looksAtCard) };
  }
  const typing = isBot(table, task.performer) ? T.botCannotHear : T.typeOrCall;
  const mayType = mine.some((seat) => seatViews[seat]?.may_guess);
  return {
    title: t(mimed ? T.mimes : T.draws, { name }),
    detail: mayType ? t(typing) : team || t(isBot(table, task.performer) ? typing : T.callOut),
  };
}

function ofDispute(table: Table, { guesser, proposer, by_vote, voters }: Dispute): Headline {
  return {
    title: guesser === null ? t(T.notGuessed) : t(T.didGetIt, { name: nameOf(table, guesser) }),
    detail: by_vote
      ? t(T.asksVote, { name: nameOf(table, proposer) })
      : t(T.decides, { name: listOf(voters.map((seat) => nameOf(table, seat))) }),
  };
}

export function outcome({ ending, guesser, task }: Result, name: (seat: number) => string): string {
  if (guesser !== null) return t(T.gotIt, { name: name(guesser) });
  if (ending === "gave-up") return t(T.gaveUp, { name: name(task.performer) });
  return t(ending === "skipped" ? T.skipped : ending === "overruled" ? T.overruled : T.nobody);
}

export function hookNews(table: Table, { side, card, replaced }: Hooked): string {
  const name = sideName(table, side);
  if (!card) return t(T.hookSpared, { name });
  return t(replaced ? T.hookReplaced : T.hookTook, { name, card: cardName(card) });
}

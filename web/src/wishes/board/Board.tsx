import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Text, t } from "../../shell/language";
import { classes } from "../../ui/classes";
import { Fleet } from "./Fleet";
import { Harbour } from "./Harbour";
import { showMove } from "./motion";
import { Ocean } from "./Ocean";
import { Prizes } from "./Prizes";
import type { Scene } from "./scene";
import "./board.css";

const BOARD: Text = { en: "The board", da: "Spillebrættet", nb: "Spillebrettet" };

interface Props extends Scene {
  /** Whether the panel needs more room than a game does. */
  roomy?: boolean;
  /** The panel beside the board, or under it. */
  children: ComponentChildren;
}

export function Board({ roomy, children, ...given }: Props) {
  const { view, seats, turn } = given;
  const scene = { ...given, plan: given.plan ?? turn?.preview };
  const root = useRef<HTMLDivElement>(null);
  const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);

  const shown = useRef(view.move_count);
  useLayoutEffect(() => {
    const onward = view.move_count === shown.current + 1;
    if (onward && view.last && root.current) showMove(root.current, view.last, view, seats);
    shown.current = view.move_count;
  }, [view.move_count]);

  // The panel had the focus while the move was made. A keyboard goes on from the card it picked.
  const source = turn?.draft?.source;
  const lastSource = useRef(source);
  useLayoutEffect(() => {
    const picked = lastSource.current;
    lastSource.current = source;
    if (source || !picked || document.activeElement !== document.body) return;
    const card = find(`[data-testid="${picked.from}-${picked.index}"]`) ?? find(".w-ocean button");
    card?.focus({ preventScroll: true });
  }, [source]);

  // A small screen shows part of the board, so bring in the part that matters now.
  useLayoutEffect(() => {
    const wanted =
      find(".w-scene .w-pointed") ?? find(".w-lit") ?? find(".w-picked") ?? (turn && find(".w-me"));
    wanted?.scrollIntoView({ block: "nearest" });
  }, [turn?.draft, scene.plan, turn && view.move_count]);

  // The second half of a double tap on Confirm must not press whatever has taken its place.
  const confirmed = useRef(false);
  const dropEcho = (event: MouseEvent) => {
    if (confirmed.current && event.detail > 1) {
      event.preventDefault();
      return event.stopPropagation();
    }
    confirmed.current =
      event.target instanceof Element && Boolean(event.target.closest(".w-confirm"));
  };

  return (
    <div
      ref={root}
      onClickCapture={dropEcho}
      class={classes("w-board", roomy && "w-roomy")}
      data-testid="board"
      data-moves={view.move_count}
    >
      <section class="w-scene" aria-label={t(BOARD)}>
        <Harbour scene={scene} />
        <Prizes view={view} />
        <Ocean scene={scene} />
        <Fleet scene={scene} />
      </section>
      <div class="w-panel">{children}</div>
    </div>
  );
}

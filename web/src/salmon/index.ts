import "./layout.css";
import "./pieces.css";
import type { GameModule } from "../shell/game";
import { Options } from "./lobby/Options";
import { Gallery } from "./pages/Gallery";
import { Practice } from "./pages/Practice";
import { Rules } from "./pages/Rules";
import { Screen } from "./table/Screen";
import { GAME_REASONS, LIST_REASONS } from "./texts/reasons";
import type * as wire from "./wire";

export default {
  Screen,
  Options,
  Rules,
  pages: { replay: Gallery, practice: Practice },
  reasons: { ...GAME_REASONS, ...LIST_REASONS },
} satisfies GameModule<wire.View, wire.SeatView, wire.Move, wire.Options>;

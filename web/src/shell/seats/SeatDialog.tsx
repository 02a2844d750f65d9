import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Choice, Switch } from "../../ui/controls";
import { Confirm, Dialog } from "../../ui/Dialog";
import { COLOUR_NAMES, Token } from "../../ui/Token";
import { listOf, type Text, t } from "../language";
import { type AtTable, isUnderWay, namesAt } from "../table/place";
import type { EditSeat, Level, RoomView, SeatInfo } from "../wire";
import { NameForm } from "./NameForm";
import { LEVEL_NAMES, LEVELS, WORDS } from "./words";

const NAME_FORM = "seat-name";

const T = {
  colour: { en: "Colour", da: "Farve", nb: "Farge" },
  teamHint: {
    en: "Those who share a colour are a team.",
    da: "De, der har samme farve, er på hold.",
    nb: "De som har samme farge, er på lag.",
  },
  childHint: {
    en: "Gets the help for children that is switched on for the game.",
    da: "Får den hjælp til børn, der er slået til i spillet.",
    nb: "Får den hjelpen for barn som er slått på i spillet.",
  },
  afarHint: {
    en: "Sees the TV on a video call. Guesses aloud, never performs.",
    da: "Ser tv-skærmen på et videoopkald. Gætter højt, men optræder ikke.",
    nb: "Ser TV-skjermen i en videosamtale. Gjetter høyt, men opptrer ikke.",
  },
  awayHint: {
    en: "The game goes on without them until they are back.",
    da: "Spillet fortsætter uden dem, til de er tilbage.",
    nb: "Spillet fortsetter uten dem til de er tilbake.",
  },
  standIn: { en: "Let a bot play", da: "Lad en robot spille", nb: "La en robot spille" },
  level: { en: "The bot's level", da: "Robottens niveau", nb: "Robotens nivå" },
  device: { en: "Plays on", da: "Spiller på", nb: "Spiller på" },
  here: { en: "This device", da: "Denne enhed", nb: "Denne enheten" },
  hosts: { en: "The host's device", da: "Værtens enhed", nb: "Vertens enhet" },
  theirs: { en: "Device of {names}", da: "Enheden hos {names}", nb: "Enheten til {names}" },
  remove: { en: "Remove {name}", da: "Fjern {name}", nb: "Fjern {name}" },
  removeAway: {
    en: "The game goes on without them, and their points stay.",
    da: "Spillet fortsætter uden dem, og deres point bliver stående.",
    nb: "Spillet fortsetter uten dem, og poengene deres blir stående.",
  },
  removeBot: {
    en: "A bot plays their seat for the rest of the game.",
    da: "En robot spiller deres plads resten af spillet.",
    nb: "En robot spiller plassen deres resten av spillet.",
  },
  done: { en: "Done", da: "Færdig", nb: "Ferdig" },
} satisfies Record<string, Text>;

interface PartProps {
  room: RoomView;
  seat: SeatInfo;
  edit: (change: Omit<EditSeat, "do" | "seat">) => void;
}

function ColourChoice({ room, seat, edit }: PartProps) {
  const { colours, teams } = room.features;
  const others = room.seats.filter((other) => other !== seat);
  return (
    <Choice
      class="seat-colours"
      label={t(T.colour)}
      hint={teams ? t(T.teamHint) : undefined}
      value={seat.colour}
      options={colours.map((colour) => ({
        value: colour,
        disabled: !teams && others.some((other) => other.colour === colour),
        label: (
          <span data-testid={`colour-${colour}`}>
            <Token colour={colour} />
            <span class="visually-hidden">{t(COLOUR_NAMES[colour])}</span>
          </span>
        ),
      }))}
      onChange={(colour) => edit({ colour })}
    />
  );
}

function DeviceChoice({ room, seat, edit }: PartProps) {
  const devices = new Set([room.you, room.host]);
  for (const { device, online } of room.seats) {
    if (device !== null && (online || device === seat.device)) devices.add(device);
  }
  const describe = (device: number) => {
    const names = listOf(namesAt(room, device));
    if (device === room.you) return t(T.here);
    return names ? t(T.theirs, { names }) : t(T.hosts);
  };
  if (devices.size === 1 && seat.device !== null) return null;
  return (
    <Choice<number | null>
      label={t(T.device)}
      value={seat.device}
      options={[...devices].map((device) => ({ value: device, label: describe(device) }))}
      onChange={(device) => device !== null && edit({ device })}
    />
  );
}

function BotChoice({ seat, edit, underWay }: PartProps & { underWay: boolean }) {
  return (
    <>
      {(underWay || (seat.bot && seat.device !== null)) && (
        <Switch
          label={t(T.standIn)}
          value={seat.bot !== null}
          onChange={(on) => edit({ bot: on ? "medium" : null })}
        />
      )}
      {seat.bot && (
        <Choice<Level>
          label={t(T.level)}
          value={seat.bot}
          options={LEVELS.map((level) => ({ value: level, label: t(LEVEL_NAMES[level]) }))}
          onChange={(bot) => edit({ bot })}
        />
      )}
    </>
  );
}

/** For the seat's own device and the host. */
export function SeatDialog(props: AtTable & { index: number; onClose: () => void }) {
  const { table, room, index, onClose } = props;
  const [removing, setRemoving] = useState(false);
  const seat = room.seats[index];
  if (!seat) return null;
  const { teams, come_and_go } = room.features;
  const inLobby = table.scene.value === null;
  const underWay = isUnderWay(table);
  const edit: PartProps["edit"] = (change) => {
    void table.send({ do: "edit-seat", seat: index, ...change });
  };
  const part = { room, seat, edit };
  const remove = () => {
    void table.send({ do: "remove-seat", seat: index });
    onClose();
  };
  const mark = (name: "child" | "afar" | "away", hint: Text) => (
    <Switch
      label={t(WORDS[name])}
      hint={t(hint)}
      value={seat[name]}
      onChange={(on) => edit({ [name]: on })}
    />
  );
  const removeText = t(T.remove, { name: seat.name });
  const actions = (
    <>
      <Button icon="trash" onClick={underWay ? () => setRemoving(true) : remove}>
        {removeText}
      </Button>
      <Button
        kind="primary"
        {...(inLobby ? { type: "submit", form: NAME_FORM } : { onClick: onClose })}
      >
        {t(T.done)}
      </Button>
    </>
  );
  return (
    <Dialog title={seat.name} onClose={onClose} actions={actions}>
      {inLobby && (
        <>
          <NameForm
            table={table}
            label={t(WORDS.name)}
            id={NAME_FORM}
            initial={seat.name}
            action={(name) => ({ do: "edit-seat", seat: index, name })}
            onDone={onClose}
          />
          <ColourChoice {...part} />
        </>
      )}
      {teams && !seat.bot && mark("child", T.childHint)}
      {teams && !seat.bot && mark("afar", T.afarHint)}
      {come_and_go && (underWay || seat.away) && mark("away", T.awayHint)}
      <BotChoice {...part} underWay={underWay} />
      {!seat.bot && <DeviceChoice {...part} />}
      {removing && (
        <Confirm
          danger
          title={`${removeText}?`}
          confirm={removeText}
          onConfirm={remove}
          onClose={() => setRemoving(false)}
        >
          <p>{t(come_and_go ? T.removeAway : T.removeBot)}</p>
        </Confirm>
      )}
    </Dialog>
  );
}

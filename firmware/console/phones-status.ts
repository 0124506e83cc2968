import type { Status } from "./api.js";
import { hasMember } from "../core/bits.js";
import { phones } from "../game/phones.js";
import { networkName, networkPassword, seatedPlayers } from "../game/seats.js";

function numbersOf(players: number): number[] {
  return [1, 2, 3, 4, 5, 6, 7, 8].filter((number) => hasMember(players, number - 1));
}

export function phonesStatus(): Status["phones"] {
  return (
    phones && {
      network: networkName(),
      password: networkPassword(),
      seated: numbersOf(seatedPlayers()),
      awaited: numbersOf(phones.awaited()),
    }
  );
}

// Whoever just shakes or presses START gets the first language, and a roll.

import { Text } from "../../art/tft/texts.js";
import { chooseFirstLanguage } from "../../game/moves.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { askLanguage } from "./parts/languages.js";
import { drawBar } from "./parts/layout.js";

export default function language(): InputHandler {
  const languageAt = askLanguage();
  drawBar(0, Text.Play, 0);
  listenForShakes(true);
  return (input) => {
    const rolls = input === Input.Start || input === Input.Shake;
    if (input >= Input.Start && !rolls) return;
    chooseFirstLanguage(languageAt(rolls ? 0 : input));
    show(rolls ? "rolling" : "idle");
  };
}

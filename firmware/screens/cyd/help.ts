import { Text } from "../../art/tft/texts.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { drawBar, drawParagraph, Head, startScreen } from "./parts/layout.js";
import { say } from "./parts/text.js";

export default function help(): InputHandler {
  startScreen(say(Text.HowToPlay));
  drawParagraph(say(Text.Rules), Head.NoteTop);
  drawBar(Text.Back, 0);
  return (input) => {
    if (input === Input.Back) show("idle");
  };
}

// Step 3: Espruino's files, from the user or from the site.

import { compareVersion, WANTED_VERSION } from "../../install/espruino-version.js";
import {
  readDownloads,
  requireEspruino,
  type SomeEspruinoFiles,
} from "../../install/web/espruino-download.js";
import {
  ESPRUINO_PARTS,
  type EspruinoFiles,
  espruinoVersionIn,
} from "../../install/whole-flash.js";
import type { InstallerFile } from "../site/installer-file.js";
import { byId, element } from "../shared/dom.js";
import { decoded } from "./site-files.js";
import { explain, NOTHING, phrase, type Phrase, show, together } from "./wording.js";

const DOWNLOAD_FOLDER = `https://www.espruino.com/binaries/espruino_${WANTED_VERSION}_esp32/`;

const versionOf = ({ application }: EspruinoFiles): string => espruinoVersionIn(application) ?? "";

function readiness(espruino: EspruinoFiles): Phrase {
  const version = versionOf(espruino);
  return together(
    phrase("espruinoReady", { version }),
    compareVersion(version) !== "wanted" && phrase("otherVersion"),
  );
}

function showVerdict(verdict: Phrase, isGood = false): void {
  show(byId("files-verdict"), verdict).classList.toggle("good", isGood);
  byId("forget-files").hidden = verdict === NOTHING;
}

export class EspruinoStep {
  private readonly supplied: EspruinoFiles | undefined;
  /** Loose files may be chosen one at a time. */
  private parts: SomeEspruinoFiles = {};
  private choice: Promise<EspruinoFiles> | undefined;

  constructor(
    { espruino }: InstallerFile,
    private readonly allowsAnyVersion: boolean,
  ) {
    const supplied = (this.supplied = espruino && {
      bootloader: decoded(espruino.bootloader),
      partitions: decoded(espruino.partitions),
      application: decoded(espruino.application),
    });
    const version = supplied && versionOf(supplied);
    show(
      byId("espruino-advice"),
      phrase(supplied ? "suppliedEspruino" : "getEspruino", { version }),
    );
    byId("downloads").hidden = byId("choose-files").hidden = Boolean(supplied);
    for (const { usualName } of Object.values(ESPRUINO_PARTS)) {
      const link = element("a", { href: DOWNLOAD_FOLDER + usualName, target: "_blank" }, usualName);
      byId("download-links").append(element("li", {}, link));
    }

    const input = byId<HTMLInputElement>("files");
    byId("choose-files").onclick = () => input.click();
    byId("forget-files").onclick = () => this.forget();
    input.onchange = () => {
      if (input.files?.length) this.choose([...input.files]);
      // Or choosing the same name again, once it is downloaded anew, would be no change.
      input.value = "";
    };
  }

  /** Undefined if the board's own is to stay. Throws while the chosen files will not do. */
  async files(): Promise<EspruinoFiles | undefined> {
    return this.choice ?? this.supplied;
  }

  private choose(downloads: File[]): void {
    const choice = (this.choice = readDownloads(downloads).then((parts) =>
      requireEspruino(Object.assign(this.parts, parts), this.allowsAnyVersion),
    ));
    choice.then(
      (espruino) => choice === this.choice && showVerdict(readiness(espruino), true),
      (error) => choice === this.choice && showVerdict(explain(error)),
    );
  }

  private forget(): void {
    this.parts = {};
    this.choice = undefined;
    showVerdict(NOTHING);
    byId("choose-files").focus();
  }
}

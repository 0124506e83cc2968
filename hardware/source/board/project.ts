// The KiCad project, as text. Nothing here needs KiCad itself.

import { boardFile, footprintFiles } from "./pcb-file.js";
import type { Copper } from "./router.js";
import { GAP, SIGNAL } from "./rules.js";
import { PROJECT } from "./s-expression.js";
import { schematicFile, symbolFile } from "./schematic-file.js";

const SETTINGS = {
  meta: { filename: `${PROJECT}.kicad_pro`, version: 3 },
  board: {
    design_settings: {
      meta: { version: 2 },
      rules: {
        min_clearance: GAP.copper,
        min_copper_edge_clearance: GAP.edge,
        min_hole_clearance: GAP.hole,
        min_hole_to_hole: 0.5,
        min_track_width: SIGNAL.width,
        min_through_hole_diameter: SIGNAL.viaDrill,
        min_via_annular_width: 0.2,
        min_text_height: 0.8,
        min_text_thickness: 0.15,
        // Every ground pad has a track, whatever the pour adds.
        min_resolved_spokes: 1,
      },
      // KiCad ignores these unless told. They catch a lead that comes through under another part.
      rule_severities: {
        missing_courtyard: "error",
        pth_inside_courtyard: "error",
        npth_inside_courtyard: "error",
      },
    },
  },
  net_settings: {
    meta: { version: 4 },
    classes: [
      {
        name: "Default",
        clearance: GAP.copper,
        track_width: SIGNAL.width,
        via_diameter: SIGNAL.via,
        via_drill: SIGNAL.viaDrill,
      },
    ],
  },
};

function libraryTable(kind: string, file: string): string {
  return `(${kind}_lib_table (version 7)
 (lib (name "${PROJECT}") (type "KiCad") (uri "\${KIPRJMOD}/${file}") (options "") (descr "")))\n`;
}

/** By their paths in the project's folder. */
export function projectFiles(copper: Copper): Record<string, string> {
  return {
    [`${PROJECT}.kicad_pro`]: `${JSON.stringify(SETTINGS, null, 2)}\n`,
    [`${PROJECT}.kicad_sch`]: schematicFile(),
    [`${PROJECT}.kicad_pcb`]: boardFile(copper),
    [`${PROJECT}.kicad_sym`]: symbolFile(),
    "sym-lib-table": libraryTable("sym", `${PROJECT}.kicad_sym`),
    "fp-lib-table": libraryTable("fp", `${PROJECT}.pretty`),
    ...footprintFiles(),
  };
}

// A part's triangles, as they are written to its 3MF file.

import { strToU8 } from "fflate";
import { tidy } from "../geometry.js";
import { zipped } from "../zip.js";
import type { Solid } from "./solids.js";

export interface Mesh {
  vertices: number[][];
  triangles: number[][];
}

function inThrees(numbers: ArrayLike<number>): number[][] {
  return Array.from({ length: numbers.length / 3 }, (_, nth) =>
    [0, 1, 2].map((axis) => numbers[3 * nth + axis]),
  );
}

export function meshOf(solid: Solid): Mesh {
  const { vertProperties, triVerts } = solid.asOriginal().simplify(0.005).getMesh();
  return {
    vertices: inThrees(vertProperties).map((vertex) => vertex.map(tidy)),
    triangles: inThrees(triVerts),
  };
}

/** Edges that do not have exactly one face on each side. Like a slicer, it goes by position. */
export function leakyEdges({ vertices, triangles }: Mesh): string[] {
  const uses = new Map<string, number>();
  for (const triangle of triangles) {
    const corners = triangle.map((vertex) => vertices[vertex].join(" "));
    corners.forEach((corner, nth) => {
      const edge = `${corner} to ${corners[(nth + 1) % 3]}`;
      uses.set(edge, (uses.get(edge) ?? 0) + 1);
    });
  }
  const reversed = (edge: string): string => edge.split(" to ").reverse().join(" to ");
  return [...uses.keys()].filter(
    (edge) => uses.get(edge) !== 1 || uses.get(reversed(edge)) !== 1 || edge === reversed(edge),
  );
}

export function threeMfFile(name: string, { vertices, triangles }: Mesh): Uint8Array {
  const xml = (body: string): Uint8Array =>
    strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${body}`);
  const packaging = "http://schemas.openxmlformats.org/package/2006";
  return zipped({
    "[Content_Types].xml": xml(`<Types xmlns="${packaging}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>`),
    "_rels/.rels": xml(`<Relationships xmlns="${packaging}/relationships">
<Relationship Id="model" Target="/3D/3dmodel.model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>`),
    "3D/3dmodel.model":
      xml(`<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">
<resources><object id="1" name="${name}" type="model"><mesh><vertices>
${vertices.map(([x, y, z]) => `<vertex x="${x}" y="${y}" z="${z}"/>`).join("\n")}
</vertices><triangles>
${triangles.map(([a, b, c]) => `<triangle v1="${a}" v2="${b}" v3="${c}"/>`).join("\n")}
</triangles></mesh></object></resources><build><item objectid="1"/></build></model>`),
  });
}

// In a script, so that the saved file and a page that prints have the one copy. A sheet is small
// enough for both A4 and Letter, and uses no background, which printers leave out.

export const SHEET_STYLE = `
@page { margin: 14mm }
.sheets { color: #000; background: #fff; font: 11pt/1.35 system-ui, sans-serif; overflow-wrap: anywhere }
.sheets * { box-sizing: border-box; margin: 0; padding: 0; color: inherit }
.sheets h2 { font-size: 18pt }
.sheets h3 { font-size: 12pt }
.sheets > section { display: flex; flex-direction: column; gap: 5mm; width: 180mm; margin: 0 auto }
.sheets > .puzzle-page { height: 248mm; break-after: page }
.sheets > .answer-page { display: block }
.sheets header { display: flex; gap: 3mm; align-items: baseline }
.sheets header h2 { margin-right: auto }
.sheets .blank { width: 60mm; border-bottom: 0.2mm solid }
.sheets .beside { display: flex; gap: 8mm; align-items: stretch }
.sheets .cubes { flex: none; display: grid; grid-template: repeat(4, 1.8em) / repeat(4, 1.8em); gap: 0.14em; font-size: 12.5mm; font-weight: 700 }
.sheets .cubes > * { display: grid; place-items: center; border: 0.04em solid; border-radius: 0.22em; line-height: 1; white-space: nowrap }
.sheets .rules { flex: 1; display: flex; flex-direction: column; gap: 3mm; min-width: 0 }
.sheets figure { margin-top: auto; font-size: 9pt; text-align: center }
.sheets svg { display: block; width: 42mm; margin: auto }
.sheets table { width: 100%; border-collapse: collapse; text-align: center }
.sheets th, .sheets td { padding: 0.6mm 2mm; border-bottom: 0.2mm solid #888 }
.sheets tr > :first-child { width: 48mm; font-weight: 400; text-align: left }
.sheets .boxes { display: flex; flex-wrap: wrap; gap: 3mm 8mm; margin-top: 2mm }
.sheets .boxes > * { display: flex }
.sheets .boxes i { width: 8mm; height: 9mm; margin-right: -0.2mm; border: 0.2mm solid }
.sheets .lines { flex: 1; display: grid; grid: auto-flow 9mm / repeat(4, 1fr); column-gap: 5mm; min-height: 0; overflow: hidden }
.sheets .lines > * { border-bottom: 0.2mm solid #888 }
.sheets footer { display: flex; gap: 3mm; justify-content: end; align-items: baseline; font-weight: 700 }
.sheets footer .blank { width: 25mm }
.sheets article { display: flow-root; margin-top: 5mm; padding-top: 3mm; border-top: 0.2mm solid; break-inside: avoid; font-size: 9.5pt }
.sheets article:first-of-type { break-inside: auto }
.sheets article .cubes { float: right; margin: 0 0 2mm 4mm; font-size: 3.2mm }
.sheets article p { margin-top: 1mm }
.sheets article .given { font-size: 12pt; font-weight: 700 }
.sheets article small { color: #444; font-size: 8pt }
@media screen { .sheets > section { box-sizing: content-box; padding: 14mm; border-bottom: 1px dashed #888 } }
`;

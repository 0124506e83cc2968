// Checks built firmware against what Espruino 2v29 can run. Compilers and minifiers introduce
// syntax of their own, so this reads the final files. Everything is allowed by list: a built-in
// that is not named here fails the build until someone has tried it on the real interpreter.

import type { AnyNode } from "acorn";
import { full } from "acorn-walk";
import type { Scope } from "eslint-scope";
import { parseCode, scopesOf } from "./link/syntax.js";

const words = (text: string): string[] => text.trim().split(/\s+/);

const SYNTAX = words(`
  ArrayExpression ArrowFunctionExpression AssignmentExpression BinaryExpression BlockStatement
  BreakStatement CallExpression CatchClause ConditionalExpression ContinueStatement
  DoWhileStatement EmptyStatement ExpressionStatement ForOfStatement ForStatement
  FunctionDeclaration FunctionExpression Identifier IfStatement Literal LogicalExpression
  MemberExpression NewExpression ObjectExpression Program Property ReturnStatement
  SequenceExpression SwitchCase SwitchStatement TemplateElement TemplateLiteral ThisExpression
  ThrowStatement TryStatement UnaryExpression UpdateExpression VariableDeclaration
  VariableDeclarator WhileStatement`);

const MISSING_OPERATORS = words("** **= ??= ||= &&=");

/** Those that any Espruino has. A test looks each one up on the real interpreter. */
export const LANGUAGE_GLOBALS = words(`
  Array ArrayBuffer Error Float64Array Function Infinity Int8Array Int16Array Int32Array JSON Math
  NaN Object String Uint8Array Uint16Array Uint32Array eval parseInt undefined
  E Graphics Pin analogRead analogWrite atob clearInterval clearTimeout clearWatch console digitalRead
  digitalWrite getTime global peek8 peek32 pinMode poke8 poke32 process require setInterval setTimeout setWatch`);

const BOARD_GLOBALS = words("ESP32 I2C1 NRF SPI SPI1 SPI2");

/** By an expression for something that has them. A test looks each one up too. */
export const BUILT_IN_PROPERTIES: Record<string, string[]> = {
  '""': words(`charAt charCodeAt indexOf length padStart repeat replace split substr substring
    toLowerCase toUpperCase trim`),
  "[]": words(`concat every fill filter find findIndex forEach includes indexOf join map pop push reduce reverse
    shift slice some sort splice
    unshift`),
  "/a/": words("test"),
  "(1.5)": words("toFixed toString"),
  "new Uint8Array(1)": words("buffer fill join set subarray"),
  "new Error('text')": words("message"),
  "(function(){})": words("apply bind"),
  Math: words("abs ceil floor max min pow round"),
  Object: words("assign keys values"),
  String: words("fromCharCode"),
  JSON: words("parse stringify"),
  console: words("log"),
  process: words("memory on"),
  E: words(
    "CRC32 clip enableWatchdog getAddressOf kickWatchdog nativeCall on reboot sum toArrayBuffer toString",
  ),
  Graphics: words("createArrayBuffer"),
  "Graphics.createArrayBuffer(8,8,1)": words(`clear drawImage drawString fillRect setBgColor
    setColor setFontAlign setFontCustom setRotation stringWidth`),
  'require("Storage")': words("list read readJSON"),
  'require("Flash")': words("erasePage read write"),
};

/** The ESP32's own calls, and the options that natives take. */
const BOARD_PROPERTIES = words(`
  BLE Wifi deepSleepExt0 deepSleepExt1 enableBLE enableWifi getState getWakeupCause load readFrom setup sleep writeTo
  total usage
  address authMode close clsNow createServer createSocket end listen mode password port send setOptions
  gw ip mac netmask setAPIP startAP stopAP
  baud count data edge freq miso mosi msb repeat sck scl sda vertical_byte`);

export const ESPRUINO_PROPERTIES = [
  ...Object.values(BUILT_IN_PROPERTIES).flat(),
  ...BOARD_PROPERTIES,
];

/** The firmware's own names that the minifier has not shortened. */
export interface OwnNames {
  variables: string[];
  properties: string[];
}

function isKnownProperty(name: string, own: OwnNames): boolean {
  const isMinified = name.length <= 2 && name !== "at" && name !== "of" && name !== "is";
  return isMinified || ESPRUINO_PROPERTIES.includes(name) || own.properties.includes(name);
}

function propertyName(node: AnyNode): string | undefined {
  if (node.type !== "MemberExpression") return undefined;
  if (!node.computed && node.property.type === "Identifier") return node.property.name;
  const { property } = node;
  return property.type === "Literal" && typeof property.value === "string"
    ? property.value
    : undefined;
}

function problemWith(node: AnyNode, own: OwnNames): string | undefined {
  if (!SYNTAX.includes(node.type)) return `the syntax ${node.type}`;
  if ("operator" in node && MISSING_OPERATORS.includes(node.operator))
    return `the operator ${node.operator}`;
  if ("async" in node && (node.async || node.generator)) return "an async function or a generator";
  if (node.type === "ReturnStatement" && node.end - node.start === "return".length) {
    return "a bare return with no semicolon";
  }
  if (node.type === "Property" && node.computed) return "a computed key";
  if (node.type === "Literal" && node.bigint) return "a BigInt";
  if (node.type === "TryStatement" && node.handler && !node.handler.param)
    return "a catch with no parameter";
  if (node.type === "SwitchStatement" && node.cases.slice(0, -1).some(({ test }) => !test)) {
    return "a case after default";
  }
  if (node.type === "AssignmentExpression" || node.type === "UpdateExpression") {
    const target = node.type === "UpdateExpression" ? node.argument : node.left;
    if (propertyName(target) === "length") return "an assignment to length";
  }
  const property = propertyName(node);
  return property && !isKnownProperty(property, own)
    ? `the unknown property .${property}`
    : undefined;
}

/** Uses that run before their declaration does. Node hoists; Espruino does not. */
function earlyUses(scope: Scope): string[] {
  return scope.variables
    .filter(({ defs: [definition], references }) => {
      const declaredAt = definition?.name.range?.[0] ?? 0;
      return references.some(
        ({ from, identifier }) =>
          from.variableScope === scope.variableScope && (identifier.range?.[0] ?? 0) < declaredAt,
      );
    })
    .map(({ name }) => `${name} is used above its declaration`);
}

/** What is wrong with one built file; empty if it will run. */
export function checkEspruinoCode(code: string, own: OwnNames): string[] {
  const program = parseCode(code);
  const problems: string[] = [];
  full(program, (node) => {
    const problem = problemWith(node, own);
    if (problem) problems.push(`${problem}, in: ${code.slice(node.start, node.end).slice(0, 60)}`);
  });
  const scopes = scopesOf(program, true);
  const known = [...LANGUAGE_GLOBALS, ...BOARD_GLOBALS, ...own.variables];
  for (const { identifier } of scopes.globalScope?.through ?? []) {
    if (!known.includes(identifier.name)) problems.push(`the unknown global ${identifier.name}`);
  }
  return [...new Set([...problems, ...scopes.scopes.flatMap(earlyUses)])];
}

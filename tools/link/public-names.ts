// Finds the properties that the linker must not shorten, since something outside knows them by name.

import ts from "typescript";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ["lib.es5.d.ts"],
  types: [],
};

/** Every property that can be reached from the types that these files export. */
export function publicNames(paths: string[]): string[] {
  const program = ts.createProgram(paths, OPTIONS);
  const checker = program.getTypeChecker();
  const names = new Set<string>();

  function exportedTypes(path: string): ts.Type[] {
    const file = program.getSourceFile(path);
    const module = file && checker.getSymbolAtLocation(file);
    if (!module) throw new Error(`${path} should declare public names, but is no module.`);
    return checker.getExportsOfModule(module).map((each) => checker.getDeclaredTypeOfSymbol(each));
  }

  /** Such as an array, whose methods are Espruino's. */
  function isBuiltIn(type: ts.Type): boolean {
    const isInLibrary = (node: ts.Node): boolean =>
      ts.isInterfaceDeclaration(node) && program.isSourceFileDefaultLibrary(node.getSourceFile());
    return checker.isTupleType(type) || Boolean(type.getSymbol()?.declarations?.some(isInLibrary));
  }

  function partsOf(type: ts.Type): readonly (ts.Type | undefined)[] {
    if (type.isUnionOrIntersection()) return type.types;
    if (!(type.flags & ts.TypeFlags.Object)) return [checker.getBaseConstraintOfType(type)];
    if (isBuiltIn(type)) return (type as ts.TypeReference).typeArguments ?? [];
    const [properties, calls] = [type.getProperties(), type.getCallSignatures()];
    for (const { name } of properties) names.add(name);
    const values = [...properties, ...calls.flatMap(({ parameters }) => parameters)];
    return [
      ...values.map((value) => checker.getTypeOfSymbol(value)),
      ...calls.map((call) => call.getReturnType()),
      ...checker.getIndexInfosOfType(type).map((index) => index.type),
    ];
  }

  const reached = new Set(paths.flatMap(exportedTypes));
  for (const type of reached) for (const part of partsOf(type)) if (part) reached.add(part);
  return [...names];
}

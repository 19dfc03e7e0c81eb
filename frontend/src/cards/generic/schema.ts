/** As much of JSON Schema as pydantic writes for scalar fields and flat tables. */
type Schema = {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  type?: string;
  format?: string;
  title?: string;
  description?: string;
  default?: unknown;
  enum?: string[];
  maxLength?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
};

export type Property = {
  name: string;
  schema: Schema;
  nullable: boolean;
  /** For a list, what it is a list of. For an object, or a list of them, its own properties. */
  item?: Property;
  columns: Property[];
};

export function propertiesOf(root: Schema): Property[] {
  function resolve(name: string, given: Schema, depth: number): Property {
    const choices = given.anyOf ?? [given];
    const chosen = choices.find((choice) => choice.type !== "null") ?? given;
    const referred = chosen.$ref ? root.$defs?.[chosen.$ref.replace("#/$defs/", "")] : chosen;
    const schema = { ...referred, title: undefined, description: undefined, ...given };
    const item = schema.items && depth < 2 ? resolve(name, schema.items, depth + 1) : undefined;
    const columns = item?.columns ?? (depth < 2 ? within(schema, 2) : []);
    return { name, schema, nullable: choices.some((choice) => choice.type === "null"), item, columns };
  }

  function within(schema: Schema, depth: number): Property[] {
    return Object.entries(schema.properties ?? {}).map(([name, each]) => resolve(name, each, depth));
  }

  return within(root, 0);
}

export function isScalar({ schema }: Property): boolean {
  return ["string", "number", "integer", "boolean"].includes(schema.type ?? "") && schema.format !== "uuid";
}

export function isFigure({ schema }: Property): boolean {
  return schema.type === "number" || schema.type === "integer";
}

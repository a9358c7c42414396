// Looking things up in the config's JSON Schema.
import root from 'undercroft/config.schema.json' with { type: 'json' };

/** @typedef {Record<string, any>} Schema */

/**
 * A schema and all that it refers to or offers as alternatives.
 * @param {Schema | boolean | undefined} schema
 * @returns {Schema[]}
 */
function expand(schema) {
  if (typeof schema !== 'object') return [];
  const steps = schema.$ref?.split('/').slice(1);
  const target = steps?.reduce((/** @type {Schema} */ at, /** @type {string} */ step) => at[step], root);
  const others = [target, ...(schema.anyOf ?? []), ...(schema.oneOf ?? []), ...(schema.allOf ?? [])];
  return [schema, ...others.flatMap(expand)];
}

/**
 * Every schema that may describe the value at a path.
 * @param {(string | number)[]} path
 * @returns {Schema[]}
 */
export function schemasAt(path) {
  /** @type {(schema: Schema, step: string | number) => Schema | undefined} */
  const child = (schema, step) => {
    if (typeof step === 'number') return schema.prefixItems?.[step] ?? schema.items;
    return Object.hasOwn(schema.properties ?? {}, step) ? schema.properties[step] : schema.additionalProperties;
  };
  return path.reduce((schemas, step) => schemas.flatMap((schema) => expand(child(schema, step))), expand(root));
}

/**
 * What the schema says of the value at a path, with the most specific schema winning.
 * @param {(string | number)[]} path
 * @returns {Schema}
 */
export function describe(path) {
  return Object.assign({}, ...schemasAt(path).reverse());
}

import openapiTS, { astToString, type OpenAPI3, type SchemaObject } from "openapi-typescript";
import ts from "typescript";

/** The document only sketches these, and `@zq/core/protocol` has them in full. */
const FROM_PROTOCOL = { Request: "AgentRequest", Event: "AgentEvent", View: "SessionView", Command: "Command" };

/** The client's names for the query strings of these routes. */
const QUERIES = { SessionQuery: "/v1/sessions", UsageQuery: "/v1/usage", AuditQuery: "/v1/audit" };

interface Document {
  paths: Record<string, { get?: { parameters?: { name: string; description?: string; schema: SchemaObject }[] } }>;
  components: { schemas: Record<string, unknown> };
}

/** The source of the client's types, made from the server's OpenAPI document. */
export async function clientTypes(document: Document): Promise<string> {
  const schemas = { ...document.components.schemas };
  for (const name of Object.keys(FROM_PROTOCOL)) schemas[name] = {};
  for (const [name, path] of Object.entries(QUERIES)) {
    const parameters = document.paths[path]?.get?.parameters ?? [];
    const properties = parameters.map(({ name, description, schema }) => [name, { ...schema, description }]);
    schemas[name] = { type: "object", properties: Object.fromEntries(properties) };
  }
  const input = { openapi: "3.1.0", info: { title: "", version: "" }, components: { schemas } } as OpenAPI3;
  const nodes = await openapiTS(input, {
    defaultNonNullable: false,
    postTransform(_, { path }) {
      const type = Object.entries(FROM_PROTOCOL).find(([name]) => path === `#/components/schemas/${name}`)?.[1];
      return type ? ts.factory.createTypeReferenceNode(type) : undefined;
    },
  });
  const components = nodes.filter((node) => astToString(node).startsWith("export interface components"));
  return [
    "// Generated from apps/server/openapi.json by `pnpm test -u`. Do not edit it.",
    `import type { ${Object.values(FROM_PROTOCOL).sort().join(", ")} } from "@zq/core/protocol";`,
    "",
    astToString(components)
      .replaceAll("@description ", "")
      .replace(/^ *\/?\*+ @enum .*\n/gm, ""),
  ].join("\n");
}

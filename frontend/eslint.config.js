import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores([".next", "out", "next-env.d.ts", "src/lib/api/schema.d.ts"]),
  typescript.configs.strict,
  reactHooks.configs.flat.recommended,
);

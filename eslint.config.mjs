import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["build/", "tests/released/"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["web/tests/**"], languageOptions: { globals: globals.browser } },
);

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { files: ["tests/**", "scripts/**", "bench/**"], languageOptions: { globals: globals.node } },
  { files: ["web/**", "tests/browser/**"], languageOptions: { globals: globals.browser } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // Pages are also opened in the older browsers that apps have built in.
  { files: ["src/render/**", "src/report/**"], languageOptions: { ecmaVersion: 2020, globals: globals.browser } },
  { files: ["src/**"], ignores: ["src/render/**", "src/report/**"], languageOptions: { globals: globals.node } },
  // A starter reads what only the learner will use.
  { files: ["src/starter/**"], rules: { "no-unused-vars": "off" } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

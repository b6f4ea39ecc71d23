import js from "@eslint/js";
import globals from "globals";

// These scripts are older than the lint check, and get only the type check.
const unlinted = ["camera", "dashboard", "elements", "legend", "map", "scatter_plot"];

export default [
  { ignores: unlinted.map((name) => `templates/static/${name}.js`) },
  { ...js.configs.recommended, languageOptions: { globals: globals.browser } },
];

import js from "@eslint/js";
import globals from "globals";

const fromHtml = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build nodes with element(), so that text stays text.",
}));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...fromHtml],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];

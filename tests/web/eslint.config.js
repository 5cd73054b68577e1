import js from "@eslint/js";
import globals from "globals";

// A test runs in Node, and hands functions to the page.
export default [js.configs.recommended, { languageOptions: { globals: { ...globals.node, ...globals.browser } } }];

import js from '@eslint/js';
import globals from 'globals';

// Paths are from the top of the repository.
export default [
  js.configs.recommended,
  { files: ['src/console/**', 'tests/browser/console.mjs'], languageOptions: { globals: globals.browser } },
  { files: ['tests/browser/**'], languageOptions: { globals: globals.node } },
];

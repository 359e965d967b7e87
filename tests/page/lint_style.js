// Checks a style sheet's syntax, and each value against the grammar of its property.
const { lexer, parse, walk, generate } = require("css-tree");
const { readFileSync } = require("node:fs");

const file = process.argv[2];

/**
 * @param {number} line
 * @param {string} message
 */
function complain(line, message) {
    console.error(`${file}:${line}: ${message}`);
    process.exitCode = 1;
}

const onParseError = (/** @type {{line: number, message: string}} */ error) => complain(error.line, error.message);
walk(parse(readFileSync(file, "utf8"), { positions: true, onParseError }), (/** @type {any} */ node) => {
    if (node.type !== "Declaration" || node.property.startsWith("--")) return;
    // What these come to is only known in the browser.
    const isComputed = /(var|min)\(/.test(generate(node.value));
    const error = isComputed ? lexer.checkPropertyName(node.property) : lexer.matchDeclaration(node).error;
    if (error) complain(node.loc.start.line, error.message);
});

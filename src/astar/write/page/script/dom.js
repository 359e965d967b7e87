// Finding and making elements. Text only ever goes in as text.

/**
 * @template {Element} Kind
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function part(parent, selector, kind) {
    const found = parent.querySelector(selector);
    if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
    return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
    const made = document.createElement(tag);
    if (className) made.className = className;
    made.append(...children);
    return made;
}

/** @param {string} selector Of a template with one element in it. */
export function copyOfTemplate(selector) {
    return document.importNode(part(part(document, selector, HTMLTemplateElement).content, "*", HTMLElement), true);
}
